package highground.view.map;

import highground.board.Board;
import highground.board.Landmark;
import highground.board.Layout;
import highground.board.Terrain;
import highground.board.TokenPlacement;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.Meters;
import highground.geometry.Point;
import highground.geometry.Unit;
import highground.lists.Lists;
import highground.view.Viewer;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One floor of the map between gestures. In the players' view it holds only what they know.
 *
 * @param light what falls on the floor beside its own light
 * @param elsewhere the figures on other floors that do not show
 */
@RecordBuilder
public record MapView(
        Viewer viewer,
        Layout layout,
        List<Token> tokens,
        List<Landmark> landmarks,
        List<MarkView> marks,
        Optional<FogView> fog,
        LightView light,
        FloorView floors,
        List<Token> elsewhere,
        Unit unit)
        implements MapViewBuilder.With {

    /** With those of the figures elsewhere whom a drag or a card is about. */
    public MapView showing(Set<String> guests) {
        Map<Boolean, List<Token>> shown =
                elsewhere.stream().collect(Collectors.partitioningBy(token -> guests.contains(token.id())));
        return withTokens(Lists.concat(tokens, shown.getOrDefault(true, List.of())))
                .withElsewhere(shown.getOrDefault(false, List.of()));
    }

    /** Whether a place is on the shown floor, or in view through its air. */
    public boolean shows(Cell place) {
        Board over = layout.board();
        for (FloorView.Lower lower : floors.below()) {
            if (!over.contains(place) || over.tile(place).terrain() != Terrain.AIR) {
                break;
            }
            if (lower.floor() == place.floor()) {
                return true;
            }
            over = lower.layout().board();
        }
        return place.floor() == floors.shown();
    }

    /** The shown floor, and those that show through its air. */
    public List<FloorView.Lower> layers() {
        return Stream.concat(
                        Stream.of(new FloorView.Lower(floors.shown(), layout, fog, light, Meters.ZERO)),
                        floors.below().stream()
                                .filter(_ -> !layout.board().summary().air().isEmpty()))
                .toList();
    }

    /** Whether the viewer sees only mist in a column. */
    public boolean isMisty(Cell column) {
        int floor = surface(column).floor();
        return viewer == Viewer.PLAYERS
                && layers().stream()
                        .filter(layer -> layer.floor() == floor)
                        .flatMap(layer -> layer.fog().stream())
                        .anyMatch(over -> !over.explored().contains(column));
    }

    /** The place that shows in a column. */
    public Cell surface(Cell column) {
        return floors.below().stream()
                .map(lower -> column.on(lower.floor()))
                .filter(this::shows)
                .reduce(column.on(floors.shown()), (_, deeper) -> deeper);
    }

    public Optional<Token> token(String id) {
        return tokens.stream().filter(token -> token.id().equals(id)).findFirst();
    }

    /** In cells. */
    public int sizeOf(String id) {
        return token(id).map(token -> token.cells().columns()).orElse(1);
    }

    /** Where the middle of a figure's token would be, with its top left on that cell. */
    public Point spotOf(String id, Cell corner) {
        return new TokenPlacement(layout).spot(Block.square(corner, sizeOf(id)));
    }
}
