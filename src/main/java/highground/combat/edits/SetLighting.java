package highground.combat.edits;

import highground.board.Board;
import highground.board.Lamp;
import highground.board.Light;
import highground.board.Lighting;
import highground.combat.FloorCommand;
import highground.combat.Play;
import highground.forms.Refusal;
import highground.geometry.Block;
import highground.lists.Lists;
import java.util.function.UnaryOperator;

/** Changes a floor's light or its lamps. */
public record SetLighting(UnaryOperator<Lighting> change, String caption) implements FloorCommand {
    public static SetLighting light(Light light) {
        return new SetLighting(now -> now.withLight(light), "Made it " + MapWords.of(light));
    }

    /** In place of any other at the same point. */
    public static SetLighting put(Lamp lamp) {
        return new SetLighting(
                now -> now.withLamps(Lists.plus(
                        Lists.without(now.lamps(), old -> old.at().equals(lamp.at())), lamp)),
                "Set a lamp");
    }

    public static SetLighting remove(Lamp lamp) {
        return new SetLighting(now -> now.keeping(old -> !old.at().equals(lamp.at())), "Removed a lamp");
    }

    @Override
    public void apply(Play play) {
        Board board = play.encounter().board();
        Lighting next = change.apply(board.lighting());
        Refusal.unless(
                next.lamps().size() <= Lighting.MOST_LAMPS, "A floor has at most " + Lighting.MOST_LAMPS + " lamps.");
        BoardEdits.within(play, board.withLighting(next), Block.EMPTY, caption);
    }
}
