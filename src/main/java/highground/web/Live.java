package highground.web;

import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Facing;
import highground.geometry.Point;
import highground.view.LiveView;
import highground.view.map.AimView;
import highground.view.map.AreaView;
import highground.view.map.DragView;
import highground.view.map.Forecast;
import highground.view.map.Leg;
import highground.view.map.MapView;
import highground.view.map.MarkView;
import highground.view.map.ReachOutline;
import highground.view.map.ReachView;
import highground.view.panels.AftermathView;
import highground.view.tv.SceneCard;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What is going on under a finger or on a card, with all that needs the ground already worked out. */
record Live(
        Optional<Reach> reach,
        Optional<Carried> drag,
        List<Carried> alongside,
        Optional<AimView> aim,
        Optional<Forecast> card,
        Optional<SceneCard> scene,
        Optional<MarkView> mark,
        Optional<AftermathView> aftermath,
        Optional<AreaView> area) {
    /** @param unlined obstacles within reach and the mist beside it, which need no line round them */
    record Reach(
            List<ReachView.Band> bands,
            CellSet unlined,
            ReachView.Hints hints,
            List<String> rearArcs,
            int behindDegrees) {
        static Reach of(ReachView reach, MapView map) {
            return new Reach(
                    reach.bands().stream()
                            .map(band -> new ReachView.Band(
                                    band.rank(), band.label(), band.cells().plus(reach.passed())))
                            .toList(),
                    ReachOutline.of(reach, map).stream()
                            .map(outline -> CellSet.where(
                                    outline.band()
                                            .cells()
                                            .block()
                                            .grown(1)
                                            .within(map.layout().board().block()),
                                    (x, y) -> !outline.holds(x, y) && outline.needsNoLine(new Cell(x, y))))
                            .reduce(CellSet.NONE, CellSet::plus),
                    reach.hints(),
                    reach.rearArcs(),
                    reach.behindDegrees());
        }
    }

    /**
     * A token in somebody's hand.
     *
     * @param spot where its middle would land
     * @param line its route, from where it stands
     */
    record Carried(
            String who,
            Cell end,
            Point spot,
            Facing facing,
            List<Bend> line,
            List<Point> pins,
            List<Follower> followers,
            String meters,
            String gait,
            int rank,
            Optional<Forecast> forecast,
            String refusal,
            String whoStays,
            String way,
            List<String> swings) {
        static Carried of(DragView drag, MapView map) {
            List<Leg> legs = Leg.of(drag, map);
            return new Carried(
                    drag.who(),
                    drag.end(),
                    map.spotOf(drag.who(), drag.end()),
                    drag.facing(),
                    Stream.concat(
                                    legs.stream().limit(1).map(leg -> new Bend(leg.from(), leg.rank(), leg.faint())),
                                    legs.stream().map(leg -> new Bend(leg.to(), leg.rank(), leg.faint())))
                            .toList(),
                    drag.waypoints().stream()
                            .map(cell -> map.spotOf(drag.who(), cell))
                            .toList(),
                    drag.party().stream()
                            .flatMap(party -> party.followers().stream())
                            .map(each -> new Follower(each.who(), map.spotOf(each.who(), each.place())))
                            .toList(),
                    drag.meters(),
                    drag.gait(),
                    drag.rank(),
                    drag.forecast(),
                    drag.refusal(),
                    drag.party().map(DragView.Party::whoStays).orElse(""),
                    drag.way(),
                    drag.swings());
        }
    }

    /** A point of a route, with the look of the leg that leads to it. */
    record Bend(Point at, int rank, boolean faint) {}

    record Follower(String who, Point spot) {}

    static Live of(LiveView live, Optional<Reach> reach, MapView map) {
        return new Live(
                reach,
                live.drag().map(drag -> Carried.of(drag, map)),
                live.alongside().stream().map(drag -> Carried.of(drag, map)).toList(),
                live.aim(),
                live.card(),
                live.scene(),
                live.mark(),
                live.aftermath(),
                live.area());
    }
}
