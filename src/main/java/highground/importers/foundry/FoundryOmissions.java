package highground.importers.foundry;

import highground.importers.ImportReport;
import highground.importers.JsonPart;
import java.util.List;
import java.util.function.Predicate;

/** Tells the report what a Foundry scene holds that has no place here, or works in another way. */
final class FoundryOmissions {
    private FoundryOmissions() {}

    static void ofWalls(List<FoundryWall> walls, ImportReport report) {
        report.leftOut(count(walls, wall -> wall.kind().isEmpty()), "wall", " stopping neither movement nor sight.");
        report.leftOut(count(walls, FoundryWall::oneWay), "one-way wall", ": here a wall works from both sides.");
        report.leftOut(
                count(walls, FoundryWall::limited),
                "terrain wall",
                ": here the first one stops sight, though an outlined object itself shows.");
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

    /** Takes how many of its regions and drawings were read as stairs. */
    static void ofScene(JsonPart scene, int regions, int drawings, ImportReport report) {

        report.leftOut(scene.get("regions").count() - regions, "region", ", such as traps or rough ground.");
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
