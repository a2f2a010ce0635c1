package highground.storage;

import highground.app.Games;
import highground.board.Backdrop;
import highground.board.Board;
import highground.board.Daylight;
import highground.board.Doors;
import highground.board.Landmark;
import highground.board.Layout;
import highground.board.Mark;
import highground.board.Material;
import highground.board.Prop;
import highground.board.Terrain;
import highground.board.Tile;
import highground.board.Wall;
import highground.combat.Arena;
import highground.combat.AwaitedDie;
import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.figure.Condition;
import highground.combat.figure.Figure;
import highground.combat.figure.Posture;
import highground.combat.figure.Profile;
import highground.combat.figure.Side;
import highground.combat.game.Rulesets;
import highground.combat.seen.Fog;
import highground.dice.Dice;
import highground.dice.DieRequest;
import highground.forms.Action;
import highground.forms.Values;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Facing;
import highground.geometry.Meters;
import highground.geometry.Point;
import highground.geometry.Segment;
import highground.pictures.PictureStore;
import highground.table.History;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** Encounters for the storage tests. */
public final class Samples {
    public static final Rulesets GAMES = Games.all();

    private Samples() {}

    public static Encounter yard() {
        return Encounter.on("Yard", GAMES.usual(), Layout.of(Board.blank(12, 8, Material.GRASS)))
                .withFigures(List.of(
                        Figure.of("ana", Profile.of("Ana", Side.PARTY, Values.of("dexterity", 3)), new Cell(0, 0)),
                        Figure.of("orc", Profile.of("Orc", Side.FOES, Values.NONE), new Cell(11, 7))));
    }

    /** Uses every component that a file must hold, and every kind of tile, wall and mark. */
    public static Encounter everything(String picture) {
        return everything(picture, Wall.Kind.values());
    }

    static Encounter everything(String picture, Wall.Kind... kinds) {
        Segment door = Segment.of(2.1, 0, 2.1, 1.0 / 3);
        Segment secret = Segment.of(4, 4, 5, 4);
        List<Wall> walls = new ArrayList<>(
                List.of(new Wall(door, Wall.Kind.DOOR, "gate", Meters.ENDLESS), new Wall(secret, Wall.Kind.SECRET)));
        Stream.of(kinds).forEach(kind -> walls.add(new Wall(Segment.of(-0.5, 6, 1e-9, walls.size()), kind)));
        Board board = Board.of(
                        12,
                        8,
                        (x, y) -> new Tile(
                                Material.values()[(x + y) % Material.values().length],
                                Terrain.values()[y % Terrain.AIR.ordinal()],
                                Prop.values()[x % Prop.values().length],
                                x == 11 ? Tile.MAX_LEVEL : x - y))
                .withWalls(walls)
                .withCellWidth(Meters.of(1.524))
                .withDaylight(Daylight.DUSK)
                .withBackdrop(new Backdrop(picture, 4, 3, new Point(-0.25, 0), 12.5, 8));
        Doors doors = Doors.CLOSED.with(door, Doors.State.LOCKED).withRevealed(secret, true);
        Figure ogre = Figure.of(
                        "../ogre",
                        new Profile("<b>\"鬼\"</b> \\ 🐉", new Side("wolves"), 2, picture, Values.NONE),
                        new Cell(5, 5))
                .withGroup("Ogre")
                .withFacing(Facing.NW)
                .withPosture(Posture.DOWN)
                .withHidden(true)
                .withConditions(List.of(new Condition("Blinded", 2, -4)));
        Figure ana = yard().figure("ana");
        return new Encounter(
                "a/b: “c”",
                GAMES.usual(),
                new Arena(new Layout(board, doors), Values.of("diagonal", "1.5").with("climb", 2.5)),
                List.of(ogre, ana.withProfile(new Profile("Ana", Side.PARTY, 1, "mdi2s-sword", ana.sheet()))),
                Values.NONE,
                new Dice(Long.MIN_VALUE + 1),
                Optional.of(new AwaitedDie(
                        Action.of("attack", "ana").with("target", "../ogre"),
                        List.of(7),
                        new DieRequest("ana", "Ana’s defense", "", 1, 10),
                        List.of(),
                        List.of())),
                List.of(new Landmark("Well", new Cell(3, 3), true, "Poisoned")),
                Stream.of(Mark.Shape.values())
                        .map(shape -> new Mark(shape, List.of(new Point(1, 1.25), new Point(3, 2))))
                        .toList(),
                new Fog(
                        Fog.Mode.BRUSH,
                        CellSet.of(List.of(new Cell(2, 1), new Cell(4, 3))),
                        Doors.CLOSED.with(door, Doors.State.OPEN)));
    }

    public static String picture(PictureStore store) throws IOException {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(4, 3, BufferedImage.TYPE_INT_RGB), "png", png);
        return store.add(new ByteArrayInputStream(png.toByteArray()));
    }

    /** A further step that the number tells apart from others; every fifth also changes the ground. */
    public static History then(History history, int number) {
        Encounter now = history.encounter();
        Encounter next = now.with(now.figure("ana").withAt(new Cell(number % 10, number / 10 % 7)))
                .withDice(new Dice(number));
        if (number % 5 == 0) {
            Tile raised = Tile.of(Material.STONE).withGround(number / 5 % 200);
            next = next.withLayout(Layout.of(now.board().withTiles(new Block(1, 1, 1, 1), (_, _) -> raised)));
        }
        Event event = Event.of(Event.Kind.MOVE, "Step " + number, now.figure("ana"))
                .withDetail("after " + now.dice().seed())
                .withSecret("secret")
                .withFlash("−1")
                .withRoute(List.of(new Cell(0, 0), new Cell(1, 1)));
        return history.then(next, List.of(event, event.forGm()), number % 2 == 0, Optional.empty());
    }
}
