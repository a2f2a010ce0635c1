package highground.seats;

import highground.combat.secrets.BrushFog;
import highground.combat.secrets.ResetFog;
import highground.combat.secrets.SetFogMode;
import highground.combat.seen.Fog;
import highground.forms.Refusal;
import highground.geometry.Point;
import highground.view.Viewer;
import highground.view.map.Brush;
import highground.view.panels.SecretView;
import java.util.List;

/** What the GM's intents about fog and secrets mean. */
public final class FogIntentHandler {
    private FogIntentHandler() {}

    static List<Secret> secrets(CommandSender sender) {
        return sender.permissions().mayOverrule()
                ? Secret.allIn(sender.seen(), sender.table().log(Viewer.PLAYERS))
                : List.of();
    }

    public static void handle(Intent.OnFog intent, CommandSender sender, int floor) {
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
