package highground.rules.countdown;

import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.combat.seen.Visibility;
import highground.forms.Action;
import highground.forms.Pool;
import highground.forms.Values;
import highground.rules.kit.Names;
import highground.rules.kit.Pools;
import highground.rules.kit.Scripting;
import java.util.List;

/** What scenarios print in this game. */
final class CountdownScripting implements Scripting {
    @Override
    public Values forecast(Encounter encounter, Action attack) {
        Fighter attacker = Fighter.of(encounter, attack.who());
        Fighter target = Attacks.target(encounter, attack);
        Attacks.check(
                Fight.of(encounter),
                attacker,
                target,
                new Visibility(encounter).sees(attacker.figure(), target.figure()));
        return Attacks.report(encounter.position(attacker.figure(), target.figure()));
    }

    @Override
    public Values report(Encounter encounter, Figure figure) {
        Fighter fighter = Fighter.of(figure);
        Values report = Values.of("actionsLeft", fighter.actionsLeft())
                .with("moved", fighter.part().moved().value())
                .with("conditions", fighter.body() == Body.UP ? List.of() : List.of(Names.of(fighter.body())))
                .with("health", fighter.boxesLeft());
        for (Pool pool : Pools.of(figure)) {
            report = report.with("pools", report.group("pools").with(pool.name(), pool.left()));
        }
        return report;
    }
}
