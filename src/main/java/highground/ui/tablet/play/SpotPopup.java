package highground.ui.tablet.play;

import highground.seats.Intent;
import highground.ui.map.MapPane;
import highground.view.panels.MapMenuView;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Shows a door's or a landmark's choices beside it. */
public final class SpotPopup {
    private final MapPane map;
    private final Consumer<Intent> intents;
    private final MapPopup popup;
    private Optional<MapMenuView> shown = Optional.empty();

    public SpotPopup(MapPane map, Consumer<Intent> intents) {
        this.map = map;
        this.intents = intents;
        popup = new MapPopup(map, () -> intents.accept(new Intent.Cancel()));
    }

    public void show(Optional<MapMenuView> next) {
        if (!next.equals(shown)) {
            shown = next;
            next.ifPresentOrElse(
                    spot -> popup.show(
                            spot.title(),
                            spot.note(),
                            choices(spot),
                            map.camera().toScene(spot.at())),
                    popup::hide);
        }
    }

    private List<MapPopup.Choice> choices(MapMenuView spot) {
        return IntStream.range(0, spot.choices().size())
                .mapToObj(index ->
                        new MapPopup.Choice(spot.choices().get(index), () -> intents.accept(new Intent.Pick(index))))
                .toList();
    }
}
