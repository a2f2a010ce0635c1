package highground.ui.map.ground;

import highground.board.Backdrop;
import highground.board.Board;
import highground.geometry.Block;
import highground.geometry.CellSet;
import highground.geometry.Point;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The picture, the ground over it and the fog over both, painted as one. A frame then copies each pixel once, and no
 * ground can reach a screen without its fog.
 */
public record Landscape(Scenery scenery, Optional<FogPainter> fog, Optional<Art> art) {
    /** What lies round the map, as ARGB. */
    public static final int VOID = 0xff0c0e12;

    /**
     * One painted patch.
     *
     * @param bare its opaque pixels without the fog; none where the fog hides them all
     * @param shown with the fog; none where that is just the color that surrounds the map
     */
    public record Square(Optional<int[]> bare, Optional<int[]> shown) {
        private static final Square HIDDEN = new Square(Optional.empty(), Optional.empty());
    }

    public int surround() {
        return fog.map(painter -> Pixels.over(painter.thickest(), VOID)).orElse(VOID);
    }

    /** The cells on which anything is painted. Walls and trees hang over the map's edge, and so may a picture. */
    public Block extent() {
        Board board = scenery.layout().board();
        Block map = board.block().grown(1);
        return board.backdrop().map(Landscape::cellsUnder).map(map::union).orElse(map);
    }

    private static Block cellsUnder(Backdrop picture) {
        Point corner = picture.corner();
        return Block.spanning(corner.cell(), corner.plus(picture.columns(), picture.rows()).cell());
    }

    /** @param kept bare pixels that still hold, for those patches of which only the fog has changed */
    public Map<Patch, Square> paint(List<Patch> patches, Map<Patch, int[]> kept) {
        Map<Patch, Optional<int[]>> veils =
                patches.parallelStream().collect(Collectors.toMap(patch -> patch, this::veil));
        List<Patch> showing = patches.stream()
                .filter(patch -> veils.getOrDefault(patch, Optional.empty())
                        .filter(veil -> isAll(veil, Pixels.BLACK))
                        .isEmpty())
                .toList();
        // One piece for them all, since each drawing of a picture may have to decode it.
        Optional<Art.Piece> picture = showing.stream()
                .filter(patch -> !kept.containsKey(patch))
                .reduce(Patch::union)
                .flatMap(all -> art.flatMap(whole -> whole.piece(all)));
        Map<Patch, Square> squares = new HashMap<>();
        patches.forEach(patch -> squares.put(patch, Square.HIDDEN));
        squares.putAll(showing.parallelStream()
                .collect(Collectors.toMap(
                        patch -> patch,
                        patch -> veiled(
                                Optional.ofNullable(kept.get(patch)).orElseGet(() -> bare(patch, picture)),
                                veils.getOrDefault(patch, Optional.empty())))));
        return squares;
    }

    /** The same ground under this fog, which is far quicker than painting it anew. */
    public Square fogged(Patch patch, Square square) {
        return square.bare().map(bare -> veiled(bare, veil(patch))).orElse(square);
    }

    /** The cells that the earlier one showed the players and this one does not. */
    public CellSet coveredSince(Landscape earlier) {
        return fog.filter(now -> !now.forGm())
                .flatMap(now -> earlier.fog.map(before -> before.explored().minus(now.explored())))
                .orElse(CellSet.NONE);
    }

    public boolean fogsLike(Landscape other, Patch patch) {
        return fog.equals(other.fog)
                || (fog.isPresent() && other.fog.isPresent() && fog.get().paintsLike(other.fog.get(), patch));
    }

    /** Whether what the earlier one painted may stay on the screen until this one is ready. */
    public boolean mayFollow(Landscape earlier) {
        Board board = scenery.layout().board();
        Board before = earlier.scenery.layout().board();
        if (scenery.forGm() != earlier.scenery.forGm() || !board.block().equals(before.block())) {
            return false;
        }
        return scenery.forGm()
                ? board.backdrop().map(Backdrop::picture).equals(before.backdrop().map(Backdrop::picture))
                : board.backdrop().equals(before.backdrop()) && fog.isPresent() == earlier.fog.isPresent();
    }

    /** Blocks that between them hold every cell whose bare pixels differ in the other. */
    public List<Block> changesFrom(Landscape other) {
        return art.equals(other.art) ? scenery.changesFrom(other.scenery) : List.of(extent().union(other.extent()));
    }

    private Optional<int[]> veil(Patch patch) {
        return fog.map(painter -> painter.paint(patch)).filter(veil -> !isAll(veil, 0));
    }

    private int[] bare(Patch patch, Optional<Art.Piece> picture) {
        int[] pixels = scenery.paint(patch);
        picture.ifPresent(piece -> piece.slideUnder(patch, pixels));
        Arrays.setAll(pixels, i -> Pixels.over(pixels[i], VOID));
        return pixels;
    }

    private static Square veiled(int[] bare, Optional<int[]> veil) {
        veil.ifPresent(pixels -> Arrays.setAll(pixels, i -> Pixels.over(pixels[i], bare[i])));
        return new Square(Optional.of(bare), Optional.of(veil.orElse(bare)));
    }

    private static boolean isAll(int[] pixels, int color) {
        return pixels[0] == color && Arrays.equals(pixels, 0, pixels.length - 1, pixels, 1, pixels.length);
    }
}
