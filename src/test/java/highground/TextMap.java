package highground;

import highground.board.Board;
import highground.board.Layout;
import highground.board.Material;
import highground.board.Terrain;
import highground.board.Tile;
import highground.board.Wall;
import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.combat.figure.Profile;
import highground.combat.figure.Side;
import highground.combat.game.Ruleset;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.geometry.Meters;
import highground.geometry.Segment;
import highground.rules.countdown.Countdown;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A board drawn as text, with cells 1 m wide: {@code .} open, {@code ~} rough, {@code o} low obstacle, {@code #} solid,
 * {@code _} pit. Any other letter is a figure on open ground with that letter as its id: capitals are the party, small
 * letters its foes, and {@code ?} is neutral.
 */
public final class TextMap {
    private static final String TERRAIN = ".~o#_";

    private final List<Figure> figures = new ArrayList<>();
    private Board board;
    private Values house = Values.NONE;

    private TextMap(String... rows) {
        board = Board.of(rows[0].length(), rows.length, (x, y) -> {
                    char mark = rows[y].charAt(x);
                    if (TERRAIN.indexOf(mark) < 0) {
                        Side side = mark == '?' ? Side.NEUTRAL : Character.isUpperCase(mark) ? Side.PARTY : Side.FOES;
                        String id = String.valueOf(mark);
                        figures.add(Figure.of(id, Profile.of(id, side, Values.NONE), new Cell(x, y)));
                    }
                    return Tile.of(Material.STONE).withTerrain(Terrain.values()[Math.max(0, TERRAIN.indexOf(mark))]);
                })
                .withCellWidth(Meters.of(1));
    }

    public static TextMap of(String... rows) {
        return new TextMap(rows);
    }

    /** One digit of half meters for each cell. */
    public TextMap levels(String... rows) {
        Board flat = board;
        board = flat.withTiles(flat.block(), (x, y) -> flat.tile(x, y).withGround(rows[y].charAt(x) - '0'));
        return this;
    }

    public TextMap wall(Wall.Kind kind, double x1, double y1, double x2, double y2) {
        Wall wall = new Wall(Segment.of(x1, y1, x2, y2), kind);
        return board(old -> old.withWalls(
                Stream.concat(old.walls().stream(), Stream.of(wall)).toList()));
    }

    public TextMap board(UnaryOperator<Board> change) {
        board = change.apply(board);
        return this;
    }

    public TextMap house(String key, Object value) {
        house = house.with(key, value);
        return this;
    }

    public TextMap figure(String id, UnaryOperator<Figure> change) {
        figures.replaceAll(figure -> figure.id().equals(id) ? change.apply(figure) : figure);
        return this;
    }

    public TextMap sheet(String id, String key, Object value) {
        return figure(id, figure -> figure.withSheet(figure.sheet().with(key, value)));
    }

    public TextMap size(String id, int size) {
        return figure(id, figure -> figure.withProfile(new Profile(id, figure.side(), size, "", figure.sheet())));
    }

    public Encounter encounter(Ruleset rules) {
        return Encounter.on("Test", rules, Layout.of(board)).withHouse(house).withFigures(figures);
    }

    /** Under Countdown, which adds least to the board's own rules. */
    public Rehearsal play() {
        return new Rehearsal(encounter(new Countdown()));
    }
}
