package highground.importers.foundry;

import highground.board.Wall;
import highground.forms.Refusal;
import highground.geometry.Meters;
import highground.geometry.Unit;
import highground.importers.JsonPart;
import highground.importers.SourceFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * One of the floors that lie on top of each other in a Foundry scene. Heights are in meters.
 *
 * @param level its record, from version 14 on; else absent
 * @param elevation where its figures stand
 * @param bottomless whether it reaches down without end
 * @param from the least height of a tile or note on it
 * @param to where those of the next floor begin
 * @param levels the elevation of each floor of the scene, by its id
 */
public record FoundryFloor(
        String name,
        JsonPart level,
        double elevation,
        boolean bottomless,
        double from,
        double to,
        Map<String, Double> levels) {
    /** Walls that begin nearer than this above a floor stand on that floor. */
    static final double STORY = 2;
    /** A floor's art is often set a foot off its walls. */
    static final double STEP = 0.5;

    private static final int MOST_LISTED = 100;
    private static final double ENDLESS = Double.POSITIVE_INFINITY;
    private static final JsonPart NO_LEVEL = new JsonPart(null, "");

    private FoundryFloor(String name, JsonPart level, double elevation, boolean bottomless) {
        this(name, level, elevation, bottomless, -ENDLESS, ENDLESS, Map.of());
    }

    /** At least one. */
    static List<FoundryFloor> of(JsonPart scene, List<FoundryWall> walls, FoundryScale scale) {
        List<FoundryFloor> floors = new ArrayList<>();
        for (JsonPart level : scene.get("levels").list()) {
            String name = SourceFile.oneLine(level.get("name").text());
            double bottom = scale.meters(level.get("elevation").peek("bottom").bound(-ENDLESS));
            double top = scale.meters(level.get("elevation").peek("top").bound(ENDLESS));
            floors.add(new FoundryFloor(
                    name.isEmpty() ? "Floor " + (floors.size() + 1) : name,
                    level,
                    Double.isFinite(bottom) ? bottom : top > 0 ? 0 : top - STORY,
                    !Double.isFinite(bottom)));
        }
        List<FoundryFloor> all = floors.isEmpty() ? beforeLevels(scene, walls, scale) : floors;
        NavigableSet<Double> elevations = new TreeSet<>();
        all.forEach(floor -> elevations.add(floor.elevation));
        Map<String, Double> byId =
                all.stream().collect(Collectors.toMap(FoundryFloor::id, FoundryFloor::elevation, Math::min));
        return all.stream().map(floor -> floor.among(elevations, byId)).toList();
    }

    private FoundryFloor among(NavigableSet<Double> elevations, Map<String, Double> byId) {
        boolean lowest = elevations.lower(elevation) == null;
        double next = Objects.requireNonNullElse(elevations.higher(elevation), ENDLESS);
        return new FoundryFloor(
                name, level, elevation, bottomless, lowest ? -ENDLESS : elevation - STEP, next - STEP, byId);
    }

    /** The floors that the Levels module lists, and one more wherever walls begin that stand on none of them. */
    private static List<FoundryFloor> beforeLevels(JsonPart scene, List<FoundryWall> walls, FoundryScale scale) {
        List<FoundryFloor> floors = new ArrayList<>();
        for (JsonPart listed :
                scene.peek("flags").peek("levels").peek("sceneLevels").items()) {
            try {
                List<JsonPart> values = listed.items();
                if (values.size() >= 2 && floors.size() < MOST_LISTED) {
                    double bottom = scale.meters(values.getFirst().number());
                    String name =
                            values.size() > 2 ? SourceFile.oneLine(values.get(2).text()) : "";
                    floors.add(new FoundryFloor(name.isEmpty() ? nameAt(bottom) : name, NO_LEVEL, bottom, false));
                }
            } catch (Refusal _) {
                // Its walls still make a floor, under a plain name.
            }
        }
        List<FoundryWall> homeless = walls.stream()
                .filter(wall -> floors.stream().noneMatch(floor -> floor.holds(wall)))
                .toList();
        elevations(homeless).forEach(at -> floors.add(new FoundryFloor(nameAt(at), NO_LEVEL, at, false)));
        if (floors.isEmpty()) {
            floors.add(new FoundryFloor(nameAt(0), NO_LEVEL, 0, false));
        }
        floors.sort(Comparator.comparingDouble(FoundryFloor::elevation));
        return floors;
    }

    private static String nameAt(double elevation) {
        return elevation == 0 ? "Ground floor" : "Floor at " + Unit.METERS.show(Meters.of(elevation));
    }

    private static List<Double> elevations(List<FoundryWall> walls) {
        List<Double> elevations = new ArrayList<>();
        for (double foot :
                walls.stream().mapToDouble(FoundryFloor::foot).sorted().toArray()) {
            if (elevations.isEmpty() || foot - elevations.getLast() >= STORY) {
                elevations.add(foot);
            } else if (foot == 0) {
                elevations.set(elevations.size() - 1, 0.0);
            }
        }
        return elevations;
    }

    /** A wall without a bottom, or with one so deep that it means none, stands on the ground or in a cellar below. */
    private static double foot(FoundryWall wall) {
        if (wall.top() > 0 && wall.bottom() < -30) {
            return 0;
        }
        return Double.isFinite(wall.bottom()) ? wall.bottom() : wall.top() - STORY;
    }

    /** Empty before version 14. */
    String id() {
        return level.peek("_id").text();
    }

    boolean holds(FoundryWall wall) {
        if (!id().isEmpty() && !wall.levels().isEmpty()) {
            return wall.levels().contains(id());
        }
        return wall.bottom() < elevation + STORY && (wall.top() > elevation || (bottomless && from == -ENDLESS));
    }

    /** Endless for a wall that reaches the next floor. */
    Meters heightOf(FoundryWall wall) {
        // A bottomless floor has no ground of its own below 0.
        double height = wall.top() - (bottomless && wall.top() <= 0 ? foot(wall) : elevation);
        return height > Wall.TALLEST.value() || (wall.top() >= to && height > FoundryWall.EYES)
                ? Meters.ENDLESS
                : Meters.of(Math.max(STEP, height));
    }

    boolean isAt(double height) {
        return Math.abs(height - elevation) <= STEP;
    }

    /** A thing names all floors from which it is seen, and lies on the highest of them that is not above it. */
    public boolean holds(FoundryHeight thing) {
        if (!id().isEmpty() && !thing.levels().isEmpty()) {
            List<Double> named = thing.levels().stream()
                    .map(levels::get)
                    .filter(Objects::nonNull)
                    .sorted()
                    .toList();
            return thing.levels().contains(id())
                    && elevation
                            == named.stream()
                                    .filter(at -> at - STEP <= thing.meters())
                                    .reduce(named.getFirst(), Math::max);
        }
        return thing.meters() >= from && thing.meters() < to;
    }

    /** Whether the background covers it. */
    boolean isUnderground(FoundryHeight thing) {
        return !bottomless && thing.meters() < Math.min(0, elevation - (elevation < 0 ? STEP : 0));
    }
}
