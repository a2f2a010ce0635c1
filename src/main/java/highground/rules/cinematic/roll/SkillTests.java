package highground.rules.cinematic.roll;

import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.combat.game.ActionKind;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Field;
import highground.forms.Offer;
import highground.forms.Option;
import highground.forms.Phrases;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.rules.cinematic.Fighter;
import highground.rules.cinematic.Setting;
import highground.rules.cinematic.attack.Attack;
import highground.rules.cinematic.sheet.Attribute;
import highground.rules.cinematic.sheet.Skill;
import highground.rules.cinematic.turn.ActionBudget;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** A Test of any Attribute and Skill (C10), which another figure may resist (C36). */
public final class SkillTests {
    static final String TEST = "test";

    /** It recalls obscure knowledge. */
    private static final String RECALL = "recall";

    /** The GM asks for it, so it is no action and need not wait for the figure's turn. */
    private static final String ASKED = "asked";

    private static final String RESISTER = "resistedBy";
    private static final String THEIR_ATTRIBUTE = "resistAttribute";
    private static final String THEIR_SKILL = "resistSkill";
    private static final int LISTED = 12;

    public static final ActionKind TESTING = ActionKind.of(TEST, SkillTests::test)
            .withCard(SkillTests::testCard)
            .byPlayers(RECALL, "attribute", "skill", RESISTER)
            .onTurn((encounter, figure) -> {
                String price = ActionBudget.priceOfRoll(encounter, Fighter.of(encounter, figure));
                return List.of(
                        Offer.more("Use a Skill", "mdi2d-dice-d10", price),
                        Offer.more("Recall knowledge", "mdi2b-brain", price).with(RECALL, true));
            })
            .withSheet((encounter, figure) -> Offer.gm("Ask for a roll", "mdi2d-dice-d10", "")
                    .with(ASKED, true)
                    .when(!Fighter.of(encounter, figure).out()));

    private SkillTests() {}

    private static Attribute attribute(Values values) {
        Attribute usual = values.flag(RECALL, false) ? Attribute.INTELLIGENCE : Attribute.DEXTERITY;
        return Attribute.named(values.text("attribute", usual.key));
    }

    private static Check check(Encounter encounter, Action action) {
        Values values = action.values();
        Fighter fighter = Fighter.of(encounter, action.who());
        SheetBonus base = fighter.base(attribute(values), Skill.named(values.text("skill", "")));
        return ActionBudget.roll(encounter, fighter, "roll", base, values.flag(ASKED, false) ? 0 : 1)
                .adjusted(values);
    }

    /** Unless the GM says otherwise, it is made with the same Attribute, doubled. */
    private static Optional<Check> resistance(Encounter encounter, Action action) {
        Values values = action.values();
        String id = values.text(RESISTER, "");
        if (id.isEmpty()) {
            return Optional.empty();
        }
        Fighter other = Fighter.of(encounter, id);
        Refusal.unless(!id.equals(action.who()), "Nobody can resist themselves.");
        Refusal.unless(!other.out(), other.whyOut());
        SheetBonus base = other.base(
                Attribute.named(values.text(THEIR_ATTRIBUTE, attribute(values).key)),
                Skill.named(values.text(THEIR_SKILL, Skill.DOUBLED.key())));
        return Optional.of(new Check(other, "resistance", base, other.burdens())
                .plus(ModifierReason.GM, Attack.DEFENSE_MODIFIER.read(values)));
    }

    private static boolean prevails(Check check, int die, Check other, int theirDie) {
        return check.levels(die) > 0 && check.total(die) > other.total(theirDie);
    }

