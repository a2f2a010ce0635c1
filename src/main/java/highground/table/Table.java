package highground.table;

import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.Outcome;
import highground.combat.Play;
import highground.combat.Referee;
import highground.combat.commands.FollowRoute;
import highground.combat.game.Order;
import highground.forms.Refusal;
import highground.table.known.PlayerKnowledge;
import highground.table.views.FloorViews;
import highground.table.views.FogViews;
import highground.table.views.LogViews;
import highground.table.views.Views;
import highground.tactics.PlanRunner;
import highground.tactics.SearchTargets;
import highground.tactics.Tactician;
import highground.view.LogLine;
import highground.view.ScreenView;
import highground.view.Viewer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One encounter being played: the single way in for commands, and the single source of what either screen shows. */
public final class Table {
    private final Journal journal;
    private final PlayerKnowledge.Memory memory = new PlayerKnowledge.Memory();
    private final List<Consumer<List<Event>>> listeners = new ArrayList<>();
    private final Tactician tactician = new Tactician(SearchTargets.lastSeen(this::past));
    private final FogViews fogs = new FogViews();
    private History history;
    private Encounter truth;
    private @Nullable Encounter known;
    private final Map<Outlook, ScreenView> screens = new HashMap<>();
    private int revision;

    private record Outlook(Viewer viewer, int floor) {}

    public Table(History history, Journal journal) {
        this.history = history;
        this.journal = journal;
        truth = Referee.withPartySight(history.encounter());
    }

    /** The listener hears of every change, with the events to act out; undo and redo have none. */
    public void listen(Consumer<List<Event>> listener) {
        listeners.add(listener);
    }

    public History history() {
        return history;
    }

    /** Counts every change, undo and redo included. */
    public int revision() {
        return revision;
    }

    public Encounter truth() {
        return truth;
    }

    public Encounter seenBy(Viewer viewer) {
        if (viewer == Viewer.GM) {
            return truth();
        }
        if (known == null) {
            known = memory.encounter(truth());
        }
        return known;
    }

    /** A state that a step is about to lead to, as the viewer would know it. */
    public Encounter asSeenBy(Viewer viewer, Encounter next) {
        return viewer == Viewer.GM ? next : memory.encounter(next);
    }

    /** On the floor of whoever acts. */
    public ScreenView screen(Viewer viewer) {
        return screen(viewer, FloorViews.usual(seenBy(viewer)));
    }

    public ScreenView screen(Viewer viewer, int floor) {
        return screens.computeIfAbsent(
                new Outlook(viewer, floor),
                _ -> Views.screen(
                        seenBy(viewer),
                        viewer,
                        floor,
                        LogViews.awaited(seenBy(viewer), LogViews.lastBlow(history, viewer))
                                .or(() -> LogViews.result(history, viewer)),
                        each -> fogs.fog(truth, seenBy(Viewer.PLAYERS), viewer, each)));
    }

    /** Oldest first. */
    public List<LogLine> log(Viewer viewer) {
        return LogViews.lines(history.events(), viewer);
    }

    /** The players' commands are judged first on what they know, so that a refusal gives nothing away. */
    public Outcome send(Command command, Viewer by) {
        Encounter before = truth();
        if (by == Viewer.PLAYERS && !command.settlesAwaitedDie()) {
            Optional<String> refusal = Refusal.of(() -> {
                Referee.checkNoQuestionOpen(seenBy(by), command);
                command.apply(new Play(seenBy(by)));
            });
            if (refusal.isPresent()) {
                return new Outcome.Refused(refusal.get());
            }
        }
        // A suggested turn that stopped for this answer goes on in the same step, whoever gave it.
        Command whole = history.step()
                .unplayed()
                .<Command>map(rest -> PlanRunner.after(command, rest, tactician))
                .orElse(command);
        Outcome outcome = Referee.resolve(before, whole);
        if (outcome instanceof Outcome.Refused && !whole.equals(command)) {
            whole = command;
            outcome = Referee.resolve(before, command);
        }
        if (outcome instanceof Outcome.Accepted accepted) {
            if (!accepted.events().isEmpty() || !accepted.next().equals(before)) {
                change(
                        history.then(
                                accepted.next(),
                                accepted.events(),
                                by == Viewer.PLAYERS && playersMayUndo(before, accepted),
                                whole instanceof PlanRunner played ? played.pending() : Optional.empty()),
                        accepted.events());
            }
            return outcome;
        }
        return by == Viewer.GM ? outcome : new Outcome.Refused("That does not work. Ask the " + before.gmTitle() + ".");
    }

    private static boolean playersMayUndo(Encounter before, Outcome.Accepted step) {
        Order was = before.order();
        Order now = step.next().order();
        // Bumping into something may uncover nothing, and still tells the players that it is there.
        boolean learned = FollowRoute.stoppedShort(step);
        return !step.rolled()
                && !learned
                && was.turn().equals(now.turn())
                && was.round() == now.round()
                && !PlayerKnowledge.revealedAnything(before, step.next());
    }

    public boolean canUndo(Viewer by) {
        return history.canUndo() && (by == Viewer.GM || history.step().playersMayUndo());
    }

    public boolean canRedo(Viewer by) {
        return history.canRedo() && (by == Viewer.GM || history.redone().step().playersMayUndo());
    }

    /** Gives what was undone, in the viewer's words. Refuses when there is nothing that they may undo. */
    public String undo(Viewer by) {
        Refusal.unless(
                by == Viewer.GM || canUndo(by),
                "Only this turn’s own steps can be undone here, if they rolled and revealed nothing.");
        String caption = LogViews.caption(history.step(), by);
        change(history.undone(), List.of());
        return caption;
    }

    public String redo(Viewer by) {
        Refusal.unless(canRedo(by), "There is nothing to redo.");
        change(history.redone(), List.of());
        return LogViews.caption(history.step(), by);
    }

    private void change(History next, List<Event> events) {
        history = next;
        // A step has looked already, but undo may lead back to a map as it was read.
        truth = events.isEmpty() ? Referee.withPartySight(next.encounter()) : next.encounter();
        known = null;
        screens.clear();
        revision++;
        journal.keep(next);
        listeners.forEach(listener -> listener.accept(events));
    }

    /** It remembers what the history does. */
    public Tactician tactician() {
        return tactician;
    }

    private List<SearchTargets.Moment> past() {
        return history.steps().subList(0, history.current() + 1).stream()
                .map(step -> new SearchTargets.Moment(step.encounter(), step.events()))
                .toList();
    }
}
