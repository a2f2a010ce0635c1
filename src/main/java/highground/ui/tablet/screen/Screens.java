package highground.ui.tablet.screen;

import highground.combat.Event;
import highground.geometry.Point;
import highground.table.Logs;
import highground.ui.tablet.parts.Desk;
import highground.ui.tablet.parts.Tv;
import highground.view.LiveView;
import highground.view.ScreenView;
import highground.view.Viewer;
import java.util.List;
import java.util.function.Function;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Feeds the tablet's map and the TV. Whatever the TV is given was worked out for the players. */
final class Screens {
    private static final Logger LOG = Logger.getLogger(Screens.class.getName());

    private final Desk desk;
    private final Tv tv;

    Screens(Desk desk, Tv tv) {
        this.desk = desk;
        this.tv = tv;
    }

    /** Gives the tablet's own view. */
    ScreenView show(List<Event> events) {
        boolean gm = desk.viewer() == Viewer.GM;
        // If the players' view fails below, table mode must not go on showing the GM's.
        desk.map().setVisible(gm);
        ScreenView own = desk.table().screen(desk.viewer());
        desk.map().show(own.map());
        desk.map().setVisible(true);
        desk.map().play(Logs.lines(events, desk.viewer()));
        toTv(() -> {
            tv.show(gm ? desk.table().screen(Viewer.PLAYERS) : own);
            tv.play(Logs.lines(events, Viewer.PLAYERS));
        });
        return own;
    }

    /** Gives the tablet's own. */
    LiveView showLive(Function<Viewer, LiveView> live) {
        LiveView own = live.apply(desk.viewer());
        desk.map().showLive(own);
        toTv(() -> tv.showLive(desk.viewer() == Viewer.PLAYERS ? own : live.apply(Viewer.PLAYERS)));
        return own;
    }

    void ping(Point at) {
        desk.map().ping(at);
        toTv(() -> tv.ping(at));
    }

    private void toTv(Runnable show) {
        try {
            show.run();
        } catch (RuntimeException failure) {
            tv.blackOut();
            LOG.log(Level.SEVERE, "The players' view failed", failure);
        }
    }
}
