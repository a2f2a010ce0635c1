package highground.ui.tablet.screen;

import highground.seats.Intent;
import highground.ui.tablet.parts.Layouts;
import highground.ui.touch.Bound;
import highground.view.ControlsView;
import java.util.function.Consumer;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.layout.HBox;

/** The bar above the map. Table mode leaves only what the players may use. */
public final class TopBar extends Bound<TopBar.State> {
    private static final double ROOM_FOR_WORDS = 1500;

    record State(boolean prepares, boolean canUndo, boolean canRedo) {}

    private final Consumer<Intent> intents;
    private final Runnable openMenu;
    private final Runnable editMap;
    private final ViewSwitch viewSwitch;

    @FXML
    private HBox root;

    @FXML
    private HBox gmOnly;

    TopBar(Consumer<Intent> intents, ViewSwitch viewSwitch, Runnable openMenu, Runnable editMap) {
        this.intents = intents;
        this.editMap = editMap;
        this.viewSwitch = viewSwitch;
        this.openMenu = openMenu;
    }

    @FXML
    void initialize() {
        root.getChildren().add(viewSwitch);
        root.widthProperty().subscribe(width -> Layouts.style(root, "narrow", width.doubleValue() < ROOM_FOR_WORDS));
    }

    void addTvButtons(Node buttons) {
        gmOnly.getChildren().add(buttons);
    }

    /** While the map is edited, only Undo and Redo stay. */
    void show(ControlsView controls, boolean editing) {
        Layouts.show(viewSwitch, !editing);
        bind(new State(controls.prepares() && !editing, controls.canUndo(), controls.canRedo()));
        viewSwitch.refresh();
        Layouts.style(root, "gm", controls.prepares());
    }

    @FXML
    void openMenu() {
        openMenu.run();
    }

    @FXML
    void undo() {
        intents.accept(new Intent.Undo());
    }

    @FXML
    void redo() {
        intents.accept(new Intent.Redo());
    }

    @FXML
    void editMap() {
        editMap.run();
    }
}
