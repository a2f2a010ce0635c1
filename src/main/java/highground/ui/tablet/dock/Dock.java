package highground.ui.tablet.dock;

import highground.combat.Allowance;
import highground.combat.Encounter;
import highground.combat.Figure;
import highground.combat.FigureStatus;
import highground.combat.Order;
import highground.combat.Side;
import highground.forms.Offer;
import highground.table.Views;
import highground.ui.map.PortraitNode;
import highground.ui.tablet.parts.Desk;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.Parts;
import highground.ui.touch.Touches;
import highground.view.Portrait;
import highground.view.Viewer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

public final class Dock {
    private static final double ONE_ROW = 1000;

    private final Desk desk;
    private final Consumer<String> openFigure;
    private final MoveBar moveBar = new MoveBar();
    private final DockButtons offered;
    private Optional<Figure> acting = Optional.empty();
    private Optional<Offer> nextOffer = Optional.empty();

    private List<FigureStatus.Pip> shownPips = List.of();

    private Optional<Portrait> shownFace = Optional.empty();
    private boolean asked;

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
    private VBox actions;

    @FXML
    private HBox pips;

    @FXML
    private HBox controls;

    @FXML
    private HBox buttons;

    @FXML
    private Button next;

    public Dock(Desk desk, Consumer<String> openFigure) {
        this.desk = desk;
        this.openFigure = openFigure;
        Layouts.load(this);
        status.getChildren().add(1, moveBar);
        root.widthProperty().subscribe(width -> arrange(width.doubleValue()));
        offered = new DockButtons(desk, buttons);
    }

    public Node node() {
        return root;
    }

    private void arrange(double width) {
        boolean stacked = width > 0 && width < ONE_ROW;
        GridPane.setConstraints(controls, stacked ? 0 : 1, stacked ? 1 : 0);
        GridPane.setHgrow(controls, Priority.ALWAYS);
    }

    public void refresh() {
        Encounter seen = desk.encounter();
        Order order = seen.rules().order(seen);
        acting = order.turn().flatMap(seen::find);
        boolean gm = desk.viewer() == Viewer.GM;
        boolean mayAct =
                gm || acting.filter(figure -> figure.side().equals(Side.PARTY)).isPresent();
        Optional<FigureStatus> standing =
                acting.filter(_ -> mayAct).map(figure -> seen.rules().status(seen, figure));
        Optional<Portrait> face = acting.map(figure -> Views.portrait(figure.profile()));
        if (portrait.getChildren().isEmpty() || !face.equals(shownFace)) {
            shownFace = face;
            portrait.getChildren()
                    .setAll(face.<Node>map(art -> new PortraitNode(desk.pictures(), art, 52))
                            .orElseGet(() -> Parts.icon("mdi2s-sword-cross")));
        }
        name.setText(acting.map(Figure::name).orElse(order.fighting() ? order.title() : seen.name()));
        summary.setText(standing.map(FigureStatus::summary)
                .orElse(
                        !order.fighting()
                                ? "No fight yet: tokens move freely"
                                : gm ? order.caption() : "The " + seen.rules().gmTitle() + " is playing"));
        who.setAccessibleText(name.getText());
        who.setPrefWidth(standing.isPresent() ? 218 : 340);
        Layouts.show(moveBar, standing.isPresent());
        Layouts.show(actions, standing.isPresent());
        acting.ifPresent(figure -> moveBar.show(seen.rules().allowance(seen, figure)));
        List<FigureStatus.Pip> nextPips = standing.map(FigureStatus::pips).orElse(List.of());
        if (!nextPips.equals(shownPips)) {
            shownPips = nextPips;
            pips.getChildren().setAll(nextPips.stream().map(this::pip).toList());
        }
        // Acting past an open question would drop it unanswered.
        asked = seen.awaited().isPresent() || seen.rules().question(seen).isPresent();
        List<Offer> offers = mayAct ? seen.rules().offers(seen) : List.of();
        nextOffer = offers.stream()
                .filter(offer -> offer.place() == Offer.Placement.NEXT)
                .findFirst();
        Layouts.show(next, nextOffer.isPresent());
        nextOffer.ifPresent(offer -> {
            next.setText(offer.label());
            Layouts.style(next, "refused", asked || !offer.refusal().isEmpty());
        });
        buttons.setDisable(asked);
        pips.setDisable(asked);
        offered.show(offers, acting.filter(_ -> mayAct).map(Figure::id));
    }

    /** The running total while the acting figure is dragged. */
    public void showDrag(String id, Allowance allowance) {
        if (acting.filter(figure -> figure.id().equals(id)).isPresent()) {
            moveBar.show(allowance);
        }
    }

    private Node pip(FigureStatus.Pip pip) {
        Button button = Parts.button(
                pip.note(),
                "",
                () -> pip.tap().ifPresentOrElse(desk::perform, () -> {}),
                "pip",
                pip.use().name().toLowerCase(Locale.ROOT));
        button.setAccessibleText(pip.use().name().toLowerCase(Locale.ROOT) + " action " + pip.note());
        if (pip.use() == FigureStatus.Use.SPENT) {
            button.setText("");
            button.setGraphic(Parts.icon("mdi2c-check"));
        }
        return button;
    }

    @FXML
    void openSheet() {
        acting.ifPresent(figure -> openFigure.accept(figure.id()));
    }

    @FXML
    public void moveOn() {
        if (asked) {
            desk.say("Answer the card first, or undo.");
            return;
        }
        // A second tap would end the next figure's turn too.
        Touches.renewed(next);
        nextOffer.ifPresent(offer -> Parts.take(desk, offer));
    }
}
