package highground.ui.tv;

import highground.geometry.Block;
import highground.geometry.Point;
import highground.pictures.PictureStore;
import highground.ui.map.Camera;
import highground.ui.map.MapPane;
import highground.ui.map.MapStyle;
import highground.ui.map.Viewport;
import highground.view.LiveView;
import highground.view.LogLine;
import highground.view.ScreenView;
import highground.view.map.Token;
import highground.view.tv.Curtain;
import highground.view.tv.Invitation;
import highground.view.tv.ShownHandout;
import highground.view.tv.TvSetup;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Group;
import javafx.scene.layout.Background;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.transform.Rotate;
import javafx.scene.transform.Translate;
import org.jspecify.annotations.Nullable;

/** All that the TV's window holds: the turn order, the map and the last result, inside its margins and turned as set. */
final class TvScreen extends Region {
    private final MapPane map;
    private final TvCamera camera;
    private final EdgeMarkers markers;
    private final CardOverlay cards;
    private final Hud hud;
    private final BlowScene blows;
    private final Covers covers;

    private final Group game;
    private final Group picture;
    private final Consumer<Throwable> onFailure;
    private TvSetup setup = TvSetup.USUAL;
    private TvSetup.Display display = TvSetup.Display.USUAL;
    private Optional<Double> trueCell = Optional.empty();
    private Optional<TvSetup.Frame> tablet = Optional.empty();
    private LiveView live = LiveView.NONE;
    private @Nullable ScreenView view;

    private double scale = 1;

    TvScreen(PictureStore pictures, Consumer<Throwable> onFailure) {
        this.onFailure = onFailure;
        map = new MapPane(pictures);
        map.setOnFailure(onFailure);
        map.setManaged(false);
        camera = new TvCamera(map.camera());
        markers = new EdgeMarkers(pictures);
        cards = new CardOverlay(pictures);

        map.addControl(markers);
        blows = new BlowScene(pictures);
        hud = new Hud(pictures);
        covers = new Covers(pictures);
        game = new Group(map, hud.node(), blows, cards);
        picture = new Group(game, covers);
        picture.setManaged(false);
        getChildren().add(picture);
        setBackground(Background.fill(Color.BLACK));
        map.camera().viewportProperty().addListener((_, _, _) -> guarded(this::updateOverlays));
    }

    Camera camera() {
        return map.camera();
    }

    /** @param cell the size of a cell at true scale on this display, if that is on */
    void arrange(TvSetup nextSetup, TvSetup.Display nextDisplay, Optional<Double> cell) {
        boolean reshaped = !nextDisplay.equals(display)
                || !cell.equals(trueCell)
                || nextSetup.curtain() != setup.curtain()
                || nextSetup.ruler() != setup.ruler()
                || nextSetup.party() != setup.party();
        setup = nextSetup;
        display = nextDisplay;
        trueCell = cell;
        map.setMotion(setup.motion());
        if (reshaped) {
            reshape();
        }
        aim(false);
    }

    /** @param atOnce with no gliding and nothing left to draw later, as when the curtain lifts */
    void show(ScreenView next, boolean atOnce) {
        ScreenView before = view;
        view = next;
        if (live.drag().filter(drag -> drag.route().size() > 1).isPresent()) {
            // A flick is over before the players have looked up, so the token goes back and walks its route.
            map.setMotion(false);
            map.showLive(LiveView.NONE);
        }
        map.setMotion(setup.motion() && !atOnce);
        map.show(next.map());
        boolean anew = atOnce || before == null || !cells(before).equals(cells(next));
        if (anew) {
            // The map's own camera may just have gone back to the whole map.
            camera.forget();
        }
        showHud();
        aim(!atOnce);
        if (atOnce) {
            map.settle();
        }
        map.setMotion(setup.motion());
    }

    private static Block cells(ScreenView view) {
        return view.map().layout().board().block();
    }

