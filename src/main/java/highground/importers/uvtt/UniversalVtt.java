package highground.importers.uvtt;

import highground.board.Board;
import highground.board.Doors;
import highground.board.Layout;
import highground.board.Lighting;
import highground.board.Material;
import highground.board.Wall;
import highground.geometry.Block;
import highground.geometry.Point;
import highground.geometry.Polygon;
import highground.geometry.Segment;
import highground.importers.ImportReport;
import highground.importers.ImportedLamps;
import highground.importers.JsonPart;
import highground.importers.OpenedMap;
import highground.importers.PicturePlacement;
import highground.importers.SourceFile;
import highground.importers.WallCleanup;
import highground.pictures.PictureStore;
import highground.pictures.UnusablePicture;
import highground.pictures.decoding.PictureHeader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Reads the Universal VTT files of Dungeondraft, Dungeon Alchemist, Arkenforge and others. Lengths are in squares. */
public final class UniversalVtt {
    private static final int LONGEST_PATH = 1_000;
    private static final double WIDEST_GAP = 0.5;
    private static final double ON_THE_RING = 0.2;

    /** An area. Anything larger could be a closet. */
    private static final double LARGEST_PILLAR = 0.9;

    private final JsonPart map;
    private final SourceFile source;
    private final ImportReport report = new ImportReport("Universal VTT map");

    public UniversalVtt(JsonPart map, SourceFile source) {
        this.map = map;
        this.source = source;
    }

    public static boolean recognizes(JsonPart record) {
        return record.peek("resolution").isObject();
    }

    public OpenedMap open() throws IOException {
        JsonPart resolution = map.get("resolution");
        JsonPart origin = resolution.get("map_origin");
        JsonPart size = resolution.get("map_size");
        PicturePlacement frame = new PicturePlacement(
                new Point(origin.get("x").number(0), origin.get("y").number(0)),
                size.get("x").positive(),
                size.get("y").positive());
        double square = resolution.get("pixels_per_grid").number(0);

        // The walls come first, so that a file that is refused leaves no picture in the store.
        WallCleanup plan = new WallCleanup(Board.blank(frame.columns(), frame.rows(), Material.NONE));
        addLines(map.get("line_of_sight"), frame, plan, _ -> Wall.Kind.WALL);
        addObjects(frame, plan);
        addPortals(frame, plan);
        Layout layout = plan.layout(report);
        List<Wall> walls = layout.board().walls();
        report.unsureOf(walls.stream()
                .filter(wall -> wall.kind() == Wall.Kind.WINDOW)
                .map(Wall::line)
                .toList());
        Lighting lighting = ImportedLamps.ofUniversalVtt(map, frame, report);

        String image = map.get("image").text();
        String path = image.length() <= LONGEST_PATH && !image.startsWith("data:") && image.contains(".") ? image : "";
        Optional<PictureStore.Stored> picture = image.equals(path) ? Optional.empty() : embedded(image);
        if (picture.isEmpty()) {
            picture = source.pictureBeside(path, report);
        }
        picture.ifPresent(stored -> warnOfStretch(stored.header(), frame, square));
        Board board = report.ground(frame, picture, SourceFile.oneLine(SourceFile.fileName(path)))
                .withWalls(walls)
                .withLighting(lighting);
        return report.on(source.encounter("", new Layout(board, layout.doors())));
    }

    private static void addLines(
            JsonPart lines, PicturePlacement frame, WallCleanup plan, Function<List<Point>, Wall.Kind> kindOf) {
        for (JsonPart line : lines.list()) {
            List<Point> points = line.list().stream().map(JsonPart::point).toList();
            Wall.Kind kind = kindOf.apply(points);
            for (int i = 1; i < points.size(); i++) {
                plan.wall(frame.onBoard(points.get(i - 1), points.get(i)), kind);
            }
        }
    }

    /** Arkenforge files its rooms as objects, and a room must stay in the fog until it is entered. */
    private void addObjects(PicturePlacement frame, WallCleanup plan) {
        List<Point> jambs = map.get("portals").list().stream()
                .limit(WallCleanup.MAX_DOORWAYS)
                .flatMap(portal -> portal.get("bounds").list().stream().limit(2))
                .map(JsonPart::point)
                .toList();
        double largest = isArkenforge() ? LARGEST_PILLAR : Double.MAX_VALUE;
        addLines(
                map.get("objects_line_of_sight"),
                frame,
                plan,
                points -> isRing(points) && new Polygon(points).area() <= largest && !hasDoor(points, jambs)
                        ? Wall.Kind.OBJECT
                        : Wall.Kind.WALL);
    }

    private static boolean isRing(List<Point> points) {
        return points.size() > 3 && points.getFirst().distanceTo(points.getLast()) < WIDEST_GAP;
    }

    private static boolean hasDoor(List<Point> ring, List<Point> jambs) {
        Block around = new Polygon(ring).block().grown(1);
        return jambs.stream()
                        .filter(jamb -> around.contains(jamb.cell()))
                        .filter(jamb -> IntStream.range(1, ring.size())
                                .anyMatch(
                                        i -> new Segment(ring.get(i - 1), ring.get(i)).distanceTo(jamb) < ON_THE_RING))
                        .count()
                >= 2;
    }

    private boolean isArkenforge() {
        return map.get("software").text().toLowerCase(Locale.ROOT).contains("arkenforge");
    }

    private void addPortals(PicturePlacement frame, WallCleanup plan) {
        // A portal that is not closed is an open door to Arkenforge, and a window to the others.
        boolean standOpen = isArkenforge();
        for (JsonPart portal : map.get("portals").list()) {
            List<JsonPart> ends = portal.get("bounds").list();
            if (ends.size() < 2) {
                throw portal.get("bounds").wrong("the two ends of a door");
            }
            boolean closed = portal.get("closed").flag(true);
            plan.doorway(
                    frame.onBoard(ends.getFirst().point(), ends.getLast().point()),
                    closed || standOpen ? Wall.Kind.DOOR : Wall.Kind.WINDOW,
                    closed ? Doors.State.CLOSED : Doors.State.OPEN);
        }
    }

    private Optional<PictureStore.Stored> embedded(String image) throws IOException {
        try {
            String code = image.startsWith("data:") ? image.substring(image.indexOf(',') + 1) : image;
            return Optional.of(source.pictures()
                    .take(new ByteArrayInputStream(Base64.getMimeDecoder().decode(code))));
        } catch (UnusablePicture unusable) {
            report.leftOut("The picture in the file, which " + unusable.reason() + ".");
        } catch (IllegalArgumentException notBase64) {
            report.leftOut("The picture in the file, which is damaged.");
        }
        return Optional.empty();
    }

    private void warnOfStretch(PictureHeader picture, PicturePlacement frame, double square) {
        if (square > 0
                && Math.max(
                                Math.abs(picture.width() - frame.width() * square),
                                Math.abs(picture.height() - frame.height() * square))
                        > 1) {
            report.leftOut("The picture is not the size that the file states, so it was stretched over the grid.");
        }
    }
}
