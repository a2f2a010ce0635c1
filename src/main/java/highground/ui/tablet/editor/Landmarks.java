package highground.ui.tablet.editor;

import highground.board.Landmark;
import highground.combat.edits.Area;
import highground.combat.edits.RemoveLandmark;
import highground.combat.edits.SetLandmark;
import highground.forms.Field;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.seats.Preparation;
import highground.ui.tablet.form.FormPanel;
import highground.ui.tablet.parts.Panels;
import highground.ui.tablet.parts.Parts;
import java.util.List;

/** Pins landmarks and the GM's notes, and opens them for writing in. */
final class Landmarks {
    private static final Field.Words NAME = new Field.Words("name", "Name", "");
    private static final Field.Words NOTE = new Field.Words("note", "Note, for your eyes only", "");
    private static final Field.Toggle HIDDEN = new Field.Toggle("hidden", "Hidden from the players", false);

    private enum Pin {
        SHOWN,
        HIDDEN,
        NOTE
    }

    private Landmarks() {}

    static Tool tool() {
        Choices<Pin> pin = new Choices<>(Pin.SHOWN)
                .add(Pin.SHOWN, "Shown", "mdi2f-flag-variant")
                .add(Pin.HIDDEN, "Hidden", "mdi2e-eye-off")
                .add(Pin.NOTE, "Note", "mdi2n-note-text");
        return new Tool(
                "Landmark",
                "mdi2f-flag-variant",
                "Tap a place to name it or leave yourself a note. Tap a pin to change it.",
                List.of(pin.buttons()),
                (stroke, encounter) -> new Draft(
                        Area.Brush.at(stroke.to().cell()).on(encounter.board()),
                        List.of(),
                        (preparation, panels) ->
                                pin(preparation, panels, stroke.to().cell(), pin.get())));
    }

    private static void pin(Preparation preparation, Panels panels, Cell cell, Pin pin) {
        panels.closePanel();
        if (SetLandmark.at(preparation.encounter(), cell).isEmpty()) {
            preparation.send(new SetLandmark(new Landmark("", cell, pin != Pin.SHOWN, pin == Pin.NOTE ? "Note" : "")));
        }
        SetLandmark.at(preparation.encounter(), cell).ifPresent(landmark -> edit(preparation, panels, landmark));
    }

    private static void edit(Preparation preparation, Panels panels, Landmark landmark) {
        boolean onlyNote = landmark.name().isEmpty();
        List<Field> fields = onlyNote ? List.of(NOTE) : List.of(NAME, NOTE, HIDDEN);
        Values now = Values.NONE
                .with(NAME.key(), landmark.name())
                .with(NOTE.key(), landmark.note())
                .with(HIDDEN.key(), landmark.hidden());
        FormPanel panel = new FormPanel(panels, onlyNote ? "Note" : "Landmark", _ -> fields, now);
        Runnable remove = () -> {
            preparation.send(new RemoveLandmark(landmark.at()));
            panels.closePanel(panel);
        };
        panels.openPanel(panel.with(Parts.button("Remove", "mdi2d-delete-outline", remove, "danger"))
                .keeping(draft -> keep(preparation, landmark, draft)));
    }

    private static boolean keep(Preparation preparation, Landmark opened, Values draft) {
        Landmark next = new Landmark(
                draft.text(NAME.key(), "").strip(),
                opened.at(),
                draft.flag(HIDDEN.key(), false),
                draft.text(NOTE.key(), "").strip());
        // It may have been removed, or its pinning undone, while the panel was open.
        if (next.equals(opened)
                || SetLandmark.at(preparation.encounter(), opened.at()).isEmpty()) {
            return true;
        }
        boolean emptiedNote = opened.name().isEmpty() && next.note().isEmpty();
        return preparation.send(emptiedNote ? new RemoveLandmark(opened.at()) : new SetLandmark(next));
    }
}
