package highground.ui.tablet.form;

import highground.forms.Field;
import highground.forms.Values;
import highground.ui.tablet.parts.FxmlPanel;
import highground.ui.tablet.parts.Panels;
import highground.ui.tablet.parts.Parts;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** A side panel or a page that is one form and a row of buttons. It keeps a draft, so that many taps make one step of undo. */
public final class FormPanel extends FxmlPanel<Record> {
    private final Panels panels;
    private final Function<Values, List<Field>> fields;
    private final FormPane form;
    private final Place place;
    private final HBox foot = new HBox(12);
    private Predicate<Values> onClose = _ -> true;
    private Runnable onRefresh = () -> {};
    private Values draft;
    private boolean handedOver;

    @FXML
    private VBox body;

    @FXML
    private HBox buttons;

    public FormPanel(Panels panels, String title, Function<Values, List<Field>> fields, Values values) {
        this(panels, title, fields, values, Optional.empty());
    }

    private FormPanel(
            Panels panels, String title, Function<Values, List<Field>> fields, Values values, Optional<Node> lead) {
        super(title);
        this.panels = panels;
        this.fields = fields;
        draft = values;
        load();
        form = new FormPane(lead, (_, next) -> setDraft(next), panels::say);
        place = lead.isPresent() ? Place.PAGE : Place.TALL;
        if (lead.isPresent()) {
            buttons.getStyleClass().add("page-buttons");
            buttons.setMinWidth(Region.USE_PREF_SIZE);
            foot.getChildren().addAll(Parts.wide(new StackPane(form.numbers().keypad())), buttons);
        } else {
            foot.getChildren().add(Parts.wide(buttons));
        }
        body.getChildren().add(form);
    }

    /** The form as a page that covers the screen, with {@code lead} at the top of its first column. */
    public static FormPanel page(
            Panels panels, String title, Function<Values, List<Field>> fields, Values values, Node lead) {
        return new FormPanel(panels, title, fields, values, Optional.of(lead));
    }

    /** Shows something else, with buttons of its own, in the form's place. Answers with the way back. */
    public Runnable turnTo(Node other) {
        List<Node> hidden = List.copyOf(body.getChildren());
        form.numbers().putAway();
        body.getChildren().setAll(other);
        buttons.setVisible(false);
        return () -> {
            body.getChildren().setAll(hidden);
            buttons.setVisible(true);
        };
    }

    @Override
    public Place place() {
        return place;
    }

    public Values draft() {
        return draft;
    }

    public void setDraft(Values next) {
        draft = next;
        refresh();
    }

    public FormPanel above(Node node) {
        body.getChildren().add(body.getChildren().indexOf(form), node);
        return this;
    }

    /** A button that hands the draft over, and closes the panel if it was taken. */
    public FormPanel finishing(String label, Predicate<Values> take) {
        return with(Parts.button(label, "", () -> finish(take), "primary"));
    }

    private void finish(Predicate<Values> take) {
        if (handOver(take)) {
            panels.closePanel(this);
        }
    }

    /** Answers whether the draft was taken just now. One that was refused may be corrected and handed over again. */
    private boolean handOver(Predicate<Values> take) {
        if (handedOver) {
            return false;
        }
        // Set first, because taking the draft may itself close this panel, which would hand it over again.
        handedOver = true;
        boolean taken = false;
        try {
            taken = take.test(draft);
        } finally {
            handedOver = taken;
        }
        return taken;
    }

    public FormPanel with(Button button) {
        buttons.getChildren().add(Parts.wide(button));
        return this;
    }

    /** A button that removes the thing which the form is about, and closes the panel. */
    public FormPanel removing(Runnable remove) {
        Runnable tap = () -> {
            remove.run();
            panels.closePanel(this);
        };
        return with(Parts.button("Remove", "mdi2d-delete-outline", tap, "danger"));
    }

    /** Hands the draft over also when the panel is closed in any other way, so that nothing set is lost. */
    public FormPanel keeping(Predicate<Values> take) {
        return leaving(take).finishing("Done", take);
    }

    /** Gets the draft when the panel is closed in any way but by its finishing button. */
    public FormPanel leaving(Predicate<Values> take) {
        onClose = take;
        return this;
    }

    public FormPanel whenRefreshed(Runnable listener) {
        onRefresh = listener;
        return this;
    }

    @Override
    public Optional<Node> footer() {
        return Optional.of(foot);
    }

    @Override
    public void refresh() {
        form.show(fields.apply(draft), draft);
        onRefresh.run();
    }

    @Override
    public void closed() {
        // A draft that is refused has said why, and the panel is gone either way.
        handOver(onClose);
    }
}
