package highground.combat;

import highground.board.Board;
import highground.board.Floors;
import highground.board.Landmark;
import highground.board.Layout;
import highground.board.Mark;
import highground.combat.figure.Figure;
import highground.combat.game.Allowance;
import highground.combat.game.Feature;
import highground.combat.game.FigureStatus;
import highground.combat.game.Order;
import highground.combat.game.Ruleset;
import highground.combat.seen.Fog;
import highground.combat.space.Position;
import highground.dice.Dice;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.geometry.Unit;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The whole state of play, as one immutable value. A map is an encounter in which no fight has begun.
 *
 * @param fight the ruleset's own notes on the fight: round, turn, plan
 */
@RecordBuilder
public record Encounter(
        String name,
        Ruleset rules,
        Arena arena,
        List<Figure> figures,
        Values fight,
        Dice dice,
        Optional<AwaitedDie> awaited,
        List<Landmark> landmarks,
        List<Mark> marks,
        Fog fog)
        implements EncounterBuilder.With {
    public static final int MAX_FIGURES = 500;

    public Encounter {
        arena = arena.under(rules.usualHouse());
        figures = List.copyOf(figures);
        landmarks = List.copyOf(landmarks);
        marks = List.copyOf(marks);
    }

    public static Encounter on(String name, Ruleset rules, Layout layout) {
        return new Encounter(
                name,
                rules,
                new Arena(layout, Values.NONE),
                List.of(),
                Values.NONE,
                new Dice(0),
                Optional.empty(),
                List.of(),
                List.of(),
                Fog.NONE);
    }

    public Floors floors() {
        return arena.floors();
    }

    /** Floor 0's. The size and the scale of its board are those of every floor. */
    public Layout layout() {
        return arena.layout();
    }

    public Board board() {
        return arena.layout().board();
    }

    public Values house() {
        return arena.house();
    }

    public Unit unit() {
        return arena.unit();
    }

    public boolean has(Feature feature) {
        return rules.has(feature, house());
    }

    public String gmTitle() {
        return rules.gmTitle();
    }

    public Order order() {
        return rules.order(this);
    }

    /** Whoever has the turn. */
    public Optional<Figure> acting() {
        return order().turn().flatMap(this::find);
    }

    public Optional<Card> card(Action action) {
        return rules.actions().card(this, action);
    }

    public FigureStatus status(Figure figure) {
        return rules.status(this, figure);
    }

    public Allowance allowance(Figure figure) {
        return rules.allowance(this, figure);
    }

    /** How one figure stands to another. */
    public Position position(Figure from, Figure to) {
        return new Position(arena, from, to);
    }

    public Optional<Figure> find(String id) {
        for (Figure figure : figures) {
            if (figure.id().equals(id)) {
                return Optional.of(figure);
            }
        }
        return Optional.empty();
    }

    /** Refuses an id that nobody has. */
    public Figure figure(String id) {
        return find(id).orElseThrow(() ->
                new Refusal(id.isEmpty() ? "No figure was named." : "There is no figure “" + id + "” on the map."));
    }

    /** Whoever else, unless they are out, is on the cells where the figure would stand. */
    public Optional<Figure> inTheWayOf(Figure figure) {
        return figures.stream()
                .filter(other -> !other.id().equals(figure.id()) && !other.isOut() && other.meets(figure))
                .findFirst();
    }

    /** Replaces the figure that has the same id. */
    public Encounter with(Figure figure) {
        Figure[] next = figures.toArray(Figure[]::new);
        for (int i = 0; i < next.length; i++) {
            if (next[i].id().equals(figure.id())) {
                next[i] = figure;
                break;
            }
        }
        return withFigures(List.of(next));
    }

    public Encounter withFloors(Floors next) {
        return withArena(arena.with(next));
    }

    /** Replaces floor 0's. */
    public Encounter withLayout(Layout next) {
        return withFloors(floors().with(0, next));
    }

    public Encounter withHouse(Values next) {
        return withArena(new Arena(floors(), next));
    }

    /** One floor as a map of its own, with those who stand on it, for whatever draws or edits a floor. It is not for play. */
    public Encounter onFloor(int floor) {
        if (arena.isFlat()) {
            return this;
        }
        return withArena(arena.onFloor(floor))
                .withFog(fog.on(floor))
                .withFigures(figures.stream()
                        .filter(figure -> figure.at().floor() == floor)
                        .map(figure -> figure.withAt(figure.at().flat()))
                        .toList())
                .withLandmarks(landmarks.stream()
                        .filter(landmark -> landmark.at().floor() == floor)
                        .map(landmark -> landmark.withAt(landmark.at().flat()))
                        .toList())
                .withMarks(marks.stream()
                        .filter(mark -> mark.floor() == floor)
                        .map(mark -> mark.on(0))
                        .toList());
    }

    /** Puts back the map, the fog, the landmarks and the marks of what {@link #onFloor} gave. */
    public Encounter withFloor(int floor, Encounter alone) {
        Encounter was = onFloor(floor);
        boolean hasEntry = alone.landmarks.stream().anyMatch(Landmark::entry);
        List<Landmark> pinned = was.landmarks.equals(alone.landmarks)
                ? landmarks
                : Stream.concat(
                                landmarks.stream()
                                        .filter(landmark -> landmark.at().floor() != floor)
                                        .map(landmark -> landmark.withEntry(landmark.entry() && !hasEntry)),
                                alone.landmarks.stream()
                                        .map(landmark ->
                                                landmark.withAt(landmark.at().on(floor))))
                        .toList();
        List<Mark> drawn = was.marks.equals(alone.marks)
                ? marks
                : Stream.concat(
                                marks.stream().filter(mark -> mark.floor() != floor),
                                alone.marks.stream().map(mark -> mark.on(floor)))
                        .toList();
        return withArena(arena.withFloor(floor, alone.arena))
                .withLandmarks(pinned)
                .withMarks(drawn)
                .withFog(fog.with(floor, alone.fog));
    }
}
