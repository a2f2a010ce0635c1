package highground.combat.seen;

import highground.board.Beam;
import highground.board.Lamp;
import highground.board.Light;
import highground.board.LightRadius;
import highground.combat.Arena;
import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.combat.figure.Posture;
import highground.combat.space.AreaEffect;
import highground.combat.space.Position;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Meters;
import highground.lists.Lists;
import highground.sight.Eye;
import highground.sight.LightMap;
import highground.sight.LightSource;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Who sees whom, and by what light (B20). A figure that is asked about may stand elsewhere than it really does: its lamp goes along. */
public final class Visibility {
    /** The color in which dark sight shows things. */
    public static final int GRAY = 0xb4c4e0;

    private final Encounter encounter;
    private final Arena arena;

    public Visibility(Encounter encounter) {
        this.encounter = encounter;
        arena = encounter.arena();
    }

    public boolean sees(Figure viewer, Figure other) {
        return hasLightToSee(viewer, other) && new Position(arena, viewer, other).inSight();
    }

    /** Whether the light allows it, whatever lies between. */
    public boolean hasLightToSee(Figure viewer, Figure other) {
        return lightFor(viewer, other) != Light.DARK || areNeighbors(new Position(arena, viewer, other));
    }

    private boolean areNeighbors(Position position) {
        return position.cellsApart() <= 1
                && Math.abs(position.rise().ticks())
                        <= arena.rules().meleeHeight().ticks();
    }

    /** How well lit the other is to the viewer's eyes. */
    public Light lightFor(Figure viewer, Figure other) {
        Meters darkSight = viewer.traits().darkSight();
        if (floorLight(other) == Light.BRIGHT
                || (darkSight.ticks() > 0
                        && new Position(arena, viewer, other).range().atMost(darkSight))) {
            return Light.BRIGHT;
        }
        return light(other, List.of(viewer, other));
    }

    /** How well lit it is to eyes that need light. */
    public Light lightOn(Figure figure) {
        return floorLight(figure) == Light.BRIGHT ? Light.BRIGHT : light(figure, List.of(figure));
    }

    private Light floorLight(Figure figure) {
        return arena.floors().get(figure.at().floor()).light();
    }

    /** Takes the figures that stand in for their own selves. */
    private Light light(Figure figure, List<Figure> placed) {
        Stream<Figure> rest = encounter.figures().stream()
                .filter(other -> placed.stream().noneMatch(own -> own.id().equals(other.id())));
        return floorLight(figure).orBetter(lamplight(figure, Stream.concat(placed.stream(), rest)));
    }

    private Light lamplight(Figure figure, Stream<Figure> bearers) {
        List<LightSource> sources = flames(bearers).toList();
        Light best = Light.DARK;
        for (Cell cell : figure.block().within(arena.floors().block()).cells()) {
            Eye head = arena.eye(figure, cell);
            best = best.orBetter(
                    isPlayersView()
                            ? standing(head.at().floor()).light(cell)
                            : arena.lamplight().on(head));
            for (LightSource source : sources) {
                best = best == Light.BRIGHT
                        ? best
                        : best.orBetter(arena.lamplight().from(source, head));
            }
        }
        return best;
    }

    /** The players know other lamps only by the light that they see of them. */
    private boolean isPlayersView() {
        return !encounter.fog().light().isEmpty();
    }

    private LightMap standing(int floor) {
        return isPlayersView()
                ? encounter.fog().light().get(floor)
                : arena.lamplight().on(floor);
    }

    private Stream<LightSource> flames(Stream<Figure> bearers) {
        return bearers.filter(bearer -> bearer.shedsLight() && (!isPlayersView() || PartySight.isTheirs(bearer)))
                .map(this::flame);
    }

    private LightSource flame(Figure bearer) {
        Cell cell = arena.floors()
                .block()
                .nearest(bearer.block().center().cell())
                .on(bearer.at().floor());
        return new LightSource(
                new Eye(cell, arena.floors().head(cell, arena.height(bearer), LightSource.HEIGHT)),
                cell.center(),
                bearer.traits().lamp(),
                Lamp.FLAME,
                Optional.of(Beam.ALL_ROUND));
    }

    /** All the lamplight on a floor. */
    public List<LightMap> shine(int floor) {
        return shine(floor, encounter.figures().stream());
    }

    private List<LightMap> shine(int floor, Stream<Figure> bearers) {
        return Stream.concat(
                        Stream.of(standing(floor)),
                        flames(bearers).map(source -> arena.lamplight().of(source, floor)))
                .toList();
    }

    /** What falls on these cells and figures from all but the party's own lamps. */
    public LightMap othersShine(int floor, CellSet cells, List<Figure> seen) {
        List<Figure> others = Lists.without(encounter.figures(), PartySight::isTheirs);
        LightMap shine = LightMap.merged(shine(floor, others.stream()).stream()
                .map(each -> each.within(cells))
                .toList());
        for (Figure figure : seen) {
            // Someone who lies or flies is not lit as their cell is.
            if (figure.at().floor() == floor && (figure.isAloft() || figure.posture() != Posture.UP)) {
                Light light = lamplight(figure, others.stream());
                shine = light == shine.light(figure.at()) ? shine : shine.with(figure.block(), light);
            }
        }
        return shine;
    }

    /** What a viewer's dark sight shows of a floor, as if it were a lamp. */
    public List<LightMap> darkSight(Figure viewer, int floor) {
        Meters range = viewer.traits().darkSight();
        return range.ticks() == 0
                ? List.of()
                : viewer.block().within(arena.floors().block()).cells().stream()
                        .map(cell -> arena.lamplight()
                                .of(
                                        new LightSource(
                                                arena.eye(viewer, cell),
                                                cell.center(),
                                                new LightRadius(Meters.ZERO, range),
                                                GRAY,
                                                Optional.empty()),
                                        floor))
                        .toList();
    }

    /** Adds what a viewer makes out of a dark floor with no light but its own; of its neighbors, only those in line. */
    CellSet withOwn(CellSet lit, Figure viewer, int floor, CellSet inLine) {
        CellSet cells = viewer.shedsLight()
                ? lit.plus(arena.lamplight().of(flame(viewer), floor).lit())
                : lit;
        for (LightMap shine : darkSight(viewer, floor)) {
            cells = cells.plus(shine.lit());
        }
        CellSet known = cells;
        return known.plus(CellSet.where(
                viewer.block().grown(1).within(arena.floors().block()), (x, y) -> {
                    Cell cell = new Cell(x, y, floor);
                    if (known.contains(x, y) || !inLine.contains(x, y)) {
                        return false;
                    }
                    Figure someone = AreaEffect.someoneAt(cell);
                    return areNeighbors(new Position(arena, viewer, someone))
                            && arena.panorama()
                                    .stillSees(
                                            arena.eye(viewer, viewer.block().nearest(cell)), arena.eye(someone, cell));
                }));
    }
}
