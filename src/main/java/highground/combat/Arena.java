package highground.combat;

import highground.board.BoardRules;
import highground.board.Floors;
import highground.board.Layout;
import highground.combat.figure.Figure;
import highground.combat.game.HouseRules;
import highground.combat.space.Position;
import highground.forms.Values;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.Meters;
import highground.geometry.Unit;
import highground.movement.Airspace;
import highground.movement.StackedFloors;
import highground.movement.StepGrid;
import highground.sight.Eye;
import highground.sight.Lamplight;
import highground.sight.MultiFloorVision;
import highground.sight.Vision;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A map's floors under its house rules. It is a value; the step grids and sight derived from it are only remembered here. */
public final class Arena {
    private static final int MOST_AIRSPACES = 4;

    private final Floors floors;
    private final Values house;
    private final Values usual;
    private final Unit unit;
    private final BoardRules rules;
    private final Map<BoardRules.Stride, Arena> strides = new ConcurrentHashMap<>();
    private final List<FloorCache> caches;
    private final Map<Integer, StepGrid> stacks = new ConcurrentHashMap<>();
    private final Map<Flier, StepGrid> airspaces = new ConcurrentHashMap<>();
    private volatile @Nullable MultiFloorVision panorama;

    private volatile @Nullable Lamplight lamplight;

    private record Flier(int size, Meters height) {}

    public Arena(Layout layout, Values house) {
        this(Floors.of(layout), house);
    }

    public Arena(Floors floors, Values house) {
        this(floors, house, Values.NONE, BoardRules.Stride.USUAL);
    }

    private Arena(Floors floors, Values house, Values usual, BoardRules.Stride stride) {
        this.floors = floors;
        this.house = house;
        this.usual = usual;
        unit = HouseRules.unit(usual.with(house));
        BoardRules board = HouseRules.board(usual.with(house)).with(stride);
        rules = board;
        caches = floors.all().stream()
                .map(floor -> new FloorCache(floor.layout(), board))
                .toList();
    }

    private Arena(Floors floors, Arena like, List<FloorCache> caches) {
        this.floors = floors;
        this.caches = List.copyOf(caches);
        house = like.house;
        usual = like.usual;
        unit = like.unit;
        rules = like.rules;
    }

    /** Takes an arena of one floor for each of the floors, with its layout, and keeps what was derived from them. */
    public static Arena stacked(Floors floors, List<Arena> each) {
        return new Arena(
                floors,
                each.getFirst(),
                each.stream().map(one -> one.caches.getFirst()).toList());
    }

    /** Other floors, under the same rules. */
    public Arena with(Floors next) {
        return new Arena(next, house, usual, BoardRules.Stride.USUAL);
    }

    /** With a game's own usual settings beneath the GM's. */
    Arena under(Values next) {
        return next.equals(usual) ? this : new Arena(floors, house, next, BoardRules.Stride.USUAL);
    }

    /** For the steps of someone who crawls, climbs or swims. */
    public Arena striding(BoardRules.Stride stride) {
        return stride.equals(rules.stride())
                ? this
                : strides.computeIfAbsent(stride, _ -> new Arena(floors, house, usual, stride));
    }

    public Unit unit() {
        return unit;
    }

    public Floors floors() {
        return floors;
    }

    /** Floor 0's. */
    public Layout layout() {
        return floors.get(0).layout();
    }

    /** The house settings that differ from the usual, the ruleset's included. */
    public Values house() {
        return house;
    }

    public BoardRules rules() {
        return rules;
    }

    /** Whether it is one floor and no more, with neither stairs nor ladders. */
    public boolean isFlat() {
        return floors.count() == 1 && floors.links().isEmpty();
    }

    /** One floor as a map of its own. */
    public Arena onFloor(int floor) {
        return isFlat() ? this : new Arena(Floors.of(floors.get(floor).layout()), this, List.of(caches.get(floor)));
    }

