package highground.rules.cinematic;

import highground.combat.Encounter;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.combat.game.ActionBook;
import highground.combat.game.Allowance;
import highground.combat.game.Feature;
import highground.combat.game.FigureStatus;
import highground.combat.game.Playbook;
import highground.forms.Action;
import highground.forms.Field;
import highground.forms.Offer;
import highground.forms.Pool;
import highground.forms.SheetText;
import highground.forms.Values;
import highground.geometry.Meters;
import highground.movement.Route;
import highground.rules.cinematic.attack.ManeuverEffects;
import highground.rules.cinematic.power.CastProgress;
import highground.rules.cinematic.power.Essence;
import highground.rules.cinematic.sheet.Sheet;
import highground.rules.cinematic.sheet.SheetPage;
import highground.rules.cinematic.turn.FightStart;
import highground.rules.cinematic.turn.Gaits;
import highground.rules.cinematic.turn.Turn;
import highground.rules.kit.Fight;
import highground.rules.kit.Game;
import highground.rules.kit.Scripting;
import highground.rules.kit.Turns;
import java.util.List;
import java.util.Optional;

/** The Cinematic game. All of its state is in the encounter. */
public record Cinematic() implements Game {
    @Override
    public String id() {
        return "cinematic";
    }

    @Override
    public String pitch() {
        return "Moves from Dexterity, and the odds of every blow";
    }

    @Override
    public String name() {
        return "Cinematic";
    }

    @Override
    public List<Field> foeFields() {
        return List.of(Sheet.TACTICS);
    }

    @Override
    public List<Field> sheetFields(Encounter encounter, Values sheet) {
        return new Sheet(sheet).fields(new House(encounter.house()));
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
    public int secondsPerRound() {
        return 5;
    }

    @Override
    public void rank(Play play) {
        Fight fight = Fight.of(play);
        fight.withMembers(FightStart.ranked(play.encounter(), fight.members())).save(play);
    }

    /** Or the players would see the order pause for them (C3). */
    @Override
    public boolean waitsToBeCalled(Figure figure) {
        return figure.hidden();
    }

    @Override
    public boolean takesTurnWhenDragged(Figure figure) {
        return figure.hidden() || new Sheet(figure.sheet()).goon();
    }

    @Override
    public boolean hasBegun(Values turn) {
        return Turn.of(turn).has(Turn.Flag.BEGUN);
    }

    @Override
    public void checkMayEndTurn(Encounter encounter, Figure figure) {
        Essence.checkTended(encounter, Fighter.of(encounter, figure));
    }

    @Override
    public boolean isBusy(Figure figure) {
        FigureState state = new FigureState(figure.state());
        return state.gathered() > 0 || state.progress().isPresent();
    }

    @Override
    public void turnEnds(Play play, String id) {
        if (!Turn.has(play.encounter(), id, Turn.Flag.BEGUN)) {
            Fighter.note(play, id, FigureState::onNewTurn);
        }
        CastProgress.endTurn(play, id);
    }

    /** Wounds, Essence and dropped weapons outlast the fight; stances, holds and edges do not. */
    @Override
    public Figure afterFight(Encounter encounter, Figure figure) {
        Fighter fighter = Fighter.of(encounter, figure);
        return fighter.with(fighter.state().onNewTurn().without(Status.HELD).withBonuses(List.of()));
    }

    @Override
    public boolean isDead(Figure figure) {
        return new FigureState(figure.state()).is(Status.DEAD);
    }

    @Override
    public String outWord() {
        return "unconscious";
    }

    @Override
    public List<Pool> pools(Figure figure) {
        return List.of();
    }

    @Override
    public FigureStatus status(Encounter encounter, Figure figure) {
        return StatusViews.of(encounter, Fighter.of(encounter, figure));
    }

    @Override
    public String health(Encounter encounter, Figure figure) {
        return StatusViews.health(Fighter.of(encounter, figure));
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
        ManeuverEffects.fell(play, Fighter.of(play, figure.id()), fall);
    }

    @Override
    public boolean has(Feature feature, Values house) {
        return feature != Feature.FLANKING;
    }

    @Override
    public ActionBook actions() {
        return Actions.BOOK;
    }

    @Override
    public Optional<Playbook> playbook() {
        return Optional.of(new CinematicPlaybook());
    }

    @Override
    public Action attackOn(Encounter encounter, Figure attacker, Figure target) {
        return new CinematicPlaybook()
                .bestPower(encounter, attacker, target, true)
                .map(Offer::action)
                .orElseGet(() -> Game.super.attackOn(encounter, attacker, target));
    }

    @Override
    public Scripting scripting() {
        return new CinematicScripting();
    }

    @Override
    public Figure forNextEncounter(Encounter encounter, Figure figure) {
        return Downtime.carried(Fighter.of(encounter, figure));
    }

    @Override
    public Figure rested(Encounter encounter, Figure figure) {
        return Downtime.rested(Fighter.of(encounter, figure));
    }

    @Override
    public void settle(Play play, Encounter before) {
        for (Figure figure : play.encounter().figures()) {
            Upkeep.tidy(play, Fighter.of(play.encounter(), figure));
        }
        Turns.settle(play, before);
    }

    @Override
    public Encounter asPlayersKnow(Encounter visible) {
        return KnownStats.over(visible);
    }
}
