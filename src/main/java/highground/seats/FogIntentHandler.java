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
final class FogIntentHandler {
    private FogIntentHandler() {}

    static List<Secret> secrets(CommandSender sender) {
        return sender.permissions().mayOverrule()
                ? Secret.allIn(sender.seen(), sender.table().log(Viewer.PLAYERS))
                : List.of();
    }

    static void handle(Intent.OnFog intent, CommandSender sender, int floor) {
        sender.permissions().require(sender.permissions().mayOverrule());
        sender.send(
                switch (intent) {
                    case Intent.SetFog(Fog.Mode mode) -> new SetFogMode(mode);
                    case Intent.Sweep(Brush brush, List<Point> stroke, boolean reveal) ->
                        new BrushFog(brush.along(stroke, sender.seen().board().block()), reveal, floor);
                    case Intent.ForgetExplored _ -> new ResetFog();
                    case Intent.Reveal(SecretView wanted) ->
                        secrets(sender).stream()
                                .filter(secret -> secret.name().equals(wanted.name())
                                        && secret.floor() == wanted.floor()
                                        && secret.at().distanceTo(wanted.at()) < 0.01)
                                .findFirst()
                                .orElseThrow(() -> new Refusal("That secret has changed. Look again."))
                                .reveal();
                });
    }
}
