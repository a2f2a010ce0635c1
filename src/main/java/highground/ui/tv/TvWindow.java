package highground.ui.tv;

import highground.geometry.Point;
import highground.pictures.PictureStore;
import highground.ui.map.Viewport;
import highground.view.LiveView;
import highground.view.LogLine;
import highground.view.ScreenView;
import highground.view.tv.Curtain;
import highground.view.tv.Invitation;
import highground.view.tv.ShownHandout;
import highground.view.tv.TvSetup;
import highground.view.tv.TvStatus;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.layout.Background;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/**
 * The TV's window. While it is gone or behind the curtain, it draws nothing of the latest view. Any failure shows black.
 */
public class TvWindow {
    private static final Logger LOG = Logger.getLogger(TvWindow.class.getName());

    private final PictureStore pictures;
    private final StackPane root = new StackPane();
    private final Scene scene = new Scene(root, Color.BLACK);
    private final TvStage stage = new TvStage(scene, TvStage::realDisplays, this::build, this::report);
    private Consumer<TvStatus> listener = _ -> {};
    private TvSetup setup = TvSetup.USUAL;
    private Optional<TvSetup.Frame> tabletFrame = Optional.empty();
    private LiveView live = LiveView.NONE;
    private @Nullable ScreenView view;
    private @Nullable TvScreen screen;
    private Curtain curtain = Curtain.PLAIN;
    private Optional<ShownHandout> shownHandout = Optional.empty();
    private Optional<Invitation> invitation = Optional.empty();
    private boolean failed;

    public TvWindow(PictureStore pictures) {
        this.pictures = pictures;
        root.setBackground(Background.fill(Color.BLACK));
    }

    /** Says where the controls are, which the TV never covers and leaves the focus with. */
    public void keepClearOf(Supplier<Optional<Window>> window) {
        stage.keepClearOf(window);
    }

    public void listen(Consumer<TvStatus> next) {
        listener = next;
        report();
    }

    public void open() {
        stage.turnOn(true);
    }

    /** Opens as soon as its display is there, and never as a window that nobody asked for. */
    public void openWhenPlugged() {
        stage.turnOn(false);
    }

    public void close() {
        stage.turnOff();
    }

    public void apply(TvSetup next) {
        TvSetup before = setup;
        setup = next;
        stage.choose(next.screen());
        draw(shown -> {
            arrange(shown);
            if (before.curtain()) {
                catchUp(shown);
            }
        });
        report();
    }

    public void show(ScreenView next) {
        view = next;
        if (screen == null) {
            failed = false;
            build();
        } else if (setup.curtain()) {
            draw(shown -> shown.lineUp(next));
        } else {
            draw(shown -> shown.show(next, false));
        }
        report();
    }

    public void showLive(LiveView next) {
        live = next;
        drawUncovered(shown -> shown.showLive(next));
    }

    public void play(List<LogLine> lines) {
        drawUncovered(shown -> shown.play(lines));
    }

    public void ping(Point at) {
        drawUncovered(shown -> shown.ping(at));
    }

    /** Sets what it shows whenever the map is hidden, and any handout. */
    public void cover(Curtain nextCurtain, Optional<ShownHandout> nextShowing) {
        if (!nextCurtain.equals(curtain) || !nextShowing.equals(shownHandout)) {
            curtain = nextCurtain;
            shownHandout = nextShowing;
            draw(shown -> shown.cover(curtain, shownHandout));
        }
    }

    public void invite(Optional<Invitation> next) {
        if (!next.equals(invitation)) {
            invitation = next;
            draw(shown -> shown.invite(next));
        }
    }

    /** Tells what the tablet shows, for the camera that mirrors it. */
    public void mirror(TvSetup.Frame frame) {
        tabletFrame = Optional.of(frame);
        draw(shown -> shown.mirror(tabletFrame));
    }

    /** Shows black until the next view, which is drawn from nothing. */
    public void blackOut() {
        failed = true;
        view = null;
        live = LiveView.NONE;
        screen = null;
        root.getChildren().clear();
        report();
    }

    private void fail(Throwable failure) {
        blackOut();
        LOG.log(Level.SEVERE, "The TV could not be drawn", failure);
    }

    private void drawUncovered(Consumer<TvScreen> drawing) {
        if (!setup.curtain()) {
            draw(drawing);
        }
    }

    private void draw(Consumer<TvScreen> drawing) {
        try {
            if (screen != null) {
                drawing.accept(screen);
            }
        } catch (RuntimeException | OutOfMemoryError failure) {
            fail(failure);
        }
    }

    private void build() {
        screen = null;
        root.getChildren().clear();
        if (!stage.isUp() || failed) {
            return;
        }
        TvScreen fresh = new TvScreen(pictures, this::fail);
        screen = fresh;
        root.getChildren().setAll(fresh);
        fresh.camera().viewportProperty().addListener((_, _, _) -> report());
        draw(shown -> {
            arrange(shown);
            shown.resize(scene.getWidth(), scene.getHeight());
            shown.cover(curtain, shownHandout);
            shown.invite(invitation);
            shown.mirror(tabletFrame);
            catchUp(shown);
        });
    }

    private void arrange(TvScreen shown) {
        TvSetup.Display settings = setup.display(stage.displayId());
        Rectangle2D glass = stage.glass();
        shown.arrange(
                setup,
                settings,
                settings.trueScale().map(scale -> scale.cellPixels(glass.getWidth(), glass.getHeight())));
    }

    private void catchUp(TvScreen shown) {
        if (view != null && setup.curtain()) {
            shown.lineUp(view);
        } else if (view != null) {
            shown.show(view, true);
            shown.showLive(live);
        }
    }

    private void report() {
        TvStatus.State state = !stage.isOn()
                ? TvStatus.State.OFF
                : !stage.isUp() ? TvStatus.State.WAITING : failed ? TvStatus.State.FAILED : TvStatus.State.SHOWING;
        Optional<TvSetup.Frame> frame = Optional.ofNullable(screen)
                .filter(_ -> view != null)
                .map(shown -> shown.camera().viewport())
                .filter(viewport -> !viewport.isEmpty())
                .map(Viewport::frame);
        List<TvStatus.Screen> screens = stage.isOn()
                ? stage.others().stream()
                        .map(each -> new TvStatus.Screen(each.id(), each.label()))
                        .toList()
                : List.of();
        listener.accept(new TvStatus(state, screens, stage.displayId(), frame));
    }
}
