package highground.rules.open;

import highground.board.Light;
import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.combat.game.ActionKind;
import highground.combat.seen.Visibility;
import highground.combat.space.Flanking;
import highground.combat.space.Position;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Phrases;
import highground.geometry.Meters;
import highground.rules.kit.HitPoints;
import highground.rules.kit.Turns;
import java.util.List;

/** How one figure stands to an enemy, without numbers, and the harm that the table types in (O4). */
final class Facts {
    static final ActionKind STATING = ActionKind.of(Action.ATTACK, Facts::harm)
            .withCheckedCard(Facts::card)
            .byPlayers(Action.TARGET, HitPoints.AMOUNT.key(), HitPoints.HEAL);

    private Facts() {}

    private static Card card(Encounter encounter, Action action) {
        Figure figure = encounter.figure(action.who());
        Figure target = encounter.figure(action.target());
        Position position = encounter.position(figure, target);
        Light light = new Visibility(encounter).lightOn(target);
        Meters rise = new Meters(Math.abs(position.rise().ticks()));
        List<String> facts = Phrases.nonEmpty(
                Phrases.line(
                        encounter.unit().show(position.counted()) + " away",
                        position.highGround() || position.lowGround()
                                ? encounter.unit().show(rise) + (position.highGround() ? " below" : " above")
                                : ""),
                Phrases.line(
                        position.behind() ? "From behind" : "",
                        Flanking.flanks(encounter, figure, target) ? "Flanked" : "",
                        !position.inSight()
                                ? "Out of sight"
                                : position.cover() || position.throughGate() ? "In cover" : "",
                        light == Light.BRIGHT ? "" : light == Light.DIM ? "In dim light" : "In the dark"));
        return Card.form(action, target.name(), List.of(HitPoints.AMOUNT), facts, HitPoints.HURT_OR_HEAL);
    }

    private static void harm(Play play, Action action) {
        Figure figure = play.figure(action.who());
        Figure target = play.figure(action.target());
        int amount = HitPoints.AMOUNT.read(action.values());
        Turns.note(play, figure.id(), turn -> turn);
        boolean heals = action.values().flag(HitPoints.HEAL, false);
        String text = figure.name() + (heals ? " heals " : " hits ") + target.name();
        HitPoints.apply(play, target, amount, Event.of(heals ? Event.Kind.HEAL : Event.Kind.HIT, text, figure, target));
    }
}
