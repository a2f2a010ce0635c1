package highground.ui.tablet;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.combat.commands.PlaceFigures;
import highground.forms.Action;
import highground.geometry.Cell;
import highground.table.Fights;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(Finger.class)
class PanelTouchTest extends TabletRig {
    PanelTouchTest(Finger by) {
        finger = by;
    }

    /** A slow machine shows the first frame for long enough to aim at, and then skips to the last. */
    @Test
    void aButtonIsWhereThePanelsFirstFrameShowedIt() throws Exception {
        launch(1280, 800);
        Cell archer = now().figure("archer").at();
        run(() -> tablet.seat().send(new PlaceFigures(List.of("ana"), new Cell(archer.x(), archer.y() - 1))));

        Point2D seen = ask(() -> {
            take(Action.attack("ana", "archer").with("with", "shove").with("modifier", 10));
            Frames.next();
            layOut();
            Node ten = shown().filter(node -> nameOf(node).equals("Die shows 10"))
                    .findFirst()
                    .orElseThrow();
            Point2D center = ten.localToScreen(
                    ten.getLayoutBounds().getCenterX(), ten.getLayoutBounds().getCenterY());
            Frames.skipASecond();
            return center;
        });

        assertEquals(0, seen.distance(find("Die shows 10")), 0.01);
        tap(seen);
        assertShows("Archer fell 2 m");
    }

    private double scrolled() {
        return ask(() -> ((ScrollPane) scene.lookup("#drawer .scroll-pane")).getVvalue());
    }

    @Test
    void aDragScrollsTheAddListAndPicksNobody() throws Exception {
        launch(Fights.cinematic());
        tap("Add figures");
        Point2D goon = find("Goon");
        double before = scrolled();

        // The last step leaves the row, which then catches up with the finger.
        pull(goon, goon.add(0, -15));
        finger.move(goon.add(0, -55));
        assertTrue(scrolled() > before);
        lift();

        assertShows("Ready foes");
    }

    @Test
    void aDragPicksNothingFromAListTooShortToScroll() throws Exception {
        launch(Fights.cinematic());
        tap("Menu");
        tap("Settings");
        Point2D row = find("Set a PIN");

        drag(row.add(0, 10), row.add(0, -10));
        assertShows("Set a PIN");

        pull(row, row.add(0, -90));
        finger.move(row);
        lift();
        assertHides("○ ○ ○ ○");

        drag(row, row.add(3, 3));
        assertShows("○ ○ ○ ○");
    }
}
