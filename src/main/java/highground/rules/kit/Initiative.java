package highground.rules.kit;

import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.combat.game.ActionKind;
import highground.dice.Tally;
import highground.dice.Thrown;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Field;
import highground.forms.Offer;
import highground.forms.Refusal;
import highground.forms.Values;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;

/** An order by numbers that are rolled or typed in. Copies of one figure share a number (O3). */
public final class Initiative {
    public static final Field.Count BONUS = new Field.Count("initiative", "Initiative bonus", -20, 40, 0);

    /** On the fight, and on a scenario's start: each figure's total by its id. */
    static final String TOTALS = "initiative";

    private static final String SET = "initiative";
    private static final Field.Count TOTAL = new Field.Count("total", "Initiative", -99, 999, 10);

    public static final ActionKind STARTING = starting((_, _) -> List.of());

    public static final ActionKind SETTING = ActionKind.of(SET, Initiative::set)
            .withCard(Initiative::totalCard)
            .byPlayers(TOTAL.key())
            .withSheet((encounter, figure) -> Offer.more("Initiative", "mdi2s-sort-numeric-descending", "type it in")
                    .when(Fight.of(encounter).has(figure.id())));

    public static final ActionKind REORDERING = ActionKind.of(Action.REORDER, Initiative::reorder);

    private Initiative() {}

    /** The start of a fight. The function gives the game's own fields for those who would fight. */
    public static ActionKind starting(BiFunction<Encounter, List<String>, List<Field>> fields) {
        return Starts.starting(Initiative::start, (encounter, asked) -> {
            List<String> picked = Starts.picked(encounter, asked);
            Card card = Starts.card(
                    encounter,
                    asked,
                    fields.apply(encounter, picked),
                    "Highest initiative goes first. A number can be typed in afterwards.");
            return card.withSides(encounter.figures().stream()
                    .filter(figure -> figure.inParty() && picked.contains(figure.id()))
                    .limit(1)
                    .map(hero -> new Card.Roller(hero.id(), "The heroes roll in turn", "", Tally.NONE, false))
                    .toList());
        });
    }

    private static void start(Play play, Action action) {
        List<String> members = Starts.members(play.encounter(), action);
        Values typed = action.values().group(TOTALS);
        typed.entries()
                .keySet()
                .forEach(id ->
                        store(play, List.of(play.figure(id)), TOTAL.read(Values.of(TOTAL.key(), typed.number(id, 0)))));
        roll(play, members, action.values());
        Starts.begin(play, sorted(play.encounter(), members), "");
    }

    /** Those who have joined since the start get a number, and their place by it. */
    static void rollForNewcomers(Play play) {
        List<String> newcomers = Fight.of(play).members().stream()
                .filter(id -> !totals(play.encounter()).has(id))
                .toList();
        if (!newcomers.isEmpty()) {
            play.use(Thrown.BY_APP);
            roll(play, newcomers, Values.NONE);
            place(play, newcomers);
        }
    }

    private static void roll(Play play, List<String> ids, Values start) {
        for (Figure figure : play.encounter().figures()) {
            Values totals = totals(play.encounter());
            if (ids.contains(figure.id()) && !totals.has(figure.id())) {
                int total = withGroup(play.encounter(), figure).stream()
                        .filter(other -> totals.has(other.id()))
                        .mapToInt(other -> totals.number(other.id(), 0))
                        .findFirst()
                        .orElseGet(
                                () -> Game.of(play).rollInitiative(play, figure, start) + BONUS.read(figure.sheet()));
                store(play, List.of(figure), total);
            }
        }
    }

    private static List<Figure> withGroup(Encounter encounter, Figure figure) {
        return figure.group().isEmpty() || figure.inParty()
                ? List.of(figure)
                : encounter.figures().stream()
                        .filter(other -> other.group().equals(figure.group())
                                && other.side().equals(figure.side()))
                        .toList();
    }

    private static Values totals(Encounter encounter) {
        return encounter.fight().group(TOTALS);
    }

    private static void store(Play play, List<Figure> figures, int total) {
        Values totals = totals(play.encounter());
        for (Figure figure : figures) {
            totals = totals.with(figure.id(), total);
        }
        new Fight(play.encounter().fight().with(TOTALS, totals)).save(play);
    }

    private static List<String> sorted(Encounter encounter, List<String> ids) {
        Values totals = totals(encounter);
        return encounter.figures().stream()
                .filter(figure -> ids.contains(figure.id()))
                .sorted(Comparator.comparingInt((Figure figure) -> -totals.number(figure.id(), 0))
                        .thenComparingInt(figure -> -BONUS.read(figure.sheet())))
                .map(Figure::id)
                .toList();
    }

    /** Moves these to where their numbers belong. The rest stay as they are, since the GM may have dragged them there. */
    private static void place(Play play, List<String> ids) {
        Fight fight = Fight.of(play);
        List<String> ranking = sorted(play.encounter(), fight.members());
        List<String> order = new ArrayList<>(fight.members());
        order.removeAll(ids);
        ranking.stream()
                .filter(ids::contains)
                .forEach(id -> order.add(
                        (int) order.stream()
                                .takeWhile(other -> ranking.indexOf(other) < ranking.indexOf(id))
                                .count(),
                        id));
        fight.withMembers(order).save(play);
    }

    /** Until somebody has done something, the first turn belongs to whoever is now highest. */
    private static void restartIfUnbegun(Play play) {
        Fight fight = Fight.of(play);
        if (fight.round() == 1
                && fight.members().stream().noneMatch(fight::isDone)
                && !Game.of(play).hasBegun(fight.turn())) {
            Turns.passOn(play);
        }
    }

    private static Card totalCard(Encounter encounter, Action action) {
        int now = totals(encounter).number(action.who(), TOTAL.usual());
        return Card.form(
                action.with(TOTAL.key(), action.values().number(TOTAL.key(), now)),
                encounter.figure(action.who()).name() + "’s initiative",
                List.of(TOTAL),
                List.of("The total, with the bonus."),
                "Set");
    }

    private static void set(Play play, Action action) {
        Figure figure = play.figure(action.who());
        Fight fight = Fight.of(play);
        Refusal.unless(fight.has(figure.id()), figure.name() + " is not in the fight.");
        int total = TOTAL.read(action.values());
        List<Figure> group = withGroup(play.encounter(), figure).stream()
                .filter(each -> fight.has(each.id()))
                .toList();
        store(play, group, total);
        place(play, group.stream().map(Figure::id).toList());
        play.tell(Event.by(figure, Event.Kind.TURN, "’s initiative is " + total));
        restartIfUnbegun(play);
    }

    private static void reorder(Play play, Action action) {
        Fight fight = Fight.of(play);
        List<String> moved = fight.members().stream()
                .filter(action.values().texts(Action.TARGETS)::contains)
                .toList();
        Refusal.unless(!moved.isEmpty(), "Name someone in the fight to move.");
        List<String> order = new ArrayList<>(fight.members());
        order.removeAll(moved);
        int place = order.indexOf(action.target());
        order.addAll(place < 0 ? order.size() : place, moved);
        fight.withMembers(order).save(play);
        Figure first = play.figure(moved.getFirst());
        play.overrule("moves " + first.name() + " in the order", first);
        restartIfUnbegun(play);
    }

    static String note(Fight fight, Figure figure) {
        Values totals = fight.values().group(TOTALS);
        return totals.has(figure.id()) ? String.valueOf(totals.number(figure.id(), 0)) : "";
    }
}
