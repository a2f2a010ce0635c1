package highground.forms;

import java.util.Optional;

/** Says why something may not be done, in one sentence for the table. Whatever was under way is thrown away. */
public final class Refusal extends RuntimeException {
    private final String reason;

    public Refusal(String reason) {
        super(reason, null, false, false);
        this.reason = reason;
    }

    public static void unless(boolean allowed, String reason) {
        if (!allowed) {
            throw new Refusal(reason);
        }
    }

    /** Refuses unless the reason is empty. */
    public static void ifAny(String reason) {
        unless(reason.isEmpty(), reason);
    }

    /** The reason for which the check refuses, if it does. */
    public static Optional<String> of(Runnable check) {
        try {
            check.run();
            return Optional.empty();
        } catch (Refusal refusal) {
            return Optional.of(refusal.reason);
        }
    }

    public String reason() {
        return reason;
    }
}
