package highground.rules.countdown;

import highground.forms.Values;
import highground.geometry.Meters;
import highground.rules.kit.Names;
import java.util.List;
import java.util.stream.Stream;

/**
 * A figure's part in the fight that is on.
 *
 * @param joins the round in which a joiner enters
 * @param spent the actions used this round
 * @param moved the meters of route this turn
 * @param meritsUsed one entry for each use this round
 */
record Participation(Role role, int joins, Turn turn, int spent, Meters moved, List<String> meritsUsed) {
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
        return new Participation(next, 0, turn, spent, moved, meritsUsed);
    }

    Participation joiningIn(int round) {
        return new Participation(Role.JOINING, round, turn, spent, moved, meritsUsed);
    }

    Participation refilled() {
        return new Participation(role, joins, Turn.TO_COME, 0, Meters.ZERO, List.of());
    }

    Participation closed(Turn how) {
        return new Participation(role, joins, how, spent, Meters.ZERO, meritsUsed);
    }

    Participation withSpent(int next) {
        return new Participation(role, joins, turn, next, moved, meritsUsed);
    }

    Participation withMoved(Meters next) {
        return new Participation(role, joins, turn, spent, next, meritsUsed);
    }

    Participation using(String merit) {
        return new Participation(
                role,
                joins,
                turn,
                spent,
                moved,
                Stream.concat(meritsUsed.stream(), Stream.of(merit)).toList());
    }
}
