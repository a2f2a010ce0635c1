package highground.ui.tablet.form;

import highground.forms.Field;
import highground.forms.Values;
import highground.ui.tablet.parts.Panel;
import highground.ui.tablet.parts.Panels;
import highground.ui.tablet.parts.Parts;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** A side panel that is one form and a row of buttons. It keeps a draft, so that many taps make one step of undo. */
public final class FormPanel implements Panel {
    private final Panels panels;
    private final String title;
    private final Function<Values, List<Field>> fields;
    private final FormPane form;
    private final VBox body;
    private final HBox buttons = new HBox(8);
    private Predicate<Values> onClose = _ -> true;
    private Runnable onRefresh = () -> {};
    private Values draft;

    public FormPanel(Panels panels, String title, Function<Values, List<Field>> fields, Values values) {
        this.panels = panels;
        this.title = title;
        this.fields = fields;
        draft = values;
        form = new FormPane((_, next) -> setDraft(next), panels::say);
        body = new VBox(12, form);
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
        return with(Parts.button(
                label,
                "",
                () -> {
                    if (take.test(draft)) {
                        onClose = _ -> true;
                        panels.closePanel();
                    }
                },
                "primary"));
    }

    public FormPanel with(Button button) {
        buttons.getChildren().add(Parts.wide(button));
        return this;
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
    public String title() {
        return title;
    }

    @Override
    public Node node() {
        return body;
    }

    @Override
    public Optional<Node> footer() {
        return Optional.of(buttons);
    }

    @Override
    public void refresh() {
        form.show(fields.apply(draft), draft);
        onRefresh.run();
    }

    @Override
    public void closed() {
        // A draft that is refused has said why, and the panel is gone either way.
        boolean _ = onClose.test(draft);
    }
}
