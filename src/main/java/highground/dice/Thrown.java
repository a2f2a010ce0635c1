package highground.dice;

import highground.lists.Lists;
import java.util.List;

/**
 * The real dice that came with an action, and who rolls the rest.
 *
 * @param only the ids of those who roll their own dice this time; with none, it is all but goons
 */
public record Thrown(List<Integer> faces, Rest rest, List<String> only) {
    public static final Thrown BY_APP = new Thrown(List.of(), Rest.APP);

    /** Stands among the faces for a real die that the app was told to roll. */
    public static final int LEFT_TO_APP = 0;

    public enum Rest {
        /** The faces go to every roll in turn, goons' too; then the app rolls. For scenarios. */
        SCRIPTED,
        /** The faces go to those who roll their own dice; then the app rolls. */
        APP,
        /** The faces go to those who roll their own dice; then the table is asked for the next. */
        ASK
    }

    public Thrown {
        faces = List.copyOf(faces);
    }

    public Thrown(List<Integer> faces, Rest rest) {
        this(faces, rest, List.of());
    }

    public boolean isOwnFor(String id) {
        return only.isEmpty() || only.contains(id);
    }

    public Thrown plus(int face) {
        return new Thrown(Lists.plus(faces, face), rest, only);
    }
}
