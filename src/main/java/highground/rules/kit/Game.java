package highground.rules.kit;

import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.combat.figure.Posture;
import highground.combat.game.ActionKind;
import highground.combat.game.Allowance;
import highground.combat.game.Feature;
import highground.combat.game.FigureStatus;
import highground.combat.game.OpenQuestion;
import highground.combat.game.Order;
import highground.combat.game.Playbook;
import highground.combat.game.Ruleset;
import highground.combat.seen.Torches;
import highground.combat.space.Falls;
import highground.combat.space.Flight;
import highground.combat.space.Position;
import highground.dice.DiceTerm;
import highground.forms.Action;
import highground.forms.Field;
import highground.forms.Pool;
import highground.forms.Refusal;
import highground.forms.SheetText;
import highground.forms.Values;
import highground.geometry.Meters;
import highground.movement.Route;
import java.util.List;
import java.util.Optional;

/**
 * A game built on the kit. The defaults are playable: initiative, turns, hit points and free movement. A game has no
 * state of its own: that lives in {@link Encounter#fight} and {@link Figure#state}.
 */
public interface Game extends Ruleset {
    /** The actions that go with the defaults. */
    List<ActionKind> USUAL_ACTIONS = List.of(
            Initiative.STARTING,
            Starts.BRINGING_IN,
            Turns.ENDING,
            Turns.ENDING_GROUP,
            Turns.HANDING,
            HitPoints.HARMING,
            HitPoints.KNOCKING_DOWN,
            HitPoints.STANDING_UP,
            HitPoints.KILLING,
            Conditions.pinning(List.of("Blinded", "Burning", "Frightened", "Poisoned", "Stunned"), false),
            Pools.SPENDING,
            Pools.REFILLING,
            Initiative.SETTING,
            Initiative.REORDERING,
            Starts.JOINING,
            Starts.LEAVING,
            Starts.ENDING,
            DiceTray.ROLLING,
            Torches.TENDING,
            Flight.FLYING,
            Falls.LIFTING_OUT);

    static Game of(Encounter encounter) {
        return (Game) encounter.rules();
    }

    static Game of(Play play) {
        return of(play.encounter());
    }

    @Override
    default String gmTitle() {
        return "GM";
    }

    @Override
    default List<Field> sheetFields(Encounter encounter, Values sheet) {
        return List.of(HitPoints.FULL, Initiative.BONUS);
    }

    @Override
    default SheetText sheetToRead(Encounter encounter, Figure figure) {
        return SheetText.of(Field.in(encounter.unit(), sheetFields(encounter, figure.sheet())), figure.sheet());
    }

    @Override
    default List<Field> foeFields() {
        return List.of();
    }

    @Override
    default List<Field> houseFields(Encounter encounter) {
        return List.of();
    }

    @Override
    default boolean has(Feature feature, Values house) {
        return feature == Feature.ATTACK_BUTTON && hasAttacks();
    }

    @Override
    default Optional<Playbook> playbook() {
        return Optional.empty();
    }

    default Scripting scripting() {
        return new Scripting() {};
    }

    @Override
    default void act(Play play, Action action) {
        actions().take(play, action);
    }

    @Override
    default Optional<OpenQuestion> question(Encounter encounter) {
        return Questions.first(encounter);
    }

    @Override
    default boolean cancelsQuestion(Action action) {
        return false;
    }

    @Override
    default Order order(Encounter encounter) {
        return Turns.order(encounter);
    }

    /** 0 where a round has no fixed length. */
    default int secondsPerRound() {
        return 0;
    }

    /** Puts the members of the fight in order. It runs when the fight begins, and after every command. */
    default void rank(Play play) {
        Initiative.rollForNewcomers(play);
    }

    /** What is rolled for a figure's initiative. */
    default int rollInitiative(Play play, Figure figure, Values start) {
        return play.roll(figure, DiceTerm.D20, "initiative", () -> "", figure.inParty());
    }

    default boolean takesTurns(Figure figure) {
        return !figure.isOut();
    }

    /** Whether the order passes over the figure until the GM hands it the turn. */
    default boolean waitsToBeCalled(Figure figure) {
        return false;
    }

    /** Whether dragging the figure gives it the turn, if that is still to come this round. */
    default boolean takesTurnWhenDragged(Figure figure) {
        return !figure.group().isEmpty();
    }

