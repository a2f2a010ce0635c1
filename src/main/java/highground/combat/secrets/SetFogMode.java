package highground.combat.secrets;

import highground.combat.Command;
import highground.combat.Play;
import highground.combat.seen.Fog;

/** Changes the kind of fog. What was explored is kept, also while there is none. */
public record SetFogMode(Fog.Mode mode) implements Command {
    @Override
    public void apply(Play play) {
        Fog fog = play.encounter().fog();
        play.set(play.encounter().withFog(new Fog(mode, fog.parts())));
        String text = switch (mode) {
            case NONE -> "Fog off";
            case BRUSH -> "Fog by brush";
            case SIGHT -> "Fog by the party’s sight";
        };
        play.edited(text);
    }
}
