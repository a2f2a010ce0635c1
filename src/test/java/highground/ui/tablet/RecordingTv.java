package highground.ui.tablet;

import highground.geometry.Point;
import highground.pictures.PictureStore;
import highground.ui.tv.TvWindow;
import highground.view.LiveView;
import highground.view.ScreenView;
import java.util.ArrayList;
import java.util.List;

/** The TV's window, which also keeps what it was given. */
public final class RecordingTv extends TvWindow {
    public ScreenView view;
    public LiveView live = LiveView.NONE;
    public final List<Point> pings = new ArrayList<>();
    public boolean black;

    RecordingTv(PictureStore pictures) {
        super(pictures);
    }

    @Override
    public void show(ScreenView players) {
        view = players;
        black = false;
        super.show(players);
    }

    @Override
    public void showLive(LiveView players) {
        live = players;
        super.showLive(players);
    }

    @Override
    public void ping(Point at) {
        pings.add(at);
        super.ping(at);
    }

    @Override
    public void blackOut() {
        black = true;
        super.blackOut();
    }
}
