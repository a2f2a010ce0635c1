package highground.table;

import highground.combat.Allowance;
import highground.combat.Encounter;
import highground.combat.Side;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.view.DragView;
import highground.view.FogView;
import highground.view.LiveView;
import highground.view.ReachView;
import highground.view.Viewer;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One drag as both screens follow it. The players' side is worked out afresh from what they know. */
public final class SharedDrag {
    private final Table table;
    private final Viewer holder;
    private final boolean hints;
    private final Drag own;
    private final Optional<Drag> watched;
    private final Optional<PartyDrag> party;
    private final Map<Viewer, ReachView> reaches = new EnumMap<>(Viewer.class);
    private Optional<Cell> over = Optional.empty();
    private Optional<DragView> ownView = Optional.empty();

    public SharedDrag(Table table, String who, Viewer holder, boolean hints) {
        this(table, who, List.of(), holder, hints);
    }

    /** Takes the ids of those who come along, whom the players must know of. */
    public SharedDrag(Table table, String who, List<String> followers, Viewer holder, boolean hints) {
        party = followers.isEmpty() ? Optional.empty() : Optional.of(new PartyDrag(table, who, followers));
        this.table = table;
        this.holder = holder;
        this.hints = hints;
        own = new Drag(table.seenBy(holder), who, holder);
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

    public void moveTo(List<Cell> waypoints, Cell cell) {
        if (own.setWaypoints(waypoints)) {
            reaches.clear();
        }
        watched.ifPresent(drag -> drag.setWaypoints(waypoints));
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
            return LiveView.ofDrag(Optional.of(reaches.computeIfAbsent(viewer, _ -> own.reach(hints))), ownView);
        }
        if (watched.isEmpty()) {
            return LiveView.NONE;
        }
        Drag drag = watched.get();
        if (drag.figure().side().equals(Side.PARTY)) {
            return LiveView.ofDrag(
                    Optional.of(reaches.computeIfAbsent(viewer, _ -> drag.reach(hints))),
                    over.map(cell -> withParty(drag.over(cell), viewer)));
        }
        // Whether an enemy closes in on its target or shoots from where it stands would tell its weapon.
        Encounter known = table.seenBy(Viewer.PLAYERS);
        return over.flatMap(drag::enemyAt)
                .map(target -> Cards.threat(known, who(), target.id()))
                .orElseGet(() ->
                        LiveView.ofDrag(Optional.empty(), over.flatMap(cell -> withoutSheet(known, drag.over(cell)))));
    }

    /** An enemy's outlines and gait would tell its Dexterity, and its way through the fog where it is going. */
    private static Optional<DragView> withoutSheet(Encounter known, DragView view) {
        Optional<CellSet> inSight = Known.fog(known).map(FogView::inSight);
        if (inSight.filter(cells -> !cells.contains(view.end())
                        || !view.route().stream().map(DragView.Step::cell).allMatch(cells::contains))
                .isPresent()) {
            return Optional.empty();
        }

        List<DragView.Step> route = view.route().stream()
                .map(step -> new DragView.Step(step.cell(), 0, step.bends()))
                .toList();
        return Optional.of(new DragView(
                view.who(),
                view.end(),
                view.facing(),
                route,
                view.waypoints(),
                view.meters(),
                "",
                0,
                view.forecast(),
                ""));
    }
}
