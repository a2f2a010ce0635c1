package highground.combat.commands;

import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.combat.figure.Profile;
import highground.combat.space.FreeCells;
import highground.forms.Refusal;
import highground.geometry.Cell;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** Puts copies of a profile on the free cells nearest to one. Several are numbered, and form a group. */
public record AddFigures(Profile profile, int copies, Cell near, boolean hidden) implements Command {
    /** Several profiles as one step. */
    public static Command all(List<Profile> profiles, int copies, Cell near, boolean hidden) {
        return new CommandBatch(profiles.stream()
                .<Command>map(each -> new AddFigures(each, copies, near, hidden))
                .toList());
    }

    @Override
    public void apply(Play play) {
        Encounter encounter = play.encounter();
        GmChecks.checkProfile(encounter, profile);
        Refusal.unless(copies >= 1, "Add at least one figure.");
        Refusal.unless(
                copies <= Encounter.MAX_FIGURES - encounter.figures().size(),
                "A map holds at most " + Encounter.MAX_FIGURES + " figures.");
        List<Figure> figures = new ArrayList<>(encounter.figures());
        String name = profile.name().strip();
        boolean numbered = copies > 1
                || figures.stream()
                        .anyMatch(figure ->
                                figure.name().equals(name) || figure.group().equals(name));
        int number = figures.stream()
                .mapToInt(figure -> numberIn(figure.name(), name))
                .max()
                .orElse(0);
        Iterator<Cell> spots = FreeCells.around(encounter, profile.size(), near).iterator();
        for (int added = 0; added < copies; ) {
            Refusal.unless(
                    spots.hasNext(),
                    "There is no room for " + (copies == 1 ? name : copies + " of " + name) + " here.");
            Figure there = Figure.of("", profile, spots.next());
            if (figures.stream().noneMatch(there::meets)) {
                Profile own = profile.withName(numbered ? name + " " + ++number : name);
                Figure figure = Figure.of(freeId(figures, own.name()), own, there.at())
                        .withGroup(numbered ? name : "")
                        .withHidden(hidden);
                figures.add(encounter.figures().stream()
                        .filter(figure::opposes)
                        .findFirst()
                        .map(figure::facingToward)
                        .orElse(figure));
                added++;
            }
        }
        play.set(encounter.withFigures(figures));
        play.edited("Added " + (copies == 1 ? figures.getLast().name() : name + " × " + copies));
    }

    private static int numberIn(String label, String name) {
        if (label.equals(name)) {
            return 1;
        }
        String rest = label.startsWith(name + " ") ? label.substring(name.length() + 1) : "";
        return rest.matches("[0-9]{1,6}") ? Integer.parseInt(rest) : 0;
    }

    private static String freeId(List<Figure> figures, String name) {
        String stem = name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]+", "-");
        Set<String> taken = figures.stream().map(Figure::id).collect(Collectors.toSet());
        String id = stem;
        for (int suffix = 2; taken.contains(id); suffix++) {
            id = stem + "-" + suffix;
        }
        return id;
    }
}
