package highground.rules.fifth;

import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.combat.game.Feature;
import highground.combat.space.Flanking;
import highground.combat.space.Position;
import highground.dice.Tally;
import highground.forms.Field;
import highground.forms.Values;
import highground.geometry.Unit;
import highground.rules.fifth.sheet.Weapon;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One attack roll, before it is made (F7, F9 to F14). The two may stand elsewhere than they really do. */
final class Attack {
    static final String WITH = "with";
    static final Field.Toggle ADVANTAGE = new Field.Toggle("advantage", "Advantage", false);
    static final Field.Toggle DISADVANTAGE = new Field.Toggle("disadvantage", "Disadvantage", false);
    static final Field.Count MODIFIER = new Field.Count("modifier", "On the roll", -20, 20, 0);

    final Encounter encounter;
    final Creature attacker;
    final Creature target;
    final Weapon weapon;
    final Position position;
    final Values asked;

    private @Nullable D20 roll;
    private int cover = -1;

    Attack(Encounter encounter, Figure attacker, Figure target, Weapon weapon, Values asked) {
        this.encounter = encounter;
        this.attacker = new Creature(attacker);
        this.target = new Creature(target);
        this.weapon = weapon;
        this.asked = asked;
        position = encounter.position(attacker, target);
    }

    private boolean within(int feet) {
        return feet > 0 && position.squares() <= Creature.squares(encounter, feet);
    }

    boolean isMelee() {
        return within(weapon.reach()) && (weapon.normal() == 0 || !position.barred());
    }

    String distance() {
        return encounter.unit().show(position.bySquares());
    }

    /** Why it cannot be made from here, or empty. */
    String obstacle() {
        if (!isMelee() && !within(weapon.longest())) {
            return target.name() + " is " + distance() + " away, and " + weapon.name() + " reaches "
                    + encounter.unit().show(Unit.FEET.of(Math.max(weapon.reach(), weapon.longest()))) + ".";
        }
        if (isMelee() && position.barred()) {
            return "A barrier stands between " + attacker.name() + " and " + target.name() + ".";
        }
        return position.inSight() ? "" : attacker.name() + " has no line of sight to " + target.name() + ".";
    }

    int cover() {
        if (cover < 0) {
            cover = Cover.of(encounter, attacker.figure(), target.figure());
        }
        return cover;
    }

    D20 roll() {
        if (roll == null) {
            Tally tally = Tally.NONE
                    .plus(
                            new D20.Because("High ground"),
                            encounter.has(Feature.HIGH_GROUND) && position.highGround() ? 2 : 0)
                    .plus(new D20.Because("Modifier"), MODIFIER.read(asked));
            roll = new D20(weapon.bonus(), tally, advantages(), disadvantages());
        }
        return roll;
    }

    private List<String> advantages() {
        List<String> reasons = new ArrayList<>();
        target.any("unconscious", "blinded", "paralyzed", "petrified", "restrained", "stunned")
                .ifPresent(reasons::add);
        add(reasons, reasons.isEmpty() && !target.makesOut(encounter, attacker), "unseen");
        add(reasons, target.isProne() && within(5), "prone");
        String helper = target.figure().state().text(Creature.DISTRACTED, "");
        add(
                reasons,
                !helper.isEmpty()
                        && !helper.equals(attacker.id())
                        && attacker.figure().opposes(target.figure()),
                "helped");
        add(
                reasons,
                encounter.has(Feature.FLANKING)
                        && isMelee()
                        && Flanking.flanks(encounter, attacker.figure(), target.figure()),
                "flanking");
        add(reasons, ADVANTAGE.read(asked), "given");
        return reasons;
    }

    private List<String> disadvantages() {
        List<String> reasons = new ArrayList<>();
        attacker.any("blinded", "frightened", "poisoned", "restrained").ifPresent(reasons::add);
        add(reasons, attacker.isProne(), "lying prone");
        add(
                reasons,
                !attacker.is("blinded")
                        && !attacker.makesOut(
                                encounter, new Creature(target.figure().withHidden(false))),
                "target unseen");
        add(reasons, target.isProne() && !within(5), "prone, from afar");
        add(reasons, target.isDodging() && target.makesOut(encounter, attacker), "dodging");
        if (!isMelee()) {
            add(reasons, !within(weapon.normal()), "long range");
            add(reasons, encounter.figures().stream().anyMatch(this::harasses), "a foe beside");
        }
        add(reasons, DISADVANTAGE.read(asked), "given");
        return reasons;
    }

    private boolean harasses(Figure other) {
        Figure shooter = attacker.figure();
        int near = Creature.squares(encounter, 5);
        return other.opposes(shooter)
                && !other.hidden()
                && other.block().grown(near).overlaps(shooter.block())
                && !new Creature(other).isIncapacitated()
                && encounter.position(other, shooter).squares() <= near
                && new Creature(other).sees(encounter, attacker);
    }

    private static void add(List<String> reasons, boolean holds, String reason) {
        if (holds) {
            reasons.add(reason);
        }
    }

    int armorClass() {
        return target.sheet().armorClass() + cover();
    }

    /** A 1 always misses, and a 20 always hits. */
    int needed() {
        return Math.clamp(armorClass() - roll().added(), 2, 20);
    }

    double chance() {
        return roll().chanceOf(needed());
    }

    /** F19. */
    boolean isSureToBeCritical() {
        return within(5) && target.is("paralyzed", "unconscious");
    }

    double expectedDamage() {
        return chance() * weapon.dice().average(target.sheet());
    }
}
