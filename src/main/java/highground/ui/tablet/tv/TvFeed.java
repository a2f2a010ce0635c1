package highground.ui.tablet.tv;

import highground.geometry.Point;
import highground.seats.Seat;
import highground.seats.SeatController;
import highground.seats.SeatListener;
import highground.seats.Seats;
import highground.session.Session;
import highground.ui.tv.TvWindow;
import highground.view.LiveView;
import highground.view.LogLine;
import highground.view.ScreenView;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Keeps the TV's window showing what a spectator sees of the encounter in play. If that fails, the TV goes black. */
final class TvFeed implements SeatListener {
    private static final Logger LOG = Logger.getLogger(TvFeed.class.getName());

    private final Session session;
    private final TvWindow window;
    private Seats seats;
    private SeatController seat;
    private LiveView shown = LiveView.NONE;

    TvFeed(Session session, TvWindow window) {
        this.session = session;
        this.window = window;
        seats = session.open().seatsInPlay();
        seat = seats.sit(Seat.spectator(), this);
        session.listen(this::follow);
    }

    private void follow() {
        window.cover(session.curtain(), session.presentation().shownHandout());
        window.invite(session.invitationOnTv());
        if (!seats.equals(session.open().seatsInPlay())) {
            seats.leave(seat);
            seats = session.open().seatsInPlay();
            seat = seats.sit(Seat.spectator(), this);
            viewChanged();
        }
    }

    ScreenView screen() {
        return seat.screen();
    }

    @Override
    public void tableChanged(List<LogLine> happened) {
        guarded(() -> {
            window.show(seat.screen());
            window.play(happened);
        });
    }

    /** A drag that goes on is shown anew, on the other floor. */
    @Override
    public void viewChanged() {
        guarded(() -> {
            shown = LiveView.NONE;
            window.showLive(shown);
            window.show(seat.screen());
        });
    }

    @Override
    public void liveChanged() {
        guarded(() -> {
            LiveView live = seat.live();
            if (!live.equals(shown)) {
                shown = live;
                window.showLive(live);
            }
        });
    }

    @Override
    public void pinged(Point at) {
        guarded(() -> window.ping(at));
    }

    private void guarded(Runnable show) {
        try {
            show.run();
        } catch (RuntimeException failure) {
            window.blackOut();
            LOG.log(Level.SEVERE, "The players' view failed", failure);
        }
    }
}
