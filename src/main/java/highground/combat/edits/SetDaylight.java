package highground.combat.edits;

import highground.board.Daylight;
import highground.combat.Command;
import highground.combat.Play;
import highground.geometry.Block;

public record SetDaylight(Daylight daylight) implements Command {
    @Override
    public void apply(Play play) {
        Rebuild.within(
                play, play.encounter().board().withDaylight(daylight), Block.EMPTY, "Made it " + Words.of(daylight));
    }
}