    static Card testCard(Encounter encounter, Action action) {
        Values values = action.values();
        Check check = check(encounter, action);
        Optional<Check> resistance = resistance(encounter, action);
        boolean asked = values.flag(ASKED, false);
        boolean recall = values.flag(RECALL, false);
        String title = asked ? "A roll for " + check.who().name() : recall ? "Recall knowledge" : "Use a Skill";
        List<Field> fields = new ArrayList<>(List.of(
                Attribute.choice(attribute(values)),
                Skill.choice(check.who().sheet().skills(), Skill.NONE)));
        if (!recall) {
            fields.add(resisters(encounter, check.who().figure(), values, resistance));
        }
        String terms = Phrases.line(
                asked ? "No action" : "1 action",
                "succeeds on " + check.who().house().get(Setting.SUCCESS));
        if (resistance.isEmpty()) {
            return check.card(action, title, fields, List.of(terms), 1);
        }
        Check other = resistance.get();
        fields.add(Check.gmSection(List.of(Check.MODIFIER, Attack.DEFENSE_MODIFIER)));
        long wins = Check.faces()
                .flatMap(die -> Check.faces().filter(theirs -> prevails(check, die, other, theirs)))
                .count();
        return Card.roll(
                action,
                title,
                fields,
                List.of(check.side("rolls", false), other.side("resists", true)),
                check.base().known() && other.base().known()
                        ? OptionalDouble.of((double) wins / (Check.SIDES * Check.SIDES))
                        : OptionalDouble.empty(),
                List.of(terms, "A tie goes to " + other.who().name() + "."));
    }

    private static Field resisters(Encounter encounter, Figure tester, Values values, Optional<Check> resistance) {
        Stream<Figure> nearest = encounter.figures().stream()
                .filter(figure -> !figure.id().equals(tester.id()) && !figure.isOut())
                .sorted(Comparator.comparing(
                        figure -> encounter.position(tester, figure).range()))
                .limit(LISTED);
        Stream<Option> named = Stream.concat(
                        nearest, resistance.map(check -> check.who().figure()).stream())
                .map(figure -> new Option(figure.id(), figure.name()))
                .distinct();
        List<Field> fields = new ArrayList<>(List.of(new Field.Choice(
                RESISTER,
                "By",
                Stream.concat(Stream.of(new Option("", "Nobody")), named).toList(),
                "")));
        resistance.ifPresent(check -> {
            Attribute usual = attribute(values);
            fields.add(new Field.Choice(
                    THEIR_ATTRIBUTE, "Their Attribute", Attribute.choice(usual).options(), usual.key));
            fields.add(new Field.Choice(
                    THEIR_SKILL,
                    "Their Skill",
                    Skill.choice(check.who().sheet().skills(), Skill.DOUBLED).options(),
                    Skill.DOUBLED.key()));
        });
        return new Field.Section("Resisted", fields, true);
    }

    static void test(Play play, Action action) {
        Values values = action.values();
        Check check = check(play.encounter(), action);
        Optional<Check> resistance = resistance(play.encounter(), action);
        Fighter fighter = check.who();
        if (values.flag(ASKED, false)) {
            Refusal.unless(!fighter.out(), fighter.whyOut());
        } else {
            ActionBudget.spend(play, fighter.id(), 1, true);
        }
        Roll roll = check.rollFirst(play, resistance);
        Optional<Roll> answer = resistance
                .filter(_ -> roll.succeeds())
                .map(other -> other.roll(play, die -> !prevails(check, roll.die(), other, die)));
        boolean won = answer.map(other -> prevails(check, roll.die(), other.check(), other.die()))
                .orElse(roll.succeeds());
        Skill skill = Skill.named(values.text("skill", ""));
        String subject =
                skill.equals(Skill.NONE) || skill.equals(Skill.DOUBLED) ? attribute(values).label : skill.label();
        String outcome = values.flag(RECALL, false)
                ? (won ? " remembers" : " cannot remember")
                : (won ? " succeeds at " : " fails at ") + subject;
        play.report(resistance.isPresent() ? roll.report().with("hit", won) : roll.report());
        Event event = Event.by(fighter.figure(), Event.Kind.ROLL, outcome);
        play.tell((won ? roll.explainLevels(event) : roll.explain(event)).withFlash(won ? "Success" : "Fails"));
        // An event of its own, since whoever resists may be unseen.
        answer.ifPresent(other -> {
            Figure figure = other.check().who().figure();
            play.tell(other.explain(Event.by(figure, Event.Kind.ROLL, won ? " fails to resist" : " resists")));
        });
    }
}
