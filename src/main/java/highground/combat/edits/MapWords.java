package highground.combat.edits;

import highground.board.Daylight;
import highground.board.Landmark;
import highground.board.Light;
import highground.board.Link;
import highground.board.Mark;
import highground.board.Material;
import highground.board.Prop;
import highground.board.Terrain;
import highground.board.Wall;
import java.util.Locale;

/** What the table calls the parts of a map. */
public final class MapWords {
    private MapWords() {}

    public static String of(Material material) {
        return material == Material.NONE ? "picture" : plain(material);
    }

    public static String of(Terrain terrain) {
        return switch (terrain) {
            case OPEN -> "open ground";
            case ROUGH -> "rough ground";
            case LOW_OBSTACLE -> "low obstacle";
            case SOLID -> "solid rock";
            case PIT -> "pit";
            case AIR -> "air";
        };
    }

    public static String of(Prop prop) {
        return plain(prop);
    }

    public static String of(Wall.Kind kind) {
        return switch (kind) {
            case LOW -> "low wall";
            case SECRET -> "secret door";
            case OBJECT -> "terrain wall";
            case FOLIAGE -> "foliage wall";
            case WALL, WINDOW, DOOR, GATE, CURTAIN -> plain(kind);
        };
    }

    public static String of(Daylight daylight) {
        return plain(daylight);
    }

    public static String of(Mark.Shape shape) {
        return shape == Mark.Shape.FREEHAND ? "sketch" : plain(shape);
    }

    static String of(Landmark landmark) {
        return landmark.name().isEmpty() ? "a note" : "“" + landmark.name() + "”";
    }

    static String withArticle(String noun) {
        return noun.endsWith("s") ? noun : "a " + noun;
    }

    private static String plain(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    public static String of(Light light) {
        return plain(light);
    }

    public static String of(Link.Kind kind) {
        return plain(kind);
    }
}
