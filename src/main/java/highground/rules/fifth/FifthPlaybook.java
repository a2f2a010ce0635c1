package highground.rules.fifth;

import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.combat.game.Playbook;
import highground.forms.Action;
import highground.forms.Offer;
import highground.forms.Values;
import highground.geometry.Unit;
import highground.rules.fifth.sheet.Power;
import highground.rules.fifth.sheet.Sheet;
import highground.rules.fifth.sheet.SheetForm;
import highground.rules.fifth.sheet.Weapon;
import highground.rules.kit.HitPoints;
import highground.rules.kit.Names;
import highground.rules.kit.Targeting;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a figure could do, with the odds that its cards would show. */
final class FifthPlaybook implements Playbook {
    @Override
    public Makeup makeup(Encounter encounter, Figure figure) {
        Creature who = new Creature(figure);
        double blow = 0;
        double danger = 1;
        int reach = 5;
        int range = 0;
        for (Weapon weapon : who.sheet().weapons()) {
            double harm = weapon.dice().average()
                    * who.sheet().attacksPerAction()
                    * Math.clamp((7 + weapon.bonus()) / 20.0, 0.1, 0.95);
            danger = Math.max(danger, harm);
            blow = weapon.reach() > 0 ? Math.max(blow, harm) : blow;
            reach = Math.max(reach, weapon.reach());
            range = Math.max(range, weapon.longest());
        }
        int full = HitPoints.full(figure);
        return new Makeup(
                Names.constant(figure.sheet(), SheetForm.TEMPER.key(), Temper.BRUTE),
                Math.max(1, HitPoints.left(figure)),
                Math.max(1, full),
                danger,
                blow,
                Creature.squares(encounter, reach),
                Unit.FEET.of(range),
                Unit.FEET.of(who.speed()));
    }

    @Override
    public Optional<Offer> recovery(Encounter encounter, Figure figure) {
        return encounter.rules().actions().firstOpen(encounter, figure, TurnActions.STANDING_UP);
    }

    /** It names no weapon, so that each attack is made with the next of a multiattack. */
    @Override
    public List<Volley> volleys(Encounter encounter, Figure attacker, Figure target) {
        int left = Budget.of(encounter, attacker).attacksLeft();
        int next = Attacks.next(encounter, attacker);
        Attack first = Attacks.likeliest(encounter, attacker, target, next);
        if (left == 0 || !first.obstacle().isEmpty()) {
            return List.of();
        }
        List<String> sequence = attacker.sheet().texts(Sheet.MULTIATTACK);
        int count = sequence.isEmpty() || sequence.contains(first.weapon.name()) ? left : 1;
        List<Attack> attacks = IntStream.range(0, count)
                .mapToObj(i ->
                        i == 0 || sequence.isEmpty() ? first : Attacks.likeliest(encounter, attacker, target, next + i))
                .toList();
        double damage = attacks.stream()
                .mapToDouble(attack -> attack.weapon.dice().average(attack.target.sheet()))
                .average()
                .orElse(0);
        return List.of(new Volley(
                List.of(),
                Action.attack(attacker.id(), target.id()),
                attacks.stream().map(attack -> attack.weapon.name()).distinct().collect(Collectors.joining(" and ")),
                attacks.stream().map(Attack::chance).toList(),
                (int) Math.round(damage),
                Upshot.NONE));
    }

    @Override
    public double threat(Encounter encounter, Figure attacker, Figure target) {
        Attack attack = Attacks.likeliest(encounter, attacker, target, 0);
        return attack.attacker.isIncapacitated() || !attack.obstacle().isEmpty() ? 0 : attack.expectedDamage();
    }

    @Override
    public List<Spell> spells(Encounter encounter, Figure figure) {
        Creature caster = new Creature(figure);
        return caster.sheet().powers().stream()
                .map(power -> new Casting(encounter, caster, power, Values.NONE))
                .filter(casting -> casting.unaffordable().isEmpty()
                        && !(casting.power().damage().isNone()
                                && casting.power().healing().isNone()))
                .map(casting -> new Spell(
                        casting.action(),
                        casting.power().name(),
                        Unit.FEET.of(casting.power().range()
                                + (casting.power().area().isEmpty()
                                        ? 0
                                        : casting.power().feet())),
                        casting.power().harms(),
                        !casting.power().area().isEmpty()))
                .toList();
    }

    @Override
    public List<Touch> touches(Encounter encounter, Figure figure, Action action) {
        Encounter moved =
                encounter.with(encounter.figure(figure.id()).withAt(figure.at()).withElevation(figure.elevation()));
        Casting casting = Casting.of(moved, action);
        Targeting.Aimed aimed = casting.aimed();
        Power power = casting.power();
        return aimed.reached().stream()
                .filter(target -> !target.isOut() || !target.opposes(figure))
                .map(target -> {
                    double chance = casting.chance(aimed, target);
                    double expected =
                            power.damage().average(new Sheet(target.sheet())) * (power.halves() ? (1 + chance) / 2 : 1)
                                    - power.healing().average();
                    return new Touch(target, power.halves() ? 1 : chance, (int) Math.round(expected), 0);
                })
                .toList();
    }

    @Override
    public Optional<Action> defense(Encounter encounter, Figure figure) {
        return Optional.of(Action.of(TurnActions.DODGE, figure.id()))
                .filter(_ -> Budget.of(encounter, figure).actionsLeft() > 0);
    }

    @Override
    public List<String> ignored(Figure figure) {
        Stream<String> harmless = new Sheet(figure.sheet())
                .powers().stream()
                        .filter(power ->
                                power.damage().isNone() && power.healing().isNone())
                        .map(Power::name);
        return Stream.concat(figure.sheet().texts(Sheet.IGNORED).stream(), harmless)
                .toList();
    }
}
