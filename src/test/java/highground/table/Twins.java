package highground.table;

import highground.board.Board;
import highground.board.Doors;
import highground.board.Landmark;
import highground.board.Layout;
import highground.board.Material;
import highground.board.Terrain;
import highground.board.Tile;
import highground.board.Wall;
import highground.combat.Encounter;
import highground.combat.Outcome;
import highground.combat.Referee;
import highground.combat.commands.CommandBatch;
import highground.combat.figure.Figure;
import highground.combat.figure.Profile;
import highground.combat.figure.Side;
import highground.combat.game.HouseRules;
import highground.combat.game.Ruleset;
import highground.combat.seen.Fog;
import highground.dice.Dice;
import highground.forms.Values;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Facing;
import highground.geometry.Meters;
import highground.geometry.Segment;
import highground.rules.cinematic.Cinematic;
import highground.rules.countdown.Countdown;
import highground.rules.fifth.Fifth;
import highground.rules.open.OpenTable;
import highground.sight.RandomLayouts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/**
 * Two encounters that look alike to the players and differ in every kind of secret. The party is in the western hall.
 * Under fog, all that lies east of its wall is drawn separately for each twin.
 */
public final class Twins {
    public static final List<Ruleset> GAMES = List.of(new Cinematic(), new Countdown(), new OpenTable(), new Fifth());
    public static final Block HALL = new Block(0, 0, 12, 12);
    public static final Block EAST = new Block(12, 0, 9, 12);
    public static final List<String> HEROES = List.of("ana", "bo");
    public static final Segment HALL_DOOR = Segment.of(6, 3, 6, 4);

    private Twins() {}

    /** Twins share the first seed and not the second. */
    public static Encounter of(Ruleset game, Fog.Mode mode, long shared, long own) {
        Random both = new Random(shared);
        Random secret = new Random(own);
        Layout layout = layout(both, secret, mode == Fog.Mode.NONE ? both : secret);
        Encounter encounter = Encounter.on("Hall", game, layout)
                .withHouse(Values.of("showChances", both.nextBoolean()))
                .withDice(new Dice(own))
                .withFog(new Fog(mode, mode == Fog.Mode.BRUSH ? CellSet.of(HALL) : CellSet.NONE, Doors.CLOSED));
        boolean chances = HouseRules.showsChances(encounter.house());
        List<Figure> figures = new ArrayList<>();
        for (String hero : HEROES) {
            figures.add(figure(
                    hero,
                    Side.PARTY,
                    Values.of("dexterity", 3).with("physical", 4).with("weapons", List.of("bow")),
                    free(both, HALL, figures)));
        }
        for (String foe : List.of("brute", "thug")) {
            figures.add(figure(foe, Side.FOES, sheet(secret, chances), free(both, HALL, figures))
                    .withFacing(Facing.of(both.nextInt(8))));
        }
        // The first lurker is in both, so that the GM can do something with it in both.
        for (int i = secret.nextInt(3); i >= 0; i--) {
            Values sheet = sheet(secret, false)
                    .with("dexterity", 1 + secret.nextInt(6))
                    .with("mental", secret.nextInt(9));
            boolean east = mode != Fog.Mode.NONE && secret.nextBoolean();
            Figure lurker = figure("lurker" + i, Side.FOES, sheet, free(secret, east ? EAST : HALL, figures));
            figures.add(secret.nextInt(figures.size() + 1), lurker.withHidden(!east || secret.nextBoolean()));
        }
        List<Landmark> landmarks = new ArrayList<>();
        landmarks.add(new Landmark("Well", cell(both, HALL), false, "Note " + own));
        landmarks.add(secret.nextInt(2), new Landmark("Trap " + own, cell(secret, HALL), true, ""));
        if (mode != Fog.Mode.NONE) {
            landmarks.add(new Landmark("Altar " + own, cell(secret, EAST), false, ""));
        }
        Outcome looked = Referee.resolve(encounter.withFigures(figures).withLandmarks(landmarks), new CommandBatch());
        return ((Outcome.Accepted) looked).next();
    }

