package highground.ui.tablet;

import static org.junit.jupiter.api.Assertions.assertEquals;

import highground.app.Games;
import highground.board.Board;
import highground.board.Layout;
import highground.board.Link;
import highground.board.Material;
import highground.board.Wall;
import highground.combat.Encounter;
import highground.geometry.Cell;
import highground.geometry.Segment;
import highground.rules.cinematic.Cinematic;
import highground.storage.library.ReadyMaps;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Floors under a finger. */
class FloorsTouchTest extends TabletRig {
    private void openTavern() throws Exception {
        launch(new ReadyMaps(Games.all()).read("tavern.json"));
    }

    private int shownFloor() {
        return ask(() -> tablet.seat().screen().map().floors().shown());
    }

    @ParameterizedTest
    @EnumSource(Finger.class)
    void aDragThatRestsOnTheStairsGoesOnUpstairs(Finger used) throws Exception {
        finger = used;
        openTavern();

        pull(at("ana"), at(new Cell(19, 4)));
        assertShows("Up to Gallery");
        until(() -> {
            pass(100);
            return tablet.seat().screen().map().floors().shown() == 1;
        });
        finger.move(at(new Cell(19, 3)));
        finger.move(at(new Cell(16, 2)));
        lift();

        assertEquals(new Cell(16, 2, 1), now().figure("ana").at());
        assertEquals(1, shownFloor());
    }

    @Test
    void aSecondFingerPicksTheOtherLevelAndTheDragGoesOn() throws Exception {
        finger = Finger.TOUCH;
        launch(new ReadyMaps(Games.all()).read("bridge.json"));
        Point2D gorge = find("Show Gorge");
        Point2D deck = at(new Cell(12, 8));

        pull(at("ana"), deck);
        Finger.touch(List.of(deck, gorge));
        Finger.touch(List.of(deck));
        lift();

        assertEquals(new Cell(12, 8, 1), now().figure("ana").at());
    }

    @Test
    void thePickerStaysInReachBesideAPanel() throws Exception {
        openTavern();
        tap("Fog");
        tap("Show Cellar");
        assertEquals(2, shownFloor());
        assertShows("Fog and secrets");
    }

    @Test
    void theEditorLaysAFloorOverARoomAndJoinsItWithALadder() throws Exception {
        Board room = Board.blank(12, 8, Material.STONE)
                .withWalls(Stream.of(
                                Segment.of(2, 2, 6, 2),
                                Segment.of(6, 2, 6, 6),
                                Segment.of(6, 6, 2, 6),
                                Segment.of(2, 6, 2, 2))
                        .map(line -> new Wall(line, Wall.Kind.WALL))
                        .toList());
        launch(Encounter.on("Hut", new Cinematic(), Layout.of(room)));
        assertHides("Ground floor");
        tap("Edit map");
        tap("Floors");

        tap(at(new Cell(3, 3)));
        assertEquals(1, shownFloor());
        tap("Ladder");
        tap(at(new Cell(3, 3)));
        tap(at(new Cell(4, 3)));

        assertEquals(
                List.of(new Link(new Cell(3, 3, 1), new Cell(4, 3), Link.Kind.LADDER)),
                now().floors().links());
        assertShows("Ground floor");
    }
}
