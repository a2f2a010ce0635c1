package highground.combat;

import highground.forms.Action;
import java.util.List;

/**
 * An action that waits for a real die. Nothing of it has happened yet: it is resolved afresh when the die comes.
 *
 * @param faces the dice given so far
 * @param prompt whose die is next: "Bodo's defense"
 * @param needs what that die must show: "needs 6 or more"
 * @param who the id of whoever rolls it
 * @param only as in {@link Thrown}
 * @param then the actions that follow from it
 */
public record AwaitedDie(
        Action action,
        List<Integer> faces,
        String prompt,
        String needs,
        String who,
        List<String> only,
        List<Action> then) {
    public AwaitedDie {
        faces = List.copyOf(faces);
    }

    AwaitedDie withPrompt(String next) {
        return new AwaitedDie(action, faces, next, needs, who, only, then);
    }

    /** "Bodo's defense needs 6 or more". */
    public String request() {
        return (prompt + " " + needs).strip();
    }
}
