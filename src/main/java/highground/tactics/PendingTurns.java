package highground.tactics;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Suggested turns that stopped for a question, in order. */
public record PendingTurns(List<Turn> turns) {
    /** What is still to be played of one turn. It has no steps while it is yet to be planned. */
    public record Turn(String who, Optional<List<Plan.Step>> steps, int replans) {}

    /** From the little that a file keeps. The turns are then planned anew. */
    public static PendingTurns of(List<String> who, boolean firstHasActed) {
        return new PendingTurns(IntStream.range(0, who.size())
                .mapToObj(at ->
                        new Turn(who.get(at), at == 0 && firstHasActed ? Optional.of(List.of()) : Optional.empty(), 0))
                .toList());
    }

    public List<String> who() {
        return turns.stream().map(Turn::who).toList();
    }

    /** Whether the first has only to end its turn. */
    public boolean firstHasActed() {
        return turns.getFirst().steps.filter(List::isEmpty).isPresent();
    }
}
