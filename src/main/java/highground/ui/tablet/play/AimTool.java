package highground.ui.tablet.play;

import highground.geometry.Cell;
import highground.geometry.Point;
import highground.seats.Intent;
import highground.ui.map.MapPane;
import highground.ui.map.input.StrokeTool;
import highground.view.map.TouchTarget;
import java.util.Optional;
import java.util.function.Consumer;

/** While a card is being aimed, one finger on the map aims it. Two still pan and zoom. */
public final class AimTool implements StrokeTool {
    private final MapPane map;
    private final Consumer<Intent> intents;
    private Optional<Cell> over = Optional.empty();

    public AimTool(MapPane map, Consumer<Intent> intents) {
        this.map = map;
        this.intents = intents;
    }

    @Override
    public void began(Point at) {
        over = Optional.empty();
        moved(at);
    }

    @Override
    public void moved(Point at) {
        Optional<Cell> cell = cell(at);
        if (!cell.equals(over)) {
            over = cell;
            cell.map(Intent.AimOver::new).ifPresent(intents);
        }
    }

    @Override
    public void ended(Point at) {
        cell(at).map(Intent.AimAt::new).ifPresent(intents);
    }

    @Override
    public void cancelled() {
        intents.accept(new Intent.Cancel());
    }

    private Optional<Cell> cell(Point at) {
        return map.view().map(view -> TouchTarget.aimedAt(at, view));
    }
}
