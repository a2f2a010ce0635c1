package highground.ui.tablet.editor;

import highground.board.Landmark;
import highground.combat.edits.Area;
import highground.combat.edits.RemoveLandmark;
import highground.combat.edits.SetLandmark;
import highground.forms.Field;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.ui.tablet.form.FormPanel;
import highground.ui.tablet.parts.Desk;
import highground.ui.tablet.parts.Parts;
import java.util.List;

/** Pins landmarks and the GM's notes, and opens them for writing in. */
public final class Landmarks {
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
                        desk -> pin(desk, stroke.to().cell(), pin.get())));
    }

    private static void pin(Desk desk, Cell cell, Pin pin) {
        desk.closePanel();
        if (SetLandmark.at(desk.encounter(), cell).isEmpty()) {
            desk.send(new SetLandmark(new Landmark("", cell, pin != Pin.SHOWN, pin == Pin.NOTE ? "Note" : "")));
        }
        SetLandmark.at(desk.encounter(), cell).ifPresent(landmark -> edit(desk, landmark));
    }

    public static void edit(Desk desk, Landmark landmark) {
        boolean onlyNote = landmark.name().isEmpty();
        List<Field> fields = onlyNote ? List.of(NOTE) : List.of(NAME, NOTE, HIDDEN);
        Values now = Values.NONE
                .with(NAME.key(), landmark.name())
                .with(NOTE.key(), landmark.note())
                .with(HIDDEN.key(), landmark.hidden());
        Runnable remove = () -> {
            desk.send(new RemoveLandmark(landmark.at()));
            desk.closePanel();
        };
        desk.openPanel(new FormPanel(desk, onlyNote ? "Note" : "Landmark", _ -> fields, now)
                .with(Parts.button("Remove", "mdi2d-delete-outline", remove, "danger"))
                .keeping(draft -> keep(desk, landmark, draft)));
    }

    private static boolean keep(Desk desk, Landmark opened, Values draft) {
        Landmark next = new Landmark(
                draft.text(NAME.key(), "").strip(),
                opened.at(),
                draft.flag(HIDDEN.key(), false),
                draft.text(NOTE.key(), "").strip());
        // It may have been removed, or its pinning undone, while the panel was open.
        if (next.equals(opened) || SetLandmark.at(desk.encounter(), opened.at()).isEmpty()) {
            return true;
        }
        boolean emptiedNote = opened.name().isEmpty() && next.note().isEmpty();
        return desk.send(emptiedNote ? new RemoveLandmark(opened.at()) : new SetLandmark(next));
    }
}
