package highground.rules.cinematic;

import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.forms.Action;
import highground.forms.Values;
import highground.rules.cinematic.attack.Attack;
import highground.rules.cinematic.power.Item;
import highground.rules.cinematic.roll.Check;
import highground.rules.cinematic.turn.Turn;
import highground.rules.kit.Scripting;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What scenarios print in this game. */
final class CinematicScripting implements Scripting {
    @Override
    public int largestDie() {
        return Check.SIDES;
    }

    /** On the screen the likeliest weapon is picked; a scenario must not change when the sheet does. */
    @Override
    public Action filled(Action step) {
        return step.id().equals(Action.ATTACK) && !step.values().has(Attack.WITH)
                ? step.with(Attack.WITH, "punch")
                : step;
    }

    @Override
    public Values forecast(Encounter encounter, Action action) {
        Attack attack = Attack.of(encounter, action);
        attack.check();
        Values report = Values.of("attack", attack.roll().report())
                .with(Attack.WITH, attack.maneuver().id())
                .with(Attack.DEFENSE, attack.defense().map(Check::report).orElse(Values.NONE), Values.NONE);
        OptionalDouble chance = attack.chance();
        return chance.isPresent() ? report.with("chance", chance.getAsDouble()) : report;
    }

    @Override
    public Values report(Encounter encounter, Figure figure) {
        Fighter fighter = Fighter.of(encounter, figure);
        Turn turn = Turn.of(encounter, figure.id()).orElse(Turn.fresh(figure.id()));
        Map<String, Integer> items = fighter.sheet().items().stream()
                .collect(Collectors.groupingBy(Item::name, Collectors.summingInt(Item::count)));
        return Values.of(
                        "conditions",
                        Stream.of(Status.values())
                                .filter(status -> status != Status.HELD && fighter.is(status))
                                .map(status -> status.id)
                                .toList())
                .with("held", fighter.is(Status.HELD))
                .with("gathered", fighter.state().gathered())
                .with("moved", turn.travel().moved().value())
                .with("actionsLeft", fighter.out() ? 0 : turn.actionsLeft(fighter))
                .with("life", fighter.life())
                .with("pool", fighter.pool())
                .with("items", new Values(Map.copyOf(items)));
    }
}
