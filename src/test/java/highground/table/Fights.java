package highground.table;

import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import highground.board.Board;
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
import highground.forms.Action;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.geometry.Segment;
import highground.rules.cinematic.Cinematic;
import java.util.List;
import java.util.Locale;

/** Small encounters for tests of the table and the tablet. */
public final class Fights {
    public static final Segment DOOR = Segment.of(4, 9, 4, 10);

    private Fights() {}

    public static Figure figure(String name, Side side, int x, int y, Facing facing, Values sheet) {
        return Figure.of(name.toLowerCase(Locale.ROOT).replace(" ", ""), Profile.of(name, side, sheet), new Cell(x, y))
                .withFacing(facing);
    }

    /** 24 × 12 cells of 1.5 m: a 1 m terrace over columns 10 to 13 of rows 2 to 4, and a walled corner with a door. */
    public static Layout yard() {
        return Layout.of(Board.of(
                        24,
                        12,
                        (x, y) -> Tile.of(Material.GRASS).withGround(x >= 10 && x <= 13 && y >= 2 && y <= 4 ? 2 : 0))
                .withWalls(List.of(
                        new Wall(Segment.of(0, 8, 4, 8), Wall.Kind.WALL),
                        new Wall(Segment.of(4, 8, 4, 9), Wall.Kind.WALL),
                        new Wall(DOOR, Wall.Kind.DOOR),
                        new Wall(Segment.of(4, 10, 4, 12), Wall.Kind.WALL))));
    }

    /** Ana has the turn, then Bodo, then two goons. The first stands under the terrace with its back to it. */
    public static Encounter cinematic() {
        Values goon = Values.of("goon", true).with("weapons", List.of("knife"));
        return play(
                Encounter.on("Yard", new Cinematic(), yard())
                        .withFigures(List.of(
                                figure(
                                        "Ana",
                                        Side.PARTY,
                                        2,
                                        4,
                                        Facing.E,
                                        Values.of("dexterity", 3)
                                                .with("perception", 4)
                                                .with("strength", 3)
                                                .with("combat", 3)
                                                .with("weapons", List.of("sword"))),
                                figure(
                                        "Bodo",
                                        Side.PARTY,
                                        8,
                                        8,
                                        Facing.E,
                                        Values.of("dexterity", 3).with("combat", 3)),
                                figure("Goon 1", Side.FOES, 12, 5, Facing.S, goon)
                                        .withGroup("Goon"),
                                figure("Goon 2", Side.FOES, 13, 8, Facing.W, goon)
                                        .withGroup("Goon"))),
                new Act(Action.of(Action.START, "")));
    }

    public static Encounter play(Encounter start, Command... commands) {
        Encounter now = start;
        for (Command command : commands) {
            Outcome outcome = Referee.resolve(now, command);
            now = assertInstanceOf(Outcome.Accepted.class, outcome, outcome::toString)
                    .next();
        }
        return now;
    }
}
