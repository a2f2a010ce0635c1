package highground.seats;

import highground.combat.Figure;
import highground.combat.Referee;
import highground.dice.Thrown;
import highground.forms.Refusal;
import highground.table.History;
import highground.tactics.Performance;
import java.util.List;
import java.util.Optional;

/** Plays a suggestion for one seat. It stops for every question, and goes on when that is answered. */
final class Autoplay {
    private final Voice voice;
    private Optional<Performance> waiting = Optional.empty();
    private int pausedAt;

    Autoplay(Voice voice) {
        this.voice = voice;
    }

    Suggestion suggest() {
        voice.permissions().require(voice.permissions().mayOverrule());
        Refusal.unless(voice.permissions().maySuggest(), "Turns are suggested for foes, in a game with dice.");
        Refusal.unless(voice.question().isEmpty(), Referee.ANSWER_FIRST);
        return new Suggestion(
                voice.seen(),
                voice.table()
                        .tactician()
                        .suggest(voice.seen(), voice.acting().orElseThrow().id()));
    }

    void play(Suggestion suggestion) {
        List<String> heroes = voice.seen().figures().stream()
                .filter(Seat.tableMode()::owns)
                .map(Figure::id)
                .toList();
        perform(Performance.of(
                suggestion.plans(),
                voice.table().tactician(),
                heroes.isEmpty() ? Thrown.BY_APP : new Thrown(List.of(), Thrown.Rest.ASK, heroes)));
    }

    private void perform(Performance performance) {
        waiting = Optional.empty();
        voice.send(performance);
        waiting = performance.rest();
        pausedAt = voice.table().history().step().number();
    }

    /** Asked after every change of the table. An undo ends it. */
    boolean mayGoOn() {
        History history = voice.table().history();
        waiting = waiting.filter(_ -> !history.canRedo() && history.step().number() >= pausedAt);
        return waiting.isPresent() && voice.question().isEmpty();
    }

    void goOn() {
        if (mayGoOn()) {
            perform(waiting.orElseThrow());
        }
    }
}
