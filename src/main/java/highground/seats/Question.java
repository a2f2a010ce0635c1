package highground.seats;

import highground.combat.AwaitedDie;
import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.commands.Act;
import highground.combat.commands.GiveDie;
import highground.combat.game.OpenQuestion;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** What must be answered before play goes on, and the seat that must answer it. The GM may answer for anyone. */
public sealed interface Question {
    Seat addressee();

    /** The same for as long as it is the same question. */
    String key();

    /** What the GM may allow to be answered unasked. */
    Command usualAnswer();

    record ForDie(AwaitedDie die, Seat addressee) implements Question {
        @Override
        public String key() {
            return "die " + die.faces() + " " + die.request().prompt();
        }

        @Override
        public Command usualAnswer() {
            return new GiveDie(OptionalInt.empty());
        }
    }

    record OnCard(OpenQuestion open, Seat addressee) implements Question {
        @Override
        public String key() {
            return "question " + open.action();
        }

        @Override
        public Command usualAnswer() {
            return new Act(open.action().with(open.usual()));
        }
    }

    /** It is part of the state, so it is still there after undo and after a restart. */
    static Optional<Question> in(Encounter encounter) {
        return encounter
                .awaited()
                .<Question>map(
                        die -> new ForDie(die, seatOf(encounter, die.request().who())))
                .or(() -> encounter
                        .rules()
                        .question(encounter)
                        .map(open -> new OnCard(open, seatOf(encounter, open.decidedBy()))));
    }

    private static Seat seatOf(Encounter encounter, String id) {
        return encounter.find(id).filter(Seat.tableMode()::owns).isPresent() ? new Seat.Player(Set.of(id)) : Seat.gm();
    }
}
