package highground.importers.foundry;

import highground.board.Floor;
import highground.board.Floors;
import highground.board.Landmark;
import highground.board.Layout;
import highground.board.Link;
import highground.forms.Refusal;
import highground.geometry.Block;
import highground.geometry.CellSet;
import highground.geometry.Meters;
import highground.geometry.Point;
import highground.geometry.Unit;
import highground.importers.ImportReport;
import highground.importers.ImportedLamps;
import highground.importers.JsonPart;
import highground.importers.OpenedMap;
import highground.importers.PicturePlacement;
import highground.importers.SceneChoices;
import highground.importers.SourceFile;
import highground.importers.UpperFloors;
import highground.importers.WallCleanup;
import highground.pictures.collage.Layer;
import highground.pictures.decoding.PictureHeader;
import highground.storage.format.LongNames;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** Reads one Foundry VTT scene of any generation, told by its shape. Lengths are in pixels of the padded canvas. */
final class FoundryScene {
    private static final String FORMAT = "Foundry VTT scene";
    private static final double USUAL_PADDING = 0.25;
    private static final double USUAL_SQUARE = 100;
    /** The Compendium Folders module keeps each folder of a pack as an empty scene of this name. */
    private static final String FOLDER_PLACEHOLDER = "#[CF_tempEntity]";

    private final JsonPart scene;
    private final SourceFile source;
    private final SceneChoices scenes;
    private final IntFunction<OpenedMap> otherFloor;
    private final JsonPart grid;
    private final boolean gridless;
    private final FoundryScale scale;
    private final List<FoundryWall> walls;
    private final List<FoundryFloor> floors;

    private record Storey(PicturePlacement frame, Layout layout, List<Landmark> notes, List<Layer> art) {}

