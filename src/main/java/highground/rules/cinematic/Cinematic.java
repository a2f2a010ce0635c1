package highground.rules.cinematic;

import highground.combat.ActionBook;
import highground.combat.Allowance;
import highground.combat.Encounter;
import highground.combat.Figure;
import highground.combat.FigureStatus;
import highground.combat.OpenQuestion;
import highground.combat.Order;
import highground.combat.Play;
import highground.combat.Playbook;
import highground.combat.Ruleset;
import highground.forms.Action;
import highground.forms.Field;
import highground.forms.SheetText;
import highground.forms.Values;
import highground.geometry.Meters;
import highground.movement.Route;
import java.util.List;
import java.util.Optional;

/** The Cinematic game. All of its state is in the encounter. */
public record Cinematic() implements Ruleset {
    @Override
    public String id() {
        return "cinematic";
    }

    @Override
    public String name() {
        return "Cinematic";
    }

    @Override
    public String gmTitle() {
        return "GM";
    }

    @Override
    public List<Field> foeFields() {
        return List.of(Sheet.TACTICS);
    }

    @Override
    public List<Field> sheetFields(Encounter encounter, Values sheet) {
        return new Sheet(sheet).fields(Arsenal.of(encounter.house()));
    }

    @Override
    public SheetText sheetToRead(Encounter encounter, Figure figure) {
        return SheetPage.of(Fighter.of(encounter, figure));
    }

    @Override
    public List<Field> houseFields(Encounter encounter) {
        return House.fields();
    }

    @Override
    public Order order(Encounter encounter) {
        return Fight.of(encounter).order(encounter);
    }

    @Override
    public FigureStatus status(Encounter encounter, Figure figure) {
        return Statuses.of(encounter, Fighter.of(encounter, figure));
    }

    @Override
    public String health(Encounter encounter, Figure figure) {
        return Statuses.health(Fighter.of(encounter, figure));
    }

    @Override
    public List<String> reserves(Encounter encounter, Figure figure) {
        Fighter hero = Fighter.of(encounter, figure);
        return hero.sheet().powers().isEmpty() && hero.sheet().channeling() == 0
                ? List.of()
                : List.of("Essence pool " + hero.pool());
    }

    @Override
    public Allowance allowance(Encounter encounter, Figure figure) {
        return Gaits.allowance(encounter, Fighter.of(encounter, figure));
    }

    @Override
    public void moved(Play play, Figure figure, Route route) {
        Gaits.moved(play, Fighter.of(play.encounter(), figure), route);
    }

    @Override
    public void fell(Play play, Figure figure, Meters fall) {
        Effects.fell(play, Fighter.of(play, figure.id()), fall);
    }

    @Override
    public void checkMayTurn(Encounter encounter, Figure figure) {
        Budget.check(encounter, Fighter.of(encounter, figure), 0);
    }

    @Override
    public Encounter onTurnOf(Encounter encounter, Figure figure) {
        return Turns.onTurnOf(encounter, Fighter.of(encounter, figure));
    }

    @Override
    public Optional<Action> wake(Encounter encounter, Figure figure) {
        return Turns.wake(encounter, Fighter.of(encounter, figure));
    }

    @Override
    public boolean settlesBlows() {
        return true;
    }

    @Override
    public ActionBook actions() {
        return Actions.BOOK;
    }

    @Override
    public Optional<Playbook> playbook() {
        return Optional.of(new Choices());
    }

    @Override
    public Values forecast(Encounter encounter, Action attack) {
        return Attack.of(encounter, attack).forecast();
    }

    @Override
    public Optional<OpenQuestion> question(Encounter encounter) {
        Values offer = encounter.fight().group("offer").without(Fight.THEN);
        return offer.equals(Values.NONE)
                ? Optional.empty()
                : Optional.of(new OpenQuestion(new Action(Action.HARM, "", offer), "", Values.NONE));
    }

    @Override
    public Encounter unasked(Encounter encounter) {
        return encounter.withFight(encounter.fight().without("offer"));
    }

    @Override
    public void act(Play play, Action action) {
        Actions.BOOK.take(play, action);
    }

    @Override
    public Figure carried(Encounter encounter, Figure figure) {
        return Downtime.carried(Fighter.of(encounter, figure));
    }

    @Override
    public Figure rested(Encounter encounter, Figure figure) {
        return Downtime.rested(Fighter.of(encounter, figure));
    }

    @Override
    public void settle(Play play, Encounter before) {
        Upkeep.settle(play, before);
    }

    @Override
    public Encounter known(Encounter visible) {
        return Redaction.over(visible);
    }
}
