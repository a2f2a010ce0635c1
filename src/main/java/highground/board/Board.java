package highground.board;

import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Meters;
import highground.geometry.Point;
import highground.geometry.Segment;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An immutable map. An edit shares every row that it leaves alone, so a long history stays small. */
public final class Board {
    public static final int MAX_SIDE = 500;
    public static final int MAX_WALLS = 50_000;
    public static final Meters SMALLEST_CELL = Meters.of(0.5);
    public static final Meters USUAL_CELL = Meters.of(1.5);
    public static final Meters LARGEST_CELL = Meters.of(5);

    /** How many cells away a wall can still change a cell's {@link #middle}. */
    public static final int ROOM = 3;

    private final Tile[][] tiles;
    private final Meters cellWidth;
    private final List<Wall> walls;
    private final @Nullable Backdrop backdrop;
    private final Daylight daylight;
    private final Lighting lighting;
    private volatile @Nullable WallIndex index;
    private volatile @Nullable HeightSummary relief;

    /** Gives the tile for a cell. */
    @FunctionalInterface
    public interface Tiling {
        Tile at(int x, int y);
    }

    private Board(
            Tile[][] tiles,
            Meters cellWidth,
            List<Wall> walls,
            @Nullable Backdrop backdrop,
            Daylight daylight,
            Lighting lighting,
            @Nullable WallIndex index) {
        this.tiles = tiles;
        this.cellWidth = cellWidth;
        this.walls = walls;
        this.backdrop = backdrop;
        this.daylight = daylight;
        this.lighting = lighting;
        this.index = index;
    }

