package highground.ui.tablet.screen;

import highground.geometry.Point;
import highground.seats.Front;
import highground.seats.Interaction;
import highground.seats.Seat;
import highground.seats.Seats;
import highground.ui.tablet.parts.Tv;
import highground.view.LiveView;
import highground.view.LogLine;
import java.util.List;
import java.util.Objects;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Hands the TV what a spectator sees. If that cannot be worked out, the TV goes black. */
final class TvFeed implements Front {
    private static final Logger LOG = Logger.getLogger(TvFeed.class.getName());

    private final Tv tv;
    private @Nullable Seats seats;
    private @Nullable Interaction seat;
    private LiveView shown = LiveView.NONE;

    TvFeed(Tv tv) {
        this.tv = tv;
    }

    void sitAt(Seats next) {
        if (seats != null && seat != null) {
            seats.leave(seat);
        }
        seats = next;
        seat = next.sit(Seat.spectator(), this);
        tableChanged(List.of());
        liveChanged();
    }

    @Override
    public void tableChanged(List<LogLine> happened) {
        guarded(() -> {
            tv.show(Objects.requireNonNull(seat).screen());
            tv.play(happened);
        });
    }

    /** A drag that goes on is shown anew, on the other floor. */
    @Override
    public void viewChanged() {
        guarded(() -> {
            shown = LiveView.NONE;
            tv.showLive(shown);
            tv.show(Objects.requireNonNull(seat).screen());
        });
    }

    @Override
    public void liveChanged() {
        guarded(() -> {
            LiveView live = Objects.requireNonNull(seat).live();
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

    private void guarded(Runnable show) {

        try {
            show.run();
        } catch (RuntimeException failure) {
            tv.blackOut();
            LOG.log(Level.SEVERE, "The players' view failed", failure);
        }
    }
}
