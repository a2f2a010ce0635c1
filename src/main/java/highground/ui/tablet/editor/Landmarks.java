package highground.ui.tablet.editor;

import highground.board.Landmark;
import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.commands.CommandBatch;
import highground.combat.edits.Area;
import highground.combat.edits.RemoveLandmark;
import highground.combat.edits.SetLandmark;
import highground.forms.Field;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.seats.EncounterEditor;
import highground.ui.tablet.form.FormPanel;
import highground.ui.tablet.parts.Panels;
import java.util.ArrayList;
import java.util.List;

/** Pins landmarks and the GM's notes, and opens them for writing in. */
final class Landmarks {
    private static final Field.Words NAME = new Field.Words("name", "Name", "");
    private static final Field.Words NOTE = new Field.Words("note", "Note, for your eyes only", "");
    private static final Field.Toggle HIDDEN = new Field.Toggle("hidden", "Hidden from the players", false);

    private static final Field.Toggle ENTRY = new Field.Toggle("entry", "The party arrives here", false);

    private enum Pin {
        SHOWN,
        HIDDEN,
        NOTE,
        ENTRY
    }

    private Landmarks() {}

    static Tool tool() {
        ToolButtons<Pin> pin = new ToolButtons<>(Pin.SHOWN)
                .add(Pin.SHOWN, "Shown", "mdi2f-flag-variant")
                .add(Pin.HIDDEN, "Hidden", "mdi2e-eye-off")
                .add(Pin.NOTE, "Note", "mdi2n-note-text")
                .add(Pin.ENTRY, "Entry", "mdi2l-location-enter");
        return new Tool(
                "Landmark",
                "mdi2f-flag-variant",
                "Tap a place to name it or leave yourself a note. Tap a pin to change it.",
                List.of(pin.buttons()),
                (stroke, encounter) -> new StrokePreview(
                        Area.Brush.at(stroke.to().cell()).on(encounter.board()),
                        List.of(),
                        (editor, panels) -> pin(editor, panels, stroke.to().cell(), pin.get())));
    }

    private static void pin(EncounterEditor editor, Panels panels, Cell cell, Pin pin) {
        panels.closePanel();
        if (pin == Pin.ENTRY) {
            markEntry(editor, cell);
            return;
        }
        if (SetLandmark.at(editor.encounter(), cell).isEmpty()) {
            editor.send(new SetLandmark(new Landmark("", cell, pin != Pin.SHOWN, pin == Pin.NOTE ? "Note" : "")));
        }
        SetLandmark.at(editor.encounter(), cell).ifPresent(landmark -> edit(editor, panels, landmark));
    }

    /** A pin that says nothing else is moved, and not left lying. */
    private static void markEntry(EncounterEditor editor, Cell cell) {
        Encounter encounter = editor.encounter();
        List<Command> commands = new ArrayList<>();
        encounter.landmarks().stream()
                .filter(old -> old.entry()
                        && old.name().isEmpty()
                        && old.note().equals(ENTRY.label())
                        && !old.at().equals(cell))
                .forEach(old -> commands.add(new RemoveLandmark(old.at())));
        commands.add(new SetLandmark(SetLandmark.at(encounter, cell)
                .orElse(new Landmark("", cell, true, ENTRY.label()))
                .withEntry(true)));
        editor.send(new CommandBatch(commands));
    }

    private static void edit(EncounterEditor editor, Panels panels, Landmark landmark) {
        boolean onlyNote = landmark.name().isEmpty();
        List<Field> fields = onlyNote ? List.of(NOTE, ENTRY) : List.of(NAME, NOTE, HIDDEN, ENTRY);
        Values now = Values.NONE
                .with(NAME.key(), landmark.name())
                .with(NOTE.key(), landmark.note())
                .with(HIDDEN.key(), landmark.hidden())
                .with(ENTRY.key(), landmark.entry());
        panels.openPanel(new FormPanel(panels, onlyNote ? "Note" : "Landmark", _ -> fields, now)
                .removing(() -> editor.send(new RemoveLandmark(landmark.at())))
                .keeping(draft -> keep(editor, landmark, draft)));
    }

    private static boolean keep(EncounterEditor editor, Landmark opened, Values draft) {
        Landmark next = new Landmark(
                draft.text(NAME.key(), "").strip(),
                opened.at(),
                draft.flag(HIDDEN.key(), false),
                draft.text(NOTE.key(), "").strip(),
                ENTRY.read(draft));
        // It may have been removed, or its pinning undone, while the panel was open.
        if (next.equals(opened)
                || SetLandmark.at(editor.encounter(), opened.at()).isEmpty()) {
            return true;
        }
        boolean emptiedNote = opened.name().isEmpty() && next.note().isEmpty();
        return editor.send(emptiedNote ? new RemoveLandmark(opened.at()) : new SetLandmark(next));
    }
}
