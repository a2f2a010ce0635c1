package highground.combat;

import highground.forms.Action;
import java.util.List;

/**
 * An action that waits for a real die. Nothing of it has happened yet: it is resolved afresh when the die comes.
 *
 * @param faces the dice given so far
 * @param prompt whose die is next: "Bodo's defense"
 * @param who the id of whoever rolls it
 * @param only as in {@link Thrown}
 */
public record AwaitedDie(Action action, List<Integer> faces, String prompt, String who, List<String> only) {
    public AwaitedDie(Action action, List<Integer> faces, String prompt, String who) {
        this(action, faces, prompt, who, List.of());
    }

    public AwaitedDie {
        faces = List.copyOf(faces);
    }
}
