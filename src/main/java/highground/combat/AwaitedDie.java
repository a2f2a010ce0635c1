package highground.combat;

import highground.dice.DieRequest;
import highground.forms.Action;
import java.util.List;

/**
 * An action that waits for a real die. Nothing of it has happened yet: it is resolved afresh when the die comes.
 *
 * @param faces the dice given so far
 * @param only as in {@link Thrown}
 * @param then the actions that follow from it
 */
public record AwaitedDie(Action action, List<Integer> faces, DieRequest request, List<String> only, List<Action> then) {
    public AwaitedDie {
        faces = List.copyOf(faces);
    }

    public AwaitedDie withPrompt(String next) {
        DieRequest reworded = new DieRequest(request.who(), next, request.needs(), request.least(), request.most());
        return new AwaitedDie(action, faces, reworded, only, then);
    }
}
