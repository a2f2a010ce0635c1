package highground.table.drag;

import highground.combat.Command;
import highground.combat.Event;
import highground.combat.Outcome;
import highground.combat.Referee;
import highground.combat.commands.CommandBatch;
import highground.combat.commands.FollowRoute;
import highground.geometry.Cell;
import highground.table.Table;
import highground.view.Viewer;
import highground.view.map.DragView;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Adds the rest of the party to its leader's drag. */
final class PartyDrag {
    private final Table table;
    private final String leader;
    private final List<String> followers;

    /** The label, the TV and the drop all ask about the same route. */
    private final Map<Viewer, Plan> plans = new EnumMap<>(Viewer.class);

    private record Plan(List<Cell> trail, Followers followers) {}

    PartyDrag(Table table, String leader, List<String> followers) {
        this.table = table;
        this.leader = leader;
        this.followers = followers;
    }

    /** With the places of the others, as far as this viewer can foresee them. */
    DragView shown(DragView alone, Viewer viewer) {
        if (alone.route().size() < 2 || !alone.refusal().isEmpty()) {
            return alone;
        }
        Followers plan = plan(alone, viewer);
        return alone.withParty(Optional.of(new DragView.Party(
                plan.walks().stream()
                        .map(walk -> new DragView.Follower(walk.who().id(), walk.place()))
                        .toList(),
                plan.whoStays())));
    }

    private Followers plan(DragView alone, Viewer viewer) {
        List<Cell> trail = alone.route().stream().map(DragView.Step::cell).toList();
        Plan plan = plans.get(viewer);
        if (plan == null || !plan.trail.equals(trail)) {
            plan = new Plan(trail, new Followers(table.seenBy(viewer), leader, trail, followers, Map.of()));
            plans.put(viewer, plan);
        }
        return plan.followers;
    }

    /**
     * The leader's move is played out first, so that the others follow where it really went and know what it saw on the
     * way. All of it is then one command.
     */
    Drag.Drop drop(Drag.Drop alone, DragView view, Viewer holder) {
        if (alone.command().isEmpty()
                || !(Referee.resolve(table.truth(), alone.command().get()) instanceof Outcome.Accepted led)) {
            return alone;
        }
        Optional<List<Cell>> trail = led.events().stream()
                .filter(event -> event.kind() == Event.Kind.MOVE)
                .map(Event::route)
                .findFirst();
        if (trail.isEmpty()) {
            return alone;
        }
        Map<String, Cell> promised =
                FollowRoute.stoppedShort(led) ? Map.of() : plan(view, holder).surePlaces();
        Followers rest = new Followers(table.asSeenBy(holder, led.next()), leader, trail.get(), followers, promised);
        List<Command> commands = new ArrayList<>(List.of(alone.command().get()));
        for (Followers.Walk walk : rest.walks()) {
            if (!walk.place().equals(walk.who().at())) {
                commands.add(new FollowRoute(walk.who().id(), walk.cells().get()));
            }
        }
        return new Drag.Drop(Optional.of(new CommandBatch(commands)), Optional.empty(), "", rest.whoStays());
    }
}
