package highground.dice;

import java.util.List;
import java.util.stream.Stream;

/** The real dice that came with an action, and who rolls the rest. */
public record Thrown(List<Integer> faces, Rest rest) {
    public static final Thrown BY_APP = new Thrown(List.of(), Rest.APP);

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

    public Thrown plus(int face) {
        return new Thrown(Stream.concat(faces.stream(), Stream.of(face)).toList(), rest);
    }
}
