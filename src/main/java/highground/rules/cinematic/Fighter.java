package highground.rules.cinematic;

import highground.combat.Encounter;
import highground.combat.Play;
import highground.combat.figure.Condition;
import highground.combat.figure.Figure;
import highground.combat.figure.Posture;
import highground.combat.game.HouseRules;
import highground.dice.Tally;
import highground.geometry.Unit;
import highground.lists.Lists;
import highground.rules.cinematic.attack.Arsenal;
import highground.rules.cinematic.attack.Maneuver;
import highground.rules.cinematic.roll.ModifierReason;
import highground.rules.cinematic.roll.SheetBonus;
import highground.rules.cinematic.sheet.Attribute;
import highground.rules.cinematic.sheet.Sheet;
import highground.rules.cinematic.sheet.Skill;
import java.util.List;
import java.util.function.UnaryOperator;

/** A figure as this game reads it. It is a snapshot: after a change, read it from the play again. */
public record Fighter(Figure figure, House house) {
    static final int DOWN = -4;

    public static Fighter of(Encounter encounter, Figure figure) {
        return new Fighter(figure, new House(encounter.house()));
    }

    public Unit unit() {
        return HouseRules.unit(house.values());
    }

    public static Fighter of(Encounter encounter, String id) {
        return of(encounter, encounter.figure(id));
    }

    public static Fighter of(Play play, String id) {
        return of(play.encounter(), id);
    }

    /** Changes a figure's notes, and keeps its posture true to them. */
    public static void note(Play play, String id, UnaryOperator<FigureState> change) {
        Fighter fighter = of(play, id);
        Figure next = fighter.with(change.apply(fighter.state()));
        if (!next.equals(fighter.figure)) {
            play.set(next);
        }
    }

    Figure with(FigureState state) {
        boolean out = state.is(Status.UNCONSCIOUS) || state.is(Status.DEAD) || figure.hasFallen();
        return figure.withState(state.values())
                .withPosture(out ? Posture.OUT : state.is(Status.KNOCKED_DOWN) ? Posture.DOWN : Posture.UP);
    }

    Figure withLife(int life) {
        return with(state().withWounds(fullLife() - life))
                .withSheet(figure.sheet().without(Sheet.LIFE.key()));
    }

    public String id() {
        return figure.id();
    }

    public String name() {
        return figure.name();
    }

    public Sheet sheet() {
        return new Sheet(figure.sheet());
    }

    public FigureState state() {
        return new FigureState(figure.state());
    }

    public boolean is(Status status) {
        return state().is(status);
    }

    public boolean out() {
        return is(Status.UNCONSCIOUS) || is(Status.DEAD) || figure.hasFallen();
    }

    /** "Ana is unconscious.", for someone who is out. */
    public String whyOut() {
        return new Cinematic().whyOut(figure);
    }

    /** Whether the players may read its sheet. */
    public boolean inParty() {
        return figure.inParty();
    }

    /** Whether this is a stranger as the players know it, without its sheet. */
    public boolean isRedacted() {
        return state().stats().isPresent();
    }

    /** C32. */
    public int fullLife() {
        return sheet().fullLife(house);
    }

    public Arsenal arsenal() {
        return house.arsenal().with(sheet().attacks());
    }

    /** What it can use now: the weapons that it carries and has not dropped, and every maneuver. */
    public List<Maneuver> maneuvers() {
        List<String> carried = weapons();
        List<Maneuver> open = arsenal().all().stream()
                .filter(maneuver -> !maneuver.weapon() || carried.contains(maneuver.id()))
                .toList();
        boolean shoots = open.stream().anyMatch(Maneuver::ranged);
        return open.stream()
                .filter(maneuver -> shoots || maneuver.effect() != Maneuver.Effect.AIM)
                .toList();
    }

    /** The life at which it falls, or must roll to stay conscious. */
    int outAt() {
        return house.get(sheet().goon() ? Setting.GOON_FALLS_AT : Setting.FAINT_AT);
    }

    /** How much of so much healing it has room for. */
    public int healedBy(int amount) {
        return Math.clamp((long) fullLife() - life(), 0, amount);
    }

    public int life() {
        return figure.sheet().number(Sheet.LIFE.key(), fullLife() - state().wounds());
    }

    public Health health() {
        return state().stats().map(KnownStats::health).orElseGet(this::trueHealth);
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
    public int pool() {
        return Math.max(0, sheet().fullPool(house) - state().drawn());
    }

    /** Those carried and not dropped. */
    public List<String> weapons() {
        List<String> dropped = state().dropped();
        return Lists.without(sheet().weapons(), dropped::contains);
    }

    public boolean disarmed() {
        return state().stats()
                .map(KnownStats::disarmed)
                .orElse(!state().dropped().isEmpty());
    }

    public SheetBonus base(Attribute attribute, Skill skill) {
        if (isRedacted()) {
            return SheetBonus.UNKNOWN;
        }
        int level = sheet().level(attribute);
        if (skill.equals(Skill.DOUBLED)) {
            return new SheetBonus(attribute.label + " " + level + " × 2", 2 * level, true);
        }
        SheetBonus base = SheetBonus.of(attribute.label, level);
        return skill.equals(Skill.NONE) ? base : base.plus(skill.label(), sheet().level(skill));
    }

    public SheetBonus dodge() {
        return state().stats().map(KnownStats::dodge).orElseGet(() -> base(Attribute.DEXTERITY, Skill.ACROBATICS));
    }

    public SheetBonus parry() {
        return state().stats().map(KnownStats::melee).orElseGet(() -> base(Attribute.DEXTERITY, Skill.COMBAT));
    }

    /** C28: the better one is preselected. */
    public boolean prefersParry() {
        return parry().value() > dodge().value();
    }

    public SheetBonus notice() {
        return state().stats().map(KnownStats::notice).orElseGet(() -> base(Attribute.PERCEPTION, Skill.NOTICE));
    }

    /** The GM's own conditions, which count in every roll but those of C33. */
    public Tally conditions() {
        Tally tally = Tally.NONE;
        for (Condition condition : figure.conditions()) {
            tally = tally.plus(condition, condition.modifier());
        }
        return tally;
    }

    /** What weighs on its every action and defense (C16, C30, C32). */
    public Tally burdens() {
        return Tally.NONE
                .plus(ModifierReason.KNOCKED_DOWN, is(Status.KNOCKED_DOWN) ? DOWN : 0)
                .plus(ModifierReason.HELD, is(Status.HELD) ? house.get(Setting.HELD) : 0)
                .plus(ModifierReason.WOUNDS, woundPenalty())
                .plus(conditions());
    }

    /** What counts in every defense, whoever attacks (C12, C13). */
    public Tally onDefense() {
        return Tally.NONE
                .plus(ModifierReason.FULL_DEFENSE, is(Status.FULL_DEFENSE) ? 3 : 0)
                .plus(ModifierReason.SPRINTED, is(Status.SPRINTED) ? -2 : 0)
                .plus(burdens());
    }
}
