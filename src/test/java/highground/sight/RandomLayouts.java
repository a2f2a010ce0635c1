package highground.sight;

import highground.board.Board;
import highground.board.Doors;
import highground.board.Layout;
import highground.board.Material;
import highground.board.Terrain;
import highground.board.Tile;
import highground.board.Wall;
import highground.geometry.Point;
import highground.geometry.Segment;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;

/** Seeded maps that are full of what sight finds hard: crossing walls, shared corners, walls through cell centers. */
public final class RandomLayouts {
    /** An outline shows farther than the cells that are seen, so it has tests of its own. */
    private static final Wall.Kind[] KINDS = EnumSet.complementOf(EnumSet.of(Wall.Kind.OBJECT, Wall.Kind.FOLIAGE))
            .toArray(Wall.Kind[]::new);

    private RandomLayouts() {}

    public static Layout of(Random random, int columns, int rows) {
        int clutter = random.nextInt(4) * 5;
        int hills = random.nextInt(3);
        Board board = Board.of(columns, rows, (x, y) -> {
            Terrain terrain = random.nextInt(100) < clutter ? pick(random, Terrain.values()) : Terrain.OPEN;
            int ground = hills * ((x / 4 * 7 + y / 3 * 5) % 4 - 1) + (hills == 2 && random.nextInt(9) == 0 ? 3 : 0);
            return Tile.of(Material.STONE).withTerrain(terrain).withGround(ground);
        });
        List<Wall> walls = new ArrayList<>();
        Doors doors = Doors.CLOSED;
        int grain = pick(random, new Integer[] {1, 1, 2, 10, 1000});
        Point last = point(random, columns, rows, grain);
        for (int count = random.nextInt(columns * rows / 10); count > 0; count--) {
            Point from = random.nextInt(3) == 0 ? point(random, columns, rows, grain) : last;
            double dx = (double) random.nextInt(-4 * grain, 4 * grain + 1) / grain;
            double dy = (double) random.nextInt(-4 * grain, 4 * grain + 1) / grain;
            int shape = random.nextInt(3);
            last = from.plus(shape == 0 ? 0 : dx, shape == 1 ? 0 : dy);
            Wall wall = new Wall(new Segment(from, last), random.nextBoolean() ? Wall.Kind.WALL : pick(random, KINDS));
            walls.add(wall);
            if (wall.kind() == Wall.Kind.DOOR || wall.kind() == Wall.Kind.GATE) {
                doors = doors.with(wall.line(), pick(random, Doors.State.values()));
            }
        }
        return new Layout(board.withWalls(walls), doors);
    }

    private static Point point(Random random, int columns, int rows, int grain) {
        return new Point(
                (double) random.nextInt(columns * grain) / grain, (double) random.nextInt(rows * grain) / grain);
    }

    public static <T> T pick(Random random, T[] options) {
        return options[random.nextInt(options.length)];
    }
}
