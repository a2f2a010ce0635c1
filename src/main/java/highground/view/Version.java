package highground.view;

import java.util.Objects;

/** Which release this is. */
public final class Version {
    private Version() {}

    /** Only the jar knows the number. */
    public static String line() {
        return "Highground "
                + Objects.requireNonNullElse(Version.class.getPackage().getImplementationVersion(), "(unpackaged)");
    }
}
