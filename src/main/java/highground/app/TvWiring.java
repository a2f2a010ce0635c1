package highground.app;

import highground.evening.Evening;
import highground.evening.StayAwake;
import highground.geometry.Point;
import highground.pictures.PictureStore;
import highground.ui.map.MapPane;
import highground.ui.tablet.parts.Panels;
import highground.ui.tablet.parts.Tv;
import highground.ui.tablet.tv.TvControls;
import highground.ui.tablet.tv.TvLink;
import highground.ui.tv.TvWindow;
import highground.view.Curtain;
import highground.view.Invitation;
import highground.view.LiveView;
import highground.view.LogLine;
import highground.view.ScreenView;
import highground.view.Showing;
import highground.view.TvSetup;
import highground.view.TvStatus;
import highground.view.Viewer;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.Scene;

/** Joins the tablet to the TV's window, which know nothing of each other. */
public final class TvWiring implements Tv, TvLink {
    private final TvWindow window;
    private final StayAwake awake = new StayAwake();
    private Optional<TvControls> controls = Optional.empty();

    public TvWiring(PictureStore pictures) {
        window = new TvWindow(pictures);
    }

    @Override
    public Node attach(Panels panels, MapPane map, Evening evening, Supplier<Viewer> viewer) {
        window.keepClearOf(() -> Optional.ofNullable(map.getScene()).map(Scene::getWindow));
        TvControls attached = new TvControls(panels, map, evening, viewer, this);
        controls = Optional.of(attached);
        window.listen(status -> {
            if (status.state() == TvStatus.State.OFF) {
                awake.stop();
            } else {
                awake.start();
            }
            attached.statusChanged(status);
        });
        return attached.node();
    }

    @Override
    public void opened() {
        controls.ifPresent(TvControls::opened);
    }

    @Override
    public void invite(Optional<Invitation> invitation) {
        window.invite(invitation);
    }

    @Override
    public boolean isOn() {
        return controls.filter(TvControls::isShowing).isPresent();
    }

    @Override
    public void standBy(boolean standingBy) {
        controls.ifPresent(attached -> attached.standBy(standingBy));
    }

    @Override
    public void hang(Curtain curtain) {
        window.hang(curtain);
    }

    @Override
    public void present(Optional<Showing> showing) {
        window.present(showing);
    }

    @Override
    public void viewerChanged(Viewer viewer) {
        controls.ifPresent(TvControls::refresh);
    }

    @Override
    public void show(ScreenView players) {
        controls.ifPresent(attached -> attached.show(players));
        window.show(players);
    }

    @Override
    public void showLive(LiveView players) {
        window.showLive(players);
    }

    @Override
    public void play(List<LogLine> lines) {
        window.play(lines);
    }

    @Override
    public void ping(Point at) {
        window.ping(at);
    }

    @Override
    public void blackOut() {
        window.blackOut();
    }

    @Override
    public void turnOn() {
        window.open();
    }

    @Override
    public void turnOnWhenPlugged() {
        window.openWhenPlugged();
    }

    @Override
    public void turnOff() {
        window.close();
    }

    @Override
    public void apply(TvSetup setup) {
        window.apply(setup);
    }

    @Override
    public void mirror(TvSetup.Frame frame) {
        window.mirror(frame);
    }

    /** The app is ending. The controls are not told, so that a TV that was on comes on again next time. */
    @Override
    public void close() {
        awake.stop();
        window.listen(_ -> {});
        window.close();
    }
}
