package highground.rules.countdown;

import highground.combat.Encounter;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.combat.game.ActionBook;
import highground.combat.game.Allowance;
import highground.combat.game.Feature;
import highground.combat.game.FigureStatus;
import highground.combat.game.OpenQuestion;
import highground.combat.game.Order;
import highground.forms.Action;
import highground.forms.Field;
import highground.forms.Values;
import highground.movement.Route;
import highground.rules.kit.Game;
import highground.rules.kit.Pools;
import highground.rules.kit.Scripting;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;

/** A live-action vampire game's strict initiative. */
public record Countdown() implements Game {
    @Override
    public String id() {
        return "countdown";
    }

    @Override
    public String pitch() {
        return "No dice: it counts down by Reaction, and keeps pools and health";
    }

    @Override
    public String name() {
        return "Countdown";
    }

    @Override
    public String gmTitle() {
        return "Storyteller";
    }

    @Override
    public List<Field> sheetFields(Encounter encounter, Values sheet) {
        return Sheet.fields(sheet);
    }

    @Override
    public Order order(Encounter encounter) {
        return StatusViews.order(encounter);
    }

    @Override
    public FigureStatus status(Encounter encounter, Figure figure) {
        return StatusViews.status(encounter, Fighter.of(figure));
    }

    @Override
    public String health(Encounter encounter, Figure figure) {
        return StatusViews.health(Fighter.of(figure));
    }

    @Override
    public boolean isDead(Figure figure) {
        return Fighter.of(figure).dead();
    }

    @Override
    public String whyOut(Figure figure) {
        return isDead(figure) ? Fighter.of(figure).whyDead() : Game.super.whyOut(figure);
    }

    @Override
    public boolean cancelsQuestion(Action action) {
        return action.id().equals(Joining.GET_AWAY);
    }

    @Override
    public Allowance allowance(Encounter encounter, Figure figure) {
        return Moves.allowance(encounter, Fighter.of(figure));
    }

    @Override
    public void moved(Play play, Figure figure, Route route) {
        Moves.moved(play, Fighter.of(figure), route);
    }

    @Override
    public void checkMayMove(Encounter encounter, Figure figure) {
        Moves.checkMayMove(encounter, Fighter.of(figure));
    }

    @Override
    public Encounter onTurnOf(Encounter encounter, Figure figure) {
        return Moves.onTurnOf(encounter, Fighter.of(encounter, figure.id()));
    }

    /** The count is strict, so only among ambushers does a drag put a figure forward. */
    @Override
    public Optional<Action> turnForDragged(Encounter encounter, Figure figure) {
        Fight fight = Fight.of(encounter);
        return fight.ambushers().contains(figure.id())
                        && !fight.turn().equals(figure.id())
                        && fight.blow().isEmpty()
                ? Optional.of(Action.of(Clashes.CHOOSE, figure.id()))
                : Optional.empty();
    }

    @Override
    public boolean has(Feature feature, Values house) {
        return EnumSet.of(Feature.ATTACK_BUTTON, Feature.FACING, Feature.BACKS, Feature.HIGH_GROUND, Feature.DARKNESS)
                .contains(feature);
    }

    @Override
    public ActionBook actions() {
        return Actions.BOOK;
    }

    @Override
    public Scripting scripting() {
        return new CountdownScripting();
    }

    @Override
    public Optional<OpenQuestion> question(Encounter encounter) {
        return Fight.of(encounter).blow().map(AttackCards::question);
    }

    @Override
    public void act(Play play, Action action) {
        Actions.BOOK.take(play, action);
        Rounds.repair(play);
    }

    @Override
    public Figure forNextEncounter(Encounter encounter, Figure figure) {
        return Downtime.carried(Fighter.of(figure));
    }

    @Override
    public Figure rested(Encounter encounter, Figure figure) {
        return Downtime.rested(Fighter.of(figure));
    }

    @Override
    public void settle(Play play, Encounter before) {
        Ties.forgetChanged(play, before);
        Rounds.repair(play);
        for (Figure figure : play.encounter().figures()) {
            Figure tidy = StoppingConditions.tidied(Pools.tidied(figure.withSheet(Sheet.withRows(figure.sheet()))));
            // Whoever was lifted out of a pit is as their body has it again.
            tidy = Fighter.of(tidy).withTruePosture();
            if (!tidy.equals(figure)) {
                play.set(tidy);
            }
        }
    }

    @Override
    public Encounter asPlayersKnow(Encounter visible) {
        return KnownFight.known(visible);
    }
}
