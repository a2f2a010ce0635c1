package highground.campaign;

import highground.combat.Encounter;
import highground.combat.figure.Condition;
import highground.combat.figure.Elevation;
import highground.combat.figure.Figure;
import highground.combat.figure.Membership;
import highground.combat.figure.Posture;
import highground.combat.figure.Profile;
import highground.forms.Values;
import highground.geometry.Cell;
import java.util.List;

/**
 * One of the party, as they stand now.
 *
 * @param id outlasts any change of name, and says nothing of it
 * @param conditions those that last until they are cleared
 * @param state what the ruleset carries from one encounter to the next
 */
public record Hero(String id, Profile profile, Posture posture, List<Condition> conditions, Values state, Stay stay) {
    /**
     * Where a hero is. Only the figure of that encounter and that visit is the hero; any other is a memory.
     *
     * @param encounter its id in the library; empty for a hero who has been on no map
     * @param outdated whether the hero was changed while that encounter was closed, so that the figure must catch up
     */
    public record Stay(String encounter, int visit, boolean outdated) {
        public static final Stay NOWHERE = new Stay("", 0, false);
    }

    public Hero {
        conditions = List.copyOf(conditions);
    }

    public static Hero of(String id, Profile profile) {
        return new Hero(id, profile, Posture.UP, List.of(), Values.NONE, Stay.NOWHERE);
    }

    public String name() {
        return profile.name();
    }

    /** Whether the figure, in that encounter, is this hero as they are now. */
    public boolean is(String encounter, Figure figure) {
        return stay.encounter().equals(encounter) && figure.membership().equals(new Membership(id, stay.visit()));
    }

    /** Whether a figure of the hero's name in that encounter is the best that is known of them. */
    boolean isKnownByNameIn(String encounter) {
        return stay.equals(new Stay(encounter, 0, false)) || (stay.equals(Stay.NOWHERE) && state.equals(Values.NONE));
    }

    /** Takes all that lasts from a figure. */
    Hero like(Encounter encounter, Figure figure) {
        return as(encounter.rules().forNextEncounter(encounter, figure.withElevation(Elevation.ON_FOOT)));
    }

    Hero as(Figure figure) {
        List<Condition> lasting = figure.conditions().stream()
                .filter(condition -> condition.rounds() == 0)
                .toList();
        return new Hero(id, figure.profile(), figure.posture(), lasting, figure.state(), stay);
    }

    /** The hero in this figure's place. */
    Figure onto(Figure figure) {
        return figure.withProfile(profile)
                .withGroup("")
                .withPosture(posture)
                .withConditions(conditions)
                .withState(state)
                .withMembership(new Membership(id, stay.visit()));
    }

    public Figure figure() {
        return onto(Figure.of(id, profile, new Cell(0, 0)));
    }

    public Hero withProfile(Profile next) {
        return new Hero(id, next, posture, conditions, state, stay);
    }

    public Hero withStay(Stay next) {
        return new Hero(id, profile, posture, conditions, state, next);
    }

    Hero arrivingAt(String encounter) {
        return withStay(new Stay(encounter, stay.visit() + 1, false));
    }

    /** After a change that the hero's figure knows nothing of. */
    Hero outdated() {
        return stay.encounter().isEmpty() ? this : withStay(new Stay(stay.encounter(), stay.visit() + 1, true));
    }
}
