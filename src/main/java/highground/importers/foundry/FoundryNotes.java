package highground.importers.foundry;

import highground.board.Landmark;
import highground.forms.Refusal;
import highground.geometry.Cell;
import highground.geometry.Point;
import highground.importers.ImportReport;
import highground.importers.JsonPart;
import highground.importers.PicturePlacement;
import highground.importers.SourceFile;
import java.util.ArrayList;
import java.util.List;

/** Turns the notes that are pinned to one floor of a Foundry scene into the GM's notes. */
final class FoundryNotes {
    private static final int MAX_NOTES = 500;
    private static final int LONGEST_NOTE = 1_000;

    private final PicturePlacement frame;
    private final double square;
    private final List<Landmark> landmarks = new ArrayList<>();
    private int moved;
    private int linked;

    FoundryNotes(PicturePlacement frame, double square) {
        this.frame = frame;
        this.square = square;
    }

    List<Landmark> read(List<JsonPart> notes, FoundryFloor floor, FoundryScale scale, ImportReport report) {
        int elsewhere = 0;
        int broken = 0;
        int tooMany = 0;
        for (JsonPart note : notes) {
            try {
                if (!floor.holds(FoundryHeight.of(note, scale))) {
                    elsewhere++;
                } else if (landmarks.size() == MAX_NOTES) {
                    tooMany++;
                } else {
                    pin(note);
                }
            } catch (Refusal unreadable) {
                broken++;
            }
        }
        report.found(landmarks.size(), "hidden note");
        report.elsewhere(elsewhere, "note");
        report.leftOut(broken, "note", " without a place.");
        report.leftOut(tooMany, "note", " past the limit of " + MAX_NOTES + ".");
        report.leftOut(moved, "note", " outside the map: here on its edge.");
        report.leftOut(linked, "journal page", " behind the notes: only their labels are read.");
        return List.copyOf(landmarks);
    }

    private void pin(JsonPart note) {
        Point at = note.point();
        Point placed = frame.onBoard(new Point(at.x() / square, at.y() / square));
        Cell cell = new Cell((int) Math.clamp(placed.x(), 0, frame.columns() - 1), (int)
                Math.clamp(placed.y(), 0, frame.rows() - 1));
        moved += cell.equals(placed.cell()) ? 0 : 1;
        linked += note.get("entryId").text().isEmpty() ? 0 : 1;

        String text = note.get("text").text();
        landmarks.add(new Landmark(
                "",
                cell,
                true,
                text.isBlank() ? "Note " + (landmarks.size() + 1) : SourceFile.shortened(text, LONGEST_NOTE)));
    }
}
