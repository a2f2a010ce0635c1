package highground.rules.kit;

import highground.combat.Event;
import highground.combat.Play;
import highground.combat.game.ActionKind;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Field;
import highground.forms.Option;
import highground.forms.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Rolls whatever is tapped or typed, in every game (O5). */
public final class DiceTray {
    private static final Field.Choice DIE = new Field.Choice(
            "die",
            "",
            Stream.of("d4", "d6", "d8", "d10", "d12", "d20", "d%")
                    .map(die -> new Option(die, die))
                    .toList(),
            "d20");
    private static final Field.Count COUNT = new Field.Count("count", "How many", 1, 20, 1);
    private static final Field.Count PLUS = new Field.Count("plus", "Plus", -99, 99, 0);
    private static final Field.Words TYPED = new Field.Words("typed", "Or type them: 2d6+3, 4d6kh3", "");
    private static final Field.Toggle SECRET = new Field.Toggle("secret", "Keep it secret", false);

    public static final ActionKind ROLLING = ActionKind.of(Action.ROLL, DiceTray::roll)
            .withCheckedCard((_, action) ->
                    Card.form(action, "Dice", List.of(DIE, COUNT, PLUS, TYPED, SECRET), List.of(), "Roll"))
            .byPlayers(DIE.key(), COUNT.key(), PLUS.key(), TYPED.key())
            .atAnyTime();

    private DiceTray() {}

    private static void roll(Play play, Action action) {
        Values values = action.values();
        DiceExpression dice = DiceExpression.parse(
                TYPED.read(values).isEmpty()
                        ? COUNT.read(values) + DIE.read(values) + (PLUS.read(values) < 0 ? "" : "+") + PLUS.read(values)
                        : TYPED.read(values));
        List<String> shown = new ArrayList<>();
        int total = dice.total(term -> {
            List<Integer> faces = play.faces(term);
            shown.add(faces.stream().map(String::valueOf).collect(Collectors.joining(" ")));
            return term.total(faces);
        });
        String outcome = dice + ": " + total;
        Event event = play.encounter()
                .find(action.who())
                .map(who -> Event.by(who, Event.Kind.ROLL, " rolls " + outcome).withFlash(String.valueOf(total)))
                .orElseGet(() ->
                        Event.of(Event.Kind.ROLL, (SECRET.read(values) ? "Secret roll of " : "Roll of ") + outcome))
                .withDetail(String.join(" · ", shown));
        play.report(Values.of("total", total));
        play.tell(SECRET.read(values) ? event.forGm() : event);
    }
}
