package highground.ui.tablet.opening;

import highground.importers.SetTitle;
import highground.seats.EncounterEditor;
import javafx.scene.control.TextField;

/** The map's title, handed over when the typing ends, so that the TV never shows half of one. */
final class TitleField {
    private final EncounterEditor editor;
    private final TextField field;
    private String shown = "";

    TitleField(EncounterEditor editor, TextField field) {
        this.editor = editor;
        this.field = field;
        field.setOnAction(_ -> {
            keep();
            // That puts the keyboard away.
            field.getParent().requestFocus();
        });
        field.focusedProperty().subscribe((_, focused) -> {
            if (!focused) {
                keep();
            }
        });
    }

    /** Leaves alone what is being typed, unless the title itself has changed. */
    void refresh() {
        if (!editor.encounter().name().equals(shown)) {
            showTitle();
        }
    }

    /** An emptied field gets its title back. */
    void keep() {
        String typed = field.getText().strip();
        if (!typed.equals(shown.strip())) {
            // First, because the command may close the panel, which would hand the title over again.
            showTitle();
            if (!typed.isEmpty()) {
                editor.send(new SetTitle(typed));
            }
        }
    }

    private void showTitle() {
        shown = editor.encounter().name();
        field.setText(shown);
    }
}
