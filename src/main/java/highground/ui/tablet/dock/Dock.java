package highground.ui.tablet.dock;

import highground.forms.Action;
import highground.forms.Offer;
import highground.lists.Lists;
import highground.pictures.PictureStore;
import highground.seats.Intent;
import highground.ui.map.nodes.PortraitNode;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.Parts;
import highground.ui.touch.Bound;
import highground.ui.touch.Touches;
import highground.view.map.Portrait;
import highground.view.panels.DockView;
import highground.view.panels.MoveView;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The bar below the map: who acts, what they have left, and their buttons. */
public final class Dock extends Bound<DockView> {
    private static final double ONE_ROW = 1000;

    private final Consumer<Intent> intents;
    private final PictureStore pictures;
    private Optional<Portrait> drawn = Optional.empty();
    private List<Offer> wanted = List.of();

    @FXML
    private GridPane root;

    @FXML
    private StackPane portrait;

    @FXML
    private VBox who;

    @FXML
    private MoveBar moveBar;

    @FXML
    private HBox controls;

    @FXML
    private HBox offers;

    @FXML
    private ToggleButton together;

    @FXML
    private Button next;

    public Dock(Consumer<Intent> intents, PictureStore pictures) {
        this.intents = intents;
        this.pictures = pictures;
    }

    @FXML
    void initialize() {
        root.widthProperty().subscribe(width -> {
            boolean stacked = width.doubleValue() > 0 && width.doubleValue() < ONE_ROW;
            GridPane.setConstraints(controls, stacked ? 0 : 1, stacked ? 1 : 0);
        });
        offers.widthProperty().subscribe(() -> Platform.runLater(this::fitOffers));
    }

    public void show(DockView view, Optional<Boolean> movesTogether) {
        Layouts.show(together, movesTogether.isPresent());
        together.setSelected(movesTogether.orElse(false));
        bind(view);
        if (!view.portrait().equals(drawn) || portrait.getChildren().isEmpty()) {
            drawn = view.portrait();
            portrait.getChildren()
                    .setAll(drawn.<Node>map(art -> new PortraitNode(pictures, art, 52))
                            .orElseGet(() -> Parts.icon("mdi2m-map-outline")));
        }
        who.setPrefWidth(view.move().isPresent() ? 142 : 270);
        view.move().ifPresent(moveBar::show);
        Layouts.style(
                next,
                "refused",
                view.waiting()
                        || view.next()
                                .filter(offer -> !offer.refusal().isEmpty())
                                .isPresent());
        List<Offer> all = Lists.concat(view.buttons().urgent(), view.buttons().usual());
        // Measuring buttons is slow, and most moves change none of them.
        if (!all.equals(wanted)) {
            wanted = all;
            fitOffers();
        }
    }

    /** As many of the game's buttons as fit. All of them are under More as well. */
    private void fitOffers() {
        double room = offers.getWidth();
        offers.getChildren().clear();
        for (Offer offer : wanted) {
            Button button = Parts.button(
                    offer.label(),
                    offer.icon(),
                    () -> take(Optional.of(offer.action())),
                    "dock-button",
                    view().buttons().urgent().contains(offer) ? "urgent" : "plain");
            offers.getChildren().addFirst(button);
            offers.applyCss();
            double width = Math.ceil(Math.max(button.minWidth(-1), button.prefWidth(-1)));
            if (width > room) {
                offers.getChildren().removeFirst();
            } else {
                room -= width + offers.getSpacing();
            }
        }
    }

    /** The running total while the acting figure is dragged; with none, the turn as it stands. */
    public void showDrag(Optional<MoveView> total) {
        view().move()
                .ifPresent(now -> moveBar.show(
                        total.filter(move -> move.who().equals(now.who())).orElse(now)));
    }

    private void take(Optional<Action> action) {
        action.map(Intent.Take::new).ifPresent(intents);
    }

    @FXML
    void tapActions() {
        take(view().actions().flatMap(DockView.Actions::tap));
    }

    @FXML
    void flyLower() {
        take(view().altitude().flatMap(DockView.Altitude::down));
    }

    @FXML
    void flyHigher() {
        take(view().altitude().map(DockView.Altitude::up));
    }

    @FXML
    void chooseAltitude() {
        take(view().altitude().map(DockView.Altitude::choose));
    }

    @FXML
    void suggest() {
        intents.accept(new Intent.Suggest());
    }

    @FXML
    void attack() {
        intents.accept(new Intent.Attack());
    }

    @FXML
    void listActions() {
        intents.accept(new Intent.ListActions());
    }

    @FXML
    void moveTogether() {
        intents.accept(new Intent.MoveTogether(together.isSelected()));
    }

    @FXML
    void moveOn() {
        // A second tap would end the next figure's turn too.
        Touches.renewed(next);
        take(view().next().map(Offer::action));
    }
}