    FoundryScene(JsonPart scene, SourceFile source, SceneChoices scenes, IntFunction<OpenedMap> otherFloor) {
        this.otherFloor = otherFloor;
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

    static boolean recognizes(JsonPart record) {
        return record.has("walls")
                && record.has("grid")
                && !record.get("name").text().equals(FOLDER_PLACEHOLDER);
    }

    /** Opens all floors as one map. Floor 0 is the one that Foundry would open, or else the one nearest the ground. */
    OpenedMap open() {
        String initial = scene.get("initialLevel").text();
        FoundryFloor first = floors.stream()
                .filter(floor -> !initial.isEmpty() && floor.id().equals(initial))
                .findFirst()
                .orElseGet(this::ground);
        return floors.size() == 1
                ? open(0)
                : whyNotStacked(first)
                        .map(why -> open(floors.indexOf(first), Optional.of(why)))
                        .orElseGet(() -> stacked(first));
    }

    private FoundryFloor ground() {
        return Collections.min(floors, Comparator.comparingDouble(floor -> Math.abs(floor.elevation())));
    }

    private Optional<String> whyNotStacked(FoundryFloor first) {
        PicturePlacement frame =
                frame(square(), new FoundryArt(scene, first, List.of(), source, new ImportReport("")).backgroundSize());
        if (floors.stream()
                .anyMatch(floor -> Math.abs(floor.elevation() - first.elevation()) > Floor.FARTHEST_BASE.value())) {
            return Optional.of("floors lie at most " + Unit.METERS.show(Floor.FARTHEST_BASE) + " apart");
        }
        return Floors.excess(floors.size(), new Block(0, 0, frame.columns(), frame.rows()));
    }

    private OpenedMap stacked(FoundryFloor first) {
        List<FoundryFloor> order = Stream.concat(
                        Stream.of(first), floors.stream().filter(floor -> !floor.equals(first)))
                .toList();
        ImportReport report = new ImportReport(FORMAT, true);
        Storey main = read(first, Optional.empty(), report);
        List<FoundryRegion> regions = FoundryRegion.of(scene, scale, main.frame(), square());
        List<Floor> all = new ArrayList<>();
        List<Landmark> notes = new ArrayList<>();
        for (FoundryFloor floor : order) {
            ImportReport own = new ImportReport(FORMAT, true);
            Storey storey = all.isEmpty() ? main : read(floor, Optional.of(main.frame()), own);
            report.add(floor.name(), own);
            storey.notes().forEach(note -> notes.add(note.withAt(note.at().on(all.size()))));
            Layout layout =
                    floor.elevation() > ground().elevation() ? withAir(floor, storey, regions) : storey.layout();
            all.add(new Floor(
                    LongNames.fitted(floor.name()), Meters.of(floor.elevation() - first.elevation()), layout));
        }
        Floors unlinked = new Floors(all, List.of());
        if (unlinked.excess().isPresent()) {
            return open(floors.indexOf(first), unlinked.excess());
        }
        FoundryStairs stairs = new FoundryStairs(unlinked, order, scale);
        List<FoundryRegion> unread = regions.stream()
                .filter(region -> !stairs.add(region, regions) && order.stream().noneMatch(region::isSurfaceOf))
                .toList();
        long drawn = scene.peek("drawings").items().stream()
                .filter(drawing -> stairs.addDrawing(drawing, main.frame(), square()))
                .count();
        List<Link> links = stairs.links(report);
        report.found(all.size(), "floor");
        report.found(links.size(), "staircase");
        if (links.isEmpty()) {
            report.leftOut("Stairs: the file has none. Add them under Edit map, Floors.");
        }
        FoundryOmissions.ofRegions(unread, scene.get("regions").count() - regions.size(), report);
        FoundryOmissions.ofScene(scene, drawn, report);
        return opened(report, unlinked.withLinks(links), notes, floors.indexOf(first));
    }

    /** An upper floor lies where the scene says that it has a surface, and else where its art and its walls are. */
    private Layout withAir(FoundryFloor floor, Storey storey, List<FoundryRegion> regions) {
        CellSet stated = CellSet.union(regions.stream()
                .filter(region -> region.isSurfaceOf(floor))
                .map(region -> region.cells(storey.layout().board().block()))
                .toList());
        return stated.isEmpty()
                ? UpperFloors.withAir(storey.layout(), UpperFloors.covered(storey.art(), storey.frame(), square()))
                : UpperFloors.keeping(storey.layout(), stated);
    }

    OpenedMap open(int number) {
        return open(number, Optional.empty());
    }

    /** One floor alone, with the limit that keeps the others out, if there is one. */
    private OpenedMap open(int number, Optional<String> limit) {
        ImportReport report = new ImportReport(FORMAT);
        limit.ifPresent(why -> report.leftOut("The other floors, since " + why + "."));
        Storey storey = read(floors.get(number), Optional.empty(), report);
        List<FoundryRegion> regions = FoundryRegion.of(scene, scale, storey.frame(), square());
        FoundryOmissions.ofRegions(regions, scene.get("regions").count() - regions.size(), report);
        FoundryOmissions.ofScene(scene, 0, report);
        return opened(report, Floors.of(storey.layout()), storey.notes(), number);
    }

    private OpenedMap opened(ImportReport report, Floors map, List<Landmark> notes, int chosen) {
        if (gridless) {
            report.leftOut("Movement without a grid: here the map has squares.");
        }
        return report.on(
                source.encounter(scene.get("name").text(), map.get(0).layout())
                        .withFloors(map)
                        .withLandmarks(notes),
                scenes,
                new SceneChoices(
                        "Floor", floors.stream().map(FoundryFloor::name).toList(), chosen, otherFloor));
    }

    /** Takes the frame of the floor that was read first, if this is a further one. */
    private Storey read(FoundryFloor floor, Optional<PicturePlacement> shared, ImportReport report) {
        double square = square();
        FoundryArt art = new FoundryArt(scene, floor, tiles(report), source, report);
        PicturePlacement frame = shared.orElseGet(() -> frame(square, art.backgroundSize()));
        WallCleanup plan = new WallCleanup(report.ground(frame, art.picture(frame, square), art.wanted())
                .withCellWidth(scale.cellWidth(report))
                .withLighting(ImportedLamps.ofFoundry(scene, floor, scale, frame, square, report)));
        List<FoundryWall> here = walls.stream().filter(floor::holds).toList();
        here.forEach(wall -> wall.addTo(plan, frame, square, floor.heightOf(wall)));
        Layout layout = plan.layout(report);
        report.elsewhere(walls.size() - here.size(), "wall");
        FoundryOmissions.ofWalls(here, floor, report);
        List<Landmark> notes =
                new FoundryNotes(frame, square).read(scene.get("notes").items(), floor, scale, report);
        FoundryOmissions.ofFloor(floor, scene, report);
        return new Storey(frame, layout, notes, art.ownLayers());
    }

    private double square() {
        JsonPart size = grid.isObject() ? grid.get("size") : grid;
        return size.isPresent() ? size.positive() : USUAL_SQUARE;
    }

    private List<FoundryTile> tiles(ImportReport report) {
        boolean byAnchor = scene.get("levels").count() > 0;
        List<FoundryTile> tiles = scene.get("tiles").items().stream()
                .flatMap(tile -> FoundryTile.of(tile, scale, byAnchor).stream())
                .toList();
        report.leftOut(scene.get("tiles").count() - tiles.size(), "tile", " without a picture or a place.");
        return tiles;
    }

    private PicturePlacement frame(double square, Optional<PictureHeader> picture) {
        double width = side(scene.get("width"), picture.map(PictureHeader::width));
        double height = side(scene.get("height"), picture.map(PictureHeader::height));
        double padding = scene.get("padding").number(USUAL_PADDING);
        JsonPart background = scene.get("background");
        double shiftX = background.peek("offsetX").or(scene.get("shiftX")).number(0);
        double shiftY = background.peek("offsetY").or(scene.get("shiftY")).number(0);
        return new PicturePlacement(
                new Point(
                        margin(width, padding, square) - shiftX / square,
                        margin(height, padding, square) - shiftY / square),
                width / square,
                height / square);
    }

    /** A scene that states no size takes its picture's. */
    private static double side(JsonPart stated, Optional<Integer> ofPicture) {
        return stated.isPresent() || ofPicture.isEmpty() ? stated.positive() : ofPicture.get();
    }

    /** In squares. Foundry multiplies by the reciprocal, and plain division comes out a whole square less at times. */
    private static double margin(double side, double padding, double square) {
        return Math.ceil((padding * side) * (1 / square));
    }
}
