package highground.ui.tablet.card;

import highground.combat.AwaitedDie;
import highground.combat.Encounter;
import highground.combat.Figure;
import highground.combat.Side;
import highground.combat.commands.Act;
import highground.dice.Thrown;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Field;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.table.Cards;
import highground.ui.tablet.form.FormPane;
import highground.ui.tablet.parts.Desk;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.Panel;
import highground.ui.tablet.parts.Parts;
import highground.view.Viewer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** Any ruleset's card. It asks for the card anew after every change, and knows nothing of what is on it. */
public final class CardPanel implements Panel {
    private final Desk desk;
    private final Parent node;
    private final FormPane form;
    private final VBox footer = new VBox(6);
    private final boolean question;
    /** Only what the user chose, so that the ruleset goes on choosing the rest when the situation changes. */
    private Action action;

    private Card card;
    private String lastTouched = "";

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

    /** A question's card cannot be put away, only answered or undone. */
    public CardPanel(Desk desk, Action action, Card card, boolean question) {
        this.desk = desk;
        this.action = action;
        this.card = card;
        this.question = question;
        node = Layouts.load(this);
        form = new FormPane(this::changed, desk::say);
        fields.getChildren().add(form);
    }

    public boolean asks(Action other) {
        return question && action.id().equals(other.id()) && action.who().equals(other.who());
    }

    public boolean isQuestion() {
        return question;
    }

    private void changed(String key, Values values) {
        lastTouched = key;
        action = action.with(key, Objects.requireNonNull(values.entries().get(key)));
        desk.refreshPanel();
    }

    @Override
    public void refresh() {
        Optional<Card> next = cardNow();
        if (next.isEmpty()) {
            desk.closePanel();
            return;
        }
        card = next.get();
        Encounter seen = desk.encounter();
        chance.setText(card.refusal().isEmpty() ? Cards.chance(seen, card, desk.viewer()) : "");
        Layouts.show(chance, !chance.getText().isEmpty());
        facts.getChildren()
                .setAll(card.facts().stream()
                        .map(fact -> Parts.label(fact, "fact"))
                        .toList());
        if (action.id().equals(Action.START)) {
            List<String> landmarks = Cards.scene(seen, card).landmarks();
            if (!landmarks.isEmpty()) {
                facts.getChildren().add(Parts.label("Landmarks: " + String.join(", ", landmarks), "fact"));
            }
        }
        Layouts.show(summary, chance.isVisible() || !card.facts().isEmpty());
        rolls.getChildren()
                .setAll(card.sides().stream()
                        .map(side -> Parts.wide(new RollBox(side, mayRead(side.who()))))
                        .toList());
        Layouts.show(rolls, !card.sides().isEmpty());
        refusal.setText(card.refusal());
        Layouts.show(refusal, !card.refusal().isEmpty());
        form.show(card.fields(), card.action().values().with(action.values()));
        showButtons();
        Card shown = card;
        desk.showLive(viewer -> Cards.live(desk.table().seenBy(viewer), shown, viewer));
        if (action.id().equals(Action.START)) {
            desk.map()
                    .select(Cards.picked(card.fields(), card.action().values()).collect(Collectors.toSet()));
        }
    }

    /** Nothing once whoever it is about has left the map. */
    private Optional<Card> cardNow() {
        try {
            return desk.encounter().rules().card(desk.encounter(), action);
        } catch (Refusal gone) {
            return Optional.empty();
        }
    }

    private boolean mayRead(String who) {
        return desk.viewer() == Viewer.GM
                || desk.encounter()
                        .find(who)
                        .filter(figure -> figure.side().equals(Side.PARTY))
                        .isPresent();
    }

    private void showButtons() {
        footer.getChildren().clear();
        if (!card.refusal().isEmpty()) {
            footer.getChildren().add(Parts.wide(Parts.button("Close", "", desk::closePanel)));
            return;
        }
        List<Card.Answer> answers = card.buttons();
        Optional<AwaitedDie> die = answers.stream()
                .findFirst()
                .filter(_ -> !card.sides().isEmpty())
                .flatMap(
                        answer -> Cards.firstDie(desk.encounter(), card.action().with(answer.values())));
        boolean stacked = die.isPresent()
                || answers.size() > 2
                || answers.stream().anyMatch(answer -> answer.label().length() > 18);
        Pane buttons = stacked ? new VBox(6) : new HBox(6);
        for (Card.Answer answer : answers) {
            boolean open = answer.refusal().isEmpty();
            String style = !open ? "refused" : buttons.lookup(".primary") == null ? "primary" : "plain";
            Button button = Parts.wide(Parts.button(answer.label(), "", () -> answer(answer, Thrown.BY_APP), style));
            button.setMaxHeight(Double.MAX_VALUE);
            VBox.setVgrow(button, Priority.ALWAYS);
            buttons.getChildren().add(button);
        }
        if (die.isEmpty()) {
            footer.getChildren().add(buttons);
            return;
        }
        buttons.getStyleClass().add("beside-pad");
        DiePad pad = new DiePad(face -> answer(answers.getFirst(), new Thrown(List.of(face), Thrown.Rest.ASK)));
        footer.getChildren()
                .addAll(
                        Parts.label(
                                "Roll, or tap in a real die for " + die.get().prompt(), "dim"),
                        new HBox(8, pad, Parts.wide(buttons)));
    }

    private void answer(Card.Answer answer, Thrown thrown) {
        if (!answer.refusal().isEmpty()) {
            desk.say(answer.refusal());
            return;
        }
        Act act = new Act(card.action().with(answer.values()), thrown);
        // Closed first, since the answer may open the next question.
        desk.closePanel();
        if (!desk.send(act)) {
            desk.openPanel(this);
        }
    }

    @Override
    public boolean tappedToken(String id) {
        List<Field.Picks> lists = Cards.picks(card.fields())
                .filter(picks ->
                        picks.options().stream().anyMatch(option -> option.id().equals(id)))
                .toList();
        if (lists.isEmpty()) {
            return question;
        }
        Values values = card.action().values();
        Field.Picks holding = lists.stream()
                .filter(picks -> picks.picked(values).contains(id))
                .findFirst()
                .orElse(null);
        Field.Picks list = holding != null
                ? holding
                : lists.stream()
                        .filter(picks -> picks.key().equals(lastTouched))
                        .findFirst()
                        .orElseGet(() -> likeliest(lists, id));
        List<String> picked = new ArrayList<>(list.picked(values));
        if (!picked.remove(id)) {
            picked.add(id);
        }
        action = action.with(list.key(), picked);
        refresh();
        return true;
    }

    /** The first list that holds none of the figure's enemies, so that tapping two sides fills two lists. */
    private Field.Picks likeliest(List<Field.Picks> lists, String id) {
        Encounter seen = desk.encounter();
        Figure figure = seen.figure(id);
        return lists.stream()
                .filter(picks -> picks.picked(card.action().values()).stream()
                        .flatMap(other -> seen.find(other).stream())
                        .noneMatch(figure::opposes))
                .findFirst()
                .orElse(lists.getFirst());
    }

    @Override
    public List<String> about() {
        Values values = card.action().values();
        return Stream.concat(
                        values.texts(Action.TARGETS).stream(),
                        Stream.of(values.text(Action.TARGET, action.who()), action.who()))
                .toList();
    }

    @Override
    public boolean hasDice() {
        return !card.sides().isEmpty();
    }

    @Override
    public String title() {
        return card.title();
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public Optional<Node> footer() {
        return Optional.of(footer);
    }

    @Override
    public void closed() {
        desk.clearLive();
        desk.map().select(Set.of());
    }
}