    /** Only aims the camera, so that the GM can place the frame before the curtain lifts. */
    void lineUp(ScreenView next) {
        view = next;
        live = LiveView.NONE;
        blows.end();
        aim(false);
    }

    void showLive(LiveView next) {
        live = next;
        map.showLive(next);
        aim(true);
    }

    void mirror(Optional<TvSetup.Frame> frame) {
        tablet = frame;
        if (setup.aim() == TvSetup.Aim.MIRROR) {
            aim(false);
        }
    }

    /** What lies over the game, or would: the campaign's curtain, and a handout. */
    void cover(Curtain nextCurtain, Optional<ShownHandout> nextShowing) {
        if (covers.hang(nextCurtain, nextShowing)) {
            reshape();
            aim(false);
        }
    }

    void invite(Optional<Invitation> invitation) {
        covers.invite(invitation);
        reshape();
    }

    void play(List<LogLine> lines) {
        map.play(lines);
        if (view != null) {
            blows.play(lines, view.map(), map.camera().viewport(), seat(view), scale, setup.motion());
        }
    }

    void ping(Point at) {
        map.ping(at);
    }

    @Override
    public void resize(double width, double height) {
        boolean changed = width != getWidth() || height != getHeight();
        super.resize(width, height);
        if (changed) {
            guarded(() -> {
                reshape();
                aim(false);
            });
        }
    }

    private void guarded(Runnable drawing) {
        try {
            drawing.run();
        } catch (RuntimeException failure) {
            onFailure.accept(failure);
        }
    }

    private void reshape() {
        game.setVisible(!setup.curtain());
        double width = getWidth() - 2 * Math.rint(getWidth() * display.margin());
        double height = getHeight() - 2 * Math.rint(getHeight() * display.margin());
        if (width < 1 || height < 1) {
            return;
        }
        boolean sideways = display.quarterTurns() % 2 != 0;
        double across = sideways ? height : width;
        double down = sideways ? width : height;
        scale = Math.min(Math.max(across, down) / 1920, Math.min(across, down) / 1080);
        picture.getTransforms()
                .setAll(
                        new Translate(getWidth() / 2, getHeight() / 2),
                        new Rotate(90 * display.quarterTurns()),
                        new Translate(-across / 2, -down / 2));
        map.setLook(new MapStyle(
                Math.max(1, 1.55 * scale),
                display.highContrast(),
                display.trueScale().filter(TvSetup.TrueScale::rings).isPresent()));
        boolean metric = display.trueScale().filter(TvSetup.TrueScale::metric).isPresent();
        double mapWidth = covers.layOut(
                new Covers.Room(across, down, scale),
                setup.curtain(),
                trueCell.filter(_ -> setup.ruler()).map(cell -> SetupOverlay.ruler(cell, metric, across, down, scale)));
        // Life-size cells must stay under their miniatures, so there the handout lies over the map.
        map.resizeRelocate(0, 0, trueCell.isPresent() ? across : mapWidth, down);
        showHud();
    }

    private void showHud() {
        if (view != null && map.getWidth() > 0) {
            hud.show(view, setup.party(), map.getWidth(), map.getHeight(), scale);
        }
    }

    private void aim(boolean smoothly) {
        if (view != null) {
            camera.aim(setup, trueCell, tablet, view, live, smoothly && setup.motion());
            updateOverlays();
        }
    }

    /** In quarter turns: the edge at which the acting player sits. */
    private int seat(ScreenView shown) {
        return shown.map().tokens().stream()
                .filter(Token::acting)
                .findFirst()
                .map(token -> setup.seats().get(token.name()))
                .map(Enum::ordinal)
                .orElse(0);
    }

    private void updateOverlays() {
        ScreenView now = view;
        Viewport viewport = map.camera().viewport();
        if (now == null || viewport.isEmpty()) {
            return;
        }
        int seat = seat(now);
        map.turnCards(seat);
        markers.show(now.map().tokens(), viewport, 24 * scale);
        cards.show(live, now.result(), seat, viewport, scale);
    }
}
