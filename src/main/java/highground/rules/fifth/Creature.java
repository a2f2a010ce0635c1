package highground.rules.fifth;

import highground.board.Light;
import highground.combat.Encounter;
import highground.combat.Play;
import highground.combat.figure.Condition;
import highground.combat.figure.Figure;
import highground.combat.figure.Posture;
import highground.combat.seen.Visibility;
import highground.forms.Values;
import highground.geometry.Unit;
import highground.rules.fifth.sheet.Sheet;
import highground.rules.kit.HitPoints;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** A figure as this game reads it: its sheet, and what its conditions do (F10, F11, F19). */
record Creature(Figure figure, Sheet sheet) {
    static final String DODGING = "dodging";
    static final String REACTED = "reacted";
    /** The id of whoever has used Help against it. */
    static final String DISTRACTED = "distracted";

    static final String TEMPORARY = "temporary";
    static final String SUCCESSES = "successes";
    static final String FAILURES = "failures";
    static final String STABLE = "stable";
    static final String USED = "used";
    static final String CONCENTRATING = "Concentrating";

    static final List<String> CONDITIONS = List.of(
            "Blinded",
            "Charmed",
            CONCENTRATING,
            "Frightened",
            "Grappled",
            "Incapacitated",
            "Invisible",
            "Paralyzed",
            "Petrified",
            "Poisoned",
            "Restrained",
            "Stunned",
            "Unconscious");

    Creature(Figure figure) {
        this(figure, new Sheet(figure.sheet()));
    }

    static void note(Play play, String id, UnaryOperator<Values> change) {
        Figure figure = play.figure(id);
        HitPoints.save(play, figure.withState(change.apply(figure.state())));
    }

    String id() {
        return figure.id();
    }

    String name() {
        return figure.name();
    }

    boolean has(String flag) {
        return figure.state().flag(flag, false);
    }

    /** The first of these that it has, in small letters. */
    Optional<String> any(String... conditions) {
        for (String name : conditions) {
            if ((name.equals("unconscious") && figure.isOut() && !figure.hasFallen()) || isPinned(name)) {
                return Optional.of(name);
            }
        }
        return Optional.empty();
    }

    private boolean isPinned(String name) {
        for (Condition condition : figure.conditions()) {
            if (condition.name().equalsIgnoreCase(name)) {
                return true;
            }
        }
        return false;
    }

    boolean is(String... conditions) {
        return any(conditions).isPresent();
    }

    boolean isProne() {
        return figure.posture() != Posture.UP;
    }

    boolean isHelpless() {
        return is("paralyzed", "petrified", "stunned", "unconscious");
    }

    boolean isIncapacitated() {
        return figure.isOut() || isHelpless() || is("incapacitated");
    }

    Optional<String> held() {
        return any("grappled", "restrained", "paralyzed", "petrified", "unconscious");
    }

    boolean isDodging() {
        return has(DODGING) && !isIncapacitated() && held().isEmpty();
    }

    boolean isHero() {
        return figure.inParty() || sheet.makesDeathSaves();
    }

    boolean isAtZero() {
        return HitPoints.full(figure) > 0 && HitPoints.left(figure) == 0;
    }

    boolean isDying() {
        return isAtZero() && isHero() && !has(HitPoints.DEAD) && !has(STABLE) && !figure.hasFallen();
    }

    /** In feet. Someone who cannot walk goes as it can, since the map may not say where its water is. */
    int speed() {
        if (held().isPresent()) {
            return 0;
        }
        return figure.isAloft() && sheet.fly() > 0
                ? sheet.fly()
                : sheet.speed() > 0 ? sheet.speed() : Math.max(sheet.fly(), sheet.swim());
    }

    /** Tiny is 0, and Gargantuan 5. */
    int sizeClass() {
        return figure.size() > 1 ? figure.size() + 1 : sheet.isTiny() ? 0 : sheet.isSmall() ? 1 : 2;
    }

    /** Whatever lies between the two (F13). */
    boolean makesOut(Encounter encounter, Creature other) {
        return !is("blinded", "unconscious")
                && !other.is("invisible")
                && !other.figure.hidden()
                && new Visibility(encounter).lightFor(figure, other.figure) != Light.DARK;
    }

    boolean sees(Encounter encounter, Creature other) {
        return makesOut(encounter, other)
                && encounter.position(figure, other.figure).inSight();
    }

    /** Nothing reaches less far than the next cell. */
    static int squares(Encounter encounter, int feet) {
        return Math.max(
                1, Unit.FEET.of(feet).ticks() / encounter.board().cellWidth().ticks());
    }
}
