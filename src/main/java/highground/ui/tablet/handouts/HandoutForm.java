package highground.ui.tablet.handouts;

import highground.forms.Field;
import highground.ui.tablet.parts.FxmlPanel;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.Parts;
import highground.view.tv.Handout;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;

/** A handout's title and text. What was typed is kept however the panel is closed. */
final class HandoutForm extends FxmlPanel<Record> {
    private final Handout before;
    private final Consumer<Optional<Handout>> keep;
    private final Runnable back;
    private boolean deleted;

    @FXML
    private Label titleLabel;

    @FXML
    private TextField heading;

    @FXML
    private TextArea text;

    /** @param keep gets nothing for a handout that was deleted or left empty */
    HandoutForm(Handout before, Consumer<Optional<Handout>> keep, Runnable back) {
        super(before.isPicture() ? "Picture" : "Text");
        this.before = before;
        this.keep = keep;
        this.back = back;
        load();
        titleLabel.setText(
                before.isPicture()
                        ? "Name, for your eyes only"
                        : "Title and text, of up to " + Handout.LONGEST_TEXT + " characters");
        heading.setText(before.title());
        text.setText(before.text());
        limit(heading, Field.LONGEST_TEXT);
        limit(text, Handout.LONGEST_TEXT);
        Layouts.show(text, !before.isPicture());
    }

    private void limit(TextInputControl field, int longest) {
        Parts.limit(field, longest, () -> {
            Layouts.style(titleLabel, "refusal", true);
            titleLabel.setText("That would be more than " + longest + " characters.");
        });
    }

    @FXML
    void delete() {
        deleted = true;
        back.run();
    }

    @FXML
    void done() {
        back.run();
    }

    @Override
    public void closed() {
        Handout after = new Handout(heading.getText().strip(), text.getText().strip(), before.picture());
        keep.accept(Optional.of(after).filter(_ -> !deleted && !after.equals(new Handout("", "", ""))));
    }
}
