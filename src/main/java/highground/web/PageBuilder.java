package highground.web;

import highground.geometry.CellSet;
import highground.paint.tiles.Underlay;
import highground.view.map.HeightLabels;
import highground.view.map.MapView;
import highground.view.map.ReachView;
import highground.view.map.TouchTiming;
import highground.view.tv.TvDirector;
import highground.view.tv.TvSetup;
import java.util.List;
import java.util.Optional;

/** Turns what one seat sees into its part of a page, off the table's thread. It remembers what need not be worked out again. */
final class PageBuilder {
    private final TileServer tileServer;
    private final HeightLabels heights = new HeightLabels();
    private volatile Optional<Underlay> underlay = Optional.empty();
    private Optional<ReachView> reached = Optional.empty();
    private Optional<Live.Reach> reach = Optional.empty();
    private Optional<TvDirector.Shot> roamed = Optional.empty();
    private List<Object> roamedOn = List.of();
    private int sheet;
    private int edition;
    private CellSet changed = CellSet.NONE;

    /** The size of a TV's map, in pixels. */
    record Glass(int width, int height) {}

    PageBuilder(TileServer tileServer) {
        this.tileServer = tileServer;
    }

    /** The ground of the last page, which is all that the device may have squares of. Any thread may ask. */
    Optional<Underlay> underlay() {
        return underlay;
    }

    Page page(DeviceSeat.SeatSnapshot snapshot, Glass glass) {
        Page frame = snapshot.frame();
        if (snapshot.seen().isEmpty()) {
            underlay = Optional.empty();
        }
        return new Page(
                frame.role(),
                frame.name(),
                frame.done(),
                frame.door(),
                frame.stage(),
                snapshot.seen().map(seen -> play(seen, glass)),
                frame.gmView());
    }

    private Page.Play play(DeviceSeat.Seen seen, Glass glass) {
        MapView map = seen.screen().map();
        Underlay next = tileServer.landscape(map);
        Optional<CellSet> changes =
                underlay.map(Underlay::ground).filter(next.ground()::mayFollow).map(next.ground()::changesSince);
        if (changes.isEmpty() || !changes.get().isEmpty()) {
            sheet += changes.isEmpty() ? 1 : 0;
            edition++;
            changed = changes.orElse(CellSet.NONE);
        }
        underlay = Optional.of(next);
        if (!seen.live().reach().equals(reached)) {
            reached = seen.live().reach();
            reach = reached.map(view -> Live.Reach.of(view, map));
        }
        return new Page.Play(
                Scene.of(
                        seen.screen(),
                        new Scene.Tiles(
                                next.ground().extent(),
                                next.painted(),
                                next.ground().blank(),
                                sheet,
                                edition,
                                changed),
                        next.shade(),
                        heights.of(map)),
                Live.of(seen.live(), reach, map),
                seen.controls(),
                seen.total(),
                seen.sheet(),
                seen.written(),
                seen.own(),
                seen.ownFloor(),
                seen.controls().isPresent() ? Optional.empty() : Optional.of(shot(seen, glass)),
                TouchTiming.USUAL);
    }

    private TvDirector.Shot shot(DeviceSeat.Seen seen, Glass glass) {
        MapView map = seen.screen().map();
        TvSetup setup = seen.setup();
        TvDirector director = new TvDirector(map.layout().board().block(), glass.width, glass.height);
        List<Object> on = List.of(glass, sheet, setup.aim());
        roamed = director.roaming(setup.aim(), seen.screen(), seen.live(), roamed.filter(_ -> on.equals(roamedOn)));
        roamedOn = on;
        Optional<TvSetup.Frame> frame = switch (setup.aim()) {
            case FRAME -> setup.frame();
            case MIRROR -> seen.mirrored();
            case WHOLE_MAP, FOLLOW -> Optional.empty();
        };
        return roamed.or(() -> frame.map(director::framing)).orElseGet(director::whole);
    }
}