    /** Whether the turn's holder has done something. If not, handing the turn to another only postpones it. */
    default boolean hasBegun(Values turn) {
        return turn.flag(Turns.BEGUN, false);
    }

    default void turnBegins(Play play, String id) {}

    /** Refuses while the holder of the turn has something to see to. */
    default void checkMayEndTurn(Encounter encounter, Figure figure) {}

    /** Whether the figure must play its own turn, and so cannot be passed over with its group. */
    default boolean isBusy(Figure figure) {
        return false;
    }

    default void turnEnds(Play play, String id) {}

    /** The figure without what counts only in a fight. */
    default Figure afterFight(Encounter encounter, Figure figure) {
        return figure;
    }

    @Override
    default Encounter onTurnOf(Encounter encounter, Figure figure) {
        return Turns.onTurnOf(encounter, figure);
    }

    @Override
    default Optional<Action> turnForDragged(Encounter encounter, Figure figure) {
        return Turns.turnForDragged(encounter, figure);
    }

    @Override
    default void checkMayMove(Encounter encounter, Figure figure) {
        Turns.checkMayAct(encounter, figure);
    }

    @Override
    default Allowance allowance(Encounter encounter, Figure figure) {
        return Refusal.of(() -> checkMayMove(encounter, figure))
                .map(Allowance::none)
                .orElseGet(() -> Allowance.unlimited(Turns.moved(encounter, figure.id())));
    }

    @Override
    default void moved(Play play, Figure figure, Route route) {
        Turns.addMove(play, figure.id(), route.cost());
    }

    @Override
    default void fell(Play play, Figure figure, Meters fall) {
        play.tell(Event.by(
                        figure,
                        Event.Kind.FALL,
                        " falls " + play.encounter().unit().show(fall))
                .withFlash("Falls"));
    }

    /** How far apart two figures count as being. */
    default Meters range(Position position) {
        return position.range();
    }

    @Override
    default FigureStatus status(Encounter encounter, Figure figure) {
        return new FigureStatus(
                health(encounter, figure), HitPoints.bar(figure), HitPoints.badges(figure), Optional.empty(), "");
    }

    @Override
    default String health(Encounter encounter, Figure figure) {
        return HitPoints.words(figure);
    }

    @Override
    default boolean isDead(Figure figure) {
        return figure.state().flag(HitPoints.DEAD, false);
    }

    /** The posture that goes with the figure's state, apart from any pit. */
    default Posture posture(Figure figure) {
        return HitPoints.posture(figure);
    }

    /** A sentence for a figure that is out. */
    default String whyOut(Figure figure) {
        return figure.name()
                + (isDead(figure)
                        ? " is dead."
                        : figure.hasFallen() ? " has fallen, and must be lifted out first." : " is " + outWord() + ".");
    }

    /** For someone who is out, but neither dead nor fallen. */
    default String outWord() {
        return "out of the fight";
    }

    /** Takes hit points, and tells the event with what that leaves. */
    default void hurt(Play play, String id, int amount, Event event) {
        HitPoints.change(play, id, -amount, event);
    }

    default void heal(Play play, String id, int amount, Event event) {
        HitPoints.change(play, id, amount, event);
    }

    @Override
    default List<Pool> pools(Figure figure) {
        return Pools.of(figure);
    }

    @Override
    default List<String> reserves(Encounter encounter, Figure figure) {
        return pools(figure).stream()
                .map(pool -> pool.name() + " " + pool.left() + "/" + pool.size())
                .toList();
    }

    @Override
    default Figure forNextEncounter(Encounter encounter, Figure figure) {
        return HitPoints.onItsFeet(afterFight(encounter, figure));
    }

    @Override
    default Figure rested(Encounter encounter, Figure figure) {
        return isDead(figure) ? figure : figure.withState(Values.NONE).withPosture(Posture.UP);
    }

    @Override
    default void settle(Play play, Encounter before) {
        for (Figure figure : play.encounter().figures()) {
            Figure tidy = Pools.tidied(figure).withPosture(figure.hasFallen() ? Posture.OUT : posture(figure));
            if (!tidy.equals(figure)) {
                play.set(tidy);
            }
        }
        Turns.settle(play, before);
    }

    @Override
    default Encounter asPlayersKnow(Encounter visible) {
        return Redaction.of(visible, figure -> figure.inParty() ? figure : HitPoints.roughly(figure));
    }
}
