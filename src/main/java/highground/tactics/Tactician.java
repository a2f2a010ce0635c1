package highground.tactics;

import highground.combat.Encounter;
import highground.combat.commands.Act;
import highground.combat.figure.Figure;
import highground.combat.game.Order;
import highground.combat.game.Playbook;
import highground.combat.game.Ruleset;
import highground.combat.seen.Visibility;
import highground.forms.Offer;
import highground.forms.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Plans a turn from what the figure's side sees. It is for one thread. */
public final class Tactician implements Planner {
    /** Standing up, a door or a landing each call for a new look. */
    private static final int MOST_LOOKS = 5;

    private final SearchTargets searchTargets;
    private final Approach approach = new Approach();
    private boolean impatient;

    public Tactician(SearchTargets searchTargets) {
        this.searchTargets = searchTargets;
    }

    /** For a fight that would otherwise stand still: guards go after the enemy too, and nobody waits on their guard. */
    void setImpatient(boolean on) {
        impatient = on;
    }

    /** The turns of this figure and of those in its group who are still to act. Each is planned round those before it. */
    public List<Plan> suggest(Encounter encounter, String who) {
        Figure first = encounter.figure(who);
        Ruleset rules = encounter.rules();
        List<Plan> plans = new ArrayList<>(List.of(alone(encounter, who)));
        Encounter expected = encounter;
        for (String id : rules.order(encounter).ids()) {
            Figure other = encounter.figure(id);
            if (!first.group().isEmpty()
                    && !id.equals(who)
                    && other.group().equals(first.group())
                    && other.side().equals(first.side())
                    && other.hidden() == first.hidden()
                    && rules.turnForDragged(encounter, other).isPresent()) {
                expected = expected.with(plans.getLast().after());
                plans.add(alone(expected, id));
            }
        }
        return plans;
    }

    /** Out of turn, it is for the figure's next. */
    public Plan alone(Encounter encounter, String who) {
        Ruleset rules = encounter.rules();
        Figure figure = encounter.figure(who);
        Refusal.unless(
                rules.playbook().isPresent(), rules.name() + " has no dice, and so no odds to suggest a turn by.");
        Order order = rules.order(encounter);
        Refusal.unless(
                order.ids().contains(who),
                order.fighting() ? figure.name() + " is not in the fight." : "Start the fight first.");
        Refusal.unless(!figure.isOut(), figure.name() + " is out of the fight.");
        return plan(rules.onTurnOf(encounter, figure), who);
    }

    @Override
    public Plan plan(Encounter encounter, String who) {
        Figure me = encounter.figure(who);
        // Not even trying a step out may tell it of someone hidden.
        PlanBuilder draft = new PlanBuilder(
                encounter.withFigures(encounter.figures().stream()
                        .filter(figure -> !figure.hidden() || figure.side().equals(me.side()))
                        .toList()),
                me);
        Playbook book = encounter.rules().playbook().orElseThrow();
        String aim = "";
        boolean wary = false;
        for (int look = 0; look < MOST_LOOKS; look++) {
            Optional<Offer> recovery = book.recovery(draft.now(), draft.figure());
            if (recovery.isPresent()) {
                draft.take(new Act(recovery.get().action()), recovery.get().label());
                continue;
            }
            KnownFight known = new KnownFight(draft.now(), who);
            Optional<AttackOption> option = AttackScoring.best(known);
            if (option.isPresent()) {
                return draft.striking(known, option.get());
            }
            wary = !known.enemies.isEmpty();
            Optional<Map.Entry<Figure, Approach.Stretch>> onward = goals(known)
                    .flatMap(goal -> approach.toward(known, goal).map(stretch -> Map.entry(goal, stretch)).stream())
                    .findFirst();
            if (onward.isEmpty()) {
                break;
            }
            Figure goal = onward.get().getKey();
            Approach.Stretch stretch = onward.get().getValue();
            aim = wary ? "toward " + goal.name() : "to where " + goal.name() + " was last seen";
            boolean wasInSight = new Visibility(known.known).sees(known.me, goal) && wary;
            draft.walk(stretch.route());
            if (stretch.then().isPresent()) {
                draft.takeIfThere(
                        stretch.route().end(),
                        stretch.then().get(),
                        stretch.door() ? "Through the door" : known.me.isAloft() ? "Land" : "Take off");
            } else if (wasInSight || !new Visibility(draft.now()).sees(draft.figure(), goal)) {
                break;
            }
        }
        return draft.waiting(aim, wary && !impatient ? book.defense(draft.now(), draft.figure()) : Optional.empty());
    }

    private Stream<Figure> goals(KnownFight known) {
        if (known.mine.temper() == Playbook.Temper.GUARD && !impatient) {
            return Stream.empty();
        }
        return known.enemies.isEmpty()
                ? KnownFight.nearest(searchTargets.of(known.me), known.me.at(), 3)
                : known.enemies.stream().limit(3);
    }
}
