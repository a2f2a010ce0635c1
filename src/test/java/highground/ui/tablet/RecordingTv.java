package highground.ui.tablet;

import highground.evening.Evening;
import highground.geometry.Point;
import highground.ui.map.MapPane;
import highground.ui.tablet.parts.Panels;
import highground.ui.tablet.parts.Tv;
import highground.view.Curtain;
import highground.view.Invitation;
import highground.view.LiveView;
import highground.view.LogLine;
import highground.view.ScreenView;
import highground.view.Showing;
import highground.view.Viewer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.Group;
import javafx.scene.Node;

/** Stands where the TV does, and keeps what it was given. */
public final class RecordingTv implements Tv {
    public ScreenView view;
    public LiveView live = LiveView.NONE;
    public final List<Point> pings = new ArrayList<>();
    public boolean black;
    public boolean on;
    public Optional<Invitation> invitation = Optional.empty();
    public Curtain curtain = Curtain.PLAIN;
    public Optional<Showing> showing = Optional.empty();

    @Override
    public boolean isOn() {
        return on;
    }

    @Override
    public void standBy(boolean standingBy) {}

    @Override
    public void hang(Curtain next) {
        curtain = next;
    }

    @Override
    public void present(Optional<Showing> next) {
        showing = next;
    }

    @Override
    public Node attach(Panels panels, MapPane map, Evening evening, Supplier<Viewer> viewer) {
        return new Group();
    }

    @Override
    public void opened() {}

    @Override
    public void invite(Optional<Invitation> next) {
        invitation = next;
    }

    @Override
    public void show(ScreenView players) {
        view = players;
        black = false;
    }

    @Override
    public void showLive(LiveView players) {
        live = players;
    }

    @Override
    public void play(List<LogLine> lines) {}

    @Override
    public void ping(Point at) {
        pings.add(at);
    }

    @Override
    public void blackOut() {
        black = true;
    }

    @Override
    public void close() {}
}
