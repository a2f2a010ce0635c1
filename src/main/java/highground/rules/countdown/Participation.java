package highground.rules.countdown;

import highground.forms.Values;
import highground.geometry.Meters;
import highground.lists.Lists;
import highground.rules.kit.Names;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/**
 * A figure's part in the fight that is on.
 *
 * @param joins the round in which a joiner enters
 * @param spent the actions used this round
 * @param moved the meters of route this turn
 * @param meritsUsed one entry for each use this round
 */
@RecordBuilder
record Participation(Role role, int joins, Turn turn, int spent, Meters moved, List<String> meritsUsed)
        implements ParticipationBuilder.With {
    static final Participation NONE = new Participation(Role.BYSTANDER, 0, Turn.TO_COME, 0, Meters.ZERO, List.of());

    enum Role {
        BYSTANDER,
        JOINING,
        /** A bystander whom the Storyteller keeps from joining. */
        BARRED,
        FIGHTING,
        LEFT
    }

    /** This round's turn. One that is under way is still to come here; {@link Fight#turn} says whose it is. */
    enum Turn {
        TO_COME,
        HAD,
        MISSED
    }

    static Participation of(Values values) {
        return new Participation(
                Names.constant(values, "role", Role.BYSTANDER),
                values.number("joins", 0),
                Names.constant(values, "turn", Turn.TO_COME),
                values.number("spent", 0),
                Meters.of(values.decimal("moved", 0)),
                values.texts("meritsUsed"));
    }

    Values values() {
        return Values.of("role", Names.of(role))
                .with("joins", joins)
                .with("turn", Names.of(turn))
                .with("spent", spent)
                .with("moved", moved.value())
                .with("meritsUsed", meritsUsed);
    }

    Participation as(Role next) {
        return withRole(next).withJoins(0);
    }

    Participation joiningIn(int round) {
        return withRole(Role.JOINING).withJoins(round);
    }

    Participation refilled() {
        return new Participation(role, joins, Turn.TO_COME, 0, Meters.ZERO, List.of());
    }

    Participation closed(Turn how) {
        return withTurn(how).withMoved(Meters.ZERO);
    }

    Participation using(String merit) {
        return withMeritsUsed(Lists.plus(meritsUsed, merit));
    }
}
