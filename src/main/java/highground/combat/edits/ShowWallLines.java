package highground.combat.edits;

import highground.combat.Command;
import highground.combat.Play;

/** Draws the walls over the map's pictures for the players too, or leaves that to the art. */
public record ShowWallLines(boolean shown) implements Command {
    @Override
    public void apply(Play play) {
        BoardEdits.whole(
                play,
                board -> board.withBackdrop(board.backdrop()
                        .map(picture -> picture.withWallLines(shown))
                        .orElse(null)),
                shown ? "The players see lines for walls" : "The players see no lines for walls");
    }
}
