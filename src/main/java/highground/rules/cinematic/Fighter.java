package highground.rules.cinematic;

import highground.combat.Condition;
import highground.combat.Encounter;
import highground.combat.Figure;
import highground.combat.Play;
import highground.combat.Posture;
import highground.dice.Tally;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A figure as this game reads it. It is a snapshot: after a change, read it from the play again. */
record Fighter(Figure figure, House house) {
    static final int DOWN = -4;

    static Fighter of(Encounter encounter, Figure figure) {
        return new Fighter(figure, new House(encounter.house()));
    }

    static Fighter of(Encounter encounter, String id) {
        return of(encounter, encounter.figure(id));
    }

    static Fighter of(Play play, String id) {
        return of(play.encounter(), id);
    }

    /** Changes a figure's notes, and keeps its posture true to them. */
    static void note(Play play, String id, UnaryOperator<Notes> change) {
        Fighter fighter = of(play, id);
        Figure next = fighter.with(change.apply(fighter.notes()));
        if (!next.equals(fighter.figure)) {
            play.set(next);
        }
    }

    Figure with(Notes notes) {
        boolean out = notes.is(Status.UNCONSCIOUS) || notes.is(Status.DEAD) || figure.hasFallen();
        return figure.withState(notes.values())
                .withPosture(out ? Posture.OUT : notes.is(Status.KNOCKED_DOWN) ? Posture.DOWN : Posture.UP);
    }

    Figure withLife(int life) {
        return with(notes().withWounds(fullLife() - life))
                .withSheet(figure.sheet().without(Sheet.LIFE.key()));
    }

    String id() {
        return figure.id();
    }

    String name() {
        return figure.name();
    }

    Sheet sheet() {
        return new Sheet(figure.sheet());
    }

    Notes notes() {
        return new Notes(figure.state());
    }

    boolean is(Status status) {
        return notes().is(status);
    }

    boolean out() {
        return is(Status.UNCONSCIOUS) || is(Status.DEAD) || figure.hasFallen();
    }

    /** "Ana is unconscious.", for someone who is out. */
    String whyOut() {
        return new Cinematic().whyOut(figure);
    }

    /** Whether the players may read its sheet. */
    boolean inParty() {
        return figure.inParty();
    }

    /** Whether this is only the players' glimpse of a stranger. */
    boolean veiled() {
        return notes().glimpse().isPresent();
    }

    /** C32. */
    int fullLife() {
        Sheet sheet = sheet();
        return house.get(Setting.LIFE)
                + house.get(Setting.LIFE_PER_POINT)
                        * (sheet.level(Attribute.STRENGTH) + sheet.level(Attribute.CONSTITUTION))
                + house.get(Setting.LIFE_PER_LEVEL) * sheet.hardToKill();
    }

    int life() {
        return figure.sheet().number(Sheet.LIFE.key(), fullLife() - notes().wounds());
    }

    Health health() {
        return notes().glimpse().map(Glimpse::health).orElseGet(this::trueHealth);
    }

    private Health trueHealth() {
        int life = life();
        if (out()) {
            return Health.OUT;
        }
        if (life < house.get(Setting.BADLY_WOUNDED_BELOW)) {
            return Health.BADLY_WOUNDED;
        }
        if (life <= house.get(Setting.WOUNDED_AT)) {
            return Health.WOUNDED;
        }
        return life >= fullLife() ? Health.UNHURT : life * 2 > fullLife() ? Health.SCRATCHED : Health.HURT;
    }

    int woundPenalty() {
        return switch (health()) {
            case WOUNDED -> house.get(Setting.WOUNDED);
            case BADLY_WOUNDED -> house.get(Setting.BADLY_WOUNDED);
            case UNHURT, SCRATCHED, HURT, OUT -> 0;
        };
    }

    /** C26: the Essence that can still be gathered. */
    int pool() {
        int attributes = Stream.of(Attribute.values()).mapToInt(sheet()::level).sum();
        int full = sheet().ownPool() > 0 ? sheet().ownPool() : attributes * house.get(Setting.POOL);
        return Math.max(0, full - notes().drawn());
    }

    /** Those carried and not dropped. */
    List<String> weapons() {
        List<String> dropped = notes().dropped();
        return sheet().weapons().stream()
                .filter(weapon -> !dropped.contains(weapon))
                .toList();
    }

    boolean disarmed() {
        return notes().glimpse()
                .map(Glimpse::disarmed)
                .orElse(!notes().dropped().isEmpty());
    }

    Base base(Attribute attribute, Skill skill) {
        if (veiled()) {
            return Base.UNKNOWN;
        }
        int level = sheet().level(attribute);
        if (skill.equals(Skill.DOUBLED)) {
            return new Base(attribute.label + " " + level + " × 2", 2 * level, true);
        }
        Base base = Base.of(attribute.label, level);
        return skill.equals(Skill.NONE) ? base : base.plus(skill.label(), sheet().level(skill));
    }

    Base dodge() {
        return notes().glimpse().map(Glimpse::dodge).orElseGet(() -> base(Attribute.DEXTERITY, Skill.ACROBATICS));
    }

    Base parry() {
        return notes().glimpse().map(Glimpse::melee).orElseGet(() -> base(Attribute.DEXTERITY, Skill.COMBAT));
    }

    /** C28: the better one is preselected. */
    boolean prefersParry() {
        return parry().value() > dodge().value();
    }

    Base notice() {
        return notes().glimpse().map(Glimpse::notice).orElseGet(() -> base(Attribute.PERCEPTION, Skill.NOTICE));
    }

    /** The GM's own conditions, which count in every roll but those of C33. */
    Tally conditions() {
        Tally tally = Tally.NONE;
        for (Condition condition : figure.conditions()) {
            tally = tally.plus(condition, condition.modifier());
        }
        return tally;
    }

    /** What weighs on its every action and defense (C16, C30, C32). */
    Tally burdens() {
        return Tally.NONE
                .plus(Cause.KNOCKED_DOWN, is(Status.KNOCKED_DOWN) ? DOWN : 0)
                .plus(Cause.HELD, is(Status.HELD) ? house.get(Setting.HELD) : 0)
                .plus(Cause.WOUNDS, woundPenalty())
                .plus(conditions());
    }

    /** What counts in every defense, whoever attacks (C12, C13). */
    Tally onDefense() {
        return Tally.NONE
                .plus(Cause.FULL_DEFENSE, is(Status.FULL_DEFENSE) ? 3 : 0)
                .plus(Cause.SPRINTED, is(Status.SPRINTED) ? -2 : 0)
                .plus(burdens());
    }
}
