package highground.ui.tablet.fog;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.board.Board;
import highground.board.Landmark;
import highground.board.Layout;
import highground.board.Material;
import highground.board.Wall;
import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.combat.figure.Profile;
import highground.combat.figure.Side;
import highground.forms.Values;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Segment;
import highground.rules.cinematic.Cinematic;
import highground.ui.tablet.TabletRig;
import highground.view.Viewer;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FogPanelTest extends TabletRig {
    private static final Segment DOOR = Segment.of(4, 2, 4, 3);

    @BeforeEach
    void openThePanel() throws Exception {
        List<Wall> walls = List.of(
                new Wall(Segment.of(4, 0, 4, 2), Wall.Kind.WALL),
                new Wall(DOOR, Wall.Kind.SECRET),
                new Wall(Segment.of(4, 3, 4, 10), Wall.Kind.WALL));
        launch(Encounter.on(
                        "Cellar",
                        new Cinematic(),
                        Layout.of(Board.blank(20, 10, Material.STONE).withWalls(walls)))
                .withFigures(List.of(
                        Figure.of("ana", Profile.of("Ana", Side.PARTY, Values.NONE), new Cell(1, 2)),
                        Figure.of("ghoul", Profile.of("Ghoul", Side.FOES, Values.NONE), new Cell(2, 6))
                                .withHidden(true)))
                .withLandmarks(List.of(new Landmark(
                        "Loose flagstone",
                        new Cell(3, 8),
                        true,
                        "Coins lie under it, and a letter that nobody was meant to find"))));
        tap("Fog and secrets");
    }

    private void reveal(String secret) {
        until(() -> !scene.lookup("#secrets").isMouseTransparent());
        tap("Reveal " + secret);
    }

    private Encounter known() {
        return ask(() -> tablet.table().seenBy(Viewer.PLAYERS));
    }

    @Test
    void aRectangleRevealsOnTheDropAndABrushCoversAgain() {
        tap("By brush");
        tap("Brush away");
        pull(at(new Cell(5, 1)), at(new Cell(8, 3)));
        assertEquals(CellSet.NONE, now().fog().explored());
        lift();
        assertEquals(CellSet.of(new Block(5, 1, 4, 3)), now().fog().explored());
        tap("Cover");
        tap("Fine brush");
        drag(at(new Cell(4, 3)), at(new Cell(10, 3)));
        assertEquals(CellSet.of(new Block(5, 1, 4, 2)), now().fog().explored());
        tap("Done");
        tap("Fog and secrets");
        tap("Reset fog");
        assertEquals(CellSet.NONE, now().fog().explored());
    }

    @Test
    void thePartysSightLiftsTheFogAtOnceAndTokensStillMove() {
        tap("Party’s sight");
        assertEquals(CellSet.of(new Block(0, 0, 4, 10)), now().fog().explored());
        drag(at("ana"), at(new Cell(2, 4)));
        assertEquals(new Cell(2, 4), now().figure("ana").at());
    }

    @Test
    void theListIgnoresTheFingerRightAfterAReveal() {
        assertTrue(ask(() -> {
            shown().filter(node -> nameOf(node).equals("Reveal Ghoul"))
                    .toList()
                    .forEach(button -> ((Button) button).fire());
            return scene.lookup("#secrets").isMouseTransparent();
        }));
    }

    @Test
    void theDrawerIsAsTallAsItsPanelFromTheFirstFrame() {
        tap("Close the panel");
        assertEquals(
                0,
                ask(() -> {
                    shown().filter(node ->
                                    node instanceof Button && nameOf(node).equals("Fog and secrets"))
                            .forEach(button -> ((Button) button).fire());
                    scene.getRoot().applyCss();
                    scene.getRoot().layout();
                    ScrollPane scroll = (ScrollPane) scene.lookup("#drawer").lookup(".scroll-pane");
                    return scroll.getContent().getLayoutBounds().getHeight()
                            - scroll.getViewportBounds().getHeight();
                }),
                1);
    }

    @Test
    void eachSecretIsRevealedWithATap() {
        assertShows("Coins lie under it");
        reveal("Ghoul");
        assertTrue(known().find("ghoul").isPresent());
        reveal("Secret door 1");
        assertTrue(known().board().walls().contains(new Wall(DOOR, Wall.Kind.DOOR)));
        reveal("Loose flagstone");
        assertEquals(1, known().landmarks().size());
        assertEquals("Found: Loose flagstone", tv.view.result().orElseThrow().text());
        reveal("Note on Loose flagstone");
        assertEquals(
                "Loose flagstone: Coins lie under it, and a letter that nobody was meant to find",
                tv.view.result().orElseThrow().text());
        assertShows("This map has none left");

        tap("Undo");
        assertEquals("Found: Loose flagstone", tv.view.result().orElseThrow().text());
    }
}
