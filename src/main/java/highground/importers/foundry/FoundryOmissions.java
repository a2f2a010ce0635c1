package highground.importers.foundry;

import highground.importers.ImportReport;
import highground.importers.JsonPart;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Tells the report what a Foundry scene holds that has no place here, or works in another way. */
final class FoundryOmissions {
    private FoundryOmissions() {}

    static void ofWalls(List<FoundryWall> walls, FoundryFloor floor, ImportReport report) {
        report.leftOut(
                count(
                        walls,
                        wall -> wall.isLow(floor.heightOf(wall))
                                && Math.abs(floor.heightOf(wall).value() - 1) > 0.11),
                "low wall",
                " of another height: here it is 1 m high.");
        report.leftOut(
                count(walls, wall -> wall.kind().isPresent() && wall.lightDiffers()),
                "wall",
                " that stops only one of sight and light: here light goes where sight does.");
        report.leftOut(count(walls, wall -> wall.kind().isEmpty()), "wall", " stopping neither movement nor sight.");
        report.leftOut(count(walls, FoundryWall::oneWay), "one-way wall", ": here a wall works from both sides.");
        report.leftOut(
                count(walls, FoundryWall::limited),
                "terrain wall",
                ": here the first one stops sight, though an outlined object itself shows, and light passes.");
        report.leftOut(
                count(walls, FoundryWall::byDistance), "proximity wall", ": here seen through from any distance.");
        report.leftOut(
                count(walls, FoundryWall::isClearSecret), "see-through secret door", ": here it looks like a wall.");
        report.leftOut(
                count(walls, FoundryWall::isLooseDoor),
                "door",
                " that can be walked through when closed: here it must be opened.");
    }

    private static long count(List<FoundryWall> walls, Predicate<FoundryWall> which) {
        return walls.stream().filter(which).count();
    }

    static void ofFloor(FoundryFloor floor, JsonPart scene, ImportReport report) {
        if (!floor.level()
                .peek("foreground")
                .peek("src")
                .or(scene.get("foreground"))
                .text()
                .isEmpty()) {
            report.leftOut("The foreground picture, which would cover what is underneath.");
        }
    }

    /** Takes the regions that were not read, and the number of those that could not be. */
    static void ofRegions(List<FoundryRegion> regions, int broken, ImportReport report) {
        regions.stream()
                .collect(Collectors.groupingBy(FoundryOmissions::purpose, TreeMap::new, Collectors.counting()))
                .forEach((purpose, count) -> report.leftOut(count, "region", purpose));
        report.leftOut(broken, "region", " without a shape that can be read.");
    }

    private static String purpose(FoundryRegion region) {
        if (region.switchedOff()) {
            return " switched off.";
        } else if (region.does("changeLevel")
                .anyMatch(change -> change.peek("movementActions").count() > 0)) {
            return " for jumping or flying between floors: here that works at any edge.";
        } else if (region.does("changeLevel").findAny().isPresent()) {
            return " of stairs to a floor that is not on this map.";
        } else if (region.does("teleportToken").findAny().isPresent()) {
            return " for teleporting within a floor, or to another scene.";
        } else if (region.does("modifyMovementCost").findAny().isPresent()) {
            return " of rough ground: paint it under Edit map, Terrain.";
        } else if (region.does("defineSurface").findAny().isPresent()) {
            return " for a roof or a ceiling.";
        }
        return region.does("adjustDarknessLevel").findAny().isPresent()
                ? " of another darkness."
                : ", such as a trap or a script.";
    }

    /** Takes how many of its drawings were read as stairs. */
    static void ofScene(JsonPart scene, long drawings, ImportReport report) {
        for (String thing : List.of("token", "drawing", "sound", "template")) {
            report.leftOut(scene.get(thing + "s").count() - (thing.equals("drawing") ? drawings : 0), thing, ".");
        }
        if (!scene.get("weather").text().isEmpty()) {
            report.leftOut("The weather.");
        }
        if (!scene.get("playlist").text().isEmpty()) {
            report.leftOut("The playlist.");
        }
        if (!scene.get("journal").text().isEmpty()) {
            report.leftOut("The scene’s journal entry.");
        }
    }
}
