package highground.combat.seen;

import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.Outcome;
import highground.combat.figure.Figure;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Numbers the members of a group in the order in which the players meet them, since "Goon 7" would betray six others.
 * The figures themselves are renamed, so that the GM and the players always mean the same one.
 */
public final class GroupNumbers {
    private final Map<String, Figure> figures = new LinkedHashMap<>();
    private final Encounter encounter;

    private GroupNumbers(Encounter encounter) {
        this.encounter = encounter;
        encounter.figures().forEach(figure -> figures.put(figure.id(), figure));
    }

    /** For an encounter as it was read. Whoever is in sight in a fight has been called by their number already. */
    public static Encounter atFirstLook(Encounter encounter) {
        GroupNumbers numbers = new GroupNumbers(encounter);
        boolean fighting = encounter.order().fighting();
        numbers.newlyMet(List.of()).forEach(figure -> numbers.meet(figure.id(), !fighting));
        return numbers.result();
    }

    /** Takes a step whose events have their audience, and puts the new names into them. */
    public static Outcome.Accepted after(Encounter before, Outcome.Accepted step) {
        GroupNumbers numbers = new GroupNumbers(step.next());
        numbers.forgetThosePutAway(before, step.events());
        numbers.newlyMet(step.events()).forEach(figure -> numbers.meet(figure.id(), true));
        Map<String, String> renamed = new LinkedHashMap<>();
        for (Figure old : step.next().figures()) {
            String name = numbers.figure(old.id()).name();
            if (!name.equals(old.name())) {
                renamed.put(old.name(), name);
            }
        }
        if (renamed.isEmpty()) {
            return new Outcome.Accepted(numbers.result(), step.events(), step.report(), step.rolled());
        }
        Pattern names = Pattern.compile(
                renamed.keySet().stream().map(Pattern::quote).collect(Collectors.joining("|", "(?:", ")(?![0-9])")));
        UnaryOperator<String> reword = text -> names.matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement(renamed.getOrDefault(found.group(), "")));
        Event news = Event.of(Event.Kind.EDIT, "Numbered as the party meets them")
                .withDetail(renamed.entrySet().stream()
                        .map(name -> name.getKey() + " is now " + name.getValue())
                        .collect(Collectors.joining(" · ")))
                .forGm();
        return new Outcome.Accepted(
                numbers.result()
                        .withAwaited(step.next()
                                .awaited()
                                .map(die -> die.withPrompt(
                                        reword.apply(die.request().prompt())))),
                Stream.concat(step.events().stream().map(event -> event.reworded(reword)), Stream.of(news))
                        .toList(),
                step.report(),
                step.rolled());
    }

    private Figure figure(String id) {
        return Objects.requireNonNull(figures.get(id));
    }

    private Encounter result() {
        List<Figure> next = List.copyOf(figures.values());
        return next.equals(encounter.figures()) ? encounter : encounter.withFigures(next);
    }

    /** Those whom the GM takes out of sight outside a fight were only being set up. */
    private void forgetThosePutAway(Encounter before, List<Event> events) {
        if (!encounter.order().fighting()
                && events.stream()
                        .anyMatch(event -> event.kind() == Event.Kind.EDIT || event.kind() == Event.Kind.OVERRULE)) {
            PartySight then = new PartySight(before);
            PartySight now = new PartySight(encounter);
            figures.replaceAll((id, figure) -> figure.met()
                            && !now.sees(figure)
                            && before.find(id).filter(then::sees).isPresent()
                    ? figure.withMet(false)
                    : figure);
        }
    }

    private List<Figure> newlyMet(List<Event> events) {
        PartySight sight = new PartySight(encounter);
        Set<String> told = events.stream()
                .filter(event -> event.audience() == Event.Audience.EVERYONE)
                .flatMap(event -> event.about().stream())
                .collect(Collectors.toSet());
        return encounter.figures().stream()
                .filter(figure ->
                        !figure.met() && number(figure) > 0 && (told.contains(figure.id()) || sight.sees(figure)))
                .sorted(Comparator.comparingInt(GroupNumbers::number))
                .toList();
    }

    private void meet(String id, boolean renumber) {
        Figure met = figure(id);
        List<Figure> group = figures.values().stream()
                .filter(other -> other.group().equals(met.group()))
                .toList();
        int next = 1
                + group.stream()
                        .filter(Figure::met)
                        .mapToInt(GroupNumbers::number)
                        .max()
                        .orElse(0);
        boolean swaps = renumber && next < number(met);
        figures.put(id, (swaps ? named(met, met.group() + " " + next) : met).withMet(true));
        group.stream()
                .filter(other -> swaps && number(other) == next)
                .forEach(other -> figures.put(other.id(), named(other, met.name())));
    }

    private static Figure named(Figure figure, String name) {
        return figure.withProfile(figure.profile().withName(name));
    }

    /** 0 for a figure that is not called by its group and a number. */
    private static int number(Figure figure) {
        String rest = figure.group().isEmpty() || !figure.name().startsWith(figure.group() + " ")
                ? ""
                : figure.name().substring(figure.group().length() + 1);
        return !rest.isEmpty() && rest.length() <= 6 && rest.chars().allMatch(digit -> digit >= '0' && digit <= '9')
                ? Integer.parseInt(rest)
                : 0;
    }
}
