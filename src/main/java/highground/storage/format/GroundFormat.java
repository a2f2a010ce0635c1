package highground.storage.format;

import highground.board.Board;
import highground.board.Material;
import highground.board.Prop;
import highground.board.Terrain;
import highground.board.Tile;
import highground.forms.Refusal;
import highground.geometry.Block;
import highground.geometry.Meters;
import highground.geometry.Unit;
import highground.storage.json.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A board's tiles, as layers with one row of text for each row of cells. */
public final class GroundFormat {
    private static final Legend<Terrain> TERRAIN = new Legend<>(
            "terrain",
            ".~o#_-",
            List.of(Terrain.OPEN, Terrain.ROUGH, Terrain.LOW_OBSTACLE, Terrain.SOLID, Terrain.PIT, Terrain.AIR));
    private static final Legend<Material> MATERIALS = new Legend<>(
            "materials",
            ".gswda~crn",
            List.of(
                    Material.NONE,
                    Material.GRASS,
                    Material.STONE,
                    Material.WOOD,
                    Material.DIRT,
                    Material.SAND,
                    Material.WATER,
                    Material.COBBLES,
                    Material.ROOF,
                    Material.SNOW));
    private static final Legend<Prop> PROPS = new Legend<>(
            "props",
            ".xbm*TOIt&=/",
            List.of(
                    Prop.NONE,
                    Prop.CRATE,
                    Prop.BARREL,
                    Prop.TOMB,
                    Prop.BUSH,
                    Prop.TREE,
                    Prop.BOULDER,
                    Prop.PILLAR,
                    Prop.TABLE,
                    Prop.CART,
                    Prop.STAIRS,
                    Prop.RAMP));
    private static final String HEIGHTS = "heights";
    private static final Pattern SPACES = Pattern.compile("\\s+");
    private static final Pattern HEIGHT = Pattern.compile("-?\\d{1,3}(\\.[05]0*)?");

    private record Legend<T>(String key, String signs, List<T> meanings) {
        T at(List<String> rows, int x, int y) {
            int index = signs.indexOf(rows.get(y).charAt(x));
            if (index < 0) {
                throw new Refusal("row " + (y + 1) + " of “" + key + "” has a “"
                        + Character.toString(rows.get(y).codePointAt(x)) + "”, which is none of "
                        + String.join(" ", signs.split("")));
            }
            return meanings.get(index);
        }

        List<String> rows(Board board, Function<Tile, T> part) {
            List<String> rows = new ArrayList<>();
            char[] row = new char[board.columns()];
            for (int y = 0; y < board.rows(); y++) {
                for (int x = 0; x < row.length; x++) {
                    row[x] = signs.charAt(meanings.indexOf(part.apply(board.tile(x, y))));
                }
                rows.add(new String(row));
            }
            return rows;
        }
    }

    public record Layers(List<String> terrain, List<String> materials, List<String> props, List<String> heights) {}

    private final List<String> terrain;
    private final List<String> materials;
    private final List<String> props;
    private final List<String> heights;
    private final Material usual;
    private final int columns;
    private final int rows;

    public GroundFormat(Layers layers, boolean onPicture) {
        terrain = Json.map(layers.terrain, String::strip);
        materials = Json.map(layers.materials, String::strip);
        props = Json.map(layers.props, String::strip);
        heights = Json.map(layers.heights, String::strip);
        usual = onPicture ? Material.NONE : Material.STONE;
        List<String> first = terrain.isEmpty() ? materials : terrain;
        Refusal.unless(!first.isEmpty() && !first.getFirst().isEmpty(), "the map has no rows of “terrain”");
        columns = first.getFirst().length();
        rows = first.size();
        Refusal.unless(
                Math.max(columns, rows) <= Board.MAX_SIDE,
                "the map has " + columns + " × " + rows + " cells, and the most is " + Board.MAX_SIDE + " × "
                        + Board.MAX_SIDE);
        checkShape(TERRAIN.key(), terrain);
        checkShape(MATERIALS.key(), materials);
        checkShape(PROPS.key(), props);
        checkRows(HEIGHTS, heights);
    }

    public Board board() {
        Tile[][] tiles = IntStream.range(0, rows).mapToObj(this::row).toArray(Tile[][]::new);
        return Board.of(columns, rows, (x, y) -> tiles[y][x]);
    }

