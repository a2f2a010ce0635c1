package highground.ui.tablet.card;

import highground.forms.Values;
import highground.seats.Intent;
import highground.ui.tablet.form.FormPane;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.Parts;
import highground.ui.tablet.parts.ViewPanel;
import highground.view.panels.CardView;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** Any ruleset's card. It knows nothing of what is on it. */
public final class CardPanel extends ViewPanel<CardView> {
    private static final int SHORT_LABEL = 18;

    private final Consumer<Intent> intents;
    private final GmHold gm;
    private final Parent node;
    private final FormPane form;

    @FXML
    private HBox summary;

    @FXML
    private Label chance;

    @FXML
    private VBox facts;

    @FXML
    private HBox rolls;

    @FXML
    private Label refusal;

    @FXML
    private VBox fields;

    @FXML
    private VBox asides;

    @FXML
    private StackPane gmCorner;

    @FXML
    private VBox footer;

    @FXML
    private Label ruling;

    @FXML
    private Label padHint;

    @FXML
    private HBox answers;

    @FXML
    private Button close;

    public CardPanel(CardView view, Consumer<Intent> intents, GmHold gm, Consumer<String> say) {
        super(CardView.class, view);
        this.intents = intents;
        this.gm = gm;
        node = Layouts.load(this);
        form = new FormPane(
                (key, values) -> intents.accept(new Intent.Choose(
                        Values.of(key, Objects.requireNonNull(values.entries().get(key))))),
                say);
        fields.getChildren().add(form);
        gmCorner.getChildren().add(gm.button("GM: hold for a modifier", "quiet"));
    }

    @Override
    public void refresh() {
        CardView card = view();
        write(refusal, card.refusal());
        write(chance, card.chance());
        facts.getChildren()
                .setAll(card.facts().stream()
                        .map(fact -> Parts.label(fact, "fact"))
                        .toList());
        Layouts.show(summary, chance.isVisible() || !card.facts().isEmpty());
        rolls.getChildren()
                .setAll(card.rolls().stream()
                        .map(side -> Parts.wide(new RollBox(side)))
                        .toList());
        Layouts.show(rolls, !card.rolls().isEmpty());
        form.show(card.fields(), card.values());
        asides.getChildren().setAll(Asides.rows(card.asides(), node, intents));
        Layouts.show(asides, !card.asides().isEmpty());
        Layouts.show(gmCorner, card.gmMayStepIn() && card.ruling().isEmpty());
        showFooter(card);
    }

    private static void write(Label label, String text) {
        label.setText(text);
        Layouts.show(label, !text.isEmpty());
    }

    private void showFooter(CardView card) {
        write(ruling, card.ruling());
        write(
                padHint,
                card.pad()
                        .map(pad -> pad.request() + ". Roll, or tap in a real die.")
                        .orElse(""));
        Layouts.show(close, !card.refusal().isEmpty());
        Layouts.show(answers, card.refusal().isEmpty());
        if (!card.ruling().isEmpty()) {
            answers.getChildren().setAll(gm.button("GM: hold to answer", "primary"));
        } else if (card.pad().isEmpty()) {
            answers.getChildren().setAll(buttons(card));
        } else {
            Pane buttons = buttons(card);
            buttons.getStyleClass().add("beside-pad");
            answers.getChildren()
                    .setAll(new DiePad(card.pad().get(), face -> intents.accept(new Intent.TapDie(face))), buttons);
        }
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

    @FXML
    void putAway() {
        intents.accept(new Intent.PutAway());
    }

    @Override
    public boolean standsOnDock() {
        return !view().rolls().isEmpty() || !view().asides().isEmpty();
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public Optional<Node> footer() {
        return Optional.of(footer);
    }
}
