package highground.ui.tablet.figure;

import highground.forms.Action;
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
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** What holding a token opens. */
public final class FigurePanel extends ViewPanel<FigureView> {
    private final Consumer<Intent> intents;
    private final FigureForms forms;
    private final PictureStore pictures;

    @FXML
    private StackPane portrait;

    @FXML
    private FlowPane badges;

    @FXML
    private ToggleButton more;

    @FXML
    private VBox pools;

    @FXML
    private VBox offers;

    public FigurePanel(FigureView view, Consumer<Intent> intents, FigureForms forms, PictureStore pictures) {
        super(FigureView.class, view);
        this.intents = intents;
        this.forms = forms;
        this.pictures = pictures;
        load();
        more.setSelected(!view.overrulable());
    }

    @Override
    public void refresh() {
        FigureView figure = view();
        portrait.getChildren().setAll(new PortraitNode(pictures, figure.portrait(), 64));
        bind("hideOrReveal", figure.hidden() ? "Reveal" : "Hide");
        Layouts.fill(
                badges, figure.badges(), badge -> Parts.line(badge.text(), "inset", badge.good() ? "good" : "bad"));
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
        Layouts.fill(
                pools, figure.pools(), pool -> new PoolRow(pool, action -> intents.accept(new Intent.Take(action))));
        Layouts.fill(
                offers,
                figure.offers(),
                offer -> Parts.offerRow(offer, taken -> intents.accept(new Intent.Take(taken.action()))));
    }

    @FXML
    void editSheet() {
        forms.editSheet(view().id());
    }

    @FXML
    void placeByHand() {
        intents.accept(new Intent.Lift(List.of(view().id())));
    }

    @FXML
    void pinCondition() {
        intents.accept(new Intent.Take(Action.on(Action.PIN, List.of(view().id()))));
    }

    @FXML
    void harm() {
        view().harm().map(Intent.Take::new).ifPresent(intents);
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
}
