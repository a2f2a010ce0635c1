package highground.importers;

import highground.board.Layout;
import highground.forms.Refusal;
import highground.geometry.Point;
import highground.pictures.PictureHeader;
import highground.pictures.PictureStore;
import java.io.IOException;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Reads one Foundry VTT scene of any generation, told by its shape. Lengths are in pixels of the padded canvas. */
final class FoundryScene {
    private static final double USUAL_PADDING = 0.25;
    private static final double USUAL_SQUARE = 100;

    private final Part scene;
    private final Source source;
    private final Choices scenes;
    private final Part grid;
    private final FoundryScale scale;
    private final List<FoundryWall> walls;
    private final List<FoundryFloor> floors;

    FoundryScene(Part scene, Source source, Choices scenes) {
        this.scene = scene;
        this.source = source;
        this.scenes = scenes;
        grid = scene.get("grid");
        int kind = grid.peek("type").or(scene.get("gridType")).whole(1);
        Refusal.unless(kind == 0 || kind == 1, "Its grid is hexagonal, and Highground plays on squares.");
        scale = new FoundryScale(
                grid.peek("distance").or(scene.get("gridDistance")).number(5),
                grid.peek("units").or(scene.get("gridUnits")).text());
        walls = scene.get("walls").list().stream()
                .map(wall -> FoundryWall.of(wall, scale))
                .toList();
        floors = FoundryFloor.of(scene, walls, scale);
    }

    static boolean recognizes(Part record) {
        return record.has("walls") && record.has("grid");
    }

    OpenedMap open() {
        FoundryFloor ground = Collections.min(floors, Comparator.comparingDouble(floor -> Math.abs(floor.elevation())));
        return open(floors.indexOf(ground));
    }

    private OpenedMap open(int number) {
        FoundryFloor floor = floors.get(number);
        Report report = new Report("Foundry VTT scene");
        Part size = grid.isObject() ? grid.get("size") : grid;
        double square = size.isPresent() ? size.positive() : USUAL_SQUARE;
        String path = floor.picture()
                .or(scene.get("background").peek("src"))
                .or(scene.get("img"))
                .text();
        Optional<PictureStore.Stored> picture = picture(path, report);
        Frame frame = frame(square, picture.map(PictureStore.Stored::header));

        WallPlan plan = new WallPlan(report.ground(frame, picture, Source.oneLine(Source.fileName(path)))
                .withCellWidth(scale.cellWidth(report)));
        List<FoundryWall> here = walls.stream().filter(floor::holds).toList();
        here.forEach(wall -> wall.addTo(plan, frame, square, floor.elevation()));
        Layout layout = plan.layout(report);

        report.leftOut(walls.size() - here.size(), "wall", " of other floors.");
        report.leftOut(
                here.stream().filter(wall -> wall.kind().isEmpty()).count(),
                "wall",
                " stopping neither movement nor sight.");
        report.leftOut(
                here.stream().filter(FoundryWall::oneWay).count(),
                "one-way wall",
                ": here a wall works from both sides.");
        report.leftOut(
                here.stream().filter(FoundryWall::limited).count(),
                "terrain wall",
                ": here the first one stops sight, not the second.");
        report.leftOut(scene.get("tiles").count(), "tile", " (roofs or furniture), so the picture may look bare.");
        report.leftOut(scene.get("lights").count(), "light", ": Highground has no lamps.");
        for (String thing : List.of("token", "note", "drawing", "sound")) {
            report.leftOut(scene.get(thing + "s").count(), thing, ".");
        }
        return report.on(
                source.encounter(scene.get("name").text(), layout),
                scenes,
                new Choices(floors.stream().map(FoundryFloor::name).toList(), number, this::open));
    }

    private Optional<PictureStore.Stored> picture(String path, Report report) {
        try {
            return source.pictureBeside(path, report);
        } catch (IOException unwritable) {
            throw MapFiles.notCopied(unwritable);
        }
    }

    private Frame frame(double square, Optional<PictureHeader> picture) {
        double width = side(scene.get("width"), picture.map(PictureHeader::width));
        double height = side(scene.get("height"), picture.map(PictureHeader::height));
        double padding = scene.get("padding").number(USUAL_PADDING);
        Part background = scene.get("background");
        double shiftX = background.peek("offsetX").or(scene.get("shiftX")).number(0);
        double shiftY = background.peek("offsetY").or(scene.get("shiftY")).number(0);
        return new Frame(
                new Point(
                        margin(width, padding, square) - shiftX / square,
                        margin(height, padding, square) - shiftY / square),
                width / square,
                height / square);
    }

    /** A scene that states no size takes its picture's. */
    private static double side(Part stated, Optional<Integer> ofPicture) {
        return stated.isPresent() || ofPicture.isEmpty() ? stated.positive() : ofPicture.get();
    }

    /** In squares. Foundry multiplies by the reciprocal, and plain division comes out a whole square less at times. */
    private static double margin(double side, double padding, double square) {
        return Math.ceil((padding * side) * (1 / square));
    }
}
