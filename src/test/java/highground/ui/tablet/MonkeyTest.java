package highground.ui.tablet;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import highground.app.Games;
import highground.combat.figure.Figure;
import highground.geometry.Point;
import highground.storage.library.ReadyMaps;
import highground.table.Fights;
import highground.ui.map.input.StrokeTool;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MonkeyTest extends TabletRig {
    /** These leave the app: for a system dialog, another window state, or for good. */
    private static final Pattern LEAVES =
            Pattern.compile("Quit|Full screen|Open a file|Export .*|Print .*|Picture|Find .*");

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void randomTouchesNeverThrowOrWedgeAGesture(long seed) throws Exception {
        Random random = new Random(seed + Long.getLong("monkey.seed", 0));
        finger = Finger.values()[(int) seed % Finger.values().length];
        launch(seed == 1 ? Fights.cinematic() : new ReadyMaps(Games.all()).read("canal-street.json"));

        for (int touch = 0; touch < Integer.getInteger("monkey.touches", 120); touch++) {
            Point2D from = somewhere(random);
            switch (random.nextInt(10)) {
                case 0, 1 -> drag(from, somewhere(random));
                case 2 -> {
                    Point2D to = somewhere(random);
                    // Only Monocle's own touch can be joined by a second.
                    pass(1000);
                    Finger.touch(List.of(from));
                    Finger.touch(List.of(to));
                    Finger.touch(List.of(to, somewhere(random)));
                    Finger.touch(List.of(to, somewhere(random)));
                    Finger.touch(List.of());
                }
                case 3 -> doubleTap(from);
                default -> tap(from);
            }
        }

        // Whatever was left half done, the next gesture must work.
        run(() -> {
            tablet.panels().closePanel();
            tablet.panels().closeBar();
            tablet.mapTools().map().camera().fit();
            tablet.mapTools().map().camera().zoomBy(3);
        });
        if (texts().contains("Your encounters")) {
            tap("Continue");
        }
        run(() -> tablet.mapTools().useTool(new StrokeTool() {
            @Override
            public void began(Point at) {}

            @Override
            public void moved(Point at) {}

            @Override
            public void ended(Point at) {
                tv.pings.add(at);
            }

            @Override
            public void cancelled() {}
        }));
        tv.pings.clear();
        drag(new Point2D(620, 200), new Point2D(660, 260));
        assertEquals(1, tv.pings.size());
        assertFalse(tv.black);
    }

    /** Mostly on a button or a token, since bare ground does little. */
    private Point2D somewhere(Random random) {
        return ask(() -> {
            List<Bounds> barred = shown().filter(node -> node instanceof ButtonBase
                            && LEAVES.matcher(nameOf(node)).matches())
                    .map(MonkeyTest::onScreen)
                    .toList();
            List<Bounds> buttons = shown().filter(
                            node -> node instanceof ButtonBase && !nameOf(node).equals("Table mode"))
                    .map(MonkeyTest::onScreen)
                    .toList();
            List<Figure> figures = tablet.seat().encounter().figures();
            while (true) {
                int kind = random.nextInt(10);
                Bounds button = buttons.get(random.nextInt(buttons.size()));
                Point2D point = kind < 5
                        ? new Point2D(button.getCenterX(), button.getCenterY())
                        : kind < 8 && !figures.isEmpty()
                                ? tablet.mapTools()
                                        .map()
                                        .camera()
                                        .toScene(figures.get(random.nextInt(figures.size()))
                                                .block()
                                                .center())
                                : new Point2D(random.nextInt(1280), random.nextInt(800));
                if (new Rectangle2D(0, 0, 1279, 799).contains(point)
                        && barred.stream().noneMatch(bounds -> bounds.contains(point))) {
                    return point;
                }
            }
        });
    }

    private static Bounds onScreen(Node node) {
        return node.localToScreen(node.getLayoutBounds());
    }
}
