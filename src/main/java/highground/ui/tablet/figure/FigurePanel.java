package highground.ui.tablet.figure;

import highground.pictures.PictureStore;
import highground.seats.Intent;
import highground.ui.map.nodes.PortraitNode;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.Parts;
import highground.ui.tablet.parts.ViewPanel;
import highground.ui.tablet.sheet.FigureForms;
import highground.view.panels.FigureView;
import java.util.List;
import java.util.function.Consumer;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.TilePane;
import javafx.scene.layout.VBox;

/** What holding a token opens. */
public final class FigurePanel extends ViewPanel<FigureView> {
    private final Consumer<Intent> intents;
    private final FigureForms forms;
    private final PictureStore pictures;
    private final Parent node;

    @FXML
    private StackPane portrait;

    @FXML
    private Label side;

    @FXML
    private Label summary;

    @FXML
    private FlowPane badges;

    @FXML
    private TilePane gmOnly;

    @FXML
    private Button hide;

    @FXML
    private VBox pools;

    @FXML
    private VBox offers;

    public FigurePanel(FigureView view, Consumer<Intent> intents, FigureForms forms, PictureStore pictures) {
        super(FigureView.class, view);
        this.intents = intents;
        this.forms = forms;
        this.pictures = pictures;
        node = Layouts.load(this);
    }

    @Override
    public void refresh() {
        FigureView figure = view();
        portrait.getChildren().setAll(new PortraitNode(pictures, figure.portrait(), 64));
        side.setText(figure.place());
        summary.setText(figure.summary());
        badges.getChildren()
                .setAll(figure.badges().stream()
                        .map(badge -> Parts.line(badge.text(), "inset", badge.good() ? "good" : "bad"))
                        .toList());
        for (FigureView.Pinned condition : figure.conditions()) {
            badges.getChildren()
                    .add(
                            figure.overrulable()
                                    ? Parts.button(
                                            condition.text(),
                                            "mdi2c-close",
                                            () -> intents.accept(new Intent.Unpin(figure.id(), condition.name())),
                                            "chip")
                                    : Parts.line(condition.text(), "inset"));
        }
        Layouts.show(badges, !badges.getChildren().isEmpty());
        pools.getChildren()
                .setAll(figure.pools().stream()
                        .map(pool -> new PoolRow(pool, action -> intents.accept(new Intent.Take(action))))
                        .toList());
        Layouts.show(pools, !figure.pools().isEmpty());
        Layouts.show(gmOnly, figure.overrulable());
        hide.setText(figure.hidden() ? "Reveal" : "Hide");
        hide.setGraphic(Parts.icon(figure.hidden() ? "mdi2e-eye-outline" : "mdi2e-eye-off-outline"));
        offers.getChildren()
                .setAll(figure.offers().stream()
                        .map(offer -> Parts.offerRow(offer, taken -> intents.accept(new Intent.Take(taken.action()))))
                        .toList());
        Layouts.show(offers, !figure.offers().isEmpty());
    }

    @FXML
    void editSheet() {
        forms.editSheet(view().id());
    }

    @FXML
    void place() {
        intents.accept(new Intent.Lift(List.of(view().id())));
    }

    @FXML
    void pinCondition() {
        forms.pinCondition(List.of(view().id()));
    }

    @FXML
    void hideOrReveal() {
        intents.accept(new Intent.Hide(List.of(view().id()), !view().hidden()));
    }

    @FXML
    void keepInRoster() {
        forms.keepInRoster(view().id());
    }

    @FXML
    void remove() {
        intents.accept(new Intent.Remove(List.of(view().id())));
    }

    @Override
    public Node node() {
        return node;
    }
}
