package highground.combat.edits;

import highground.board.Board;
import highground.combat.Command;
import highground.combat.Play;
import highground.forms.Refusal;
import highground.geometry.Meters;

/** Sets the map's scale (B1). */
public record SetCellWidth(Meters width) implements Command {
    @Override
    public void apply(Play play) {
        Refusal.unless(
                Board.SMALLEST_CELL.atMost(width) && width.atMost(Board.LARGEST_CELL),
                "A cell is " + play.encounter().unit().show(Board.SMALLEST_CELL) + " to "
                        + play.encounter().unit().show(Board.LARGEST_CELL) + " wide.");
        BoardEdits.whole(
                play,
                board -> board.withCellWidth(width),
                "Made a cell " + play.encounter().unit().show(width) + " wide");
    }
}
