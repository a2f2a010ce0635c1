package highground.seats;

import highground.combat.Fog;
import highground.combat.secrets.BrushFog;
import highground.combat.secrets.ResetFog;
import highground.combat.secrets.SetFogMode;
import highground.forms.Refusal;
import highground.geometry.Point;
import highground.view.Brush;
import highground.view.SecretView;
import highground.view.Viewer;
import java.util.List;

/** What the GM's intents about fog and secrets mean. */
final class FogPlay {
    private FogPlay() {}

    static List<Secret> secrets(Voice voice) {
        return voice.permissions().mayOverrule()
                ? Secret.allIn(voice.seen(), voice.table().log(Viewer.PLAYERS))
                : List.of();
    }

    static void handle(Intent.OnFog intent, Voice voice, int floor) {
        voice.permissions().require(voice.permissions().mayOverrule());
        voice.send(
                switch (intent) {
                    case Intent.SetFog(Fog.Mode mode) -> new SetFogMode(mode);
                    case Intent.Sweep(Brush brush, List<Point> stroke, boolean reveal) ->
                        new BrushFog(brush.along(stroke, voice.seen().board().block()), reveal, floor);
                    case Intent.ForgetExplored _ -> new ResetFog();
                    case Intent.Reveal(SecretView wanted) ->
                        secrets(voice).stream()
                                .filter(secret -> secret.name().equals(wanted.name())
                                        && secret.floor() == wanted.floor()
                                        && secret.at().distanceTo(wanted.at()) < 0.01)
                                .findFirst()
                                .orElseThrow(() -> new Refusal("That secret has changed. Look again."))
                                .reveal();
                });
    }
}