    /** Whoever takes a size from a user checks it against {@link #MAX_SIDE} first, and words the refusal. */
    public static Board of(int columns, int rows, Tiling tiling) {
        if (Math.min(columns, rows) < 1 || Math.max(columns, rows) > MAX_SIDE) {
            throw new IllegalArgumentException("A board of " + columns + " × " + rows + " cells");
        }
        Map<Tile, Tile> shared = new HashMap<>();
        Tile[][] tiles = new Tile[rows][columns];
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < columns; x++) {
                tiles[y][x] = shared.computeIfAbsent(tiling.at(x, y), tile -> tile);
            }
        }
        return new Board(tiles, USUAL_CELL, List.of(), null, Daylight.DAY, Lighting.DAY, null);
    }

    public static Board blank(int columns, int rows, Material material) {
        Tile tile = Tile.of(material);
        return of(columns, rows, (x, y) -> tile);
    }

    public int columns() {
        return tiles[0].length;
    }

    public int rows() {
        return tiles.length;
    }

    public Block block() {
        return new Block(0, 0, columns(), rows());
    }

    public boolean contains(Cell cell) {
        return block().contains(cell);
    }

    public Meters cellWidth() {
        return cellWidth;
    }

    public Tile tile(int x, int y) {
        return tiles[y][x];
    }

    public Tile tile(Cell cell) {
        return tiles[cell.y()][cell.x()];
    }

    /** The height of the highest of these cells, at which a figure covering them stands (B13). */
    public Meters height(Block cells) {
        return cells.cells().stream()
                .map(cell -> tile(cell).height())
                .max(Meters::compareTo)
                .orElseThrow();
    }

    public HeightSummary summary() {
        HeightSummary known = relief;
        if (known == null) {
            known = HeightSummary.of(this);
            relief = known;
        }
        return known;
    }

    public List<Wall> walls() {
        return walls;
    }

    /** Every wall that touches these cells, and some that only lie near, in the order of {@link #walls}. */
    public List<Wall> wallsNear(Block cells) {
        return index().near(cells);
    }

    /** Every wall that touches the line on the map, and some that only lie near. */
    public List<Wall> wallsNear(Segment line) {
        return index().near(line);
    }

    /**
     * The point that says which side of a wall a cell is on: its center, or, if a wall or a door runs through that, a
     * point just to the roomier side (B3).
     */
    public Point middle(Cell cell) {
        return index().cellCenters().of(cell);
    }

    private WallIndex index() {
        WallIndex known = index;
        if (known == null) {
            known = new WallIndex(walls, columns(), rows());
            index = known;
        }
        return known;
    }

    public boolean hasSecretDoor(Segment line) {
        return wallsNear(line.block()).stream()
                .anyMatch(wall -> wall.kind() == Wall.Kind.SECRET && wall.line().equals(line));
    }

    public boolean hasDoor(Segment line) {
        return wallsNear(line).stream()
                .anyMatch(wall -> wall.isDoor() && wall.line().equals(line));
    }

    public Optional<Backdrop> backdrop() {
        return Optional.ofNullable(backdrop);
    }

    public Daylight daylight() {
        return daylight;
    }

    public Lighting lighting() {
        return lighting;
    }

    public Board withLighting(Lighting next) {
        return new Board(tiles, cellWidth, walls, backdrop, daylight, next, index);
    }

    /** Takes the tiles of the block from the tiling. */
    public Board withTiles(Block cells, Tiling tiling) {
        Block inside = cells.within(block());
        Map<Tile, Tile> shared = new HashMap<>();
        Tile[][] next = tiles.clone();
        for (int y = inside.y(); y < inside.bottom(); y++) {
            for (int x = inside.x(); x < inside.right(); x++) {
                Tile tile = tiling.at(x, y);
                if (!tile.equals(tiles[y][x])) {
                    if (next[y] == tiles[y]) {
                        next[y] = tiles[y].clone();
                    }
                    next[y][x] = shared.computeIfAbsent(tile, same -> same);
                }
            }
        }
        return new Board(next, cellWidth, walls, backdrop, daylight, lighting, index);
    }

    public Board withWalls(List<Wall> next) {
        return new Board(tiles, cellWidth, List.copyOf(next), backdrop, daylight, lighting, null);
    }

    /** With some of another map's walls. Cells stay on the sides that they have there, whatever is left out. */
    public Board withWallsSeenOn(Board whole, List<Wall> seen) {
        Board next = withWalls(seen);
        next.index().cellCenters().follow(whole);
        return next;
    }

    /** Cut or grown at its right and bottom edges. Walls are left as they are. */
    public Board resized(int columns, int rows, Tile added) {
        Tile[][] next = of(columns, rows, (x, y) -> block().contains(x, y) ? tile(x, y) : added).tiles;
        return new Board(next, cellWidth, walls, backdrop, daylight, lighting, null);
    }

    public Board withCellWidth(Meters next) {
        return new Board(tiles, next, walls, backdrop, daylight, lighting, index);
    }

    public Board withBackdrop(@Nullable Backdrop next) {
        return new Board(tiles, cellWidth, walls, next, daylight, lighting, index);
    }

    public Board withDaylight(Daylight next) {
        return new Board(tiles, cellWidth, walls, backdrop, next, lighting, index);
    }

    /** The smallest block that holds every cell whose tile differs on the other board; all of it for another size. */
    public Block tilesUnlike(Board other) {
        if (!block().equals(other.block())) {
            return block();
        }
        Block unlike = Block.EMPTY;
        for (int y = 0; y < rows(); y++) {
            for (int x = 0; tiles[y] != other.tiles[y] && x < columns(); x++) {
                if (!unlike.contains(x, y) && !tiles[y][x].equals(other.tiles[y][x])) {
                    unlike = unlike.union(new Block(x, y, 1, 1));
                }
            }
        }
        return unlike;
    }

    /** The cells whose tiles differ on the other board, which is of the same size. */
    public CellSet cellsUnlike(Board other) {
        return CellSet.where(tilesUnlike(other), (x, y) -> !tiles[y][x].equals(other.tiles[y][x]));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board board
                && cellWidth.equals(board.cellWidth)
                && daylight == board.daylight
                && lighting.equals(board.lighting)
                && Objects.equals(backdrop, board.backdrop)
                && Objects.equals(walls, board.walls)
                && Arrays.deepEquals(tiles, board.tiles);
    }

    @Override
    public int hashCode() {
        return Objects.hash(columns(), rows(), cellWidth, walls.size());
    }

    @Override
    public String toString() {
        return "Board of " + columns() + " × " + rows() + " cells and " + walls.size() + " walls";
    }
}
