package highground.board;

import highground.geometry.Cell;
import highground.geometry.Meters;
import highground.geometry.Segment;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Small buildings with air, heights, stairs and ladders, whose walls are whole edges of cells. */
public final class RandomFloors {
    private RandomFloors() {}

    public static Floors of(Random random) {
        int columns = 4 + random.nextInt(5);
        int rows = 3 + random.nextInt(4);
        List<Double> bases = new ArrayList<>(List.of(-3.0, 3.0, 5.5, 8.0));
        Collections.shuffle(bases, random);
        List<Floor> all = new ArrayList<>();
        for (int number = 0, count = 2 + random.nextInt(3); number < count; number++) {
            all.add(new Floor(
                    "Floor " + number,
                    Meters.of(number == 0 ? 0 : bases.get(number)),
                    Layout.of(board(random, columns, rows, number == 0 ? 15 : 45))));
        }
        Floors floors = new Floors(all, List.of());
        List<Cell> open = surfaces(floors);
        List<Link> links = new ArrayList<>();
        for (int i = random.nextInt(4); i > 0 && !open.isEmpty(); i--) {
            Link link = new Link(
                    open.get(random.nextInt(open.size())),
                    open.get(random.nextInt(open.size())),
                    Link.Kind.values()[random.nextInt(2)]);
            if (!link.from().equals(link.to())) {
                links.add(link);
            }
        }
        return floors.withLinks(links);
    }

    /** Every cell that can be stood on. */
    public static List<Cell> surfaces(Floors floors) {
        return floors.upward().stream()
                .flatMap(floor -> floors.block().cells().stream().map(cell -> cell.on(floor)))
                .filter(cell -> floors.tile(cell).terrain().passable())
                .toList();
    }

    private static Board board(Random random, int columns, int rows, int airPercent) {
        List<Wall> walls = new ArrayList<>();
        for (int i = random.nextInt(6); i > 0; i--) {
            int x = random.nextInt(columns);
            int y = random.nextInt(rows);
            walls.add(new Wall(
                    random.nextBoolean() ? Segment.of(x, y, x + 1, y) : Segment.of(x, y, x, y + 1),
                    List.of(Wall.Kind.WALL, Wall.Kind.LOW, Wall.Kind.WINDOW).get(random.nextInt(3))));
        }
        return Board.of(columns, rows, (_, _) -> {
                    if (random.nextInt(100) < airPercent) {
                        return Tile.AIR;
                    }
                    return Tile.of(Material.STONE)
                            .withTerrain(
                                    random.nextInt(6) == 0 ? Terrain.values()[1 + random.nextInt(4)] : Terrain.OPEN)
                            .withGround(random.nextInt(4) == 0 ? random.nextInt(5) : 0);
                })
                .withWalls(walls);
    }
}
