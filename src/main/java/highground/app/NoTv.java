package highground.app;

import highground.geometry.Point;
import highground.ui.tablet.desk.Desk;
import highground.ui.tablet.desk.Tv;
import highground.view.LiveView;
import highground.view.LogLine;
import highground.view.ScreenView;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;

final class NoTv implements Tv {
    @Override
    public Node attach(Desk desk) {
        return new Group();
    }

    @Override
    public void opened(boolean resumed) {}

    @Override
    public void show(ScreenView players) {}

    @Override
    public void showLive(LiveView players) {}

    @Override
    public void play(List<LogLine> lines) {}

    @Override
    public void ping(Point at) {}

    @Override
    public void blackOut() {}

    @Override
    public void close() {}
}
