package highground.seats;

import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.OnFloor;
import highground.combat.commands.Act;
import highground.combat.commands.CommandBatch;
import highground.combat.commands.Face;
import highground.combat.commands.FollowRoute;
import highground.combat.commands.GiveDie;
import highground.combat.commands.Move;
import highground.combat.commands.TryDoor;
import highground.combat.edits.AddMark;
import highground.combat.edits.ClearMarks;
import highground.combat.figure.Figure;
import highground.combat.game.ActionKind;
import highground.combat.game.HouseRules;
import highground.combat.game.Order;
import highground.combat.space.DoorReach;
import highground.dice.Thrown;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.geometry.Segment;
import highground.table.RealDice;
import highground.view.Viewer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * The one place that says whether a seat may do something now. Whether the rules allow it is the referee's matter.
 *
 * @param seen the encounter as the seat knows it, so that no answer here gives a secret away
 * @param gmSteppedIn whether the GM is answering at this seat's screen, which still shows only what the seat knows
 * @param ruled what the GM has set on this seat's card from a screen of their own, once they have answered
 */
public record Permissions(Seat seat, Encounter seen, boolean gmSteppedIn, Optional<Values> ruled) {
    public Permissions(Seat seat, Encounter seen) {
        this(seat, seen, false, Optional.empty());
    }

    public Permissions withGm() {
        return new Permissions(seat, seen, true, ruled);
    }

    public Permissions withRuling(Optional<Values> next) {
        return new Permissions(seat, seen, gmSteppedIn, next);
    }

    /** To edit the map and the figures, and to overrule the game. */
    public boolean mayOverrule() {
        return seat instanceof Seat.Gm || gmSteppedIn;
    }

    /** To do anything but look. */
    public boolean takesPart() {
        return !(seat instanceof Seat.Spectator);
    }

    /** A player alone may not: the step could be a friend's, and the button's coming and going would tell of the GM's. */
    public boolean mayUndo() {
        return takesPart() && !(seat instanceof Seat.Player);
    }

    /** To be told a good turn for whoever acts. Heroes are their players' to think for. */
    public boolean maySuggest() {
        return seat instanceof Seat.Gm
                && seen.rules().playbook().isPresent()
                && seen.acting()
                        .filter(figure -> !Seat.tableMode().owns(figure))
                        .isPresent();
    }

    /** To read a figure's sheet. The party has no secrets from each other. */
    public boolean mayRead(String id) {
        return seen.find(id)
                .filter(figure -> seat.viewer() == Viewer.GM || Seat.tableMode().owns(figure))
                .isPresent();
    }

    public boolean owns(String id) {
        return seen.find(id).filter(seat::owns).isPresent();
    }

    /** The GM may pick anyone up. A player has their own figures, and in a fight only those that the rules let move. */
    public List<Figure> inHand() {
        Order order = seen.order();
        return seen.figures().stream()
                .filter(figure -> mayOverrule()
                        || (seat.owns(figure)
                                && (!order.fighting()
                                        || order.isTurnOf(figure.id())
                                        || whyNotNow(figure).isEmpty())))
                .toList();
    }

    private Optional<String> whyNotNow(Figure figure) {
        return Refusal.of(() -> seen.rules().checkMayMove(seen, figure));
    }

    /** For a figure that this seat may not drag. */
    public String whyNotMove(Figure figure) {
        return !seat.owns(figure)
                ? figure.name() + " is not yours to move."
                : whyNotNow(figure).orElse("A question must be answered first.");
    }

    /** What this seat's marks are known by: its figures' ids, or none for the GM. */
    public List<String> signature() {
        List<String> own =
                seen.figures().stream().filter(seat::owns).map(Figure::id).toList();
        return seat instanceof Seat.Gm ? List.of() : own.isEmpty() ? List.of("") : own;
    }

    /** The ids of the heroes whom this seat may move as one: nobody in a fight, and never someone hidden. */
    public List<String> party() {
        return seen.order().fighting()
                ? List.of()
                : inHand().stream()
                        .filter(figure -> Seat.tableMode().owns(figure) && !figure.hidden())
                        .map(Figure::id)
                        .toList();
    }

    public boolean mayMove(String id) {
        return inHand().stream().anyMatch(figure -> figure.id().equals(id));
    }

