package highground.ui.tablet.dock;

import highground.forms.Action;
import highground.seats.Intent;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.Parts;
import highground.view.panels.DockView;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Takes a flier up or down by a meter. A tap on the height opens the card for any other. */
final class AltitudeControl extends VBox {
    private final Button down;
    private final Button now;
    private Optional<DockView.Altitude> shown = Optional.empty();

    AltitudeControl(Consumer<Intent> intents) {
        setId("altitude");
        setAlignment(Pos.CENTER_LEFT);
        Consumer<Function<DockView.Altitude, Optional<Action>>> take =
                which -> shown.flatMap(which).map(Intent.Take::new).ifPresent(intents);
        down = Parts.iconButton("Fly lower", "mdi2a-arrow-down-bold", () -> take.accept(DockView.Altitude::down));
        now = Parts.button("", "", () -> take.accept(altitude -> Optional.of(altitude.choose())), "bare", "altitude");
        Button up = Parts.iconButton(
                "Fly higher", "mdi2a-arrow-up-bold", () -> take.accept(altitude -> Optional.of(altitude.up())));
        getChildren().addAll(Parts.line("Altitude", "dim", "pips-title"), new HBox(down, now, up));
        Layouts.show(this, false);
    }

    void show(Optional<DockView.Altitude> next) {
        shown = next;
        Layouts.show(this, next.isPresent());
        next.ifPresent(altitude -> {
            now.setText(altitude.now());
            now.setAccessibleText("Altitude: " + altitude.now());
            down.setDisable(altitude.down().isEmpty());
        });
    }
}
