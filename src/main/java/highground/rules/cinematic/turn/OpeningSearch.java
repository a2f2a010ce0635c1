package highground.rules.cinematic.turn;

import highground.combat.Encounter;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Field;
import highground.forms.Option;
import highground.rules.cinematic.roll.SkillActions;
import java.util.ArrayList;
import java.util.List;

/** The roll for hidden landmarks that comes before the first blow, and so costs no action (C1). */
final class OpeningSearch {
    private static final String KEY = "lookout";

    /** No figure's id has a space in it, unless a file gave it one. */
    private static final String EVERYONE = "every hero";

    private OpeningSearch() {}

    /** Adds the choice of who rolls, if any hero who fights has something to find. One hero may roll a real die. */
    static Card offeredOn(Card start, Encounter encounter, List<String> fighting) {
        List<Figure> heroes = heroes(encounter, fighting);
        List<Option> options = new ArrayList<>(List.of(new Option("", "Nobody")));
        if (heroes.size() > 1) {
            options.add(new Option(EVERYONE, "Every hero"));
        }
        heroes.forEach(hero -> options.add(new Option(hero.id(), hero.name())));
        String asked = start.action().values().text(KEY, "");
        String chosen = options.stream().anyMatch(option -> option.id().equals(asked)) ? asked : "";
        List<Field> fields = new ArrayList<>(start.fields());
        if (!heroes.isEmpty()) {
            fields.addFirst(new Field.Choice(KEY, "Who rolls for hidden landmarks", options, ""));
        }
        Card card = heroes.stream()
                .filter(hero -> hero.id().equals(chosen))
                .findFirst()
                .map(hero -> SkillActions.searchCard(encounter, search(hero)))
                .map(roll ->
                        start.withSides(roll.sides()).withChance(roll.chance()).withFacts(roll.facts()))
                .orElse(start);
        return card.withAction(start.action().with(KEY, chosen))
                .withFields(fields)
                .withButtons(chosen.isEmpty() ? start.buttons() : List.of(new Card.Answer("Roll and begin")));
    }

    static void roll(Play play, Action start, List<String> fighting) {
        String chosen = start.values().text(KEY, "");
        for (Figure hero : heroes(play.encounter(), fighting)) {
            boolean rolls = chosen.equals(EVERYONE) || chosen.equals(hero.id());
            if (rolls && SkillActions.couldFindLandmark(play.encounter(), hero)) {
                SkillActions.search(play, search(hero));
            }
        }
    }

    private static Action search(Figure hero) {
        return Action.of(SkillActions.SEARCH, hero.id());
    }

    private static List<Figure> heroes(Encounter encounter, List<String> fighting) {
        return encounter.figures().stream()
                .filter(figure -> fighting.contains(figure.id())
                        && figure.inParty()
                        && !figure.isOut()
                        && SkillActions.couldFindLandmark(encounter, figure))
                .toList();
    }
}
