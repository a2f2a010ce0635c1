package highground.importers;

import highground.board.Landmark;
import highground.board.Layout;
import highground.forms.Refusal;
import highground.geometry.Point;
import highground.pictures.PictureHeader;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Reads one Foundry VTT scene of any generation, told by its shape. Lengths are in pixels of the padded canvas. */
final class FoundryScene {
    private static final double USUAL_PADDING = 0.25;
    private static final double USUAL_SQUARE = 100;
    /** The Compendium Folders module keeps each folder of a pack as an empty scene of this name. */
    private static final String FOLDER_PLACEHOLDER = "#[CF_tempEntity]";

    private final Part scene;
    private final Source source;
    private final Choices scenes;
    private final Part grid;
    private final boolean gridless;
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
        gridless = kind == 0;
        scale = new FoundryScale(
                grid.peek("distance").or(scene.get("gridDistance")).number(5),
                grid.peek("units").or(scene.get("gridUnits")).text());
        walls = scene.get("walls").list().stream()
                .map(wall -> FoundryWall.of(wall, scale))
                .toList();
        floors = FoundryFloor.of(scene, walls, scale);
    }

    static boolean recognizes(Part record) {
        return record.has("walls")
                && record.has("grid")
                && !record.get("name").text().equals(FOLDER_PLACEHOLDER);
    }

    /** Opens the floor that Foundry would, or else the one nearest the ground. */
    OpenedMap open() {
        String initial = scene.get("initialLevel").text();
        FoundryFloor first = floors.stream()
                .filter(floor -> !initial.isEmpty() && floor.id().equals(initial))
                .findFirst()
                .orElseGet(() ->
                        Collections.min(floors, Comparator.comparingDouble(floor -> Math.abs(floor.elevation()))));
        return open(floors.indexOf(first));
    }

    private OpenedMap open(int number) {
        FoundryFloor floor = floors.get(number);
        Report report = new Report("Foundry VTT scene");
        Part size = grid.isObject() ? grid.get("size") : grid;
        double square = size.isPresent() ? size.positive() : USUAL_SQUARE;
        FoundryArt art = new FoundryArt(scene, floor, tiles(report), source, report);
        Frame frame = frame(square, art.backgroundSize());

        WallPlan plan = new WallPlan(
                report.ground(frame, art.picture(frame, square), art.wanted()).withCellWidth(scale.cellWidth(report)));
        List<FoundryWall> here = walls.stream().filter(floor::holds).toList();
        here.forEach(wall -> wall.addTo(plan, frame, square, floor.groundAt(wall)));
        Layout layout = plan.layout(report);
        report.leftOut(walls.size() - here.size(), "wall", " of other floors.");
        FoundryLosses.ofWalls(here, report);

        List<Landmark> notes =
                new FoundryNotes(frame, square).read(scene.get("notes").items(), floor, scale, report);
        FoundryLosses.ofScene(scene, floor, report);
        if (gridless) {
            report.leftOut("Movement without a grid: here the map has squares.");
        }
        return report.on(
                source.encounter(scene.get("name").text(), layout).withLandmarks(notes),
                scenes,
                new Choices(floors.stream().map(FoundryFloor::name).toList(), number, this::open));
    }

    private List<FoundryTile> tiles(Report report) {
        boolean byAnchor = scene.get("levels").count() > 0;
        List<FoundryTile> tiles = scene.get("tiles").items().stream()
                .flatMap(tile -> FoundryTile.of(tile, scale, byAnchor).stream())
                .toList();
        report.leftOut(scene.get("tiles").count() - tiles.size(), "tile", " without a picture or a place.");
        return tiles;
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
