package highground.table.drag;

import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.combat.figure.Side;
import highground.combat.game.Allowance;
import highground.geometry.Cell;
import highground.table.Table;
import highground.table.known.PlayerKnowledge;
import highground.table.views.CardPreviews;
import highground.table.views.FloorViews;
import highground.view.LiveView;
import highground.view.Viewer;
import highground.view.map.DragView;
import highground.view.map.ReachView;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** One drag as both screens follow it. The players' side is worked out afresh from what they know. */
public final class SharedDrag {
    private final Table table;
    private final Viewer holder;
    private final boolean hints;
    private final Drag own;
    private final Optional<Drag> watched;
    private final Optional<PartyDrag> party;
    private int floor;
    private final Map<Viewer, ReachView> reaches = new EnumMap<>(Viewer.class);
    private Optional<Cell> over = Optional.empty();
    private Optional<DragView> ownView = Optional.empty();

    /** Takes the ids of those who come along, whom the players must know of. */
    public SharedDrag(Table table, String who, List<String> followers, Viewer holder, boolean hints) {
        party = followers.isEmpty() ? Optional.empty() : Optional.of(new PartyDrag(table, who, followers));
        this.table = table;
        this.holder = holder;
        this.hints = hints;
        own = new Drag(table.seenBy(holder), who, holder);
        floor = table.seenBy(holder).arena().viewOf(own.figure());
        Encounter known = table.seenBy(Viewer.PLAYERS);
        watched = holder == Viewer.PLAYERS
                ? Optional.of(own)
                : known.find(who).map(_ -> new Drag(known, who, Viewer.PLAYERS));
    }

    public String who() {
        return own.figure().id();
    }

    public Optional<Cell> over() {
        return over;
    }

    /** The floor that the holder's screen shows. */
    public void showFloor(int next) {
        if (next != floor) {
            floor = next;
            reaches.clear();
        }
    }

    /** The floor on which the players follow a hero's drag: the holder's, if they know of it. */
    public Optional<Integer> watchedFloor() {
        Encounter known = table.seenBy(Viewer.PLAYERS);
        return watched.map(Drag::figure)
                .filter(Figure::inParty)
                .map(hero ->
                        FloorViews.mayShow(known, floor) ? floor : known.arena().viewOf(hero));
    }

    /** Where the GM's finger is over the fog, the players must not learn which floor lies there. */
    private Cell asWatched(Drag drag, Cell cell) {
        Encounter known = table.seenBy(Viewer.PLAYERS);
        boolean isKnown = known.floors().has(cell.floor())
                && (known.fog().shows(cell) || !known.floors().linksFrom(cell).isEmpty());
        return holder == Viewer.PLAYERS || isKnown
                ? cell
                : cell.on(watchedFloor().orElse(drag.figure().at().floor()));
    }

    public void moveTo(List<Cell> waypoints, Cell cell) {
        if (own.setWaypoints(waypoints)) {
            reaches.clear();
        }
        watched.ifPresent(drag -> drag.setWaypoints(
                waypoints.stream().map(waypoint -> asWatched(drag, waypoint)).toList()));
        over = Optional.of(cell);
        ownView = Optional.of(withParty(own.over(cell), holder));
    }

    private DragView withParty(DragView alone, Viewer viewer) {
        return party.map(rest -> rest.shown(alone, viewer)).orElse(alone);
    }

    public Drag.Drop drop() {
        Drag.Drop alone = own.drop(over.orElse(own.figure().at()));
        return party.flatMap(rest -> ownView.map(view -> rest.drop(alone, view, holder)))
                .orElse(alone);
    }

    public Allowance allowance() {
        return own.allowanceAfter(over.orElse(own.figure().at()));
    }

    public LiveView live(Viewer viewer) {
        if (viewer == holder) {
            return LiveView.ofDrag(Optional.of(reaches.computeIfAbsent(viewer, _ -> own.reach(hints, floor))), ownView);
        }
        if (watched.isEmpty()) {
            return LiveView.NONE;
        }
        Drag drag = watched.get();
        Optional<Cell> there = over.map(cell -> asWatched(drag, cell));
        if (drag.figure().side().equals(Side.PARTY)) {
            return LiveView.ofDrag(
                    Optional.of(reaches.computeIfAbsent(
                            viewer, _ -> drag.reach(hints, watchedFloor().orElseThrow()))),
                    there.map(cell -> withParty(drag.over(cell), viewer)));
        }
        // Whether an enemy closes in on its target or shoots from where it stands would tell its weapon.
        Encounter known = table.seenBy(Viewer.PLAYERS);
        return there.flatMap(drag::enemyAt)
                .map(target -> CardPreviews.threat(known, who(), target.id()))
                .orElseGet(() ->
                        LiveView.ofDrag(Optional.empty(), there.flatMap(cell -> withoutSheet(known, drag.over(cell)))));
    }

    /** An enemy's outlines and gait would tell its Dexterity, and its way through the fog where it is going. */
    private static Optional<DragView> withoutSheet(Encounter known, DragView view) {
        Predicate<Cell> inSight = PlayerKnowledge.inSight(known);
        if (!inSight.test(view.end())
                || !view.route().stream().map(DragView.Step::cell).allMatch(inSight)) {
            return Optional.empty();
        }

        List<DragView.Step> route = view.route().stream()
                .map(step -> new DragView.Step(step.cell(), 0, step.bends()))
                .toList();
        return Optional.of(DragView.of(view.who(), view.end(), view.facing())
                .withRoute(route)
                .withWaypoints(view.waypoints())
                .withMeters(view.meters())
                .withForecast(view.forecast())
                .withSwings(view.swings()));
    }
}
