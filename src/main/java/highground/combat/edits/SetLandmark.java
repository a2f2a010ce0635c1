package highground.combat.edits;

import highground.board.Landmark;
import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.Play;
import highground.forms.Refusal;
import highground.geometry.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Pins a landmark or a note, in place of the one on its cell if there is one. Left unnamed, it is given a number. */
public record SetLandmark(Landmark landmark) implements Command {
    public static final int LONGEST_NAME = 60;
    public static final int LONGEST_NOTE = 2000;

    @Override
    public void apply(Play play) {
        Encounter encounter = play.encounter();
        Refusal.unless(encounter.board().contains(landmark.at()), Rebuild.OFF_THE_MAP);
        String name = landmark.name().isBlank()
                ? freeName(encounter, "Landmark")
                : landmark.name().strip();
        Refusal.unless(
                name.codePointCount(0, name.length()) <= LONGEST_NAME,
                "A landmark’s name has at most " + LONGEST_NAME + " letters.");
        String note = landmark.note().strip();
        Refusal.unless(
                note.codePointCount(0, note.length()) <= LONGEST_NOTE,
                "A note has at most " + LONGEST_NOTE + " letters.");
        Landmark next = new Landmark(name, landmark.at(), landmark.hidden(), note);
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
        play.set(encounter.withLandmarks(landmarks));
        Rebuild.tell(play, verb + " “" + name + "”");
    }

    public static Optional<Landmark> at(Encounter encounter, Cell cell) {
        return encounter.landmarks().stream()
                .filter(landmark -> landmark.at().equals(cell))
                .findFirst();
    }

    /** The stem with the first number that no landmark has yet. */
    public static String freeName(Encounter encounter, String stem) {
        Set<String> taken = encounter.landmarks().stream().map(Landmark::name).collect(Collectors.toSet());
        int number = 1;
        while (taken.contains(stem + " " + number)) {
            number++;
        }
        return stem + " " + number;
    }
}
