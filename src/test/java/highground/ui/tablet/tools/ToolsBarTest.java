package highground.ui.tablet.tools;

import static org.junit.jupiter.api.Assertions.assertEquals;

import highground.board.Board;
import highground.board.Layout;
import highground.board.Mark;
import highground.board.Material;
import highground.combat.Encounter;
import highground.combat.commands.AddFigures;
import highground.combat.figure.Figure;
import highground.combat.figure.Profile;
import highground.combat.figure.Side;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.geometry.Point;
import highground.rules.cinematic.Cinematic;
import highground.ui.tablet.Finger;
import highground.ui.tablet.TabletRig;
import highground.view.LiveView;
import highground.view.Viewer;
import java.util.List;
import org.junit.jupiter.api.Test;

class ToolsBarTest extends TabletRig {
    private static final Encounter YARD = Encounter.on(
                    "Yard", new Cinematic(), Layout.of(Board.blank(30, 17, Material.GRASS)))
            .withFigures(List.of(
                    Figure.of("ana", Profile.of("Ana", Side.PARTY, Values.NONE), new Cell(10, 8)),
                    Figure.of("spy", Profile.of("Spy", Side.FOES, Values.NONE), new Cell(11, 7))
                            .withHidden(true)));

    private void open() throws Exception {
        finger = Finger.TOUCH;
        launch(YARD);
        tap("Tools");
        tap("Ruler and marks");
    }

    @Test
    void aRulerBetweenFiguresShowsOnBothScreensUntilDoneAndIsNoStepOfUndo() throws Exception {
        open();
        drag(at("ana"), at(new Cell(14, 8)));
        assertShows("6 m");
        assertEquals(LiveView.NONE, tv.live);
        run(() -> tablet.seat()
                .send(new AddFigures(Profile.of("Orc", Side.FOES, Values.NONE), 1, new Cell(14, 8), false)));
        drag(at("ana"), at("orc"));
        assertShows(tv.live.mark().orElseThrow().label());
        tap("Done");
        assertEquals(LiveView.NONE, tv.live);
        assertEquals(2, ask(() -> tablet.table().history().steps().size()));
    }

    @Test
    void aCircleNamesAHiddenFigureOnlyToTheGmAndOutlivesARestart() throws Exception {
        open();
        tap("Circle");
        pull(at(new Cell(11, 8)), at(new Cell(13, 8)));
        assertShows("3 m · Ana, Spy");
        assertEquals("3 m · Ana", tv.live.mark().orElseThrow().label());
        lift();
        assertEquals(List.of("ana"), tv.view.map().marks().getFirst().covered());
        tap("Freehand");
        drag(at(new Cell(3, 3)), at(new Cell(8, 5)));
        List<Mark> drawn = now().marks();
        assertEquals(
                new Mark(Mark.Shape.CIRCLE, List.of(new Point(11.5, 8.5), new Point(13.5, 8.5))), drawn.getFirst());
        assertEquals(4, drawn.getLast().points().size());
        restart();
        assertEquals(drawn, now().marks());
    }

    @Test
    void playersDrawUndoAndClearInTableMode() throws Exception {
        launch(YARD);
        tap("Table mode");
        assertEquals(Viewer.PLAYERS, ask(() -> tablet.seat().seat().viewer()));
        tap("Tools");
        tap("Ruler and marks");
        tap("Cone");
        drag(at(new Cell(8, 8)), at(new Cell(14, 8)));
        assertShows("9 m · Ana");
        assertHides("Spy");
        tap("Line");
        drag(at(new Cell(8, 3)), at(new Cell(14, 3)));
        tap("Undo");
        assertEquals(
                List.of(Mark.Shape.CONE),
                now().marks().stream().map(Mark::shape).toList());
        tap("Clear");
        assertEquals(List.of(), now().marks());
    }
}
