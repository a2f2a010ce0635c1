package highground.rules.countdown;

import highground.combat.Encounter;
import highground.combat.Play;
import highground.combat.game.ActionKind;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Field;
import highground.forms.Offer;
import highground.forms.Option;
import highground.rules.kit.NameField;
import highground.rules.kit.Pools;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A Discipline, which is an attack if it has a target (V12). */
final class Disciplines {
    static final String USE = "discipline";

    private static final int MOST_TARGETS = 24;

    static final ActionKind USING = ActionKind.of(USE, Disciplines::use)
            .withCard(Disciplines::card)
            .byPlayers(NameField.KIND, NameField.NAME, Action.TARGET, Attacks.ASK)
            .onTurn((encounter, figure) ->
                    List.of(Offer.dock("Discipline", "mdi2e-eye-circle-outline", Rounds.price(encounter))));

    private Disciplines() {}

    private static NameField naming(Fighter fighter) {
        List<String> known = fighter.sheet().disciplines();
        return known.isEmpty() ? new NameField("", "Discipline") : new NameField("", known.toArray(String[]::new));
    }

    private static boolean hasTarget(Action action) {
        return !action.target().isEmpty();
    }

    private static void use(Play play, Action action) {
        String name = naming(Fighter.of(play, action.who())).name(action.values());
        if (hasTarget(action)) {
            Attacks.attack(play, action, name);
        } else {
            NamedActions.act(play, action.who(), " uses " + name);
        }
    }

    private static Card card(Encounter encounter, Action action) {
        Fighter user = Fighter.of(encounter, action.who());
        List<Field> fields = new ArrayList<>(naming(user).fields());
        fields.add(new Field.Choice(Action.TARGET, "On whom? Tap a name or a token", targets(encounter, user), ""));
        List<String> facts = new ArrayList<>();
        if (hasTarget(action)) {
            Card attack = AttackCards.attack(encounter, action);
            fields.addAll(attack.fields());
            facts.addAll(attack.facts());
        }
        Card.Answer button = new Card.Answer("Use · " + Rounds.price(encounter), Attacks.ASK, true);
        return Card.form(action, user.name() + " uses a Discipline", fields, facts, List.of(button))
                .withAsides(Pools.asides(user.figure()));
    }

    /** The nearest, of any side. */
    private static List<Option> targets(Encounter encounter, Fighter user) {
        Stream<Option> others = Fighter.all(encounter).stream()
                .filter(other -> !other.dead() && !other.id().equals(user.id()))
                .sorted(Comparator.comparing(other ->
                        encounter.position(user.figure(), other.figure()).range()))
                .limit(MOST_TARGETS)
                .map(other -> new Option(other.id(), other.name()));
        return Stream.concat(Stream.of(new Option("", "No target")), others).toList();
    }
}
