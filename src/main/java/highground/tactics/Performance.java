package highground.tactics;

import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.Figure;
import highground.combat.OpenQuestion;
import highground.combat.Play;
import highground.combat.Posture;
import highground.combat.Referee;
import highground.combat.Ruleset;
import highground.combat.commands.Act;
import highground.dice.Thrown;
import highground.forms.Action;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** Plays planned turns one after another, until they are over or somebody must be asked. A plan that the dice have outdated is made anew. */
public final class Performance implements Command {
    private static final int MOST_REPLANS = 3;

    private final Planner planner;
    private final Thrown dice;
    private final List<Part> parts;
    private List<Part> left;

    /** What is still to be played of one turn. */
    private record Part(String who, List<Plan.Step> steps, int replans) {}

    /** The dice say who is asked for a real one. */
    public static Performance of(List<Plan> plans, Planner planner, Thrown dice) {
        return new Performance(
                planner,
                dice,
                plans.stream()
                        .map(plan -> new Part(plan.who(), plan.steps(), 0))
                        .toList());
    }

    private Performance(Planner planner, Thrown dice, List<Part> parts) {
        this.planner = planner;
        this.dice = dice;
        this.parts = parts;
        left = parts;
    }

    /** Once it has been applied: what waits for the answer to a question. */
    public Optional<Performance> rest() {
        return left.isEmpty() ? Optional.empty() : Optional.of(new Performance(planner, dice, left));
    }

    @Override
    public void apply(Play play) {
        Deque<Part> queue = new ArrayDeque<>(parts);
        while (!queue.isEmpty()
                && play.encounter().awaited().isEmpty()
                && play.encounter().rules().question(play.encounter()).isEmpty()) {
            advance(play, queue.removeFirst()).ifPresent(queue::addFirst);
        }
        left = List.copyOf(queue);
    }

    private Optional<Part> advance(Play play, Part part) {
        Encounter now = play.encounter();
        Ruleset rules = now.rules();
        Optional<Figure> figure = now.find(part.who).filter(able -> able.posture() != Posture.OUT);
        if (figure.isEmpty()) {
            return Optional.empty();
        }
        if (!rules.order(now).isTurnOf(part.who)) {
            Optional<Action> wake = rules.wake(now, figure.get());
            wake.ifPresent(action -> take(play, new Act(action)));
            return wake.map(_ -> part);
        }
        if (part.steps.isEmpty()) {
            Action closing = rules.playbook().orElseThrow().closing(now, figure.get());
            take(play, new Act(closing));
            return Optional.of(part).filter(_ -> !closing.id().equals(Action.END_TURN));
        }
        Plan.Step step = part.steps.getFirst();
        if (!step.stillFits(now)) {
            return Optional.of(new Part(
                    part.who,
                    part.replans < MOST_REPLANS ? planner.plan(now, part.who).steps() : List.of(),
                    part.replans + 1));
        }
        take(play, step.command());
        return Optional.of(new Part(part.who, part.steps.subList(1, part.steps.size()), part.replans));
    }

    private void take(Play play, Command command) {
        Encounter before = play.encounter();
        (command instanceof Act act ? new Act(act.action(), dice) : command).apply(play);
        Referee.settle(play, before);
    }

    @Override
    public Asked whileAsked(Ruleset rules, OpenQuestion question) {
        return Asked.WAITS;
    }
}
