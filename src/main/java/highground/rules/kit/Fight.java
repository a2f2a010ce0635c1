package highground.rules.kit;

import highground.combat.Encounter;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.forms.Values;
import highground.lists.Lists;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads and changes {@link Encounter#fight}: the round, who takes part, and whose turn it is. Other keys are kept. */
public record Fight(Values values) {
    static final String WHO = "who";
    private static final String ROUND = "round";
    private static final String MEMBERS = "members";
    private static final String DONE = "done";
    private static final String TURN = "turn";

    public static Fight of(Encounter encounter) {
        return new Fight(encounter.fight());
    }

    public static Fight of(Play play) {
        return of(play.encounter());
    }

    public void save(Play play) {
        play.set(play.encounter().withFight(values));
    }

    /** 0 when there is no fight. */
    public int round() {
        return values.number(ROUND, 0);
    }

    public boolean on() {
        return round() > 0;
    }

    /** Highest first. The order is stored, because the players' view has no sheets to work it out from. */
    public List<String> members() {
        return values.texts(MEMBERS);
    }

    public List<Figure> figures(Encounter encounter) {
        Map<String, Figure> figures = new HashMap<>();
        encounter.figures().forEach(figure -> figures.put(figure.id(), figure));
        return members().stream().map(figures::get).filter(Objects::nonNull).toList();
    }

    public boolean has(String id) {
        return values.lists(MEMBERS, id);
    }

    /** Whether the figure has had its turn this round, even if it has left the fight since. */
    public boolean isDone(String id) {
        return values.lists(DONE, id);
    }

    Set<String> done() {
        return new LinkedHashSet<>(values.texts(DONE));
    }

    /** What the game notes about the turn under way. It starts with only the holder's id. */
    public Values turn() {
        return values.group(TURN);
    }

    /** The id of whoever has the turn; absent when nobody can act. */
    public Optional<String> holder() {
        return turn().has(WHO) ? Optional.of(turn().text(WHO, "")) : Optional.empty();
    }

    public boolean isTurnOf(String id) {
        return id.equals(turn().entries().get(WHO));
    }

    /** Whether the figure's turn this round is still to come. */
    public boolean waits(Figure figure) {
        return !figure.isOut() && has(figure.id()) && !isDone(figure.id()) && !isTurnOf(figure.id());
    }

    public Fight withTurn(Values next) {
        return new Fight(values.with(TURN, next, Values.NONE));
    }

    Fight withFreshTurn(String id) {
        return withTurn(Values.of(WHO, id));
    }

    Fight inRound(int round) {
        return new Fight(values.with(ROUND, round).with(DONE, List.of()));
    }

    public Fight withMembers(List<String> next) {
        return next.equals(members()) ? this : new Fight(values.with(MEMBERS, next));
    }

    Fight joinedBy(String id) {
        return has(id) ? this : withMembers(Lists.plus(members(), id));
    }

    Fight leftBy(String id) {
        return withMembers(Lists.without(members(), id::equals));
    }

    Fight withDone(String id, boolean had) {
        Stream<String> others = done().stream().filter(other -> !other.equals(id));
        return new Fight(values.with(
                DONE,
                (had ? Stream.concat(others, Stream.of(id)) : others).sorted().toList()));
    }

    /** Without any trace of those who are not on this map, but for the turn. */
    Fight among(Encounter encounter) {
        Set<String> ids = encounter.figures().stream().map(Figure::id).collect(Collectors.toSet());
        Values totals = values.group(Initiative.TOTALS);
        if (ids.containsAll(members())
                && ids.containsAll(done())
                && ids.containsAll(totals.entries().keySet())) {
            return this;
        }
        return new Fight(
                values.with(MEMBERS, members().stream().filter(ids::contains).toList())
                        .with(DONE, done().stream().filter(ids::contains).toList())
                        .with(Initiative.TOTALS, totals.keeping(ids::contains), Values.NONE));
    }
}
