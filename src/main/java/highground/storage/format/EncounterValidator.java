package highground.storage.format;

import highground.board.Landmark;
import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.combat.game.HouseRules;
import highground.combat.game.Order;
import highground.combat.game.Ruleset;
import highground.forms.Field;
import highground.forms.Refusal;
import highground.forms.Values;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Refuses an encounter that was read well but that the app could not play. */
public final class EncounterValidator {
    private EncounterValidator() {}

    /** For a file that anyone may have typed. */
    public static Encounter checked(Encounter encounter) {
        checkPlaces(encounter);
        answering(() -> {
            check(HouseRules.everyField(encounter), encounter.house());
            for (Figure figure : encounter.figures()) {
                Refusal.of(() -> check(
                                encounter.rules().sheetFields(encounter, figure.sheet()),
                                encounter.rules().sheetInForm(figure.sheet())))
                        .ifPresent(reason -> {
                            throw new Refusal("on the sheet of “" + figure.id() + "”, " + reason);
                        });
            }
        });
        checkPlayable(encounter);
        return encounter;
    }

    /** Also for the app's own saves, whose sheets were accepted once and must not be turned away now. */
    public static void checkPlayable(Encounter encounter) {
        checkPlaces(encounter);
        Ruleset rules = encounter.rules();
        answering(() -> {
            Order order = rules.order(encounter);
            order.places().forEach(place -> encounter.figure(place.id()));
            order.turn().ifPresent(encounter::figure);
            rules.offers(encounter);
            rules.question(encounter);
            for (Figure figure : encounter.figures()) {
                rules.status(encounter, figure);
                rules.allowance(encounter, figure);
            }
        });
    }

    /** A key in the wrong case would be passed over, and its field keep the usual value. */
    private static void check(List<Field> fields, Values values) {
        Field.checkAll(fields, values);
        List<String> keys = fields.stream().flatMap(Field::keys).toList();
        for (String given : values.entries().keySet()) {
            Optional<String> meant = keys.stream()
                    .filter(given.replaceAll("[ _-]", "")::equalsIgnoreCase)
                    .findFirst();
            if (meant.isPresent() && !keys.contains(given)) {
                throw new Refusal("“" + given + "” must be spelled “" + meant.get() + "”.");
            }
        }
    }

    private static void checkPlaces(Encounter encounter) {
        Set<String> ids = new HashSet<>();
        for (Figure figure : encounter.figures()) {
            Refusal.unless(ids.add(figure.id()), "two figures have the id “" + figure.id() + "”");
            Refusal.unless(
                    encounter.floors().has(figure.at().floor()),
                    "the figure “" + figure.id() + "” stands on a floor that the map does not have");
            Refusal.unless(
                    encounter.board().block().contains(figure.block()),
                    "the figure “" + figure.id() + "” stands off the map");
        }
        Refusal.unless(
                encounter.marks().stream().allMatch(mark -> encounter.floors().has(mark.floor())),
                "a mark lies on a floor that the map does not have");
        for (Landmark landmark : encounter.landmarks()) {
            Refusal.unless(
                    encounter.floors().contains(landmark.at()),
                    "the landmark “" + landmark.name() + "” lies off the map");
        }
    }

    static void answering(Runnable queries) {
        try {
            queries.run();
        } catch (Refusal refusal) {
            throw refusal;
        } catch (RuntimeException _) {
            // A ruleset trusts its own notes, so notes that it did not write can fail in any way.
            throw new Refusal("its “fight” or a figure’s “state” is not one that these rules could have reached");
        }
    }
}
