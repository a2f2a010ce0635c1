package highground.bench;

import highground.board.Board;
import highground.board.Doors;
import highground.board.Floor;
import highground.board.Floors;
import highground.board.Lamp;
import highground.board.Layout;
import highground.board.Light;
import highground.board.LightRadius;
import highground.board.Lighting;
import highground.board.Link;
import highground.board.Material;
import highground.board.Tile;
import highground.board.Wall;
import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.Outcome;
import highground.combat.commands.Act;
import highground.combat.commands.Move;
import highground.combat.commands.SetDoor;
import highground.combat.edits.SetLighting;
import highground.combat.figure.Figure;
import highground.combat.figure.Profile;
import highground.combat.figure.Side;
import highground.combat.secrets.SetFogMode;
import highground.combat.seen.Fog;
import highground.combat.seen.Torches;
import highground.forms.Action;
import highground.forms.Values;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.Meters;
import highground.geometry.Point;
import highground.geometry.Segment;
import highground.rules.countdown.Countdown;
import highground.table.History;
import highground.table.Table;
import highground.view.Viewer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Rooms of 8 × 8 cells with a door in every side, walled cell by cell, and six heroes who see for themselves. */
final class Warren {
    private static final int ROOM = 8;
    private static final int HEROES = 6;
    private static final Block HOME = new Block(3 * ROOM, 3 * ROOM, ROOM, ROOM);

    private final Table table;
    private final List<Segment> homeDoors;
    private int step;

    Warren(int side) {
        this(side, 1, false);
    }

    /** The rooms round the heroes are the same at any size. Of several floors, they are on the second. */
    Warren(int side, int storeys, boolean wells) {
        List<Wall> walls = new ArrayList<>();
        Map<Segment, Doors.State> open = new HashMap<>();
        for (int line = 0; line < side; line += ROOM) {
            for (int along = 0; along < side; along++) {
                SplittableRandom room = new SplittableRandom(line * 1000L + along / ROOM);
                for (Segment piece :
                        List.of(Segment.of(line, along, line, along + 1), Segment.of(along, line, along + 1, line))) {
                    boolean door = along % ROOM == 1 + room.nextInt(ROOM - 2);
                    walls.add(new Wall(piece, door ? Wall.Kind.DOOR : Wall.Kind.WALL));
                    if (room.nextBoolean() && door) {
                        open.put(piece, Doors.State.OPEN);
                    }
                }
            }
        }
        homeDoors = walls.stream()
                .filter(Wall::isDoor)
                .map(Wall::line)
                .filter(door -> door.at(0.5).distanceTo(HOME.center()) < ROOM * 0.7)
                .toList();
        Board board = Board.of(side, side, (x, y) -> Tile.of(Material.STONE).withGround((x / 3 + y / 5) % 2))
                .withWalls(walls);
        List<Figure> heroes = IntStream.range(0, HEROES)
                .mapToObj(hero -> Figure.of(
                        "hero" + hero,
                        Profile.of("Hero " + hero, Side.PARTY, Values.NONE),
                        new Cell(HOME.x() + 1 + hero, HOME.y(), Math.min(1, storeys - 1))))
                .toList();
        Layout layout = new Layout(board, new Doors(open, Set.of()));
        Encounter encounter = Encounter.on("Warren", new Countdown(), layout)
                .withFloors(stacked(layout, storeys, wells))
                .withFigures(heroes);
        table = new Table(History.of(encounter), _ -> {});
        send(new SetFogMode(Fog.Mode.SIGHT));
    }

    /** Every room has stairs. Through a well beside them, the heroes see the floors above and below. */
    private static Floors stacked(Layout ground, int storeys, boolean wells) {
        Board board = ground.board();
        Layout upper = new Layout(
                board.withTiles(
                        board.block(),
                        (x, y) -> wells && x % ROOM == 0 && y % ROOM / 2 == 1 ? Tile.AIR : board.tile(x, y)),
                ground.doors());
        List<Floor> all = new ArrayList<>();
        List<Link> stairs = new ArrayList<>();
        for (int floor = 0; floor < storeys; floor++) {
            all.add(new Floor("Floor " + floor, Meters.of(3 * floor), floor == 0 ? ground : upper));
            for (Cell cell : board.block().cells()) {
                if (floor > 0 && cell.x() % ROOM == 0 && cell.y() % ROOM == 1) {
                    stairs.add(new Link(cell.plus(0, 2).on(floor - 1).plus(1, 0), cell.on(floor), Link.Kind.STAIRS));
                }
            }
        }
        return new Floors(all, stairs);
    }

    /** Sets a hundred lamps and hands the first hero a torch, by day or in the dark. */
    Warren lit(Light light) {
        SplittableRandom random = new SplittableRandom(1);
        int side = table.truth().board().columns();
        List<Lamp> lamps = Stream.generate(() -> new Lamp(
                        new Point(random.nextDouble(side), random.nextDouble(side)),
                        LightRadius.TORCH,
                        Lamp.FLAME,
                        false))
                .limit(100)
                .toList();
        send(new SetLighting(_ -> new Lighting(light, lamps), "Lit the lamps"));
        table.truth().figures().stream().limit(1).forEach(hero -> send(new Act(Action.of(Torches.TORCH, hero.id()))));
        return this;
    }

    /** Opens or closes the next door of the heroes' room. */
    Object swingDoor() {
        Segment door = homeDoors.get(step++ % homeDoors.size());
        boolean open = table.truth().layout().doors().state(door) == Doors.State.OPEN;
        return send(new SetDoor(door, open ? Doors.State.CLOSED : Doors.State.OPEN));
    }

    /** Walks the next hero to another row of the room. */
    Object move() {
        return move(step++ % HEROES);
    }

    Object move(int number) {
        Figure hero = table.truth().figures().get(number);
        return send(new Move(
                hero.id(),
                new Cell(
                        hero.at().x(),
                        HOME.y() + (hero.at().y() + 3) % ROOM,
                        hero.at().floor())));
    }

    /** From the command to what both screens are given to draw. */
    private Object send(Command command) {
        if (table.send(command, Viewer.GM) instanceof Outcome.Refused refused) {
            throw new IllegalStateException(refused.reason());
        }
        return Stream.of(Viewer.values()).map(table::screen).toList();
    }
}