    /** What sets the turn order is alike in both, and so are the defenses while the players see hit chances. */
    private static Values sheet(Random secret, boolean chances) {
        return Values.of("strength", 1 + secret.nextInt(5))
                .with("constitution", 1 + secret.nextInt(5))
                .with("willpower", 1 + secret.nextInt(5))
                .with("bowFu", secret.nextInt(5))
                .with("weapons", List.of(secret.nextInt(3) == 0 ? "sword" : "bow"))
                .with("armor", secret.nextInt(5))
                .with("combat", chances ? 2 : secret.nextInt(5))
                .with("acrobatics", chances ? 1 : secret.nextInt(5))
                .with("health", 4 + secret.nextInt(9))
                .with("hp", 5 + secret.nextInt(90))
                .with("speed", 5 * secret.nextInt(9))
                .with("meters", 15 * secret.nextInt(4));
    }

    private static Figure figure(String id, Side side, Values sheet, Cell at) {
        String name = id.substring(0, 1).toUpperCase(Locale.ROOT) + id.substring(1);
        return Figure.of(id, Profile.of(name, side, sheet), at);
    }

    public static Cell cell(Random random, Block within) {
        return new Cell(within.x() + random.nextInt(within.columns()), within.y() + random.nextInt(within.rows()));
    }

    private static Cell free(Random random, Block within, List<Figure> figures) {
        Cell at = cell(random, within);
        return figures.stream().anyMatch(figure -> figure.at().equals(at)) ? free(random, within, figures) : at;
    }

    private static Layout layout(Random both, Random secret, Random beyond) {
        Layout east = RandomLayouts.of(beyond, EAST.right(), EAST.rows());
        Board board = Board.of(EAST.right(), EAST.rows(), (x, y) -> {
            if (!HALL.contains(x, y)) {
                return east.board().tile(x, y);
            }
            Terrain terrain = both.nextInt(12) == 0 ? RandomLayouts.pick(both, Terrain.values()) : Terrain.OPEN;
            return Tile.of(Material.WOOD).withTerrain(terrain).withGround(x < 3 && y < 4 ? 2 : 0);
        });
        List<Wall> walls = new ArrayList<>();
        east.board().walls().stream()
                .filter(wall ->
                        Math.min(wall.line().from().x(), wall.line().to().x()) > 12.4)
                .filter(wall -> EAST.contains(wall.line().from().cell()))
                .forEach(walls::add);
        double edge = both.nextBoolean() ? 12 : 12.3;
        addInPieces(walls, Segment.of(edge, 0, edge, 12), secret);
        // It runs on behind the hall's wall for as far as each twin likes.
        addInPieces(walls, Segment.of(9, 8, 13 + beyond.nextInt(6), 8), secret);
        addInPieces(walls, Segment.of(6, 0, 6, 3), secret);
        addInPieces(walls, Segment.of(1.2, 7.1, 5.3, 10.4), secret);
        walls.add(new Wall(HALL_DOOR, Wall.Kind.DOOR, "door " + secret.nextInt(), Meters.ENDLESS));
        Collections.shuffle(walls, secret);
        Board walled = board.withWalls(walls);
        return new Layout(walled, east.doors().on(walled));
    }

    private static void addInPieces(List<Wall> walls, Segment line, Random secret) {
        for (double from = 0; from < 1; ) {
            double to = Math.min(1, from + 0.1 + secret.nextDouble());
            Segment piece = secret.nextBoolean()
                    ? new Segment(line.at(from), line.at(to))
                    : new Segment(line.at(to), line.at(from));
            walls.add(new Wall(
                    piece,
                    secret.nextInt(3) == 0 ? Wall.Kind.SECRET : Wall.Kind.WALL,
                    "w" + secret.nextInt(),
                    Meters.ENDLESS));
            from = to;
        }
    }
}
