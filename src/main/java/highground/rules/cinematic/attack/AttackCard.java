package highground.rules.cinematic.attack;

import highground.combat.Encounter;
import highground.combat.space.Shove;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Field;
import highground.forms.Option;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.lists.Lists;
import highground.rules.cinematic.CinematicPlaybook;
import highground.rules.cinematic.Fighter;
import highground.rules.cinematic.roll.Check;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Lays an attack out, with only the choices that apply to it. */
final class AttackCard {
    private static final List<Option> NOTICING = List.of(
            new Option("true", "Notices", "defends at −2", ""),
            new Option("roll", "Rolls for it", "Perception + Notice", ""),
            new Option("false", "Unaware", "no defense", ""));

    private AttackCard() {}

    static Card of(Encounter encounter, Action asked) {
        Attack first = Attack.of(encounter, asked);
        List<Fighter> comrades = Attacks.comrades(first);
        List<String> ids = comrades.stream().map(Fighter::id).toList();

        // Choices made for another maneuver may no longer apply.
        Values values = asked.values().with(Attack.WITH, first.maneuver().id());
        values = first.mayParry() ? values : values.without(Attack.DEFENSE);
        List<String> joined =
                values.texts(Attacks.JOINED).stream().filter(ids::contains).toList();
        values = joined.isEmpty() ? values.without(Attacks.JOINED) : values.with(Attacks.JOINED, joined);
        Attack attack = new Attack(first.sides(), first.maneuver(), values);

        List<Card.Roller> sides = new ArrayList<>(List.of(attack.roll().side(verb(attack.maneuver()), false)));
        attack.defense().ifPresent(defense -> sides.add(defense.side("defends", true)));
        List<Card.Answer> buttons = new ArrayList<>(List.of(new Card.Answer("Roll")));
        if (joined.size() < ids.size()) {
            buttons.add(new Card.Answer("All " + (ids.size() + 1) + " attack", Attacks.JOINED, ids));
        }
        return Card.roll(
                        new Action(asked.id(), asked.who(), values),
                        title(attack),
                        fields(attack, comrades),
                        sides,
                        attack.chance(),
                        facts(attack))
                .withButtons(buttons)
                .withRefusal(Refusal.of(() -> Attacks.check(attack)).orElse(""))
                .withAsides(new CinematicPlaybook()
                                .bestPower(
                                        encounter,
                                        attack.attacker().figure(),
                                        attack.target().figure(),
                                        false)
                                .stream()
                                .toList())
                .withRuling(
                        attack.resisted() && attack.sides().behind()
                                ? "Does " + attack.target().name() + " notice the attack from behind?"
                                : "");
    }

    /** The title goes to the TV too, where an enemy's weapon is unknown until it strikes. */
    private static String title(Attack attack) {
        return attack.attacker().inParty()
                ? attack.maneuver().name() + " against " + attack.target().name()
                : attack.attacker().name() + " → " + attack.target().name();
    }

    private static String verb(Maneuver maneuver) {
        return maneuver.effect() == Maneuver.Effect.AIM ? "aims" : "attacks";
    }

    private static List<Field> fields(Attack attack, List<Fighter> comrades) {
        Fighter target = attack.target();
        List<Field> shown = new ArrayList<>(maneuvers(attack));
        List<Field> fields = new ArrayList<>();
        List<Field> modifiers = new ArrayList<>(List.of(Check.modifier(Check.MODIFIER.key(), "On the attack")));
        if (attack.resisted() && attack.sides().behind()) {
            shown.add(new Field.Choice(Attack.NOTICED, "From behind: " + target.name(), NOTICING, "true"));
        }
        if (attack.defense().isPresent()) {
            modifiers.add(Attack.DEFENSE_MODIFIER);
            // With both alike there is nothing to choose.
            if (attack.mayParry()
                    && !target.isRedacted()
                    && target.dodge().value() != target.parry().value()) {
                List<Option> defenses = List.of(new Option(Attack.DODGE, "Dodge"), new Option(Attack.PARRY, "Parry"));
                fields.add(new Field.Choice(
                        Attack.DEFENSE, target.name() + "’s defense", defenses, attack.usualDefense()));
            }
        }
        attack.notice().ifPresent(_ -> modifiers.add(Attack.NOTICE_MODIFIER));
        if (attack.attacker().figure().hidden()) {
            fields.add(Attacks.staysHidden(attack));
        }
        if (!comrades.isEmpty()) {
            List<Option> options = Option.of(comrades, Fighter::id, Fighter::name);
            fields.add(new Field.Picks(Attacks.JOINED, "Join in, using their turn", options, List.of()));
        }
        fields.addAll(modifiers);
        return Lists.plus(shown, new Field.Section("Options", fields, true));
    }

