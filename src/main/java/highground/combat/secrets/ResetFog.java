package highground.combat.secrets;

import highground.board.Doors;
import highground.combat.Command;
import highground.combat.Play;
import highground.combat.seen.Fog;
import highground.geometry.CellSet;

/** Covers the whole map again, and forgets how its doors stood. */
public record ResetFog() implements Command {
    @Override
    public void apply(Play play) {
        Fog.Mode mode = play.encounter().fog().mode();
        play.set(play.encounter().withFog(new Fog(mode, CellSet.NONE, Doors.CLOSED)));
        play.edited("Reset the fog");
    }
}
