package highground.bench;

import highground.app.Games;
import highground.board.Backdrop;
import highground.board.Board;
import highground.board.Doors;
import highground.board.Layout;
import highground.board.Material;
import highground.board.Tile;
import highground.board.Wall;
import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.Outcome;
import highground.combat.Referee;
import highground.combat.commands.Act;
import highground.combat.figure.Figure;
import highground.combat.figure.Profile;
import highground.combat.figure.Side;
import highground.combat.secrets.SetFogMode;
import highground.combat.seen.Fog;
import highground.combat.space.MoveOptions;
import highground.forms.Action;
import highground.forms.Values;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.geometry.Point;
import highground.geometry.Segment;
import highground.pictures.TilingJob;
import highground.rules.cinematic.Cinematic;
import highground.storage.Home;
import highground.storage.UnusableFile;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import javax.imageio.ImageIO;

/** The reference scene: 100 × 100 cells over a 7,000 px picture, with 2,000 walls, heights, 50 figures and party sight. */
final class Reference {
    static final int SIDE = 100;
    static final Block HALL = new Block(40, 40, 20, 20);
    private static final int PIXELS = 7000;
    private static final int WALLS = 2000;
    private static final int FIGURES = 50;
    private static final int HEROES = 6;

    private Reference() {}

    /** Fills a home folder with the scene as the fight that was left open, and its picture already cut. */
    static void prepare(Path folder, Path picture) throws IOException, UnusableFile {
        paint(picture);
        try (Home home = Home.open(Files.createDirectories(folder), Games.all())) {
            String name = home.pictures().take(picture).name();
            TilingJob job = home.pictures().picture(name).orElseThrow().job();
            CompletableFuture<Void> cut = new CompletableFuture<>();
            job.whenDone(() -> cut.complete(null));
            job.start();
            cut.join();
            home.library()
                    .create(encounter(
                            new Backdrop(name, PIXELS, PIXELS, new Point(0, 0), SIDE, SIDE), SIDE, WALLS, FIGURES));
            home.preferences()
                    .put(
                            "tablet",
                            Values.of("learned", List.of("DRAG", "TAP", "HOLD")).with("mirrored", false));
            home.preferences().put("tv", Values.of("motion", false).with("camera", "WHOLE_MAP"));
        }
    }

    private static void paint(Path file) throws IOException {
        BufferedImage image = new BufferedImage(PIXELS, PIXELS, BufferedImage.TYPE_3BYTE_BGR);
        Graphics2D brush = image.createGraphics();
        Random random = new Random(3);
        for (int dab = 0; dab < 700 * 700; dab++) {
            brush.setColor(new Color(90 + random.nextInt(30), 80 + random.nextInt(30), 60 + random.nextInt(20)));
            brush.fillRect(dab % 700 * 10, dab / 700 * 10, 10, 10);
        }
        brush.dispose();
        ImageIO.write(image, "jpeg", file.toFile());
    }

    /** Without the picture's file. */
    static Encounter fight() {
        return encounter(new Backdrop("none", PIXELS, PIXELS, new Point(0, 0), SIDE, SIDE), SIDE, WALLS, FIGURES);
    }

    /** The same kind of scene at every limit. Its foes are in groups of 44, as the reference scene's are. */
    static Encounter largest(Backdrop picture) {
        return encounter(
                new Backdrop(picture.picture(), PIXELS, PIXELS, new Point(0, 0), 500, 500),
                500,
                Board.MAX_WALLS,
                Encounter.MAX_FIGURES);
    }

    private static Encounter encounter(Backdrop picture, int side, int wallCount, int figureCount) {
        Random random = new Random(5);
        List<Wall> walls = walls(random, side, wallCount);
        Map<Segment, Doors.State> open = new HashMap<>();
        walls.stream().filter(Wall::isDoor).forEach(door -> open.put(door.line(), Doors.State.OPEN));
        Board board = Board.of(
                        side,
                        side,
                        (x, y) -> Tile.of(Material.NONE)
                                .withGround(x % 20 >= 12 && y % 20 < 7 ? 4 : x % 20 >= 10 && y % 20 < 9 ? 2 : 0))
                .withWalls(walls)
                .withBackdrop(picture);
        Encounter encounter = Encounter.on("Reference", new Cinematic(), new Layout(board, new Doors(open, Set.of())))
                .withFigures(figures(random, side, figureCount));
        for (Command command : List.of(new SetFogMode(Fog.Mode.SIGHT), new Act(Action.of(Action.START, "")))) {
            encounter = ((Outcome.Accepted) Referee.resolve(encounter, command)).next();
        }
        return encounter;
    }

    /** Halls of 20 × 20 cells with open doors, and slanted pillars off the grid for the rest. */
    private static List<Wall> walls(Random random, int cells, int count) {
        List<Wall> walls = new ArrayList<>();
        for (int line = 0; line < cells; line += 20) {
            for (int along = 0; along < cells; along++) {
                Wall.Kind kind = along % 20 == 9 || along % 20 == 10 ? Wall.Kind.DOOR : Wall.Kind.WALL;
                walls.add(new Wall(Segment.of(line, along, line, along + 1), kind));
                walls.add(new Wall(Segment.of(along, line, along + 1, line), kind));
            }
        }
        while (walls.size() < count) {
            Point middle = new Point(1 + random.nextDouble(cells - 2), 1 + random.nextDouble(cells - 2));
            List<Point> corners =
                    List.of(middle.plus(0, -0.3), middle.plus(0.3, 0), middle.plus(0, 0.3), middle.plus(-0.3, 0));
            for (int side = 0; side < 4; side++) {
                walls.add(new Wall(new Segment(corners.get(side), corners.get((side + 1) % 4)), Wall.Kind.WALL));
            }
        }
        return walls;
    }

    /** The heroes and a dozen goons share the middle hall. */
    private static List<Figure> figures(Random random, int side, int count) {
        List<Cell> near = new ArrayList<>(HALL.grown(-2).cells());
        List<Cell> far = new ArrayList<>(new Block(0, 0, side, side).grown(-10).cells());
        far.removeIf(HALL::contains);
        Collections.shuffle(near, random);
        Collections.shuffle(far, random);
        List<Figure> figures = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            boolean hero = i < HEROES;
            Values sheet = Values.of("dexterity", hero ? 4 : 2)
                    .with("combat", 2)
                    .with("goon", !hero)
                    .with("weapons", List.of("sword"));
            Profile profile = Profile.of(
                    hero ? "Hero " + (i + 1) : "Goon " + (i - HEROES + 1), hero ? Side.PARTY : Side.FOES, sheet);
            figures.add(Figure.of("f" + i, profile, (i < HEROES + 12 ? near : far).get(i))
                    .withGroup(hero ? "" : i < FIGURES ? "Goon" : "Band " + (i - HEROES) / (FIGURES - HEROES))
                    .withFacing(Facing.values()[random.nextInt(8)]));
        }
        return figures;
    }

    static Figure acting(Encounter fight) {
        return fight.figure(fight.rules().order(fight).turn().orElseThrow());
    }

    /** The cells of the hall that whoever acts can move to, shuffled. */
    static List<Cell> stops(Encounter fight) {
        Figure hero = acting(fight);
        MoveOptions ways = new MoveOptions(fight, hero);
        List<Cell> stops = new ArrayList<>(HALL.cells());
        stops.removeIf(cell -> cell.equals(hero.at())
                || ways.occupant(cell).isPresent()
                || ways.cost(cell).filter(ways.allowance()::covers).isEmpty());
        Collections.shuffle(stops, new Random(1));
        return stops;
    }
}
