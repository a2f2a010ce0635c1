package highground.ui.tablet.fog;

import highground.combat.secrets.BrushFog;
import highground.combat.secrets.ResetFog;
import highground.combat.secrets.SetFogMode;
import highground.combat.seen.Fog;
import highground.geometry.Block;
import highground.geometry.CellSet;
import highground.seats.EncounterEditor;
import highground.seats.Intent;
import highground.ui.tablet.parts.FxmlPanel;
import highground.ui.tablet.parts.MapTools;
import highground.ui.tablet.parts.Panels;
import highground.ui.tablet.parts.Parts;
import highground.view.panels.SecretView;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.animation.PauseTransition;
import javafx.event.ActionEvent;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Toggle;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.VBox;
import javafx.util.Duration;

/** The GM's panel for the kind of fog, its brushes, and the secrets that wait on the map. */
public final class FogPanel extends FxmlPanel<Record> {
    private static final int PAGE = 20;
    private static final Duration DOUBLE_TAP = Duration.millis(500);

    private final EncounterEditor editor;
    private final Panels panels;
    private final MapTools mapTools;
    private final Supplier<List<SecretView>> untold;
    private final Consumer<Intent> intents;
    private int listed = PAGE;

    @FXML
    private ToggleGroup modes;

    @FXML
    private VBox secrets;

    public FogPanel(
            EncounterEditor editor,
            Panels panels,
            MapTools mapTools,
            Supplier<List<SecretView>> untold,
            Consumer<Intent> intents) {
        super("Fog and secrets");
        this.editor = editor;
        this.panels = panels;
        this.mapTools = mapTools;
        this.untold = untold;
        this.intents = intents;
        load();
    }

    @Override
    public boolean staysDuringPlay() {
        return true;
    }

    @Override
    public void refresh() {
        Fog.Mode mode = editor.encounter().fog().mode();
        showMode(modes, editor);
        bind(
                "meaning",
                switch (mode) {
                    case NONE -> "The players see the whole map.";
                    case BRUSH -> "The players see only what you reveal.";
                    case SIGHT -> "The players see what the party sees. What it saw before stays, dimmed.";
                });
        bind("fog", mode != Fog.Mode.NONE);
        listSecrets();
    }

    private void listSecrets() {
        List<SecretView> all = untold.get();
        secrets.getChildren().setAll(all.stream().limit(listed).map(this::row).toList());
        if (all.isEmpty()) {
            secrets.getChildren()
                    .add(Parts.label(
                            "Hidden figures, secret doors, hidden landmarks and your notes are listed here. This map has none left.",
                            "dim"));
        } else if (all.size() > listed) {
            secrets.getChildren().add(Parts.wide(Parts.button("More", "mdi2c-chevron-down", () -> {
                listed += PAGE;
                listSecrets();
            })));
        }
    }

    private Node row(SecretView secret) {
        VBox words = Parts.lines(1, Parts.label(secret.name(), "strong"), Parts.label(secret.note(), "dim"));
        Button find = Parts.iconButton("Find " + secret.name(), "mdi2c-crosshairs-gps", () -> {
            editor.showFloor(secret.floor());
            mapTools.map().camera().bringIntoView(Block.square(secret.at().cell(), 1));
            // The tablet's own map, so that the TV shows nothing.
            mapTools.map().ping(secret.at());
        });
        Button show = Parts.button("Reveal", "", () -> reveal(secret));
        show.setAccessibleText("Reveal " + secret.name());
        // A long note wraps, and leaves the buttons their width.
        words.setPrefWidth(170);
        return Parts.across(8, Parts.icon(secret.icon()), Parts.wide(words), find, show);
    }

    /** The next secret slides under the finger, and a double tap must not give that one away too. */
    private void reveal(SecretView secret) {
        secrets.setMouseTransparent(true);
        PauseTransition pause = new PauseTransition(DOUBLE_TAP);
        pause.setOnFinished(_ -> secrets.setMouseTransparent(false));
        pause.play();
        intents.accept(new Intent.Reveal(secret));
    }

    @FXML
    void chooseMode(ActionEvent tap) {
        setMode(editor, modeOf((Toggle) tap.getSource()));
        refresh();
    }

    /** A button for a kind of fog has that kind's name as its user data. */
    public static Fog.Mode modeOf(Toggle button) {
        return Fog.Mode.valueOf((String) button.getUserData());
    }

    public static void showMode(ToggleGroup buttons, EncounterEditor editor) {
        buttons.getToggles()
                .forEach(button -> button.setSelected(
                        modeOf(button) == editor.encounter().fog().mode()));
    }

    public static void setMode(EncounterEditor editor, Fog.Mode mode) {
        if (mode != editor.encounter().fog().mode()) {
            editor.send(new SetFogMode(mode));
        }
    }

    @FXML
    void brushAway() {
        FogBar.show(editor, panels, mapTools, true);
    }

    @FXML
    void brushBack() {
        FogBar.show(editor, panels, mapTools, false);
    }

    @FXML
    void revealAll() {
        editor.send(new BrushFog(CellSet.of(editor.encounter().board().block()), true, editor.floor()));
    }

    @FXML
    void reset() {
        editor.send(new ResetFog());
    }
}
