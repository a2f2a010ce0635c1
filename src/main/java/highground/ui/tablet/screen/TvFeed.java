package highground.ui.tablet.screen;

import highground.geometry.Point;
import highground.seats.Front;
import highground.seats.Interaction;
import highground.ui.tablet.parts.Tv;
import highground.view.LiveView;
import highground.view.LogLine;
import java.util.List;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Hands the TV what a spectator sees. If that cannot be worked out, the TV goes black. */
final class TvFeed implements Front {
    private static final Logger LOG = Logger.getLogger(TvFeed.class.getName());

    private final Tv tv;
    private final Supplier<Interaction> seat;
    private LiveView shown = LiveView.NONE;
    private boolean paused;

    TvFeed(Tv tv, Supplier<Interaction> seat) {
        this.tv = tv;
        this.seat = seat;
    }

    @Override
    public void tableChanged(List<LogLine> happened) {
        guarded(() -> {
            tv.show(seat.get().screen());
            tv.play(happened);
        });
    }

    /** A drag that goes on is shown anew, on the other floor. */
    @Override
    public void viewChanged() {
        guarded(() -> {
            shown = LiveView.NONE;
            tv.showLive(shown);
            tv.show(seat.get().screen());
        });
    }

    @Override
    public void liveChanged() {
        guarded(() -> {
            LiveView live = seat.get().live();
            if (!live.equals(shown)) {
                shown = live;
                tv.showLive(live);
            }
        });
    }

    @Override
    public void pinged(Point at) {
        guarded(() -> tv.ping(at));
    }

    /** While it is paused the TV is told nothing, and so keeps what it shows. */
    void pause(boolean next) {
        paused = next;
    }

    private void guarded(Runnable show) {
        if (paused) {
            return;
        }
        try {
            show.run();
        } catch (RuntimeException failure) {
            tv.blackOut();
            LOG.log(Level.SEVERE, "The players' view failed", failure);
        }
    }
}
