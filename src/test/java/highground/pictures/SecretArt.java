package highground.pictures;

import highground.app.Games;
import highground.board.Backdrop;
import highground.board.Board;
import highground.board.Doors;
import highground.board.Floor;
import highground.board.Floors;
import highground.board.Layout;
import highground.board.Material;
import highground.board.Tile;
import highground.board.Wall;
import highground.combat.Encounter;
import highground.combat.Outcome;
import highground.combat.Referee;
import highground.combat.commands.CommandBatch;
import highground.combat.figure.Figure;
import highground.combat.figure.Profile;
import highground.combat.figure.Side;
import highground.combat.seen.Fog;
import highground.forms.Values;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Meters;
import highground.geometry.Point;
import highground.geometry.Segment;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A seeded map under fog, whose picture can be painted in any color wherever the players must not see it. */
public record SecretArt(int seed) {
    public static final int CASES = 30;
    public static final int ROWS = 6;
    public static final int RED = 0xff0000;
    public static final int BLUE = 0x0000ff;
    public static final int GRAY = 0x808080;

    private enum Edge {
        WALL,
        CURTAIN,
        BRUSH,
        BRUSHED_WALL,
        THROUGH_AIR
    }

    private Edge edge() {
        return Edge.values()[seed % 5];
    }

    /** A small picture is enlarged, a wide one has tiles, and the widest has a preview of an eighth of its size. */
    public int columns() {
        return List.of(12, 12, 44, 130, 44, 130).get(seed / 5);
    }

    private int cellPixels() {
        return seed < 5 ? 19 : 70;
    }

    public boolean hasTiles() {
        return seed < 20;
    }

    /** At any angle, and from edge to edge. The secret lies on its negative side. */
    private Segment line() {
        Random random = new Random(31L * seed + 7);
        Point through = new Point(5 + 2 * random.nextDouble(), 2.5 + random.nextDouble());
        double angle = seed % 7 == 0 ? Math.PI / 2 : Math.toRadians(12 + 156 * random.nextDouble());
        through = seed % 7 == 0 ? new Point(7, 3) : through;
        double up = through.y() / Math.sin(angle);
        double down = (ROWS - through.y()) / Math.sin(angle);
        return Segment.of(through.x() - up * Math.cos(angle), 0, through.x() + down * Math.cos(angle), ROWS);
    }

    private CellSet nearSide() {
        Segment line = line();
        return CellSet.where(new Block(0, 0, columns(), ROWS), (x, y) -> line.offset(new Cell(x, y).center()) > 0);
    }

    /** In its own home folder. Takes the picture's colors on the players' side and beyond. */
    public Encounter encounter(Path home, int near, int far) throws IOException {
        Segment line = line();
        CellSet brushed = nearSide();
        boolean walled = edge() != Edge.BRUSH && (edge() != Edge.THROUGH_AIR || seed % 2 == 0);
        Predicate<Point> open = walled ? at -> line.offset(at) >= 0 : at -> brushed.contains(at.cell());
        double pixel = 1.0 / cellPixels();
        Point corner = new Point(-0.3 * (seed % 3), -0.2 * (seed % 2));
        int width = (columns() + 1) * cellPixels();
        int height = (ROWS + 1) * cellPixels();
        byte[] png = TestPictures.of("png", width, height, (x, y) -> {
            Point at = corner.plus(x * pixel, y * pixel);
            return open.test(at)
                            || open.test(at.plus(pixel, 0))
                            || open.test(at.plus(0, pixel))
                            || open.test(at.plus(pixel, pixel))
                    ? near
                    : far;
        });
        String name = new PictureStore(home.resolve("pictures")).add(new ByteArrayInputStream(png));
        if (!hasTiles()) {
            // A file in the folder's place: as on a full disk, or before they are cut.
            Files.createFile(home.resolve("pictures/tiles"));
        }
        Board board = Board.blank(columns(), ROWS, Material.NONE)
                .withWalls(
                        walled
                                ? List.of(new Wall(line, edge() == Edge.CURTAIN ? Wall.Kind.CURTAIN : Wall.Kind.WALL))
                                : List.of())
                .withBackdrop(new Backdrop(name, width, height, corner, columns() + 1, ROWS + 1));
        Cell stand = new Cell(
                1, line.offset(new Cell(1, 0).center()) > line.offset(new Cell(1, ROWS - 1).center()) ? 0 : ROWS - 1);
        Encounter map = Encounter.on("Cave", Games.all().usual(), Layout.of(board));
        Fog.Part part = new Fog.Part(brushed, Doors.CLOSED);
        if (edge() == Edge.THROUGH_AIR) {
            Board gallery = Board.of(
                    columns(), ROWS, (x, y) -> stand.equals(new Cell(x, y)) ? Tile.of(Material.WOOD) : Tile.AIR);
            map = map.withFloors(new Floors(
                    List.of(map.floors().get(0), new Floor("Gallery", Meters.of(3), Layout.of(gallery))), List.of()));
        }
        Encounter peopled = map.withFigures(List.of(Figure.of(
                        "ana",
                        Profile.of("Ana", Side.PARTY, Values.NONE),
                        stand.on(map.floors().count() - 1))))
                .withFog(
                        edge() == Edge.WALL || edge() == Edge.CURTAIN
                                ? new Fog(Fog.Mode.SIGHT, List.of())
                                : new Fog(
                                        Fog.Mode.BRUSH,
                                        Collections.nCopies(map.floors().count(), part)));
        return ((Outcome.Accepted) Referee.resolve(peopled, new CommandBatch())).next();
    }

    /** Waits until the picture is as sharp as it will get. */
    public static void sharpen(PictureStore pictures, Encounter encounter) throws IOException {
        pictures.picture(encounter.floors().pictures().getFirst().picture())
                .orElseThrow()
                .sharpen();
    }

    public static Stream<SecretArt> all() {
        return IntStream.range(0, CASES).mapToObj(SecretArt::new);
    }
}
