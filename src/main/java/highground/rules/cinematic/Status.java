package highground.rules.cinematic;

import highground.forms.Refusal;
import highground.rules.kit.Names;
import java.util.stream.Stream;

/** The conditions that the rules know. */
public enum Status {
    KNOCKED_DOWN("knocked-down", "knocked down"),
    FULL_DEFENSE("full-defense", "in Full Defense"),
    SPRINTED("sprinted", "exposed by a sprint"),
    HELD("held", "held"),
    UNCONSCIOUS("unconscious", "unconscious"),
    DEAD("dead", "dead");

    final String id;

    /** Completes "Ana is …". */
    final String words;

    Status(String id, String words) {
        this.id = id;
        this.words = words;
    }

    static Status named(String id) {
        return Stream.of(values())
                .filter(status -> Names.same(status.id, id))
                .findFirst()
                .orElseThrow(() -> new Refusal("There is no condition called “" + id + "”."));
    }
}
