package highground.paint.ground;

import highground.board.Board;
import highground.board.Daylight;
import highground.board.Doors;
import highground.board.Lamp;
import highground.board.Layout;
import highground.board.Light;
import highground.board.Wall;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Segment;
import highground.paint.CellPen;
import highground.paint.PixelRect;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** All that decides how the ground looks. */
public record GroundInputs(Layout layout, boolean forGm, boolean highContrast) {
    /** How many cells away a tile or wall can still change a pixel. */
    private static final int REACH = 2;

    static {
        // Java 2D only fills arrays here; left alone, it would start a second window toolkit beside JavaFX.
        System.setProperty("java.awt.headless", "true");
    }

    /** The patch's pixels without the walls, as premultiplied ARGB. They are clear where a picture shows through. */
    int[] paintSurface(PixelRect patch) {
        Board board = layout.board();
        int[] pixels = new int[patch.width() * patch.height()];
        new SoilPainter(board, patch, highContrast, pixels).paint();
        CellPen.paintOn(pixels, patch, pen -> {
            paintThings(pen, patch.cells().grown(1).within(board.block()));
            // Poor light has a look of its own.
            if (board.daylight() != Daylight.DAY && board.lighting().light() == Light.BRIGHT) {
                int tint = board.daylight() == Daylight.DUSK ? 0x4a2046 : 0x081238;
                int depth = (board.daylight() == Daylight.DUSK ? 0x48 : 0x78) / (highContrast ? 2 : 1);
                pen.fill(surface(patch), (depth << 24) | tint);
            }
            board.lighting().lamps().stream()
                    .filter(lamp -> patch.cells().grown(1).contains(lamp.at().cell()) && (forGm || !lamp.baked()))
                    .forEach(lamp -> pen.at(lamp.at().x(), lamp.at().y(), 0, () -> paintLamp(pen, lamp)));
        });
        return pixels;
    }

    private static void paintLamp(CellPen pen, Lamp lamp) {
        if (lamp.baked()) {
            pen.draw(CellPen.disc(0, 0, 0.2), 0xc0ffe2a8, 0.035);
            return;
        }
        for (int ring = 0; ring < 8; ring++) {
            pen.fill(CellPen.disc(0, 0, 0.5 - 0.045 * ring), 0x12000000 | lamp.color());
        }
        pen.solid(CellPen.disc(0, 0, 0.17), 0xff000000 | lamp.color(), 0xff2b2118);
        pen.fill(CellPen.disc(0, 0, 0.095), 0xfffff6dc);
    }

    /** @param all false for the doors alone */
    void paintWalls(PixelRect patch, int[] pixels, boolean all) {
        Block cells = patch.cells().grown(1);
        List<Wall> walls = drawn(layout.board().wallsNear(cells), all).stream()
                .filter(wall -> wall.line().block().overlaps(cells))
                .toList();
        if (!walls.isEmpty()) {
            CellPen.paintOn(pixels, patch, pen -> new WallPainter(pen, this).paint(walls));
        }
    }

    private static List<Wall> drawn(List<Wall> walls, boolean all) {
        return all ? walls : walls.stream().filter(Wall::isDoor).toList();
    }

    /** All but the air, through which the floor below shows with its own tint. */
    private Shape surface(PixelRect patch) {
        Board board = layout.board();
        Path2D surface = new Path2D.Double(Path2D.WIND_EVEN_ODD);
        surface.append(new Rectangle2D.Double(0, 0, board.columns(), board.rows()), false);
        CellSet air = board.summary().air();
        patch.cells().within(air.block()).cells().stream()
                .filter(air::contains)
                .forEach(cell -> surface.append(new Rectangle2D.Double(cell.x(), cell.y(), 1, 1), false));
        return surface;
    }

    private void paintThings(CellPen pen, Block cells) {
        Board board = layout.board();
        LitterPainter litter = new LitterPainter(pen);
        ReliefPainter relief = new ReliefPainter(pen, board);
        PropPainter props = new PropPainter(pen, board);
        List<Cell> all = cells.cells();
        for (Cell cell : all) {
            litter.paint(board.tile(cell), cell.x(), cell.y());
            if (Neighborhood.isSlope(board.tile(cell)) && pen.cellPixels() >= 7) {
                relief.paintSlope(board.tile(cell), cell.x(), cell.y());
            }
        }
        if (pen.cellPixels() >= 4) {
            relief.paintEdges(cells);
        }
        all.forEach(cell -> props.paint(board.tile(cell), cell.x(), cell.y()));
    }

    /** Holds every cell that looks different with the other inputs, which are for a map of the same size. */
    CellSet changesFrom(GroundInputs other, boolean allWalls) {
        Board board = layout.board();
        Board before = other.layout.board();
        if (forGm != other.forGm
                || highContrast != other.highContrast
                || board.daylight() != before.daylight()
                || board.lighting().light() != before.lighting().light()
                || board.backdrop().isPresent() != before.backdrop().isPresent()) {
            return CellSet.of(board.block().grown(REACH));
        }
        Doors doors = layout.doors();
        Doors doorsBefore = other.layout.doors();
        List<CellSet> lines = Stream.of(
                        unshared(
                                        Set.copyOf(board.lighting().lamps()),
                                        Set.copyOf(before.lighting().lamps()))
                                .map(lamp -> Block.square(lamp.at().cell(), 1)),
                        wallsUnlike(drawn(board.walls(), allWalls), drawn(before.walls(), allWalls))
                                .map(wall -> wall.line().block()),
                        doors.equals(doorsBefore)
                                ? Stream.<Block>empty()
                                : Stream.concat(
                                                doors.states().keySet().stream(),
                                                doorsBefore.states().keySet().stream())
                                        .filter(door -> doors.state(door) != doorsBefore.state(door))
                                        .map(Segment::block),
                        unshared(doors.revealed(), doorsBefore.revealed()).map(Segment::block))
                .flatMap(Function.identity())
                .map(block -> CellSet.of(block.within(board.block().grown(1))))
                .toList();
        return CellSet.union(lines).plus(board.cellsUnlike(before).grown()).grown();
    }

    /** An edit leaves most of the list in place, so only its middle needs hashing. */
    private static Stream<Wall> wallsUnlike(List<Wall> a, List<Wall> b) {
        if (a.equals(b)) {
            return Stream.empty();
        }
        int shorter = Math.min(a.size(), b.size());
        int head = 0;
        while (head < shorter && a.get(head).equals(b.get(head))) {
            head++;
        }
        int tail = 0;
        while (head + tail < shorter && a.get(a.size() - 1 - tail).equals(b.get(b.size() - 1 - tail))) {
            tail++;
        }
        return unshared(
                new HashSet<>(a.subList(head, a.size() - tail)), new HashSet<>(b.subList(head, b.size() - tail)));
    }

    private static <T> Stream<T> unshared(Set<T> a, Set<T> b) {
        return Stream.concat(
                a.stream().filter(item -> !b.contains(item)), b.stream().filter(item -> !a.contains(item)));
    }
}
