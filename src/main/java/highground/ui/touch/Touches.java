package highground.ui.touch;

import javafx.scene.Scene;

/** Watches every finger in a scene. */
public final class Touches {
    private Touches() {}

    public static void serve(Scene scene) {}
}
