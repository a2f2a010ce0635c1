package highground.ui.tablet.dock;

import highground.pictures.PictureStore;
import highground.seats.Intent;
import highground.ui.map.nodes.PortraitNode;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.Parts;
import highground.ui.touch.Touches;
import highground.view.panels.DockView;
import highground.view.panels.MoveView;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

public final class Dock {
    private static final double ONE_ROW = 1000;

    private final Consumer<Intent> intents;
    private final PictureStore pictures;
    private final MoveBar moveBar = new MoveBar();
    private final DockButtons offered;
    private final AltitudeControl altitude;
    private Optional<DockView> shown = Optional.empty();

    @FXML
    private GridPane root;

    @FXML
    private HBox status;

    @FXML
    private Button who;

    @FXML
    private StackPane portrait;

    @FXML
    private Label name;

    @FXML
    private Label summary;

    @FXML
    private Label conditions;

    @FXML
    private VBox actions;

    @FXML
    private HBox pips;

    @FXML
    private HBox controls;

    @FXML
    private HBox buttons;

    @FXML
    private ToggleButton together;

    @FXML
    private Button next;

    public Dock(Consumer<Intent> intents, PictureStore pictures) {
        this.intents = intents;
        this.pictures = pictures;
        Layouts.load(this);
        status.getChildren().add(1, moveBar);
        altitude = new AltitudeControl(intents);
        status.getChildren().add(altitude);
        root.widthProperty().subscribe(width -> arrange(width.doubleValue()));
        offered = new DockButtons(intents, buttons);
    }

    public Node node() {
        return root;
    }

    private void arrange(double width) {
        boolean stacked = width > 0 && width < ONE_ROW;
        GridPane.setConstraints(controls, stacked ? 0 : 1, stacked ? 1 : 0);
        GridPane.setHgrow(controls, Priority.ALWAYS);
    }

    public void show(DockView view) {
        Optional<DockView> before = shown;
        shown = Optional.of(view);
        if (!before.map(DockView::portrait).equals(Optional.of(view.portrait()))) {
            portrait.getChildren()
                    .setAll(view.portrait()
                            .<Node>map(art -> new PortraitNode(pictures, art, 52))
                            .orElseGet(() -> Parts.icon("mdi2s-sword-cross")));
        }
        name.setText(view.name());
        summary.setText(view.summary());
        conditions.setText(view.conditions());
        Layouts.show(conditions, !view.conditions().isEmpty());
        who.setAccessibleText(view.name());
        who.setPrefWidth(view.move().isPresent() ? 218 : 340);
        Layouts.show(moveBar, view.move().isPresent());
        Layouts.show(actions, view.move().isPresent());
        view.move().ifPresent(moveBar::show);
        if (!before.map(DockView::pips).equals(Optional.of(view.pips()))) {
            pips.getChildren().setAll(view.pips().stream().map(this::pip).toList());
        }
        Layouts.show(next, view.next().isPresent());
        view.next().ifPresent(offer -> {
            next.setText(offer.label());
            Layouts.style(next, "refused", view.waiting() || !offer.refusal().isEmpty());
        });
        buttons.setDisable(view.waiting());
        pips.setDisable(view.waiting());
        altitude.show(view.altitude());
        altitude.setDisable(view.waiting());
        offered.show(view.buttons());
    }

    public void showTogether(Optional<Boolean> on) {
        Layouts.show(together, on.isPresent());
        together.setSelected(on.orElse(false));
    }

    @FXML
    void moveTogether() {
        intents.accept(new Intent.MoveTogether(together.isSelected()));
    }

    /** The running total while the acting figure is dragged; with none, the turn as it stands. */
    public void showDrag(Optional<MoveView> total) {
        shown.flatMap(DockView::move)
                .ifPresent(now -> moveBar.show(
                        total.filter(move -> move.who().equals(now.who())).orElse(now)));
    }

    private Node pip(DockView.Pip pip) {
        Button button = Parts.button(
                pip.note(),
                "",
                () -> pip.tap().map(Intent.Take::new).ifPresent(intents),
                "pip",
                pip.use().name().toLowerCase(Locale.ROOT));
        button.setAccessibleText(pip.use().name().toLowerCase(Locale.ROOT) + " action " + pip.note());
        if (pip.use() == DockView.Use.SPENT) {
            button.setText("");
            button.setGraphic(Parts.icon("mdi2c-check"));
        }
        return button;
    }

    @FXML
    void openSheet() {
        shown.flatMap(DockView::acting).ifPresent(id -> intents.accept(new Intent.Inspect(List.of(id))));
    }

    @FXML
    public void moveOn() {

        // A second tap would end the next figure's turn too.
        Touches.renewed(next);
        shown.flatMap(DockView::next).ifPresent(offer -> intents.accept(new Intent.Take(offer.action())));
    }
}
