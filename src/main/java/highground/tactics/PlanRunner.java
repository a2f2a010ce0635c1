package highground.tactics;

import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.Play;
import highground.combat.Referee;
import highground.combat.commands.Act;
import highground.combat.figure.Figure;
import highground.combat.game.OpenQuestion;
import highground.combat.game.Ruleset;
import highground.dice.Thrown;
import highground.forms.Action;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** Plays planned turns one after another, until they are over or somebody must be asked. A plan that the dice have outdated is made anew. */
public final class PlanRunner implements Command {
    private static final int MOST_REPLANS = 3;

    private final Optional<Command> answer;
    private final Planner planner;
    private final List<PendingTurns.Turn> parts;
    private List<PendingTurns.Turn> left;
    private boolean asksHeroes = true;

    private PlanRunner(Optional<Command> answer, Planner planner, List<PendingTurns.Turn> parts) {
        this.answer = answer;
        this.planner = planner;
        this.parts = parts;
        left = parts;
    }

    public static PlanRunner of(List<Plan> plans, Planner planner) {
        return new PlanRunner(
                Optional.empty(),
                planner,
                plans.stream()
                        .map(plan -> new PendingTurns.Turn(plan.who(), Optional.of(plan.steps()), 0))
                        .toList());
    }

    /** Gives a command, and goes on with the turns unless somebody must still be asked. */
    public static PlanRunner after(Command answer, PendingTurns rest, Planner planner) {
        return new PlanRunner(Optional.of(answer), planner, rest.turns());
    }

    /** Has the app roll the heroes' dice too. */
    public PlanRunner withoutRealDice() {
        asksHeroes = false;
        return this;
    }

    /** Once it has been applied: what waits for the answer to a question. */
    public Optional<PendingTurns> pending() {
        return left.isEmpty() ? Optional.empty() : Optional.of(new PendingTurns(left));
    }

    @Override
    public void apply(Play play) {
        answer.ifPresent(command -> take(play, command));
        Deque<PendingTurns.Turn> queue = new ArrayDeque<>(parts);
        while (!queue.isEmpty()
                && play.encounter().awaited().isEmpty()
                && play.encounter().rules().question(play.encounter()).isEmpty()) {
            advance(play, queue.removeFirst()).ifPresent(queue::addFirst);
        }
        left = List.copyOf(queue);
    }

    private Optional<PendingTurns.Turn> advance(Play play, PendingTurns.Turn part) {
        Encounter now = play.encounter();
        Ruleset rules = now.rules();
        Optional<Figure> figure = now.find(part.who()).filter(able -> !able.isOut());
        if (figure.isEmpty()) {
            return Optional.empty();
        }
        if (!rules.order(now).isTurnOf(part.who())) {
            Optional<Action> wake = rules.turnForDragged(now, figure.get());
            wake.ifPresent(action -> take(play, new Act(action)));
            return wake.map(_ -> part);
        }
        List<Plan.Step> steps =
                part.steps().orElseGet(() -> planner.plan(now, part.who()).steps());
        if (steps.isEmpty()) {
            Action closing = rules.playbook().orElseThrow().closing(now, figure.get());
            take(play, new Act(closing));
            return Optional.of(new PendingTurns.Turn(part.who(), Optional.of(steps), part.replans()))
                    .filter(_ -> !closing.id().equals(Action.END_TURN));
        }
        Plan.Step step = steps.getFirst();
        if (!step.stillFits(now)) {
            return Optional.of(new PendingTurns.Turn(
                    part.who(),
                    part.replans() < MOST_REPLANS ? Optional.empty() : Optional.of(List.of()),
                    part.replans() + 1));
        }
        take(play, step.command() instanceof Act act ? new Act(act.action(), dice(now)) : step.command());
        return Optional.of(
                new PendingTurns.Turn(part.who(), Optional.of(steps.subList(1, steps.size())), part.replans()));
    }

    /** The heroes roll their own, unless nobody is watching. */
    private Thrown dice(Encounter now) {
        List<String> heroes = now.figures().stream()
                .filter(figure -> asksHeroes && figure.inParty())
                .map(Figure::id)
                .toList();
        return heroes.isEmpty() ? Thrown.BY_APP : new Thrown(List.of(), Thrown.Rest.ASK, heroes);
    }

    private static void take(Play play, Command command) {
        Encounter before = play.encounter();
        command.apply(play);
        Referee.settle(play, before);
    }

    @Override
    public Asked whileAsked(Ruleset rules, OpenQuestion question) {
        return answer.map(command -> command.whileAsked(rules, question)).orElse(Asked.WAITS);
    }

    @Override
    public boolean settlesAwaitedDie() {
        return answer.filter(Command::settlesAwaitedDie).isPresent();
    }
}
