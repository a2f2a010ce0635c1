package highground.combat.edits;

import highground.board.Landmark;
import highground.board.Mark;
import highground.board.Material;
import highground.board.Terrain;
import highground.board.Wall;
import highground.forms.Phrases;
import java.util.Locale;
import java.util.Map;

/** What the table calls the parts of a map. */
public final class MapWords {
    private static final Map<Enum<?>, String> UNLIKE_THEIR_NAMES = Map.of(
            Material.NONE, "picture",
            Terrain.OPEN, "open ground",
            Terrain.ROUGH, "rough ground",
            Terrain.LOW_OBSTACLE, "low obstacle",
            Terrain.SOLID, "solid rock",
            Wall.Kind.LOW, "low wall",
            Wall.Kind.SECRET, "secret door",
            Wall.Kind.OBJECT, "terrain wall",
            Wall.Kind.FOLIAGE, "foliage wall",
            Mark.Shape.FREEHAND, "sketch");

    private MapWords() {}

    public static String of(Enum<?> part) {
        return UNLIKE_THEIR_NAMES.getOrDefault(part, part.name().toLowerCase(Locale.ROOT));
    }

    /** As a button shows it. */
    public static String label(Enum<?> part) {
        return Phrases.capitalized(of(part));
    }

    static String of(Landmark landmark) {
        return landmark.name().isEmpty() ? "a note" : "“" + landmark.name() + "”";
    }

    static String withArticle(Enum<?> part) {
        return of(part).endsWith("s") ? of(part) : "a " + of(part);
    }
}