    /**
     * Weapons and attacks of its own are in view, and the standard maneuvers folded away. What cannot reach is left out,
     * unless it is in view: its owner will look for it.
     */
    private static List<Field> maneuvers(Attack attack) {
        List<Maneuver> open = new ArrayList<>(attack.attacker().maneuvers());
        if (!open.contains(attack.maneuver())) {
            open.addFirst(attack.maneuver());
        }
        Predicate<Maneuver> own = maneuver -> maneuver.weapon() || !Arsenal.isStandard(maneuver);
        Predicate<Maneuver> inView =
                open.stream().anyMatch(own) ? own : maneuver -> maneuver.id().equals("punch");
        List<Option> first = new ArrayList<>();
        List<Option> rest = new ArrayList<>();
        for (Maneuver maneuver : open) {
            String obstacle = attack.sides().obstacle(maneuver).orElse("");
            if (obstacle.isEmpty() || inView.test(maneuver) || maneuver.equals(attack.maneuver())) {
                (inView.test(maneuver) ? first : rest).add(new Option(maneuver.id(), maneuver.name(), "", obstacle));
            }
        }
        Field weapons =
                new Field.Choice(Attack.WITH, "", first, attack.maneuver().id());
        return rest.isEmpty()
                ? List.of(weapons)
                : List.of(
                        weapons,
                        Field.Section.folded(
                                "Maneuvers",
                                new Field.Choice(
                                        Attack.WITH, "", rest, attack.maneuver().id())));
    }

    private static List<String> facts(Attack attack) {
        List<String> facts = new ArrayList<>(List.of(attack.sides().distance(attack.maneuver())));
        if (attack.maneuver().harms() && !attack.attacker().isRedacted()) {
            facts.add(damage(attack));
        }
        String effect = switch (attack.maneuver().effect()) {
            case NONE -> "";
            case KNOCK_DOWN -> "A hit knocks down";
            case GRAPPLE -> "A hit holds: no moving until they break free";
            case DISARM -> "A hit makes them drop their weapon";
            case SHOVE ->
                Shove.of(
                                attack.sides().encounter,
                                attack.attacker().figure(),
                                attack.target().figure())
                        .words(attack.sides().encounter.arena());
            case FEINT, AIM -> "Success levels add to the next attack on them";
        };
        if (!effect.isEmpty()) {
            facts.add(effect);
        }
        if (attack.defense().isEmpty() && attack.maneuver().effect() != Maneuver.Effect.AIM) {
            facts.add(attack.target().name() + " has no defense");
        }
        return facts;
    }

    /** Over the faces of the attack's die that can hit. */
    private static String damage(Attack attack) {
        Check roll = attack.roll();
        Optional<Check> certain = attack.defense()
                .filter(defense -> defense.base().known() && attack.notice().isEmpty());
        IntSummaryStatistics range = Check.faces()
                .filter(die -> roll.levels(die) > 0)
                .filter(die -> certain.isEmpty()
                        || roll.who()
                                .house()
                                .beats(roll.total(die), certain.get().total(1)))
                .map(die -> attack.damage(roll.levels(die)))
                .summaryStatistics();
        if (range.getCount() == 0) {
            return "No roll can hit";
        }
        return (range.getMin() == range.getMax() ? "" : range.getMin() + " to ") + range.getMax() + " damage"
                + (attack.target().isRedacted() ? " before armor" : "");
    }
}
