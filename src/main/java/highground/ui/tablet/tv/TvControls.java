package highground.ui.tablet.tv;

import highground.geometry.Block;
import highground.geometry.Point;
import highground.session.Presentation;
import highground.session.Session;
import highground.session.StayAwake;
import highground.session.TvSettings;
import highground.ui.map.MapPane;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.Panels;
import highground.ui.touch.FxmlController;
import highground.ui.tv.TvWindow;
import highground.view.Viewer;
import highground.view.map.Portrait;
import highground.view.map.Token;
import highground.view.tv.TvSetup;
import highground.view.tv.TvStatus;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;

/** The TV's buttons in the top bar, and the keeper of its settings. */
public final class TvControls extends FxmlController {

    @FXML
    Button tv;

    @FXML
    Button curtain;

    @FXML
    FontIcon tvIcon;

    @FXML
    FontIcon curtainIcon;

    private final Panels panels;
    private final MapPane map;
    private final Session session;
    private final Presentation presentation;
    private final Supplier<Viewer> viewer;
    private final TvWindow window;
    private final TvFeed feed;
    private final StayAwake awake = new StayAwake();
    private final TvFrame frame;
    private final TvPanel panel;

    private boolean quitting;
    private TvStatus status = TvStatus.OFF;

    private Optional<TvSetup> applied = Optional.empty();
    private @Nullable TvSettings shown;
    private boolean ruler;

    public TvControls(Panels panels, MapPane map, Session session, Supplier<Viewer> viewer, TvWindow window) {
        this.panels = panels;
        this.map = map;
        this.session = session;
        presentation = session.presentation();
        this.viewer = viewer;
        this.window = window;

        load();
        frame = new TvFrame(map, this::moveFrame);
        panel = new TvPanel(panels, this);
        ManualCameraMoves.watch(map.camera(), seen -> {
            if (!isStandingBy()) {
                window.mirror(seen);
                presentation.mirror(seen);
            }
        });
        session.listen(this::follow);
        feed = new TvFeed(session, window);
        window.keepClearOf(() -> Optional.ofNullable(map.getScene()).map(Scene::getWindow));
        window.listen(this::statusChanged);
        follow();
    }

    /** A TV that was left on comes on again. */
    public void start() {
        redraw();
        if (settings().is(TvSettings.ON) && status.state() == TvStatus.State.OFF) {
            // Later, when the tablet's window is up and the TV can tell which screen to leave alone.
            Platform.runLater(window::openWhenPlugged);
        }
    }

    public boolean isShowing() {
        return status.state() == TvStatus.State.SHOWING;
    }

    /** While the GM prepares another map, neither the tablet's camera nor the TV's frame means anything to the other. */
    private boolean isStandingBy() {
        return session.open().onTv().isPresent();
    }

    public void redraw() {
        feed.viewChanged();
    }

    /** The app has been asked to end, or that was called off. Meanwhile a TV that closes is not saved as off. */
    public void setQuitting(boolean next) {
        quitting = next;
    }

    /** The app is ending. The setting stays as it is, so that a TV that was on comes on again next time. */
    public void close() {
        window.listen(_ -> {});
        window.close();
        awake.stop();
    }

    private void statusChanged(TvStatus next) {
        TvStatus before = status;
        status = next;
        boolean on = next.state() != TvStatus.State.OFF;
        if (on != (before.state() != TvStatus.State.OFF)) {
            if (on) {
                awake.start();
            } else {
                awake.stop();
            }
            presentation.change(settings().with(TvSettings.ON.key(), on || quitting));
        }
        refresh();
        if (before.state() != next.state()
                || !before.screens().equals(next.screens())
                || !before.display().equals(next.display())) {
            panel.refreshIfOpen();
        }
    }

