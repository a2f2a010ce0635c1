package highground.paint.ground;

import highground.board.Backdrop;
import highground.board.Board;
import highground.geometry.Block;
import highground.geometry.CellSet;
import highground.geometry.Meters;
import highground.paint.Argb;
import highground.paint.PixelRect;
import highground.paint.fog.FogMask;
import highground.paint.fog.Shade;
import highground.paint.tiles.LowerFloors;
import highground.sight.ExploredArea;
import highground.view.Viewer;
import highground.view.map.FloorView;
import highground.view.map.FogView;
import highground.view.map.MapView;
import java.awt.Shape;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * All that is painted into the tiles of one floor: its picture, soil, things and walls, and the edge of what is explored.
 * What the party sees just now, lamplight and mist are the {@link Shade}'s, and change no tile.
 *
 * @param explored outside it the tiles are black. Absent where there is no fog, and for the GM.
 * @param pictureIsLost whether the map has a picture that is missing or cannot be decoded
 */
public record Ground(
        GroundInputs scenery,
        Optional<ExploredArea> explored,
        Optional<MapPicture> art,
        boolean pictureIsLost,
        int floor,
        LowerFloors depths) {
    /** What lies round the map, as ARGB. */
    public static final int VOID = 0xff0c0e12;

    /** What lies in the place of a lost picture, so that the grid and the walls can still be played on. */
    public static final int BARE = 0xff6f737b;

    /** Takes each floor's picture; one that is still being decoded has none, and is not lost. */
    public static Ground of(
            MapView view,
            boolean highContrast,
            Function<FloorView.Lower, Optional<MapPicture>> art,
            Predicate<FloorView.Lower> isLost) {
        Ground ground = null;
        Meters depth = Meters.ZERO;
        for (FloorView.Lower layer : view.layers().reversed()) {
            ground = new Ground(
                    new GroundInputs(layer.layout(), view.viewer() == Viewer.GM, highContrast),
                    layer.fog().filter(_ -> view.viewer() == Viewer.PLAYERS).map(FogView::area),
                    art.apply(layer),
                    isLost.test(layer),
                    layer.floor(),
                    ground == null
                            ? LowerFloors.BOTTOMLESS
                            : new LowerFloors(Optional.of(ground), depth.minus(layer.depth())));
            depth = layer.depth();
        }
        return Objects.requireNonNull(ground);
    }

    public Board board() {
        return scenery.layout().board();
    }

    /** The color of whatever lies outside {@link #painted}. */
    public int blank() {
        return explored.isEmpty() ? VOID : Argb.BLACK;
    }

    /** The map with its surroundings. Walls and trees hang over its edge, and so may a picture. */
    public Block extent() {
        return board().backdrop().stream()
                .map(picture -> Block.spanning(
                        picture.corner().cell(),
                        picture.corner().plus(picture.columns(), picture.rows()).cell()))
                .reduce(board().block().grown(1), Block::union);
    }

    /** Holds every cell on which anything is painted. */
    public CellSet painted() {
        return explored.map(ExploredArea::extent).orElseGet(() -> CellSet.of(extent()));
    }

    /** The patch's opaque pixels. */
    public int[] paint(PixelRect patch) {
        Optional<FogMask> mask = explored.map(area -> new FogMask(area, patch)).filter(Predicate.not(FogMask::isClear));
        int[] pixels = surface(patch, mask.map(FogMask::shape));
        mask.ifPresent(fog -> fog.darken(pixels));
        if (LowerFloors.showIn(board(), patch)) {
            depths.slideUnder(board(), patch, pixels);
        }
        scenery.paintWalls(patch, pixels, drawsWalls());
        return pixels;
    }

    /** A picture has walls of its own, so on it the players get only the doors. */
    private boolean drawsWalls() {
        return scenery.forGm()
                || pictureIsLost
                || board().backdrop().map(Backdrop::wallLines).orElse(true);
    }

    /** Picture, soil and things: opaque but for the air. */
    private int[] surface(PixelRect patch, Optional<Shape> permitted) {
        int[] pixels = scenery.paintSurface(patch);
        Optional<int[]> withoutArt =
                LowerFloors.showIn(board(), patch) ? Optional.of(pixels.clone()) : Optional.empty();
        art.ifPresent(picture -> picture.slideUnder(patch, pixels, permitted));
        if (pictureIsLost) {
            PixelRect map = patch.of(board().block());
            for (int y = map.y(); y < map.bottom(); y++) {
                Argb.slideUnder(pixels, patch.index(map.x(), y), map.width(), BARE);
            }
        }
        Argb.slideUnder(pixels, 0, pixels.length, permitted.isPresent() ? Argb.BLACK : VOID);
        withoutArt.ifPresent(bare -> LowerFloors.copyAir(board(), patch, bare, pixels));
        return pixels;
    }

    /** Whether what the earlier one painted is of the same map, for the same viewer. */
    public boolean mayFollow(Ground earlier) {
        Function<Board, Optional<?>> picture =
                board -> scenery.forGm() ? board.backdrop().map(Backdrop::picture) : board.backdrop();
        return floor == earlier.floor
                && scenery.forGm() == earlier.scenery.forGm()
                && board().block().equals(earlier.board().block())
                && picture.apply(board()).equals(picture.apply(earlier.board()))
                && explored.isPresent() == earlier.explored.isPresent()
                && depths.drop().equals(earlier.depths.drop())
                && depths.below().isPresent() == earlier.depths.below().isPresent()
                && below(earlier, Ground::mayFollow).orElse(true);
    }

    /** Whether the earlier one, which this may follow, showed the players ground that this one does not. */
    public boolean coversAnyOf(Ground earlier) {
        return explored.flatMap(now -> earlier.explored.map(now::lacksAnyOf)).orElse(false)
                || below(earlier, Ground::coversAnyOf).orElse(false);
    }

    /** Holds every cell that is painted otherwise than in an earlier one, which this may follow. */
    public CellSet changesSince(Ground earlier) {
        if (!art.equals(earlier.art)
                || pictureIsLost != earlier.pictureIsLost
                || explored.isPresent() != earlier.explored.isPresent()) {
            return CellSet.of(extent().union(earlier.extent()));
        }
        return CellSet.union(List.of(
                scenery.changesFrom(earlier.scenery, drawsWalls()),
                explored.flatMap(now -> earlier.explored.map(now::unlike)).orElse(CellSet.NONE),
                below(earlier, Ground::changesSince)
                        .map(board().summary().air().grown()::within)
                        .orElse(CellSet.NONE)));
    }

    private <T> Optional<T> below(Ground earlier, BiFunction<Ground, Ground, T> question) {
        return depths.below().flatMap(lower -> earlier.depths.below().map(theirs -> question.apply(lower, theirs)));
    }
}
