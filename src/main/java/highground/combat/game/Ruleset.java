package highground.combat.game;

import highground.board.BoardRules;
import highground.combat.Encounter;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.combat.figure.Posture;
import highground.forms.Action;
import highground.forms.Field;
import highground.forms.Offer;
import highground.forms.Pool;
import highground.forms.SheetText;
import highground.forms.Values;
import highground.geometry.Meters;
import highground.movement.Route;
import highground.movement.Threats;
import java.util.List;
import java.util.Optional;

/** What shared code asks of a game. A game has no state of its own: that lives in {@link Encounter#fight} and {@link Figure#state}. */
public interface Ruleset {
    /** As files name it. */
    String id();

    String name();

    /** What the app does for this game, in a line. */
    String pitch();

    /** The house settings in which it differs from the board's usual ones, until the GM says otherwise. */
    default Values usualHouse() {
        return Values.NONE;
    }

    /** The house settings that are offered when a campaign is made. */
    default List<Field> firstChoices() {
        return List.of();
    }

    /** What this game calls the GM. */
    String gmTitle();

    /** The fields of a sheet that now holds these values. */
    List<Field> sheetFields(Encounter encounter, Values sheet);

    /** A sheet as its fields hold it, where files nest what a form keeps flat. */
    default Values sheetInForm(Values stored) {
        return stored;
    }

    default Values sheetFromForm(Values form) {
        return form;
    }

    /** Present in a game whose foes can be pasted from a book. */
    default Optional<StatBlocks> statBlocks() {
        return Optional.empty();
    }

    SheetText sheetToRead(Encounter encounter, Figure figure);

    /** Those of the sheet's fields that only matter for a figure that the GM plays. */
    List<Field> foeFields();

    List<Field> houseFields(Encounter encounter);

    boolean has(Feature feature, Values house);

    ActionBook actions();

    /** What a tap on an enemy opens. It may be a power. */
    default Action attackOn(Encounter encounter, Figure attacker, Figure target) {
        return Action.attack(attacker.id(), target.id());
    }

    /** Whether a tap or a drop on an enemy opens a card. */
    default boolean hasAttacks() {
        return actions().find(Action.of(Action.ATTACK, "")).isPresent();
    }

    /** Absent in a game that has no odds to plan by. */
    Optional<Playbook> playbook();

    Order order(Encounter encounter);

    FigureStatus status(Encounter encounter, Figure figure);

    /** How much a hero can still take: "Life 12/26". */
    String health(Encounter encounter, Figure figure);

    /** What a hero has left to spend: "Blood 8/10". */
    List<String> reserves(Encounter encounter, Figure figure);

    /** The pools that a tap spends and refills. */
    List<Pool> pools(Figure figure);

    boolean isDead(Figure figure);

    /** How far the figure may move now; out of turn, not at all. */
    Allowance allowance(Encounter encounter, Figure figure);

    default BoardRules.Stride stride(Figure figure) {
        return BoardRules.Stride.USUAL;
    }

    /** B7, unless the game has its own rule. */
    default Passing passing(Encounter encounter, Figure mover, Figure other) {
        return other.posture() == Posture.UP
                        && (other.opposes(mover) || !encounter.arena().rules().passAllies())
                ? Passing.BARRED
                : Passing.FREE;
    }

    /** Whose reach a route should rather not leave. */
    default Threats threats(Encounter encounter, Figure mover) {
        return Threats.NONE;
    }

    /** The attacks that the route would offer, in order. */
    default List<Provoked> provoked(Encounter encounter, Figure mover, Route route) {
        return List.of();
    }

    /** How many of the route's stops are walked before somebody must be asked. The game goes on from there. */
    default int halt(Play play, Figure mover, Route route) {
        return route.stops().size();
    }

    /** Charges for a move that is within the allowance. The figure has already arrived. */
    void moved(Play play, Figure figure, Route route);

    /** What a fall does to a figure that has come down on a surface (B19). */
    void fell(Play play, Figure figure, Meters fall);

    /** Whether the figure may turn on the spot now, as a refusal. */
    void checkMayMove(Encounter encounter, Figure figure);

    /** The state as it would be on this figure's turn: as it is if it has the turn, else on a fresh one. */
    Encounter onTurnOf(Encounter encounter, Figure figure);

    /** The action that gives a waiting figure the turn when it is merely dragged, if the game has one for it. */
    Optional<Action> turnForDragged(Encounter encounter, Figure figure);

    /** The buttons for the table as a whole and for whoever has the turn. None needs a target picked on the map. */
    default List<Offer> offers(Encounter encounter) {
        return actions().forTable(encounter, encounter.acting());
    }

    /** The buttons that come with one figure's sheet, whether or not it has the turn. */
    default List<Offer> offers(Encounter encounter, Figure figure) {
        return actions().withSheet(encounter, figure);
    }

    Optional<OpenQuestion> question(Encounter encounter);

    /** Whether the GM may take the action while a question is open, and so cancel that question. */
    boolean cancelsQuestion(Action action);

    /** Resolves an action, or throws a {@link Refusal}. */
    void act(Play play, Action action);

    /** The figure as it enters another encounter: with what lasts, such as wounds, and nothing of this fight. */
    Figure forNextEncounter(Encounter encounter, Figure figure);

    /** The figure after a full rest. Only the dead are still out. */
    Figure rested(Encounter encounter, Figure figure);

    /** Runs after every command, to follow what shared ones did: figures added, removed, edited or turned over. */
    void settle(Play play, Encounter before);

    /**
     * Rebuilds sheets, states and the fight from what the players know. Figures that they cannot see are already gone
     * from the list. Of anyone outside the party, only what the order, the badges, a rough life bar and (unless
     * switched off) the party's hit chances depend on may remain. Every query must still answer on the result.
     */
    Encounter asPlayersKnow(Encounter visible);
}
