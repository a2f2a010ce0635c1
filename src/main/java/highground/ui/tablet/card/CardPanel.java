package highground.ui.tablet.card;

import highground.forms.Offer;
import highground.forms.Values;
import highground.seats.Intent;
import highground.ui.map.Palette;
import highground.ui.tablet.form.FormPane;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.Parts;
import highground.ui.tablet.parts.ViewPanel;
import highground.ui.touch.Touches;
import highground.view.panels.CardView;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** Any game's card. Its outcome has a fixed height and its buttons a fixed place, so that no choice moves anything. */
public final class CardPanel extends ViewPanel<CardView> {
    private static final int SHORT_LABEL = 18;
    private static final double ROLLS_HEIGHT = 188;
    private static final int LETTERS_IN_A_LINE = 46;

    private final Consumer<Intent> intents;
    private final GmHold gm;
    private final FormPane form;
    private final Place place;

    @FXML
    private ScrollPane outcome;

    @FXML
    private Label chance;

    @FXML
    private HBox rolls;

    @FXML
    private StackPane fields;

    @FXML
    private FlowPane asides;

    @FXML
    private StackPane gmCorner;

    @FXML
    private HBox answers;

    public CardPanel(CardView view, Consumer<Intent> intents, GmHold gm, Consumer<String> say) {
        super(CardView.class, view);
        this.intents = intents;
        this.gm = gm;
        load();
        form = new FormPane(
                (key, values) -> intents.accept(new Intent.Choose(
                        Values.of(key, Objects.requireNonNull(values.entries().get(key))))),
                say);
        fields.getChildren().add(form);
        gmCorner.getChildren().add(gm.button("GM: hold for a modifier", "quiet"));
        place = view.fields().isEmpty() ? Place.LOW : Place.TALL;
        int lines = view.facts().stream()
                .mapToInt(fact -> 1 + fact.length() / LETTERS_IN_A_LINE)
                .sum();
        double needed = 8
                + 19.0 * lines
                + (view.refusal().isEmpty() ? 0 : 64)
                + (view.rolls().isEmpty() ? 0 : 96);
        outcome.setPrefHeight(
                view.chance().isEmpty() && !view.aimed() ? needed : Math.max(ROLLS_HEIGHT, Math.min(needed, 240)));
    }

    @Override
    public void refresh() {
        CardView card = view();
        chance.setStyle(
                "-fx-text-fill: " + Palette.ofChance(card.chance()).toString().replace("0x", "#"));
        Layouts.fill(rolls, card.rolls(), side -> Parts.wide(new RollBox(side)));
        form.show(card.fields(), card.values());
        asides.getChildren().setAll(asides(card.asides(), node(), intents));
        Layouts.show(gmCorner, card.gmMayStepIn() && card.ruling().isEmpty());
        if (!card.ruling().isEmpty()) {
            answers.getChildren().setAll(gm.button("GM: hold to answer", "primary"));
        } else if (card.refusal().isEmpty()) {
            Pane buttons = buttons(card);
            answers.getChildren().setAll(buttons);
            card.pad().ifPresent(pad -> {
                buttons.getStyleClass().add("beside-pad");
                answers.getChildren().addFirst(new DiePad(pad, face -> intents.accept(new Intent.TapDie(face))));
            });
        }
    }

    /** What else may be done while a card is open, such as a merit. */
    static List<Button> asides(List<Offer> offers, Node card, Consumer<Intent> intents) {
        Consumer<Offer> take = offer -> {
            // A double tap would spend a second use.
            Touches.renewed(card);
            intents.accept(new Intent.Take(offer.action()));
        };
        return offers.stream()
                .map(offer -> offer.place() == Offer.Placement.CONDITION
                        ? Parts.button(offer.label(), offer.icon(), () -> take.accept(offer), "dock-button", "state")
                        : fullWidth(Parts.offerRow(offer, take)))
                .toList();
    }

    private static Button fullWidth(Button row) {
        row.setPrefWidth(360);
        return row;
    }

    private Pane buttons(CardView card) {
        boolean stacked = card.pad().isPresent()
                || card.buttons().size() > 2
                || card.buttons().stream().anyMatch(button -> button.label().length() > SHORT_LABEL);
        Pane buttons = Parts.wide(stacked ? new VBox(6) : new HBox(6));
        for (CardView.Button answer : card.buttons()) {
            String style = answer.refused() ? "refused" : buttons.lookup(".primary") == null ? "primary" : "plain";
            Button button = Parts.wide(Parts.button(
                    answer.label(),
                    "",
                    () -> intents.accept(new Intent.Answer(answer.answer(), answer.realDice())),
                    style));
            button.setMaxHeight(Double.MAX_VALUE);
            VBox.setVgrow(button, Priority.ALWAYS);
            buttons.getChildren().add(button);
        }
        return buttons;
    }

    @Override
    public Place place() {
        return place;
    }
}
