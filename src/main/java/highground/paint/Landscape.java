package highground.paint;

import highground.board.Backdrop;
import highground.board.Board;
import highground.geometry.Block;
import highground.geometry.CellSet;
import highground.geometry.Point;
import highground.sight.Shine;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The picture, the ground over it and the fog over both, painted as one. A frame then copies each pixel once, and no ground can reach a screen without its fog.
 *
 * @param pictureIsLost whether the map has a picture that is missing or cannot be decoded
 */
public record Landscape(
        Scenery scenery,
        Optional<FogPainter> fog,
        Optional<Art> art,
        boolean pictureIsLost,
        int floor,
        Depths depths,
        List<Shine> light) {
    /** What lies round the map, as ARGB. */
    public static final int VOID = 0xff0c0e12;

    /** What lies in the place of a lost picture, so that the grid and the walls can still be played on. */
    public static final int BARE = 0xff6f737b;

    public Landscape(Scenery scenery, Optional<FogPainter> fog, Optional<Art> art) {
        this(scenery, fog, art, false);
    }

    public Landscape(Scenery scenery, Optional<FogPainter> fog, Optional<Art> art, boolean pictureIsLost) {
        this(scenery, fog, art, pictureIsLost, 0, Depths.BOTTOMLESS, List.of());
    }

    private Board board() {
        return scenery.layout().board();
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
        return Block.spanning(
                corner.cell(), corner.plus(picture.columns(), picture.rows()).cell());
    }

    /**
     * A patch's opaque pixels.
     *
     * @param ground the same without the fog, where a later fog could be laid over that
     */
    public record Painted(int[] pixels, Optional<int[]> ground) {}

    /** Each patch's opaque pixels. */
    public Map<Patch, int[]> paint(List<Patch> patches) {
        return paint(patches, Map.of()).entrySet().stream()
                .collect(Collectors.toMap(Map.Entry::getKey, square -> square.getValue().pixels));
    }

    /** Takes the ground of any patches on which only the fog has changed. */
    public Map<Patch, Painted> paint(List<Patch> patches, Map<Patch, int[]> grounds) {
        List<Patch> showing = patches.stream().filter(this::shows).toList();
        // Without tiles each piece costs a decoding of the file, so one piece serves them all.
        Optional<Art.Piece> whole = art.filter(picture -> picture.source() == Art.Source.FILE)
                .flatMap(picture -> showing.stream().reduce(Patch::union).flatMap(picture::piece));
        Map<Patch, int[]> beneath = depths.below()
                .map(lower -> lower.paint(showing.stream()
                        .filter(patch -> Depths.showIn(board(), patch))
                        .toList()))
                .orElse(Map.of());
        return patches.parallelStream()
                .collect(Collectors.toMap(
                        patch -> patch,
                        patch -> showing.contains(patch)
                                ? underFog(
                                        patch,
                                        grounds.containsKey(patch)
                                                ? grounds.get(patch)
                                                : paint(patch, whole, Optional.ofNullable(beneath.get(patch))))
                                : new Painted(fog.orElseThrow().paint(patch), Optional.empty())));
    }

    private Painted underFog(Patch patch, int[] ground) {
        // Fog changes where the party sees. The ground of a floor with air has the fog of those below in it.
        boolean keeps =
                fog.filter(painter -> painter.inSight().meets(patch.cells().grown(2)))
                                .isPresent()
                        && !Depths.showIn(board(), patch);
        return new Painted(
                veiled(patch, keeps ? ground.clone() : ground),
                Optional.of(ground).filter(_ -> keeps));
    }

    private boolean shows(Patch patch) {
        return fog.map(painter -> painter.forGm() || painter.uncovers(patch)).orElse(true);
    }

    private int[] paint(Patch patch, Optional<Art.Piece> whole, Optional<int[]> beneath) {
        int[] pixels = scenery.paint(patch);
        Optional<int[]> bare = Depths.showIn(board(), patch) ? Optional.of(pixels.clone()) : Optional.empty();
        art.flatMap(picture -> picture.source() == Art.Source.FILE ? whole : picture.piece(patch))
                .ifPresent(piece -> piece.slideUnder(patch, pixels));
        bare.ifPresent(withoutArt -> Depths.copyAir(board(), patch, withoutArt, pixels));
        new LightPainter(scenery, light).paint(patch, pixels);
        if (bare.isPresent()) {
            depths.slideUnder(board(), patch, pixels, beneath);
        }
        Arrays.setAll(pixels, i -> Pixels.over(pixels[i], pictureIsLost && isOnMap(patch, i) ? BARE : VOID));
        return pixels;
    }

    private boolean isOnMap(Patch patch, int pixel) {
        int x = patch.x() + pixel % patch.width();
        int y = patch.y() + pixel / patch.width();
        Board board = scenery.layout().board();
        return x >= 0 && y >= 0 && x < board.columns() * patch.cellPixels() && y < board.rows() * patch.cellPixels();
    }

    /** Lays the fog over the pixels, and gives them back. */
    public int[] fogged(Patch patch, int[] pixels) {
        depths.fog(board(), patch, pixels);
        return veiled(patch, pixels);
    }

    private int[] veiled(Patch patch, int[] pixels) {
        fog.map(painter -> painter.paint(patch)).ifPresent(veil -> {
            for (int i = 0; i < pixels.length; i++) {
                pixels[i] = veil[i] == 0 ? pixels[i] : Pixels.over(veil[i], pixels[i]);
            }
        });
        return pixels;
    }

    /** The cells that the earlier one showed the players and this one does not. */
    public CellSet coveredSince(Landscape earlier) {
        return ownCoveredSince(earlier)
                .plus(depths.below()
                        .flatMap(lower -> earlier.depths.below().map(lower::coveredSince))
                        .orElse(CellSet.NONE));
    }

    private CellSet ownCoveredSince(Landscape earlier) {
        return fog.filter(now -> !now.forGm())
                .flatMap(now -> earlier.fog.map(before -> before.objects().stream()
                        .filter(object -> !now.objects().contains(object))
                        .map(object -> CellSet.of(object.block()))
                        .reduce(before.explored().minus(now.explored()), CellSet::plus)))
                .orElse(CellSet.NONE);
    }

    /** Whether fog and lamplight lie on the patch just as in the other. */
    public boolean fogsLike(Landscape other, Patch patch) {
        return ownFogIsLike(other, patch)
                && isLitLike(other, patch)
                && (!Depths.showIn(board(), patch)
                        || depths.below()
                                .flatMap(lower -> other.depths.below().map(theirs -> lower.fogsLike(theirs, patch)))
                                .orElse(true));
    }

    public boolean isLitLike(Landscape other, Patch patch) {
        return new LightPainter(scenery, light).paintsLike(new LightPainter(other.scenery, other.light), patch);
    }

    private boolean ownFogIsLike(Landscape other, Patch patch) {
        return fog.equals(other.fog)
                || (fog.isPresent() && other.fog.isPresent() && fog.get().paintsLike(other.fog.get(), patch));
    }

    /** Whether what the earlier one painted may stay on the screen until this one is ready. */
    public boolean mayFollow(Landscape earlier) {
        Board board = scenery.layout().board();
        Board before = earlier.scenery.layout().board();
        boolean sameBelow = depths.below().isPresent() == earlier.depths.below().isPresent()
                && depths.drop().equals(earlier.depths.drop())
                && depths.below()
                        .map(lower -> lower.mayFollow(earlier.depths.below().orElseThrow()))
                        .orElse(true);
        if (floor != earlier.floor
                || !sameBelow
                || scenery.forGm() != earlier.scenery.forGm()
                || !board.block().equals(before.block())) {
            return false;
        }
        return scenery.forGm()
                ? board.backdrop()
                        .map(Backdrop::picture)
                        .equals(before.backdrop().map(Backdrop::picture))
                : board.backdrop().equals(before.backdrop()) && fog.isPresent() == earlier.fog.isPresent();
    }

    /** Blocks that between them hold every cell that differs in the other, the fog apart. */
    public List<Block> changesFrom(Landscape other) {
        List<Block> own = art.equals(other.art) && pictureIsLost == other.pictureIsLost
                ? scenery.changesFrom(other.scenery)
                : List.of(extent().union(other.extent()));
        return Stream.concat(
                        own.stream(),
                        depths
                                .below()
                                .flatMap(lower -> other.depths.below().map(lower::changesFrom))
                                .orElse(List.of())
                                .stream())
                .toList();
    }
}
