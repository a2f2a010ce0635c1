package highground.ui.tablet.strip;

import highground.forms.Action;
import highground.lists.Lists;
import highground.pictures.PictureStore;
import highground.seats.Intent;
import highground.ui.map.nodes.PortraitNode;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.Parts;
import highground.ui.touch.Bound;
import highground.view.StripView;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.fxml.FXML;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Who acts when. It scrolls by dragging, and keeps whoever acts in view. */
public final class TurnStrip extends Bound<StripView> {
    private static final double FOLDED = 48;

    private final PictureStore pictures;
    private final Consumer<Intent> intents;
    private final BooleanSupplier mayReorder;
    private final Map<StripView.Entry, Node> drawn = new HashMap<>();

    @FXML
    private ScrollPane scroll;

    @FXML
    private HBox entries;

    public TurnStrip(PictureStore pictures, Consumer<Intent> intents, BooleanSupplier mayReorder) {
        this.pictures = pictures;
        this.intents = intents;
        this.mayReorder = mayReorder;
    }

    @FXML
    void initialize() {
        entries.widthProperty().subscribe(this::followActing);
        scroll.widthProperty().subscribe(this::fold);
    }

    public void show(StripView strip) {
        bind(strip);
        drawn.keySet().retainAll(Set.copyOf(strip.entries()));
        List<Node> nodes = strip.entries().stream()
                .map(entry -> drawn.computeIfAbsent(entry, this::chip))
                .toList();
        if (!nodes.equals(entries.getChildren())) {
            entries.getChildren().setAll(nodes);
            fold();
        }
    }

    /** Where there is no room for all names, those farthest from their turn give way to portraits alone. */
    private void fold() {
        List<Node> chips = entries.getChildren();
        chips.forEach(chip -> setFolded(chip, false));
        entries.applyCss();
        int acting = IntStream.range(0, chips.size())
                .filter(i -> chips.get(i).getStyleClass().contains("acting"))
                .findFirst()
                .orElse(0);
        double over = chips.stream()
                        .mapToDouble(chip -> chip.prefWidth(-1) + entries.getSpacing())
                        .sum()
                - scroll.getWidth();
        for (int step = chips.size() - 1; step > 0 && over > 0 && scroll.getWidth() > 0; step--) {
            Node chip = chips.get((acting + step) % chips.size());
            over -= chip.prefWidth(-1) - FOLDED;
            setFolded(chip, true);
        }
        followActing();
    }

    private static void setFolded(Node chip, boolean folded) {
        Layouts.style(chip, "folded", folded);
        ((HBox) chip).getChildren().stream().skip(1).forEach(words -> Layouts.show(words, !folded));
    }

    private void followActing() {
        List<Node> chips = entries.getChildren();
        for (int i = 0; i < chips.size(); i++) {
            if (chips.get(i).getStyleClass().contains("acting")) {
                double chip = entries.getWidth() / chips.size();
                double spare = entries.getWidth() - scroll.getWidth();
                scroll.setHvalue(spare <= 0 ? 0 : Math.clamp(((i + 0.5) * chip - scroll.getWidth() / 2) / spare, 0, 1));
            }
        }
    }

    private Node chip(StripView.Entry entry) {
        VBox words = Parts.lines(0, Parts.line(entry.name(), "strong"));
        words.setMaxWidth(150);
        String note = entry.hidden()
                ? "hidden"
                : entry.status() == StripView.Status.FALLEN && entry.note().isEmpty() ? "out" : entry.note();
        if (!note.isEmpty()) {
            words.getChildren().add(Parts.line(note, "dim"));
        }
        Node portrait = new PortraitNode(pictures, entry.portrait(), 38);
        portrait.getStyleClass().add("face");
        HBox chip = new HBox(8, portrait, words);
        if (entry.status() == StripView.Status.DONE) {
            chip.getChildren().add(Parts.icon("mdi2c-check"));
        }
        chip.getStyleClass().addAll("entry", entry.status().name().toLowerCase(Locale.ROOT));
        chip.setMinWidth(Region.USE_PREF_SIZE);
        chip.setAccessibleRole(AccessibleRole.BUTTON);
        chip.setAccessibleText(entry.name() + ", " + entry.status().name().toLowerCase(Locale.ROOT));
        chip.setOnMouseClicked(event -> {
            if (event.isStillSincePress()) {
                intents.accept(new Intent.Inspect(entry.ids()));
            }
        });
        allowDragging(chip, entry);
        return chip;
    }

    /** Where the order is the GM's to change, an entry follows the finger, and the strip scrolls along with it. */
    private void allowDragging(Node chip, StripView.Entry entry) {
        chip.setOnMouseDragged(event -> {
            if (mayReorder.getAsBoolean() && !event.isStillSincePress()) {
                double along = scroll.sceneToLocal(event.getSceneX(), 0).getX() / scroll.getWidth();
                scroll.setHvalue(
                        along < 0.1 || along > 0.9
                                ? Math.clamp(scroll.getHvalue() + (along - 0.5) / 15, 0, 1)
                                : scroll.getHvalue());
                chip.setViewOrder(-1);
                chip.setTranslateX(entries.sceneToLocal(event.getSceneX(), 0).getX() - middle(chip));
                event.consume();
            }
        });
        chip.setOnMouseReleased(_ -> {
            double shift = chip.getTranslateX();
            chip.setTranslateX(0);
            chip.setViewOrder(0);
            List<StripView.Entry> others = Lists.without(view().entries(), entry::equals);
            int place = (int) entries.getChildren().stream()
                    .filter(other -> !other.equals(chip) && middle(other) < middle(chip) + shift)
                    .count();
            if (shift != 0 && place != view().entries().indexOf(entry)) {
                intents.accept(new Intent.Take(Action.on(Action.REORDER, entry.ids())
                        .with(
                                Action.TARGET,
                                place < others.size() ? others.get(place).ids().getFirst() : "")));
            }
        });
    }

    private static double middle(Node chip) {
        return chip.getLayoutX() + chip.getLayoutBounds().getCenterX();
    }
}
