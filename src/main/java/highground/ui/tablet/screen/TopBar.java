package highground.ui.tablet.screen;

import highground.forms.Refusal;
import highground.ui.tablet.editor.EditorBar;
import highground.ui.tablet.parts.Desk;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.strip.TurnStrip;
import highground.view.StripView;
import highground.view.Viewer;
import java.util.function.Supplier;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;

/** The bar above the map. Table mode leaves only what the players may use. */
final class TopBar {
    private static final double ROOM_FOR_WORDS = 1500;

    private final Desk desk;
    private final Runnable openMenu;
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

    TopBar(Desk desk, TurnStrip strip, ViewSwitch viewSwitch, Runnable openMenu) {
        this.desk = desk;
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
        boolean gm = desk.viewer() == Viewer.GM;
        strip.show(view);
        viewSwitch.refresh();
        Layouts.show(menu, gm);
        Layouts.show(gmOnly, gm);
        Layouts.style(root, "gm", gm);
        undo.setDisable(!desk.table().canUndo(desk.viewer()));
        redo.setDisable(!desk.table().canRedo(desk.viewer()));
    }

    @FXML
    void openMenu() {
        openMenu.run();
    }

    @FXML
    void undo() {
        step(() -> "Undone: " + desk.table().undo(desk.viewer()));
    }

    @FXML
    void redo() {
        step(() -> "Redone: " + desk.table().redo(desk.viewer()));
    }

    private void step(Supplier<String> step) {
        // A panel with a draft hands it over first, and that is then the step to undo.
        desk.closePanel();
        Refusal.of(() -> desk.say(step.get())).ifPresent(desk::say);
    }

    @FXML
    void editMap() {
        EditorBar.show(desk, desk, desk);
    }
}
