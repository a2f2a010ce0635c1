package highground.combat.edits;

import highground.board.Landmark;
import highground.combat.Encounter;
import highground.combat.FloorCommand;
import highground.combat.Play;
import highground.forms.Field;
import highground.forms.Refusal;
import highground.geometry.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Pins a landmark, in place of the one on its cell if there is one. A note without a name is the GM's alone, and no roll
 * finds it. With neither name nor note, it is given a number.
 */
public record SetLandmark(Landmark landmark) implements FloorCommand {
    public static final int LONGEST_NAME = Field.LONGEST_TEXT;
    public static final int LONGEST_NOTE = 2000;

    @Override
    public void apply(Play play) {
        Encounter encounter = play.encounter();
        Refusal.unless(encounter.board().contains(landmark.at()), BoardEdits.OFF_THE_MAP);
        boolean onlyNote = landmark.name().isBlank() && !landmark.note().isBlank();
        String name = landmark.name().isBlank() && !onlyNote
                ? freeName(encounter)
                : landmark.name().strip();
        Refusal.unless(
                name.codePointCount(0, name.length()) <= LONGEST_NAME,
                "A landmark’s name has at most " + LONGEST_NAME + " letters.");
        String note = landmark.note().strip();
        Refusal.unless(
                note.codePointCount(0, note.length()) <= LONGEST_NOTE,
                "A note has at most " + LONGEST_NOTE + " letters.");
        Landmark next = new Landmark(name, landmark.at(), landmark.hidden() || onlyNote, note, landmark.entry());
        List<Landmark> landmarks = new ArrayList<>(encounter.landmarks());
        String verb = "Pinned";
        Optional<Landmark> old = at(encounter, next.at());
        if (old.isPresent()) {
            Refusal.unless(!old.get().equals(next), "That changes nothing here.");
            landmarks.set(landmarks.indexOf(old.get()), next);
            verb = old.get().hidden() == next.hidden() ? "Changed" : next.hidden() ? "Hid" : "Showed";
        } else {
            landmarks.add(next);
        }
        if (next.entry()) {
            // A map has one entry.
            landmarks.replaceAll(other -> other.withEntry(other.equals(next)));
        }
        play.set(encounter.withLandmarks(landmarks));
        play.edited(verb + " " + MapWords.of(next));
    }

    public static Optional<Landmark> at(Encounter encounter, Cell cell) {
        return encounter.landmarks().stream()
                .filter(landmark -> landmark.at().equals(cell))
                .findFirst();
    }

    private static String freeName(Encounter encounter) {
        Set<String> taken = encounter.landmarks().stream().map(Landmark::name).collect(Collectors.toSet());
        int number = 1;
        while (taken.contains("Landmark " + number)) {
            number++;
        }
        return "Landmark " + number;
    }
}