    public boolean mayAnswer(Question question) {
        return mayOverrule()
                || (question.addressee() instanceof Seat.Player(Set<String> figures)
                        && figures.stream().allMatch(this::owns));
    }

    /** Whether the action is this seat's to take, with all the values that it has. */
    public boolean mayTake(Action action) {
        if (mayOverrule()) {
            return true;
        }
        return forPlayers(action)
                .filter(players ->
                        owns(players, action) && setsOnly(players.choices().apply(seen, action), action))
                .isPresent();
    }

    /** An action that names nobody is judged by whom its card proposes. */
    private boolean owns(ActionKind.ForPlayers players, Action action) {
        Action filled = players.actorKey().isEmpty()
                ? action
                : seen.card(action).map(Card::action).orElse(action);
        return owns(players.actor(filled))
                || (action.id().equals(Action.ROLL) && action.who().isEmpty() && takesPart());
    }

    /** Apart from what the GM has ruled. */
    private boolean setsOnly(Set<String> keys, Action action) {
        Set<Map.Entry<String, Object>> given =
                ruled.orElse(Values.NONE).entries().entrySet();
        return action.values().entries().entrySet().stream()
                .allMatch(value -> keys.contains(value.getKey()) || given.contains(value));
    }

    /** Whether this seat may set one of the action's values. */
    public boolean mayChoose(Action action, String key) {
        return mayOverrule()
                || forPlayers(action)
                        .filter(players -> players.choices().apply(seen, action).contains(key))
                        .isPresent();
    }

    /** What the GM must say before this seat may take the card, or empty. */
    public String awaitedRuling(Card card) {
        return mayOverrule() || ruled.isPresent() || HouseRules.takesUsualAnswers(seen.house()) ? "" : card.ruling();
    }

    /** Whose real die this seat may tap in with the action: one that is sure to be needed, of a figure that it plays. */
    public boolean mayThrow(RealDice dice) {
        return dice.certain() && owns(dice.first().who());
    }

    /** Refuses a command that this seat may not give. One that is not named here is the GM's alone. */
    public void check(Command command) {
        if (mayOverrule()) {
            return;
        }
        switch (command) {
            case CommandBatch batch -> batch.commands().forEach(this::check);
            case Move move -> require(mayMove(move.who()));
            case FollowRoute route -> require(mayMove(route.who()));
            case Face face -> require(mayMove(face.who()));
            case TryDoor door -> checkDoor(0, door.door());
            case OnFloor(int floor, TryDoor door) -> checkDoor(floor, door.door());
            case Act act -> checkAct(act);
            case GiveDie _ -> require(Question.in(seen).filter(this::mayAnswer).isPresent());
            case AddMark _ -> require(takesPart());
            case ClearMarks(List<String> by) -> require(takesPart() && by.equals(signature()));
            default -> require(false);
        }
    }

    /** Refuses what only the GM may do. */
    public void require(boolean allowed) {
        Refusal.unless(allowed, "That is for the " + seen.gmTitle() + " to do.");
    }

    /** B14. */
    private void checkDoor(int floor, Segment door) {
        require(takesPart());
        Refusal.unless(
                seen.floors().has(floor) && seen.floors().get(floor).board().hasDoor(door), "There is no door there.");
        Predicate<Figure> beside = figure -> !figure.isOut() && DoorReach.reaches(seen.arena(), figure, floor, door);
        if (inHand().stream().noneMatch(beside)) {
            throw new Refusal(seen.figures().stream()
                    .filter(seat::owns)
                    .filter(beside)
                    .findFirst()
                    .map(figure -> figure.name() + " can work the door on their own turn.")
                    .orElse("Move next to the door first."));
        }
    }

    private void checkAct(Act act) {
        require(mayTake(act.action()) && act.thrown().rest() != Thrown.Rest.SCRIPTED);
        require(seen.card(act.action()).map(this::awaitedRuling).orElse("").isEmpty());
        List<Integer> faces = act.thrown().faces();
        require(faces.isEmpty()
                || (faces.size() == 1
                        && RealDice.of(seen, act.action())
                                .filter(this::mayThrow)
                                .isPresent()));
    }

    private Optional<ActionKind.ForPlayers> forPlayers(Action action) {
        return seen.rules().actions().find(action).flatMap(ActionKind::players);
    }
}
