package highground.scenario;

import highground.combat.Encounter;
import highground.forms.Values;
import highground.table.History;
import highground.table.Table;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A fight written down as a start and a list of steps.
 *
 * @param mapFile the file that its map came from, unless the map is written in place
 */
public record Scenario(Encounter start, List<Values> steps, Optional<Path> mapFile) {
    public Scenario {
        steps = List.copyOf(steps);
    }

    /** Gives each step's line of JSON to the listener, and returns the history that the steps made. */
    public History play(Consumer<String> listener) {
        Table table = new Table(History.of(start), _ -> {});
        Steps player = new Steps(table);
        for (Values step : steps) {
            Steps.Result result = player.take(step);
            listener.accept(StepLine.of(result, table.truth()));
        }
        return table.history();
    }
}
