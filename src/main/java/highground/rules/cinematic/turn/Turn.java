package highground.rules.cinematic.turn;

import highground.combat.Encounter;
import highground.combat.Play;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.geometry.Meters;
import highground.rules.cinematic.Fighter;
import highground.rules.kit.Fight;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The turn under way. */
public record Turn(String who, Plan plan, Travel travel, Set<Flag> deeds) {
    public enum Flag {
        /** Moved or acted, so that the turn can no longer be postponed (C3). */
        BEGUN,
        RAN,
        SPRINTED,
        DEFENDING,
        ROSE,
        /** Paid the action for moving after getting up (C17). */
        WALKED_ON,
        CHANNELED,
        /** Channeled, spent or dismissed (C25). */
        TENDED_ESSENCE,
        /** Put actions into a power that runs over several turns (C35). */
        WORKED_ON_POWER
    }

    /**
     * The turn's movement.
     *
     * @param spent of the allowance, in which crawling counts fourfold
     * @param origin where the first move began
     */
    public record Travel(Meters moved, Meters spent, Optional<Cell> origin) {
        static final Travel NONE = new Travel(Meters.ZERO, Meters.ZERO, Optional.empty());
    }

    public static Turn fresh(String who) {
        return new Turn(who, Plan.NONE, Travel.NONE, Set.of());
    }

    /** The figure's turn, if it has it now. */
    public static Optional<Turn> of(Encounter encounter, String id) {
        Fight fight = Fight.of(encounter);
        return fight.isTurnOf(id) ? Optional.of(of(fight.turn())) : Optional.empty();
    }

    public static Turn of(Values values) {
        List<Integer> origin = values.numbers("origin");
        List<String> deeds = values.texts("deeds");
        return new Turn(
                values.text("who", ""),
                new Plan(
                        values.number("used", 0),
                        values.number("kipUps", 0),
                        values.number("planned", 0),
                        values.flag("fixed", false)),
                new Travel(
                        Meters.of(values.decimal("moved", 0)), Meters.of(values.decimal("spent", 0)), Cell.of(origin)),
                Stream.of(Flag.values())
                        .filter(flag -> deeds.contains(flag.name()))
                        .collect(Collectors.toUnmodifiableSet()));
    }

    Values values() {
        return Values.of("who", who)
                .with("used", plan.used())
                .with("kipUps", plan.kipUps())
                .with("planned", plan.planned())
                .with("fixed", plan.fixed())
                .with("moved", travel.moved.value())
                .with("spent", travel.spent.value())
                .with("origin", travel.origin.map(Cell::numbers).orElse(List.of()))
                .with("deeds", deeds.stream().sorted().map(Flag::name).toList());
    }

    /** Whether the figure has the turn, and has done that in it. */
    public static boolean has(Encounter encounter, String id, Flag flag) {
        return of(encounter, id).filter(turn -> turn.has(flag)).isPresent();
    }

    /** Changes the figure's turn, if it has it. Outside a fight there is none to change. */
    public static void change(Play play, String id, UnaryOperator<Turn> change) {
        of(play.encounter(), id)
                .map(change)
                .ifPresent(next -> Fight.of(play).withTurn(next.values()).save(play));
    }

    public boolean has(Flag flag) {
        return deeds.contains(flag);
    }

    /** Whether a sprint or Full Defense has taken every action. */
    public boolean closed() {
        return has(Flag.SPRINTED) || has(Flag.DEFENDING);
    }

    public int actionsLeft(Fighter fighter) {
        return closed() ? 0 : Math.max(0, fighter.sheet().actions() - plan.used());
    }

    public Turn with(Flag flag) {
        Set<Flag> more = Stream.concat(deeds.stream(), Stream.of(flag)).collect(Collectors.toUnmodifiableSet());
        return new Turn(who, plan, travel, more);
    }

    Turn without(Flag flag) {
        Set<Flag> fewer = deeds.stream().filter(each -> each != flag).collect(Collectors.toUnmodifiableSet());
        return new Turn(who, plan, travel, fewer);
    }

    Turn with(Plan next) {
        return new Turn(who, next, travel, deeds);
    }

    Turn with(Travel next) {
        return new Turn(who, plan, next, deeds);
    }
}
