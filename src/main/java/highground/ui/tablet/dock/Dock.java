package highground.ui.tablet.dock;

import highground.combat.Allowance;
import highground.combat.Encounter;
import highground.combat.Figure;
import highground.combat.Order;
import highground.combat.Posture;
import highground.combat.Side;
import highground.combat.Standing;
import highground.forms.Action;
import highground.forms.Offer;
import highground.table.Views;
import highground.ui.map.PortraitNode;
import highground.ui.tablet.desk.Desk;
import highground.ui.tablet.desk.Layouts;
import highground.ui.tablet.desk.Parts;
import highground.view.Portrait;
import highground.view.Viewer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.application.Platform;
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
    private static final long DOUBLE_TAP_NANOS = 700_000_000;

    private final Desk desk;
    private final Consumer<String> openFigure;
    private final MoveBar moveBar = new MoveBar();
    private long lastNext = System.nanoTime() - DOUBLE_TAP_NANOS;
    private Optional<Figure> acting = Optional.empty();
    private Optional<Offer> nextOffer = Optional.empty();
    private List<Offer> offers = List.of();
    private List<Object> fitted = List.of();
    private List<Standing.Pip> shownPips = List.of();
    private boolean mayAct;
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
        buttons.widthProperty().subscribe(() -> Platform.runLater(this::fitButtons));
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
        mayAct = gm || acting.filter(figure -> figure.side().equals(Side.PARTY)).isPresent();
        Optional<Standing> standing =
                acting.filter(_ -> mayAct).map(figure -> seen.rules().standing(seen, figure));
        Optional<Portrait> face = acting.map(figure -> Views.portrait(figure.profile()));
        if (portrait.getChildren().isEmpty() || !face.equals(shownFace)) {
            shownFace = face;
            portrait.getChildren()
                    .setAll(face.<Node>map(art -> new PortraitNode(desk.pictures(), art, 52))
                            .orElseGet(() -> Parts.icon("mdi2s-sword-cross")));
        }
        name.setText(acting.map(Figure::name).orElse(order.fighting() ? order.title() : seen.name()));
        summary.setText(standing.map(Standing::summary)
                .orElse(
                        !order.fighting()
                                ? "No fight yet: tokens move freely"
                                : gm ? order.caption() : "The " + seen.rules().gmTitle() + " is playing"));
        who.setAccessibleText(name.getText());
        who.setPrefWidth(standing.isPresent() ? 218 : 340);
        Layouts.show(moveBar, standing.isPresent());
        Layouts.show(actions, standing.isPresent());
        acting.ifPresent(figure -> moveBar.show(seen.rules().allowance(seen, figure)));
        List<Standing.Pip> nextPips = standing.map(Standing::pips).orElse(List.of());
        if (!nextPips.equals(shownPips)) {
            shownPips = nextPips;
            pips.getChildren().setAll(nextPips.stream().map(this::pip).toList());
        }
        // Acting past an open question would drop it unanswered.
        asked = seen.awaited().isPresent() || seen.rules().question(seen).isPresent();
        offers = mayAct ? seen.rules().offers(seen) : List.of();
        nextOffer = offers.stream()
                .filter(offer -> offer.place() == Offer.Place.NEXT)
                .findFirst();
        Layouts.show(next, nextOffer.isPresent());
        nextOffer.ifPresent(offer -> {
            next.setText(offer.label());
            Layouts.style(next, "refused", asked || !offer.refusal().isEmpty());
        });
        buttons.setDisable(asked);
        pips.setDisable(asked);
        fitButtons();
    }

    /** The running total while the acting figure is dragged. */
    public void showDrag(String id, Allowance allowance) {
        if (acting.filter(figure -> figure.id().equals(id)).isPresent()) {
            moveBar.show(allowance);
        }
    }

    private Node pip(Standing.Pip pip) {
        Button button = Parts.button(
                pip.note(),
                "",
                () -> pip.tap().ifPresentOrElse(desk::perform, () -> {}),
                "pip",
                pip.use().name().toLowerCase(Locale.ROOT));
        button.setAccessibleText(pip.use().name().toLowerCase(Locale.ROOT) + " action " + pip.note());
        if (pip.use() == Standing.Use.SPENT) {
            button.setText("");
            button.setGraphic(Parts.icon("mdi2c-check"));
        }
        return button;
    }

    /** As many of the ruleset's buttons as fit; all of them are under More as well. */
    private void fitButtons() {
        List<Object> layout = List.of(
                offers.stream()
                        .filter(offer -> offer.place() != Offer.Place.MORE)
                        .toList(),
                offers.size(),
                acting.map(Figure::id),
                mayAct,
                offersToEnd(),
                buttons.getWidth());
        // Measuring buttons is slow, and most moves change none of them.
        if (layout.equals(fitted)) {
            return;
        }
        fitted = layout;
        buttons.getChildren().clear();
        if (offers.stream().anyMatch(offer -> offer.place() != Offer.Place.NEXT && offer.place() != Offer.Place.GM)) {
            buttons.getChildren()
                    .add(Parts.button(
                            "More", "mdi2d-dots-horizontal", () -> desk.openPanel(new MorePanel(desk)), "dock-button"));
        }
        int kept = buttons.getChildren().size();
        List<Button> wanted = new ArrayList<>(buttonsFor(Offer.Place.URGENT));
        if (offersToEnd()) {
            offers.stream()
                    .filter(offer -> offer.place() == Offer.Place.GM
                            && offer.action().id().equals(Action.END_FIGHT))
                    .forEach(offer -> wanted.add(button(offer, "urgent")));
        }
        if (mayAct && acting.isPresent()) {
            wanted.add(Parts.button("Attack", "mdi2s-sword", () -> acting.ifPresent(this::attack), "dock-button"));
        }
        wanted.addAll(buttonsFor(Offer.Place.DOCK));
        for (Button button : wanted) {
            buttons.getChildren().add(buttons.getChildren().size() - kept, button);
            buttons.applyCss();
            double needed = buttons.getChildren().stream()
                    .mapToDouble(child ->
                            Math.ceil(Math.max(child.minWidth(-1), child.prefWidth(-1))) + buttons.getSpacing())
                    .sum();
            if (needed - buttons.getSpacing() > buttons.getWidth()) {
                buttons.getChildren().remove(button);
            }
        }
    }

    private List<Button> buttonsFor(Offer.Place place) {
        return offers.stream()
                .filter(offer -> offer.place() == place && offer.refusal().isEmpty())
                .map(offer -> button(offer, place == Offer.Place.URGENT ? "urgent" : "plain"))
                .toList();
    }

    private Button button(Offer offer, String style) {
        return Parts.button(offer.label(), offer.icon(), () -> Parts.take(desk, offer), "dock-button", style);
    }

    private boolean offersToEnd() {
        return desk.viewer() == Viewer.GM && !offers.isEmpty() && isWon(desk.encounter());
    }

    /** Someone has fallen, and nobody who still fights has an enemy left. */
    private static boolean isWon(Encounter fight) {
        Order order = fight.rules().order(fight);
        List<Figure> all = order.ids().stream().map(fight::figure).toList();
        List<Figure> standing =
                all.stream().filter(figure -> figure.posture() != Posture.OUT).toList();
        return standing.size() < all.size()
                && standing.stream().noneMatch(one -> standing.stream().anyMatch(one::opposes));
    }

    private void attack(Figure figure) {
        Targets.likeliest(desk.encounter(), figure)
                .ifPresentOrElse(desk::perform, () -> desk.say(figure.name() + " has no enemy to attack."));
    }

    @FXML
    void openSheet() {
        acting.ifPresent(figure -> openFigure.accept(figure.id()));
    }

    @FXML
    public void moveOn() {
        long now = System.nanoTime();
        if (asked) {
            desk.say("Answer the card first, or undo.");
            return;
        }
        // A player's second tap would end the next player's turn too.
        if (desk.viewer() == Viewer.GM || now - lastNext >= DOUBLE_TAP_NANOS) {
            nextOffer.ifPresent(offer -> Parts.take(desk, offer));
            lastNext = System.nanoTime();
        }
    }
}
