package highground.rules.fifth;

import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.combat.game.ActionKind;
import highground.combat.game.HouseRules;
import highground.dice.Modifier;
import highground.dice.Tally;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Field;
import highground.forms.Option;
import highground.forms.Phrases;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.lists.Lists;
import highground.rules.fifth.sheet.Damage;
import highground.rules.fifth.sheet.Sheet;
import highground.rules.fifth.sheet.Weapon;
import highground.rules.kit.HitPoints;
import highground.rules.kit.Names;
import highground.rules.kit.Redaction;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** Choosing, laying out and resolving an attack. */
final class Attacks {
    private static final Field.Choice EXTRA = new Field.Choice(
            "extra",
            "Extra damage",
            Stream.of("", "1d4", "1d6", "2d6", "3d6", "1d8", "2d8")
                    .map(dice -> new Option(dice, dice.isEmpty() ? "None" : dice))
                    .toList(),
            "");
    private static final Field.Count TOTAL = new Field.Count("total", "Attack total (0: roll)", 0, 99, 0);
    private static final Field.Count DAMAGE = new Field.Count("damage", "Damage total (0: roll)", 0, 999, 0);
    private static final Field.Toggle CRITICAL = new Field.Toggle("critical", "A hit is critical", false);
    private static final Field.Toggle FREE = new Field.Toggle("free", "Costs no attack", false);

    private static final List<Field> OPTIONS =
            List.of(Attack.ADVANTAGE, Attack.DISADVANTAGE, Attack.MODIFIER, TOTAL, DAMAGE, CRITICAL, EXTRA);

    static final ActionKind ATTACKING = ActionKind.of(Action.ATTACK, Attacks::resolve)
            .withCheckedCard(Attacks::card)
            .byPlayers(choices());

    private Attacks() {}

    /** What a player may set on any attack, and these. */
    static String[] choices(String... more) {
        return Stream.of(options(FREE).keys(), Stream.of(Action.TARGET, Attack.WITH), Stream.of(more))
                .flatMap(keys -> keys)
                .toArray(String[]::new);
    }

    static Attack of(Encounter encounter, Action action) {
        Figure attacker = encounter.figure(action.who());
        Figure target = encounter.figure(action.target());
        Refusal.unless(!attacker.id().equals(target.id()), "Nobody can attack themselves.");
        String named = action.values().text(Attack.WITH, "");
        Weapon weapon = named.isEmpty() || Maneuver.named(named).isPresent()
                ? likeliest(encounter, attacker, target, next(encounter, attacker)).weapon
                : new Sheet(attacker.sheet())
                        .weapons().stream()
                                .filter(each -> Names.same(each.name(), named))
                                .findFirst()
                                .orElseThrow(
                                        () -> new Refusal(attacker.name() + " has no attack called “" + named + "”."));
        return new Attack(encounter, attacker, target, weapon, action.values());
    }

    /** Which of its action's attacks is next, counted from 0. */
    static int next(Encounter encounter, Figure attacker) {
        Budget budget = Budget.of(encounter, attacker);
        return budget.attacksBegun() == 0 ? 0 : budget.who().sheet().attacksPerAction() - budget.attacksBegun();
    }

    /** The one that its multiattack has in that place, if that reaches; else the one that does most. */
    static Attack likeliest(Encounter encounter, Figure attacker, Figure target, int place) {
        List<String> sequence = attacker.sheet().texts(Sheet.MULTIATTACK);
        List<Attack> all = new Sheet(attacker.sheet())
                .weapons().stream()
                        .map(weapon -> new Attack(encounter, attacker, target, weapon, Values.NONE))
                        .toList();
        List<Attack> open =
                all.stream().filter(attack -> attack.obstacle().isEmpty()).toList();
        if (open.size() <= 1) {
            return open.isEmpty()
                    ? Collections.max(all, Comparator.comparingInt(attack -> attack.weapon.longest()))
                    : open.getFirst();
        }
        return open.stream()
                .filter(attack -> !sequence.isEmpty()
                        && attack.weapon.name().equals(sequence.get(Math.floorMod(place, sequence.size()))))
                .findFirst()
                .orElseGet(() -> Collections.max(open, Comparator.comparingDouble(Attack::expectedDamage)));
    }

    private static String refusal(Attack attack) {
        Figure attacker = attack.attacker.figure();
        String spent = FREE.read(attack.asked)
                ? Budget.whyNot(attack.encounter, attacker, _ -> true, "")
                : Budget.whyNoAttack(attack.encounter, attacker);
        return !spent.isEmpty()
                ? spent
                : attack.target.has(HitPoints.DEAD) ? attack.target.name() + " is dead." : attack.obstacle();
    }

    private static Card card(Encounter encounter, Action action) {
        Attack attack = of(encounter, action);
        Field weapons = weapons(attack.attacker.sheet().weapons(), attack.weapon);
        Field maneuvers = new Field.Choice(
                Attack.WITH, "Instead", Option.of(List.of(Maneuver.values()), Maneuver::label, Maneuver::label), "");
        List<Field> fields = List.of(weapons, options(FREE, maneuvers));
        return Maneuver.named(action.values().text(Attack.WITH, ""))
                .map(maneuver -> maneuver.card(attack, action, fields))
                .orElseGet(() -> layOut(
                                attack,
                                action.with(Attack.WITH, attack.weapon.name()),
                                attack.weapon.name() + " against " + attack.target.name(),
                                fields)
                        .withRefusal(refusal(attack)));
    }

