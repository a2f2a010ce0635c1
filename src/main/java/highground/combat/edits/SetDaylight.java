package highground.combat.edits;

import highground.board.Daylight;
import highground.combat.Command;
import highground.combat.Play;

public record SetDaylight(Daylight daylight) implements Command {
    @Override
    public void apply(Play play) {
        BoardEdits.whole(play, board -> board.withDaylight(daylight), "Made it " + MapWords.of(daylight));
    }
}