    public void refresh() {
        boolean on = status.state() != TvStatus.State.OFF;
        boolean covered = presentation.isCurtained();
        tv.setText(
                switch (status.state()) {
                    case OFF -> "TV";
                    case SHOWING -> "TV on";
                    case WAITING -> "No TV";
                    case FAILED -> "TV black";
                });
        tv.setAccessibleText(on ? tv.getText() + ": settings" : "Turn the TV on");
        tvIcon.setIconLiteral(
                !on
                        ? "mdi2t-television"
                        : status.state() == TvStatus.State.SHOWING ? "mdi2t-television-play" : "mdi2t-television-off");
        Layouts.show(curtain, on || session.guests().invitation().isPresent());
        curtain.setText(covered ? "Show" : "Hide");
        curtain.setAccessibleText(covered ? "Show the map on the TV" : "Hide the TV behind the curtain");
        curtainIcon.setIconLiteral(covered ? "mdi2c-curtains" : "mdi2c-curtains-closed");
        Layouts.style(curtain, "urgent", covered);
        TvSetup setup = setup();
        boolean locked = isLocked(setup);
        boolean ownFrame = locked || setup.aim() == TvSetup.Aim.FRAME;
        frame.show(status.frame().filter(_ -> ownFrame && !isStandingBy() && viewer.get() == Viewer.GM), !locked);
    }

    @FXML
    void openTvOrPanel() {
        if (status.state() == TvStatus.State.OFF) {
            window.open();
            if (status.screens().isEmpty() && !setup().screen().equals(TvSetup.WINDOW)) {
                panels.say("There is no second screen, so the TV is a window for now. If one is plugged in, set the"
                        + " desktop to extend onto it, not to mirror.");
            }
        } else {
            panels.openPanel(panel);
        }
    }

    /** For a table with miniatures. The bar on the TV and the panel then ask for the screen's size, unless it is known. */
    public void showLifeSize() {
        if (status.state() == TvStatus.State.OFF) {
            openTvOrPanel();
        }
        presentation.curtain(false);
        if (!isLocked(setup())) {
            set(TvSettings.TRUE_SCALE.key(), true);
            panels.openPanel(panel);
        }
    }

    @FXML
    void toggleCurtain() {
        presentation.curtain(!presentation.isCurtained());
    }

    TvSettings settings() {
        return presentation.settings();
    }

    /** The names of the party's figures that the TV shows. */
    List<String> party() {
        return feed.screen().map().tokens().stream()
                .filter(token -> token.portrait().team() == Portrait.Team.PARTY)
                .map(Token::name)
                .toList();
    }

    TvStatus status() {
        return status;
    }

    TvSetup setup() {
        return presentation.setup(ruler);
    }

    boolean isLocked(TvSetup setup) {
        return setup.display(status.display()).trueScale().isPresent();
    }

    void set(String key, Object value) {
        TvSettings next = settings();
        if (key.equals(TvSettings.AIM.key())
                && value.equals(TvSetup.Aim.FRAME.name())
                && setup().frame().isEmpty()) {
            // Smaller than the tablet's view, so that its handles show.
            TvSetup.Frame seen = map.camera().viewport().frame();
            next = presentation.framing(new TvSetup.Frame(
                    seen.center(), Math.max(2, seen.columns() * 0.6), Math.max(2, seen.rows() * 0.6)));
        }
        if (key.equals(TvSettings.TRUE_SCALE.key()) && status.frame().isPresent() && !isLocked(setup())) {
            // The camera locks on what it shows.
            next = presentation.framing(status.frame().get());
        }
        ruler = TvSettings.SCALE_KEYS.contains(key);
        presentation.change(next.with(status.display(), key, value));
    }

    void hideRuler() {
        ruler = false;
        follow();
    }

    void turnOff() {
        window.close();
    }

    private void moveFrame(TvSetup.Frame moved) {
        Block whole = feed.screen().map().layout().board().block();
        Point center = new Point(
                Math.clamp(moved.center().x(), 0, whole.columns()),
                Math.clamp(moved.center().y(), 0, whole.rows()));
        TvSettings next = presentation.framing(new TvSetup.Frame(center, moved.columns(), moved.rows()));
        presentation.change(isLocked(setup()) ? next : next.with(TvSettings.AIM.key(), TvSetup.Aim.FRAME.name()));
    }

    /** The GM may have changed a setting here, or on another device. */
    private void follow() {
        TvSetup setup = setup();
        if (!applied.equals(Optional.of(setup))) {
            applied = Optional.of(setup);
            window.apply(setup);
        }
        if (!settings().equals(shown)) {
            shown = settings();
            panel.refreshIfOpen();
        }
        refresh();
    }
}
