package highground.importers;

import highground.geometry.Meters;
import java.util.ArrayList;
import java.util.List;

/**
 * One of the floors that lie on top of each other in a Foundry scene.
 *
 * @param level its id, where the scene lists its floors; else empty
 * @param elevation in meters
 * @param picture the path of a picture of its own, if it has one
 */
record FoundryFloor(String name, String level, double elevation, Part picture) {
    /** In meters. Walls that begin nearer than this above a floor stand on that floor. */
    private static final double STORY = 2;

    /** At least one. */
    static List<FoundryFloor> of(Part scene, List<FoundryWall> walls, FoundryScale scale) {
        List<FoundryFloor> floors = new ArrayList<>();
        for (Part level : scene.get("levels").list()) {
            String name = Source.oneLine(level.get("name").text());
            floors.add(new FoundryFloor(
                    name.isEmpty() ? "Floor " + (floors.size() + 1) : name,
                    level.get("_id").text(),
                    scale.meters(level.get("elevation").peek("bottom").bound(0)),
                    level.get("background").peek("src")));
        }
        return floors.isEmpty() ? byHeight(walls) : floors;
    }

    private static List<FoundryFloor> byHeight(List<FoundryWall> walls) {
        List<Double> elevations = new ArrayList<>();
        for (double foot :
                walls.stream().mapToDouble(FoundryFloor::foot).sorted().toArray()) {
            if (elevations.isEmpty() || foot - elevations.getLast() >= STORY) {
                elevations.add(foot);
            } else if (foot == 0) {
                elevations.set(elevations.size() - 1, 0.0);
            }
        }
        return (elevations.isEmpty() ? List.of(0.0) : elevations)
                .stream()
                        .map(at -> new FoundryFloor(
                                at == 0 ? "Ground floor" : "Floor at " + Meters.of(at), "", at, new Part(null, "")))
                        .toList();
    }

    /** A wall without a bottom, or with one so deep that it means none, stands on the ground or in a cellar below. */
    private static double foot(FoundryWall wall) {
        if (wall.top() > 0 && wall.bottom() < -30) {
            return 0;
        }
        return Double.isFinite(wall.bottom()) ? wall.bottom() : wall.top() - STORY;
    }

    boolean holds(FoundryWall wall) {
        if (!level.isEmpty() && !wall.levels().isEmpty()) {
            return wall.levels().contains(level);
        }
        return wall.bottom() < elevation + STORY && wall.top() > elevation;
    }
}
