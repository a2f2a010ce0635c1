package highground.table.views;

import highground.board.Board;
import highground.board.Lamp;
import highground.board.Light;
import highground.board.LightRadius;
import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.combat.seen.Fog;
import highground.combat.seen.PartySight;
import highground.combat.seen.Visibility;
import highground.geometry.CellSet;
import highground.geometry.Meters;
import highground.geometry.Point;
import highground.sight.ExploredArea;
import highground.sight.ExploredAreas;
import highground.sight.LightMap;
import highground.sight.Vision;
import highground.table.known.LastSeen;
import highground.view.Viewer;
import highground.view.map.FogView;
import highground.view.map.LightView;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The fog and the light that the screens draw. The GM's and the players' have the same explored area. */
public final class FogViews {
    private final Map<Integer, ExploredAreas> areas = new HashMap<>();
    private final LastSeen lastSeen = new LastSeen();

    /** Over one floor of the viewer's encounter. */
    public Optional<FogView> fog(Encounter truth, Encounter known, Viewer viewer, int floor) {
        if (truth.fog().mode() == Fog.Mode.NONE) {
            return Optional.empty();
        }
        ExploredArea area = area(truth, known, floor);
        Encounter seen = viewer == Viewer.GM ? truth : known;
        if (truth.fog().mode() == Fog.Mode.BRUSH) {
            return Optional.of(new FogView(area, Optional.empty()));
        }
        Vision vision = seen.arena().vision(floor);
        CellSet inLine = vision.withRims(new PartySight(seen).inLine(floor)).within(area.cells());
        return Optional.of(new FogView(
                area, Optional.of(new FogView.Sight(inLine, vision.objectsWith(inLine), eyes(seen, floor)))));
    }

    private ExploredArea area(Encounter truth, Encounter known, int floor) {
        if (!known.floors().has(floor)) {
            return ExploredArea.NONE;
        }
        CellSet cells = known.fog().part(floor).explored();
        boolean bySight = truth.fog().mode() == Fog.Mode.SIGHT;
        return areas.computeIfAbsent(floor, _ -> new ExploredAreas())
                .after(new ExploredAreas.Survey(
                        lastSeen.of(truth).floors().get(floor).layout(),
                        known.floors().get(floor).layout(),
                        cells,
                        known.arena().vision(floor).objectsWith(cells),
                        eyes(truth, floor),
                        ownLight(truth, floor),
                        bySight ? inSight(truth, floor) : CellSet.NONE,
                        bySight));
    }

    /** The explored cells that the party sees now. */
    public static CellSet inSight(Encounter encounter, int floor) {
        return encounter
                .arena()
                .vision(floor)
                .withRims(new PartySight(encounter).cells(floor))
                .within(encounter.fog().part(floor).explored());
    }

    private static Stream<Figure> watchers(Encounter encounter, int floor) {
        return encounter.figures().stream()
                .filter(figure -> encounter.fog().mode() == Fog.Mode.SIGHT
                        && PartySight.watches(figure)
                        && figure.at().floor() == floor);
    }

    private static List<Point> eyes(Encounter encounter, int floor) {
        Board board = encounter.floors().get(floor).board();
        return watchers(encounter, floor)
                .flatMap(figure -> figure.block().within(board.block()).cells().stream())
                .map(board::middle)
                .toList();
    }

    private static Map<Point, Double> ownLight(Encounter encounter, int floor) {
        Board board = encounter.floors().get(floor).board();
        return watchers(encounter, floor)
                .filter(figure -> board.lighting().light() == Light.DARK
                        && (figure.shedsLight() || figure.traits().darkSight().ticks() > 0))
                .collect(Collectors.toMap(
                        figure -> board.middle(figure.at()),
                        figure -> Math.max(
                                        figure.traits().darkSight().value(),
                                        figure.shedsLight()
                                                ? figure.traits().lamp().dim().value()
                                                : 0)
                                / board.cellWidth().value(),
                        Math::max));
    }

    /** On one floor of an encounter, true or known. */
    static LightView light(Encounter encounter, int floor) {
        if (encounter.floors().get(floor).light() == Light.BRIGHT) {
            return LightView.NONE;
        }
        Visibility visibility = new Visibility(encounter);
        List<Figure> watchers =
                encounter.figures().stream().filter(PartySight::watches).toList();
        Stream<Lamp> darkSight = watchers.stream()
                .filter(hero ->
                        hero.at().floor() == floor && hero.traits().darkSight().ticks() > 0)
                .map(hero -> new Lamp(
                        hero.block().center(),
                        new LightRadius(Meters.ZERO, hero.traits().darkSight()),
                        Visibility.GRAY,
                        false));
        Stream<Lamp> torches = encounter.figures().stream()
                .filter(figure -> figure.at().floor() == floor && figure.shedsLight())
                .map(figure -> new Lamp(figure.block().center(), figure.traits().lamp(), Lamp.FLAME, false));
        List<LightMap> light = Stream.concat(
                        visibility.shine(floor).stream(),
                        watchers.stream().flatMap(hero -> visibility.darkSight(hero, floor).stream()))
                .toList();
        return new LightView(
                Stream.concat(darkSight, torches).toList(),
                light,
                encounter
                        .arena()
                        .vision(floor)
                        .objectsWith(
                                CellSet.union(light.stream().map(LightMap::lit).toList())));
    }
}
