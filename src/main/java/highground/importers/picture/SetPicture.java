package highground.importers.picture;

import highground.board.Backdrop;
import highground.board.Board;
import highground.board.Layout;
import highground.board.Material;
import highground.combat.Encounter;
import highground.combat.FloorCommand;
import highground.combat.Play;
import highground.geometry.CellSet;

/** Puts a map's missing picture in its place, and takes up the paving that stood in for it. */
public record SetPicture(Backdrop picture) implements FloorCommand {
    public static final Material STAND_IN = Material.STONE;

    @Override
    public void apply(Play play) {
        Encounter encounter = play.encounter();
        Board old = encounter.board();
        Board bare = old.backdrop().isPresent() || hasBareGround(old)
                ? old
                : old.withTiles(
                        old.block(),
                        (x, y) -> old.tile(x, y).material() == STAND_IN
                                ? old.tile(x, y).withMaterial(Material.NONE)
                                : old.tile(x, y));
        play.set(encounter.withLayout(
                new Layout(bare.withBackdrop(picture), encounter.layout().doors())));
        play.edited("The map has its picture");
    }

    /** Then it is one of our own maps, which was never paved over: its stone was painted by the GM. */
    private static boolean hasBareGround(Board board) {
        return !CellSet.where(board.block(), (x, y) -> board.tile(x, y).material() == Material.NONE)
                .isEmpty();
    }
}
