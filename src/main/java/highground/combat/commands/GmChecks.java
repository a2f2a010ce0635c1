package highground.combat.commands;

import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.combat.figure.Profile;
import highground.forms.Field;
import highground.forms.Refusal;

/** What the GM's own commands have in common. */
final class GmChecks {
    private GmChecks() {}

    /** Refuses a place that is off the map or taken. Terrain is no bar to the GM's hand. */
    static void checkRoom(Encounter encounter, Figure figure) {
        Refusal.unless(
                encounter.floors().contains(figure.at())
                        && encounter.board().block().contains(figure.block()),
                "That is off the map.");
        encounter
                .inTheWayOf(figure)
                .filter(_ -> !figure.isOut())
                .ifPresent(other -> Refusal.ifAny(other.name() + " is already there."));
    }

    static void checkProfile(Encounter encounter, Profile profile) {
        Refusal.unless(!profile.name().isBlank(), "A figure needs a name.");
        Refusal.unless(
                profile.name().length() <= Field.LONGEST_TEXT,
                "A name can have at most " + Field.LONGEST_TEXT + " characters.");
        Refusal.unless(
                profile.size() >= 1 && profile.size() <= Profile.LARGEST,
                "A figure is 1 to " + Profile.LARGEST + " cells wide.");
        Field.checkAll(
                encounter.rules().sheetFields(encounter, profile.sheet()),
                encounter.rules().sheetInForm(profile.sheet()));
    }
}
