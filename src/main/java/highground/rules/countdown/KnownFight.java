package highground.rules.countdown;

import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.forms.Values;
import highground.geometry.Meters;
import highground.rules.kit.Pools;
import java.util.List;
import java.util.function.Predicate;

/** The fight as the players know it. */
final class KnownFight {
    /** A stranger's life bar moves in so many steps. */
    private static final int ROUGH_BOXES = 4;

    private KnownFight() {}

    static Encounter known(Encounter visible) {
        Predicate<String> seen = id -> visible.find(id).isPresent();
        Fight truth = Fight.of(visible);
        if (truth.isUnsprung(seen)) {
            return known(Fight.NONE.into(Fighter.withEveryPart(visible, _ -> Participation.NONE)));
        }
        // While someone unseen acts, nobody has the turn (B21).
        Fight fight = new Fight(
                truth.on(),
                truth.round(),
                seen.test(truth.turn()) ? truth.turn() : "",
                false,
                truth.ambushers().stream().filter(seen).toList(),
                truth.order(visible).stream().map(Fighter::id).toList(),
                truth.blow()
                        .filter(blow -> seen.test(blow.target()))
                        .map(blow -> seen.test(blow.attacker())
                                ? blow
                                : new Fight.Blow("", blow.target(), "", blow.defense())));
        return fight.into(visible.withFigures(Fighter.all(visible).stream()
                .map(fighter -> fighter.inParty() ? fighter.figure() : stranger(fighter))
                .toList()));
    }

    private static Figure stranger(Fighter fighter) {
        Sheet sheet = fighter.sheet();
        Values guess = fighter.fighting()
                ? Sheet.guess(sheet.reaction(), sheet.actions(), ROUGH_BOXES)
                : Sheet.guess(0, 0, ROUGH_BOXES);
        Participation part = fighter.part();
        Participation seen = new Participation(
                part.role(), part.joins(), part.turn(), fighter.waiting() ? part.spent() : 0, Meters.ZERO, List.of());
        int wounds = fighter.wounds() == 0 ? 0 : Math.max(1, fighter.wounds() * ROUGH_BOXES / sheet.health());
        return new Fighter(Pools.full(fighter.figure()).withSheet(guess), Sheet.of(guess), seen, fighter.body(), 0)
                .withWounds(fighter.dead() ? ROUGH_BOXES : wounds);
    }
}
