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
record Part(Role role, int joins, Turn turn, int spent, Meters moved, List<String> meritsUsed) {
    static final Part NONE = new Part(Role.BYSTANDER, 0, Turn.TO_COME, 0, Meters.ZERO, List.of());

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

    static Part of(Values values) {
        return new Part(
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

    Part as(Role next) {
        return new Part(next, 0, turn, spent, moved, meritsUsed);
    }

    Part joiningIn(int round) {
        return new Part(Role.JOINING, round, turn, spent, moved, meritsUsed);
    }

    Part refilled() {
        return new Part(role, joins, Turn.TO_COME, 0, Meters.ZERO, List.of());
    }

    Part closed(Turn how) {
        return new Part(role, joins, how, spent, Meters.ZERO, meritsUsed);
    }

    Part withSpent(int next) {
        return new Part(role, joins, turn, next, moved, meritsUsed);
    }

    Part withMoved(Meters next) {
        return new Part(role, joins, turn, spent, next, meritsUsed);
    }

    Part using(String merit) {
        return new Part(
                role,
                joins,
                turn,
                spent,
                moved,
                Stream.concat(meritsUsed.stream(), Stream.of(merit)).toList());
    }
}
