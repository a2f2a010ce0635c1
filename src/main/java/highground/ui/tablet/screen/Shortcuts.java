package highground.ui.tablet.screen;

import java.util.Map;
import java.util.function.BooleanSupplier;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;

/** The keys that a desktop user expects. Each has a button as well. */
final class Shortcuts {
    private Shortcuts() {}

    static void install(
            Scene scene,
            TopBar top,
            MapFrame frame,
            Runnable log,
            Runnable escape,
            BooleanSupplier playing,
            BooleanSupplier inForm) {
        Map<KeyCombination, Runnable> keys = Map.of(
                KeyCombination.valueOf("Shortcut+Z"), top::undo,
                KeyCombination.valueOf("Shortcut+Shift+Z"), top::redo,
                KeyCombination.valueOf("Shortcut+Y"), top::redo,
                KeyCombination.valueOf("'+'"), frame::zoomIn,
                KeyCombination.valueOf("Equals"), frame::zoomIn,
                KeyCombination.valueOf("Minus"), frame::zoomOut,
                KeyCombination.valueOf("0"), frame::fit,
                KeyCombination.valueOf("L"),
                        () -> {
                            if (!inForm.getAsBoolean()) {
                                log.run();
                            }
                        },
                KeyCombination.valueOf("Esc"), escape);
        scene.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.F11 && scene.getWindow() instanceof Stage stage) {
                stage.setFullScreen(!stage.isFullScreen());
            } else if (playing.getAsBoolean() && !(scene.getFocusOwner() instanceof TextInputControl)) {
                keys.forEach((key, action) -> {
                    if (key.match(event)) {
                        action.run();
                    }
                });
            }
        });
    }
}