    /** Puts back what {@link #onFloor} gave. */
    @SuppressWarnings("ReferenceEquality")
    Arena withFloor(int floor, Arena alone) {
        return alone.caches.getFirst() == caches.get(floor)
                ? this
                : with(floor, alone.layout(), alone.caches.getFirst());
    }

    private Arena with(int floor, Layout layout, FloorCache cache) {
        List<FloorCache> next = new ArrayList<>(caches);
        next.set(floor, cache);
        return new Arena(floors.with(floor, layout), this, next);
    }

    /** On foot, over all floors. */
    public StepGrid steps(int size) {
        return isFlat()
                ? caches.getFirst().steps(size)
                : stacks.computeIfAbsent(
                        size,
                        _ -> StackedFloors.of(
                                floors,
                                caches.stream().map(cache -> cache.steps(size)).toList(),
                                rules));
    }

    /** On foot, or at the height at which the figure flies. */
    public StepGrid steps(Figure figure) {
        return figure.elevation()
                .aloft()
                .map(height -> airspace(new Flier(figure.size(), height)))
                .orElseGet(() -> steps(figure.size()));
    }

    private StepGrid airspace(Flier flier) {
        if (airspaces.size() >= MOST_AIRSPACES && !airspaces.containsKey(flier)) {
            airspaces.clear();
        }
        return airspaces.computeIfAbsent(flier, _ -> Airspace.of(floors, rules, flier.size(), flier.height()));
    }

    /** Where a figure's feet are, above floor 0's base. */
    public Meters height(Figure figure) {
        return figure.elevation().aloft().orElseGet(() -> ground(figure));
    }

    /** How high a figure flies above the surface beneath it. */
    public Meters altitude(Figure figure) {
        return height(figure).minus(ground(figure));
    }

    public Meters ground(Figure figure) {
        return floors.height(figure.at(), figure.size());
    }

    /** The eyes, and the head, that a figure has in one of its cells. */
    public Eye eye(Figure figure, Cell cell) {
        Cell own = cell.on(figure.at().floor());
        return new Eye(own, floors.head(own, height(figure), Position.eyes(rules, figure)));
    }

    /** The floor that a screen shows for a figure. */
    public int viewOf(Figure figure) {
        return floors.viewOf(figure.at(), height(figure));
    }

    public Vision vision(int floor) {
        return caches.get(floor).vision();
    }

    public MultiFloorVision panorama() {
        MultiFloorVision known = panorama;
        if (known == null) {
            known = new MultiFloorVision(floors, rules.eyes(), this::vision);
            panorama = known;
        }
        return known;
    }

    public Lamplight lamplight() {
        Lamplight known = lamplight;
        if (known == null) {
            known = new Lamplight(floors, panorama());
            lamplight = known;
        }
        return known;
    }

    /** Spares filing the walls and lighting the lamps again, where an earlier arena has the same ones. */
    @SuppressWarnings("ReferenceEquality")
    public void inheritVision(Arena earlier) {
        Lamplight lit = earlier.lamplight;
        if (lit != null && earlier != this && rules.equals(earlier.rules)) {
            lamplight().inherit(lit);
        }
        for (int floor = 0; floor < Math.min(caches.size(), earlier.caches.size()); floor++) {
            caches.get(floor).inheritVision(earlier.caches.get(floor));
        }
    }

    /** Lets go of what was derived once the map has changed, so that a long history stays small. */
    @SuppressWarnings("ReferenceEquality")
    void releaseCaches(Arena next) {
        if (next != this) {
            caches.forEach(cache -> cache.releaseCaches(next.caches));
            stacks.clear();
            strides.clear();
            airspaces.clear();
            panorama = null;
            lamplight = null;
        }
    }

    /** For a layout of floor 0 that differs only within the block: its grids are patched, not derived anew. */
    public Arena patched(Layout next, Block changed) {
        return with(0, next, caches.getFirst().patched(next, changed));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Arena arena && floors.equals(arena.floors) && house.equals(arena.house);
    }

    @Override
    public int hashCode() {
        return Objects.hash(floors, house);
    }

    @Override
    public String toString() {
        return floors + " under " + house;
    }
}