    static Field weapons(List<Weapon> all, Weapon usual) {
        return new Field.Choice(Attack.WITH, "", Option.of(all, Weapon::name, Weapon::name), usual.name());
    }

    static Field options(Field... more) {
        return new Field.Section("Options", Lists.concat(OPTIONS, List.of(more)), true);
    }

    static Card layOut(Attack attack, Action action, String title, List<Field> fields) {
        D20 roll = attack.roll();
        boolean known = !HitPoints.isRough(attack.attacker.figure());
        List<Card.Roller> sides = List.of(
                new Card.Roller(
                        attack.attacker.id(),
                        attack.attacker.name(),
                        known ? "d20 " + Modifier.signed(roll.bonus()) : "",
                        roll.tally(),
                        false,
                        roll.notes()),
                new Card.Roller(
                        attack.target.id(),
                        "Armor class",
                        "AC " + attack.target.sheet().armorClass(),
                        Tally.NONE.plus(
                                new D20.Because(attack.cover() == 2 ? "Half cover" : "Three-quarters cover"),
                                attack.cover()),
                        true));
        int typed = TOTAL.read(attack.asked);
        List<String> facts = Phrases.nonEmpty(
                Phrases.line(attack.distance(), roll.dice().count() > 1 ? "with " + roll.kind() : ""),
                known ? damage(attack).toString() : "",
                attack.isSureToBeCritical() ? "Any hit is critical" : "");
        return Card.roll(
                        action,
                        title,
                        fields,
                        sides,
                        typed > 0 ? OptionalDouble.empty() : OptionalDouble.of(attack.chance()),
                        facts)
                .withButtons(List.of(new Card.Answer(typed > 0 ? "Attack" : "Roll")));
    }

    private static Damage damage(Attack attack) {
        return attack.weapon.dice().plus(Damage.parse(attack.asked.text(EXTRA.key(), "")));
    }

    static Values forecast(Encounter encounter, Action action) {
        Attack attack = of(encounter, action);
        Refusal.ifAny(refusal(attack));
        return odds(attack);
    }

    private static Values odds(Attack attack) {
        return Values.of("chance", Math.round(attack.chance() * 1e4) / 1e4)
                .with("roll", attack.roll().kind())
                .with("cover", attack.cover());
    }

    private static void resolve(Play play, Action action) {
        Attack attack = of(play.encounter(), action);
        Optional<Maneuver> maneuver = Maneuver.named(action.values().text(Attack.WITH, ""));
        if (maneuver.isPresent()) {
            maneuver.get().resolve(play, action);
            return;
        }
        Refusal.ifAny(refusal(attack));
        if (!FREE.read(action.values())) {
            Budget.spendAttack(play, attack.attacker.figure());
        }
        strike(play, attack);
    }

    /** Rolls an attack that has been paid for, and answers whether it hit. */
    static boolean strike(Play play, Attack attack) {
        Figure target = attack.target.figure();
        Figure attacker = attack.attacker.figure();
        D20 roll = attack.roll();
        int typed = TOTAL.read(attack.asked);
        boolean tells = HouseRules.showsChances(attack.encounter.house());
        int die = typed > 0 ? 0 : roll.roll(play, attacker, "attack", () -> tells ? D20.needs(attack.needed()) : "");
        boolean hit = typed > 0 ? typed >= attack.armorClass() : die >= attack.needed();
        boolean critical = hit && (die == 20 || attack.isSureToBeCritical() || CRITICAL.read(attack.asked));
        play.set(play.figure(attacker.id()).facingToward(target));
        Redaction.reveal(play, attacker.id());
        if (roll.advantages().contains("helped")) {
            Creature.note(play, target.id(), state -> state.without(Creature.DISTRACTED));
        }
        Event event = Event.of(
                        hit ? Event.Kind.HIT : Event.Kind.MISS,
                        attacker.name()
                                + (critical ? " lands a critical hit on " : hit ? " hits " : " misses ")
                                + target.name(),
                        attacker,
                        target)
                .withDetail(roll.dice().count() > 1 ? "With " + roll.kind() : "")
                .withFact(
                        attacker,
                        attack.weapon.name() + " " + (typed > 0 ? typed : (die + roll.added()) + " (die " + die + ")"))
                .withFact(target, "AC " + attack.armorClass())
                .withDie(attacker.inParty() ? die : 0);
        int taken = 0;
        if (hit) {
            Damage damage = damage(attack);
            int given = DAMAGE.read(attack.asked);
            taken = Wounds.take(
                    play,
                    target.id(),
                    given > 0
                            ? List.of(new Damage.Rolled(
                                    given,
                                    damage.isNone()
                                            ? ""
                                            : damage.parts().getFirst().type()))
                            : damage.roll(play, attacker, "damage", critical),
                    critical,
                    event);
        } else {
            play.tell(event.withFlash("Miss"));
        }
        play.report(odds(attack).with("hit", hit).with("critical", critical).with("damage", taken));
        return hit;
    }
}
