package highground.tactics;

import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.Outcome;
import highground.combat.Referee;
import highground.combat.commands.Act;
import highground.combat.commands.GiveDie;
import highground.combat.commands.HideFigures;
import highground.combat.figure.Figure;
import highground.combat.figure.Side;
import highground.combat.game.Order;
import highground.combat.seen.Fog;
import highground.dice.Dice;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.geometry.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One fight, played to its end with nobody watching. Its questions get their usual answers. It is for one thread. */
final class SimulatedFight {
    private static final int MOST_ROUNDS = 100;
    /** Rounds without a blow, after which nobody waits any longer to be found. */
    private static final int LULL = 1;
    /** Rounds without harm, after which the fight is given up. */
    private static final int DEADLOCK = 20;

    private final List<SearchTargets.Moment> past = new ArrayList<>();
    private final SearchTargets lastSeen = SearchTargets.lastSeen(() -> past);
    private final Tactician tactician = new Tactician(this::leads);
    private final Map<Side, Planner> rivals;
    private final List<Cell> blows = new ArrayList<>();
    private final Encounter start;
    private Encounter now;
    private boolean hunting;
    private boolean blowStruck;
    private int lastBlow;
    private int lastHarm;

    /**
     * How it came out.
     *
     * @param winner absent if no side could finish it
     * @param blows where each hit landed
     */
    record Result(Optional<Side> winner, int rounds, Set<String> down, List<Cell> blows) {}

    /** Takes a fight that is on, and the sides that play by other lights than the tactician's. */
    SimulatedFight(Encounter start, Map<Side, Planner> rivals) {
        // An arena of its own, since what is derived from one is not shared between threads.
        this.start = start.withFog(Fog.NONE).withFloors(start.floors());
        this.rivals = rivals;
        now = this.start;
    }

    /** Throws the refusal of any step. */
    Result play(long seed) {
        now = start.withDice(new Dice(seed));
        past.clear();
        past.add(new SearchTargets.Moment(now, List.of()));
        blows.clear();
        hunting = false;
        blowStruck = false;
        answer();
        Order order = now.order();
        int first = order.round();
        int round = first - 1;
        lastBlow = round;
        lastHarm = round;
        while (isContested()
                && order.turn().isPresent()
                && order.round() - first < MOST_ROUNDS
                && order.round() - lastHarm <= DEADLOCK) {
            if (order.round() > round) {
                round = order.round();
                hunting |= round - lastBlow > LULL + 1;
                tactician.setImpatient(hunting);
            } else if (!springAmbush(round)) {
                String who = order.turn().orElseThrow();
                perform(planner(now.figure(who)).plan(now, who), round);
            }
            order = now.order();
        }
        List<Side> standing = standing().map(Figure::side).distinct().toList();
        return new Result(
                standing.size() == 1 ? Optional.of(standing.getFirst()) : Optional.empty(),
                round - first + 1,
                now.figures().stream().filter(Figure::isOut).map(Figure::id).collect(Collectors.toSet()),
                List.copyOf(blows));
    }

    private Stream<Figure> standing() {
        return now.figures().stream()
                .filter(figure -> !figure.isOut() && !figure.side().equals(Side.NEUTRAL));
    }

    private boolean isContested() {
        return standing().map(Figure::side).distinct().count() > 1;
    }

    private Planner planner(Figure figure) {
        return rivals.getOrDefault(figure.side(), tactician);
    }

    /** Real players go looking, and a GM sees to it that they find someone. */
    private List<Figure> leads(Figure seeker) {
        List<Figure> enemies = standing().filter(seeker::opposes).toList();
        return hunting || enemies.stream().allMatch(Figure::hidden) ? enemies : lastSeen.of(seeker);
    }

    /**
     * The hidden wait until one of them has a victim, or until the fight has begun without them. Then all of that side
     * come out, and those with a victim near strike at once. If that opens the fight, it costs them no turn. Answers whether any did.
     */
    private boolean springAmbush(int round) {
        Optional<Figure> first = standing()
                .filter(Figure::hidden)
                .filter(lurker -> hunting || blowStruck || hasVictimNear(lurker))
                .findFirst();
        List<String> lurkers = first.stream()
                .flatMap(leader -> standing()
                        .filter(other -> other.hidden() && other.side().equals(leader.side())))
                .map(Figure::id)
                .toList();
        Optional<Values> untouched = Optional.of(now.fight()).filter(_ -> !blowStruck);
        for (String id : lurkers) {
            boolean mayAct = now.order().isTurnOf(id)
                    || now.rules().turnForDragged(now, now.figure(id)).isPresent();
            if (mayAct && isContested() && hasVictimNear(now.figure(id))) {
                perform(ambushPlan(id), round);
            }
        }
        if (!lurkers.isEmpty()) {
            now = untouched.map(now::withFight).orElse(now);
            resolve(new HideFigures(lurkers, false));
        }
        return !lurkers.isEmpty();
    }

    /** A charge from afar would only leave it open to the first full volley. */
    private boolean hasVictimNear(Figure lurker) {
        Plan plan = ambushPlan(lurker.id());
        return plan.blow().isPresent()
                && plan.way()
                        .cost()
                        .atMost(now.rules()
                                .playbook()
                                .orElseThrow()
                                .makeup(now, lurker)
                                .walk());
    }

    private Plan ambushPlan(String id) {
        Figure lurker = now.figure(id);
        return planner(lurker).plan(now.rules().onTurnOf(now, lurker), id);
    }

    private void perform(Plan plan, int round) {
        Encounter before = now;
        Planner planner = planner(plan.after());
        Optional<PlanRunner> rest = Optional.of(PlanRunner.of(List.of(plan), planner));
        while (rest.isPresent()) {
            for (Event event : resolve(rest.get().withoutRealDice())) {
                if (event.kind() == Event.Kind.HIT) {
                    blows.add(before.figure(event.about().getLast()).at());
                    lastHarm = event.harm() > 0 ? round : lastHarm;
                }
            }
            rest = rest.get()
                    .pending()
                    .map(left -> PlanRunner.after(usualAnswer().orElseThrow(), left, planner));
        }
        answer();
        lastBlow = plan.blow().isPresent() ? round : lastBlow;
        blowStruck |= plan.blow().isPresent();
    }

    private void answer() {
        for (Optional<Command> next = usualAnswer(); next.isPresent(); next = usualAnswer()) {
            resolve(next.get());
        }
    }

    private Optional<Command> usualAnswer() {
        return now.awaited()
                .<Command>map(_ -> new GiveDie(OptionalInt.empty()))
                .or(() -> now.rules()
                        .question(now)
                        .map(open -> new Act(open.action().with(open.usual()))));
    }

    private List<Event> resolve(Command command) {
        return switch (Referee.resolveForSimulation(now, command)) {
            case Outcome.Refused(String reason) -> throw new Refusal(reason);
            case Outcome.Accepted step -> {
                step.next().arena().inheritVision(now.arena());
                now = step.next();
                past.add(new SearchTargets.Moment(now, step.events()));
                yield step.events();
            }
        };
    }
}
