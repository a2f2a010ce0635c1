package highground.seats;

import highground.board.Landmark;
import highground.board.Layout;
import highground.board.Wall;
import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.OnFloor;
import highground.combat.commands.HideFigures;
import highground.combat.figure.Figure;
import highground.combat.secrets.RevealDoor;
import highground.combat.secrets.RevealLandmark;
import highground.combat.secrets.RevealNote;
import highground.geometry.Point;
import highground.view.LogLine;
import highground.view.panels.SecretView;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Something on the map that the players have not been shown, with the command that shows it. */
record Secret(String name, String note, String icon, int floor, Point at, Command reveal) {
    SecretView view() {
        return new SecretView(name, note, icon, floor, at);
    }

    /** @param told the players' log, which has the notes that they were given */
    static List<Secret> allIn(Encounter encounter, List<LogLine> told) {
        List<Secret> secrets = new ArrayList<>();
        List<Figure> hidden =
                encounter.figures().stream().filter(Figure::hidden).toList();
        Map<String, List<Figure>> groups = hidden.stream()
                .filter(figure -> !figure.group().isEmpty())
                .collect(Collectors.groupingBy(Figure::group, LinkedHashMap::new, Collectors.toList()));
        groups.forEach((group, members) -> {
            if (members.size() > 1) {
                secrets.add(
                        figures(group + " ×" + members.size(), "Hidden group", "mdi2a-account-group-outline", members));
            }
        });
        hidden.forEach(
                figure -> secrets.add(figures(figure.name(), "Hidden figure", "mdi2i-incognito", List.of(figure))));
        int number = 0;
        for (int floor = 0; floor < encounter.floors().count(); floor++) {
            Layout layout = encounter.floors().get(floor).layout();
            for (Wall wall : layout.board().walls()) {
                if (wall.kind() == Wall.Kind.SECRET) {
                    number++;
                    if (!layout.doors().revealed().contains(wall.line())) {
                        Point at = wall.line().at(0.5);
                        secrets.add(new Secret(
                                "Secret door " + number,
                                whereIs(encounter, floor, at),
                                "mdi2d-door",
                                floor,
                                at,
                                new OnFloor(floor, new RevealDoor(wall.line(), true))));
                    }
                }
            }
        }
        for (Landmark landmark : encounter.landmarks()) {
            if (landmark.hidden() && !landmark.name().isBlank()) {
                secrets.add(new Secret(
                        landmark.name(),
                        landmark.note().isEmpty() ? "Hidden landmark" : landmark.note(),
                        "mdi2m-map-marker-question-outline",
                        landmark.at().floor(),
                        landmark.at().center(),
                        new RevealLandmark(landmark, true)));
            }
        }
        secrets.addAll(notes(encounter, told));
        return secrets;
    }

    /** A hidden landmark's note waits until the landmark is found. */
    private static List<Secret> notes(Encounter encounter, List<LogLine> told) {
        Set<String> read = told.stream().map(LogLine::text).collect(Collectors.toSet());
        return encounter.landmarks().stream()
                .filter(landmark -> (!landmark.hidden() || landmark.name().isBlank())
                        && !landmark.entry()
                        && !landmark.note().isBlank()
                        && !read.contains(new RevealNote(landmark).line()))
                .map(landmark -> new Secret(
                        landmark.name().isBlank() ? "Note" : "Note on " + landmark.name(),
                        landmark.note(),
                        "mdi2n-note-text-outline",
                        landmark.at().floor(),
                        landmark.at().center(),
                        new RevealNote(landmark)))
                .toList();
    }

    private static Secret figures(String name, String note, String icon, List<Figure> figures) {
        return new Secret(
                name,
                note,
                icon,
                figures.getFirst().at().floor(),
                figures.getFirst().block().center(),
                new HideFigures(figures.stream().map(Figure::id).toList(), false));
    }

    /** Doors have no names, so one is told by the hero nearest to it. */
    private static String whereIs(Encounter encounter, int floor, Point at) {
        return encounter.figures().stream()
                .filter(figure -> figure.inParty() && figure.at().floor() == floor)
                .min(Comparator.comparingDouble(hero -> hero.block().center().distanceTo(at)))
                .map(hero ->
                        encounter
                                        .unit()
                                        .show(encounter
                                                .board()
                                                .cellWidth()
                                                .times(hero.block().center().distanceTo(at))) + " from " + hero.name())
                .orElse(
                        encounter.floors().count() == 1
                                ? "Looks like a wall"
                                : encounter.floors().get(floor).name());
    }
}
