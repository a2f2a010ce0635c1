package highground.ui.tablet.screen;

import highground.seats.Intent;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.strip.TurnStrip;
import highground.view.ControlsView;
import highground.view.StripView;
import java.util.function.Consumer;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;

/** The bar above the map. Table mode leaves only what the players may use. */
final class TopBar {
    private static final double ROOM_FOR_WORDS = 1500;

    private final Consumer<Intent> intents;
    private final Runnable openMenu;
    private final Runnable editMap;
    private final TurnStrip strip;
    private final ViewSwitch viewSwitch;

    @FXML
    private HBox root;

    @FXML
    private Button menu;

    @FXML
    private Button undo;

    @FXML
    private Button redo;

    @FXML
    private HBox gmOnly;

    TopBar(Consumer<Intent> intents, TurnStrip strip, ViewSwitch viewSwitch, Runnable openMenu, Runnable editMap) {
        this.intents = intents;
        this.editMap = editMap;
        this.strip = strip;
        this.viewSwitch = viewSwitch;
        this.openMenu = openMenu;
        Layouts.load(this);
        root.getChildren().add(root.getChildren().indexOf(gmOnly), strip.node());
        root.getChildren().add(viewSwitch);
        root.widthProperty().subscribe(width -> Layouts.style(root, "narrow", width.doubleValue() < ROOM_FOR_WORDS));
    }

    Node node() {
        return root;
    }

    void addTvButtons(Node buttons) {
        gmOnly.getChildren().add(buttons);
    }

    void show(StripView view) {
        strip.show(view);
    }

    void show(ControlsView controls) {
        boolean gm = controls.prepares();
        viewSwitch.refresh();
        Layouts.show(menu, gm);
        Layouts.show(gmOnly, gm);
        Layouts.style(root, "gm", gm);
        undo.setDisable(!controls.canUndo());
        redo.setDisable(!controls.canRedo());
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
