package highground.rules.fifth;

import highground.combat.Event;
import highground.combat.Play;
import highground.combat.commands.PinCondition;
import highground.combat.figure.Condition;
import highground.combat.figure.Figure;
import highground.combat.game.ActionKind;
import highground.combat.space.Shove;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Field;
import highground.forms.Phrases;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.rules.fifth.sheet.Ability;
import highground.rules.kit.Redaction;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** What can be done to a neighbor in place of an attack (F16), and Help, which takes the action (F10). */
enum Maneuver {
    SHOVE("Shove"),
    TRIP("Knock prone"),
    GRAPPLE("Grapple"),
    HELP("Help against");

    /** A scenario's own words for them. */
    static final ActionKind AS_STEP = ActionKind.of("shove", Maneuver::step).alsoCalled("grapple", "help");

    private final String label;

    Maneuver(String label) {
        this.label = label;
    }

    static Optional<Maneuver> named(String name) {
        return name.isEmpty()
                ? Optional.empty()
                : Stream.of(values()).filter(each -> each.label.equals(name)).findFirst();
    }

    private static void step(Play play, Action action) {
        (action.values().flag("prone", false) ? TRIP : valueOf(action.id().toUpperCase(Locale.ROOT)))
                .resolve(play, action);
    }

    String label() {
        return label;
    }

    private String refusal(Attack sides) {
        Figure attacker = sides.attacker.figure();
        String spent = this == HELP
                ? Budget.whyNoAction(sides.encounter, attacker, false)
                : Budget.whyNoAttack(sides.encounter, attacker);
        if (!spent.isEmpty()) {
            return spent;
        }
        if (sides.position.squares() > Creature.squares(sides.encounter, 5) || sides.position.barred()) {
            return sides.target.name() + " is out of reach.";
        }
        return this != HELP && sides.target.sizeClass() > sides.attacker.sizeClass() + 1
                ? sides.target.name() + " is too large for that."
                : "";
    }

    private static Save save(Attack sides) {
        int dc = 8
                + sides.attacker.sheet().modifier(Ability.STR)
                + sides.attacker.sheet().proficiency();
        return Stream.of(Ability.STR, Ability.DEX)
                .map(ability -> Save.of(sides.target.figure(), ability, dc, 0, sides.asked))
                .min(Comparator.comparingDouble(Save::chanceToFail))
                .orElseThrow();
    }

    Card card(Attack sides, Action action, List<Field> fields) {
        String title = label + " " + sides.target.name();
        if (this == HELP) {
            return Card.form(action, title, fields, List.of("An ally’s next attack on it has advantage."), "Help")
                    .withRefusal(refusal(sides));
        }
        Save save = save(sides);
        String effect = this == SHOVE
                ? Shove.of(sides.encounter, sides.attacker.figure(), sides.target.figure())
                        .words(sides.encounter.arena())
                : "";
        return Card.roll(
                        action,
                        title,
                        fields,
                        List.of(save.side()),
                        OptionalDouble.of(save.chanceToFail()),
                        List.of(Phrases.line("Save against " + save.dc(), effect)))
                .withRefusal(refusal(sides));
    }

    void resolve(Play play, Action action) {
        Attack sides = Attacks.of(play.encounter(), action);
        Refusal.ifAny(refusal(sides));
        Figure attacker = sides.attacker.figure();
        Figure target = sides.target.figure();
        Redaction.reveal(play, attacker.id());
        if (this == HELP) {
            Budget.spendAction(play, attacker, false);
            Creature.note(play, target.id(), state -> state.with(Creature.DISTRACTED, attacker.id()));
            play.tell(Event.of(Event.Kind.ACTION, attacker.name() + " distracts " + target.name(), attacker, target)
                    .withFlash("Distracted"));
            return;
        }
        Budget.spendAttack(play, attacker);
        boolean resists = save(sides).succeeds(play);
        play.report(Values.of("hit", !resists));
        play.tell(
                resists
                        ? Event.of(Event.Kind.MISS, target.name() + " resists " + attacker.name(), attacker, target)
                                .withFlash("Resists")
                        : Event.of(
                                Event.Kind.ACTION,
                                attacker.name() + (this == GRAPPLE ? " grapples " : " shoves ") + target.name(),
                                attacker,
                                target));
        if (!resists) {
            switch (this) {
                case SHOVE -> Shove.of(play.encounter(), attacker, target).apply(play);
                case TRIP -> Wounds.knockProne(play, target.id());
                default -> new PinCondition(target.id(), new Condition("Grappled", 0, 0)).apply(play);
            }
        }
    }
}