    /** The same board, sharing the rows that are alike with one read before, as the boards of a history do. */
    public Board board(GroundFormat other, Board othersBoard) {
        if (columns != other.columns || rows != other.rows) {
            return board();
        }
        Board board = othersBoard;
        for (int y = 0; y < rows; y++) {
            if (!texts(y).equals(other.texts(y))) {
                Tile[] row = row(y);
                board = board.withTiles(new Block(0, y, columns, 1), (x, _) -> row[x]);
            }
        }
        return board;
    }

    public static Layers layers(Board board) {
        List<String> props = PROPS.rows(board, Tile::prop);
        return new Layers(
                TERRAIN.rows(board, Tile::terrain),
                MATERIALS.rows(board, Tile::material),
                props.stream().allMatch(".".repeat(board.columns())::equals) ? List.of() : props,
                heights(board));
    }

    private static List<String> heights(Board board) {
        Map<Integer, String> words = new HashMap<>();
        for (int y = 0; y < board.rows(); y++) {
            for (int x = 0; x < board.columns(); x++) {
                words.computeIfAbsent(board.tile(x, y).ground(), level -> Unit.METERS.number(Meters.of(level / 2.0)));
            }
        }
        if (words.keySet().equals(Set.of(0))) {
            return List.of();
        }
        int width = words.values().stream().mapToInt(String::length).max().orElse(1);
        words.replaceAll((_, word) -> " ".repeat(width - word.length()) + word);
        return IntStream.range(0, board.rows())
                .mapToObj(y -> IntStream.range(0, board.columns())
                        .mapToObj(x -> words.get(board.tile(x, y).ground()))
                        .collect(Collectors.joining(" ")))
                .toList();
    }

    private List<String> texts(int y) {
        return Stream.of(terrain, materials, props, heights)
                .map(layer -> layer.isEmpty() ? "" : layer.get(y))
                .toList();
    }

    private Tile[] row(int y) {
        int[] levels = heights.isEmpty() ? new int[columns] : levels(y);
        Tile[] row = new Tile[columns];
        for (int x = 0; x < columns; x++) {
            Prop prop = props.isEmpty() ? Prop.NONE : PROPS.at(props, x, y);
            row[x] = new Tile(
                    materials.isEmpty() ? usual : MATERIALS.at(materials, x, y),
                    terrain.isEmpty() ? prop.terrain() : TERRAIN.at(terrain, x, y),
                    prop,
                    levels[x]);
        }
        return row;
    }

    /** Meters with spaces between them, or one digit to a cell. */
    private int[] levels(int y) {
        String row = heights.get(y);
        String[] words = SPACES.split(row, -1);
        if (words.length == 1 && columns > 1) {
            words = row.codePoints().mapToObj(Character::toString).toArray(String[]::new);
        }
        checkLength(HEIGHTS, y, words.length);
        int[] levels = new int[columns];
        for (int x = 0; x < columns; x++) {
            levels[x] = x > 0 && words[x].equals(words[x - 1]) ? levels[x - 1] : level(words[x], y);
        }
        return levels;
    }

    private static int level(String word, int y) {
        int level = HEIGHT.matcher(word).matches() ? (int) (Double.parseDouble(word) * 2) : Integer.MAX_VALUE;
        if (Math.abs(level) > Tile.MAX_LEVEL) {
            throw new Refusal("row " + (y + 1) + " of “heights” has “" + word
                    + "”, which is no height in half meters from -100 to 100");
        }
        return level;
    }

    private void checkShape(String key, List<String> layer) {
        checkRows(key, layer);
        for (int y = 0; y < layer.size(); y++) {
            checkLength(key, y, layer.get(y).length());
        }
    }

    private void checkRows(String key, List<String> layer) {
        Refusal.unless(
                layer.isEmpty() || layer.size() == rows,
                "“" + key + "” has " + layer.size() + " rows, but the map has " + rows);
    }

    private void checkLength(String key, int y, int length) {
        if (length != columns) {
            throw new Refusal("row " + (y + 1) + " of “" + key + "” has " + length + " cells, but the map is " + columns
                    + " wide");
        }
    }
}
