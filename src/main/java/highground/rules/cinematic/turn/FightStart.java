package highground.rules.cinematic.turn;

import highground.combat.Encounter;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.combat.game.ActionKind;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Field;
import highground.forms.Option;
import highground.rules.cinematic.Fighter;
import highground.rules.cinematic.sheet.Attribute;
import highground.rules.cinematic.sheet.Sheet;
import highground.rules.kit.Starts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Beginning a fight, and its order (C1 to C3). */
public final class FightStart {
    private static final String FIRST = "first";

    public static final ActionKind STARTING = Starts.starting(FightStart::start, FightStart::card);

    private record Rank(String id, int initiative, int dexterity) {
        static Rank of(String id, Sheet sheet) {
            return new Rank(id, sheet.initiative(), sheet.level(Attribute.DEXTERITY));
        }
    }

    private FightStart() {}

    /** The players' view has no sheets to go by, and keeps the order that it was given. */
    public static List<String> ranked(Encounter encounter, List<String> members) {
        Set<String> ids = Set.copyOf(members);
        List<Figure> figures = encounter.figures().stream()
                .filter(figure -> ids.contains(figure.id()))
                .toList();
        return figures.stream().anyMatch(figure -> Fighter.of(encounter, figure).isRedacted())
                ? members
                : figures.stream()
                        .map(figure -> Rank.of(figure.id(), new Sheet(figure.sheet())))
                        .sorted(Comparator.comparingInt(Rank::initiative)
                                .thenComparingInt(Rank::dexterity)
                                .reversed())
                        .map(Rank::id)
                        .toList();
    }

    private static Card card(Encounter encounter, Action asked) {
        List<String> picked = Starts.picked(encounter, asked);
        List<Option> firsts = new ArrayList<>(List.of(new Option("", "The quickest")));
        Set<List<Object>> groups = new HashSet<>();
        ranked(encounter, picked).stream()
                .flatMap(id -> encounter.find(id).stream())
                // One of each group is enough, since dragging any other goon takes the turn over.
                .filter(figure -> !figure.isOut()
                        && (figure.group().isEmpty()
                                || groups.add(List.of(figure.group(), figure.side(), figure.hidden()))))
                .forEach(figure -> firsts.add(new Option(figure.id(), figure.name())));
        String first = asked.values().text(FIRST, "");
        boolean stale = firsts.stream().noneMatch(option -> option.id().equals(first));
        Card card = Starts.card(
                encounter,
                stale ? asked.with(FIRST, "") : asked,
                List.of(new Field.Choice(FIRST, "Who goes first", firsts, "")),
                "The order is Dexterity + Perception. An ambusher may go first.");
        return OpeningSearch.offeredOn(card, encounter, picked);
    }

    private static void start(Play play, Action action) {
        List<String> members = Starts.members(play.encounter(), action);
        OpeningSearch.roll(play, action, members);
        Starts.begin(play, members, action.values().text(FIRST, ""));
    }
}
