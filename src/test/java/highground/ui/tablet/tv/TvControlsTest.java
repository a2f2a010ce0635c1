package highground.ui.tablet.tv;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.board.Board;
import highground.board.Layout;
import highground.board.Material;
import highground.combat.Encounter;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.rules.cinematic.Cinematic;
import highground.seats.Intent;
import highground.session.TvSettings;
import highground.table.Fights;
import highground.ui.map.Viewport;
import highground.view.ScreenView;
import highground.view.StripView;
import highground.view.Viewer;
import highground.view.tv.PartyView;
import highground.view.tv.TvSetup;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TvControlsTest extends TvRig {
    private static final int BLACK = 0xff000000;

    private static Values ofTheWindow(Values display) {
        return Values.of("displays", Values.of(TvSetup.WINDOW, display));
    }

    private void play() throws Exception {
        launch(Fights.cinematic());
        turnOn();
    }

    private void restartWithTv() throws Exception {
        restart();
        moveTvAside();
    }

    @Test
    void theCurtainHidesEverythingAndOutlastsARestart() throws Exception {
        play();
        int[] map = tvPixels();
        tap("Hide");
        int[] curtain = tvPixels();
        assertFalse(Arrays.equals(map, curtain));

        pull(at("ana"), at(new Cell(5, 4)));
        assertArrayEquals(curtain, tvPixels());
        lift();
        restartWithTv();
        assertArrayEquals(curtain, tvPixels());

        tap("Undo");
        tap("Show");
        assertArrayEquals(map, tvPixels());
    }

    @Test
    void withOneDisplayTurningTheTvOnAsksAboutAMirrorAgain() throws Exception {
        launch(Fights.cinematic());
        assertHides("Does a TV mirror this screen?");
        tap("Turn the TV on");
        moveTvAside();
        assertShows("Does a TV mirror this screen?");
    }

    @Test
    void aNewlyOpenedMapWaitsBehindTheCurtain() throws Exception {
        play();
        assertEquals(Optional.empty(), onTv("curtain"));
        tap("Menu");
        tap("Library");
        tap("New encounter");
        tap("Create");
        tap("Done");
        assertTrue(onTv("curtain").isPresent());
        tap("Show");
        assertEquals(Optional.empty(), onTv("curtain"));
    }

    @Test
    void aTvThatWasTurnedOffStaysOff() throws Exception {
        play();
        tap("TV on");
        tap("Turn the TV off");
        restart();

        find("Turn the TV on");
        assertEquals(Optional.empty(), ask(TvRig::window));
    }

    @Test
    void theFrameIsDraggedOnTheTabletAndKept() throws Exception {
        play();
        tap("TV on");
        tap("Frame that I drag");
        tap("Close the panel");
        Viewport first = tvCamera();

        dragHandle("Move the TV’s frame", 3, 1);
        Viewport moved = tvCamera();
        assertEquals(0, moved.center().distanceTo(first.center().plus(3, 1)), 0.1);
        dragHandle("Size the TV’s frame", -4, -2);
        Viewport sized = tvCamera();
        assertTrue(sized.cellPixels() > moved.cellPixels());
        assertEquals(0, sized.toMap(0, 0).distanceTo(moved.toMap(0, 0)), 0.1);

        restartWithTv();
        assertEquals(sized, tvCamera());
    }

    @Test
    void theFramesHandlesGiveWayToADrag() throws Exception {
        remembered = Values.of("camera", "FRAME");
        play();
        pull(at("ana"), at(new Cell(5, 4)));
        assertTrue(ask(() -> shown().noneMatch(node -> "tv-frame-move".equals(node.getId()))));
        lift();
        assertTrue(ask(() -> shown().anyMatch(node -> "tv-frame-move".equals(node.getId()))));
    }

    @Test
    void aMirrorFollowsTheHandOnTheTablet() throws Exception {
        remembered = Values.of("camera", "MIRROR");
        play();
        Viewport whole = tvCamera();
        tap("Zoom in");
        drag(at(new Cell(15, 6)), at(new Cell(12, 6)));

        assertTrue(tvCamera().cellPixels() > whole.cellPixels());
        assertEquals(
                0,
                tvCamera()
                        .center()
                        .distanceTo(ask(() -> tablet.mapTools().map().camera().center())),
                0.1);
    }

    @Test
    void atTrueScaleOnlyTheFrameMovesTheCameraAndByWholeCells() throws Exception {
        remembered =
                ofTheWindow(Values.of("diagonal", 24).with("trueScale", true)).with("camera", "FOLLOW");
        play();
        Viewport locked = tvCamera();
        tap("Zoom in");
        tap("Fit");
        drag(at("ana"), at(new Cell(1, 1)));
        tap("End turn");
        assertEquals(locked, tvCamera());

        dragHandle("Move the TV’s frame", 2.2, 0);
        Viewport panned = tvCamera();
        assertEquals(locked.cellPixels(), panned.cellPixels());
        assertEquals(2 * locked.cellPixels(), locked.left() - panned.left(), 1);
        assertEquals(locked.top(), panned.top());

        restartWithTv();
        assertEquals(panned, tvCamera());
    }

    @Test
    void theRulerShowsWhileTheScaleIsBeingSet() throws Exception {
        remembered = ofTheWindow(Values.of("trueScale", true));
        play();
        double inch = tvCamera().cellPixels();
        tap("TV on");
        tap("Miniatures");
        tap("25 mm");

        assertEquals(inch * 25 / 25.4, tvCamera().cellPixels(), 1e-6);
        assertTrue(onTv("ruler").isPresent());
        tap("Close the panel");
        assertEquals(Optional.empty(), onTv("ruler"));
    }

    @Test
    void aMarginStaysBlackRoundATurnedPicture() throws Exception {
        remembered = ofTheWindow(Values.of("margin", 5).with("turn", "90"));
        play();
        int[] pixels = tvPixels();

        assertTrue(tvCamera().height() > tvCamera().width());
        assertTrue(IntStream.range(0, pixels.length)
                .filter(i -> Math.abs(i % WIDTH + 0.5 - WIDTH / 2.0) > 0.45 * WIDTH
                        || Math.abs(Math.floorDiv(i, WIDTH) + 0.5 - HEIGHT / 2.0) > 0.45 * HEIGHT)
                .allMatch(i -> pixels[i] == BLACK));
        assertNotEquals(BLACK, pixels[HEIGHT / 2 * WIDTH + WIDTH / 20 + 1]);
    }

    @Test
    void onAFlatScreenTheCardTurnsToTheEdgeOfWhoeverActs() throws Exception {
        remembered = Values.of("flat", true).with("seat of Ana", "TOP");
        play();
        drag(at("ana"), at(new Cell(12, 4)));
        tap(at("goon1"));

        assertEquals(180, onTv("attack-card").orElseThrow().getRotate());
        Bounds card = boundsOnTv("attack-card");
        assertTrue(card.getMinY() > 0 && card.getMaxY() < HEIGHT / 2.0, card::toString);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aDroppedTokenWalksItsRouteUnlessMotionIsOff(boolean motion) throws Exception {
        remembered = Values.of("motion", motion);
        play();
        Cell end = new Cell(7, 4);
        double cell = tvCamera().cellPixels();
        Callable<Double> column =
                () -> tvScene().lookup("#token-ana").getParent().getTranslateX() / cell;
        double atTheDrop = ask(() -> {
            tablet.seat()
                    .send(
                            new Intent.DragOver("ana", List.of(), end),
                            tablet.seat().revision());
            tablet.seat()
                    .send(new Intent.Drop("ana", List.of(), end), tablet.seat().revision());
            return column.call();
        });

        assertEquals(motion ? 2.5 : 7.5, atTheDrop, 0.1);
        until(() -> Math.abs(column.call() - 7.5) < 0.1);
    }

    @Test
    void aFailureShowsBlackUntilTheNextStep() throws Exception {
        play();
        List<StripView.Entry> broken = new AbstractList<>() {
            @Override
            public StripView.Entry get(int index) {
                throw new IllegalStateException("Meant to fail");
            }

            @Override
            public int size() {
                return 1;
            }
        };
        run(() -> tv.show(new ScreenView(
                tablet.table().screen(Viewer.PLAYERS).map(),
                new StripView("", "", broken),
                Optional.empty(),
                new PartyView("", List.of()))));

        assertTrue(Arrays.stream(tvPixels()).allMatch(pixel -> pixel == BLACK));
        assertShows("TV black");
        tap("End turn");
        assertTrue(Arrays.stream(tvPixels()).anyMatch(pixel -> pixel != BLACK));
        assertShows("TV on");
    }

    @Test
    void settingsThatMakeNoSenseCountAsNotSet() {
        Values nonsense = ofTheWindow(
                        Values.of("trueScale", "yes").with("margin", 90).with("turn", "45"))
                .with("camera", "DRONE")
                .with("curtain", 3)
                .with("frame", Values.of("encounter", "yard").with("x", "left"));
        TvSetup setup = new TvSettings(nonsense).setup("yard", false);

        assertEquals(TvSetup.Display.USUAL, setup.display(TvSetup.WINDOW));
        assertEquals(TvSetup.Aim.FOLLOW, setup.aim());
        assertEquals(Optional.empty(), setup.frame());
    }

    @Test
    void eachDisplayHasItsOwnScale() {
        TvSetup setup =
                new TvSettings(Values.NONE).with("1920x1080", "trueScale", true).setup("yard", false);

        assertTrue(setup.display("1920x1080").trueScale().isPresent());
        assertEquals(TvSetup.Display.USUAL, setup.display("1024x768"));
    }

    @Test
    void aQuitThatAsksTheTvFirstLeavesItOnForNextTime() throws Exception {
        launch(Encounter.on("Meadow", new Cinematic(), Layout.of(Board.blank(30, 17, Material.GRASS))));
        turnOn();
        run(() -> Stream.of(window().orElseThrow(), scene.getWindow())
                .forEach(each -> each.fireEvent(new WindowEvent(each, WindowEvent.WINDOW_CLOSE_REQUEST))));
        until(() -> window().isEmpty());
        assertTrue(ask(() -> tablet.session().presentation().settings().is(TvSettings.ON)));
    }
}
