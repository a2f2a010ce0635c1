package highground.pictures;

import java.io.IOException;

/** A picture that cannot be shown. Its message completes "The picture …": "is cut off". */
public final class UnusablePicture extends IOException {
    private final String reason;

    public UnusablePicture(String reason) {
        super("The picture " + reason + ".");
        this.reason = reason;
    }

    public UnusablePicture(String reason, Throwable cause) {
        this(reason);
        initCause(cause);
    }

    public String reason() {
        return reason;
    }
}
