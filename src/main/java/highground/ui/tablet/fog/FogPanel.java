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
import highground.ui.tablet.parts.Layouts;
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
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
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
    private ToggleButton none;

    @FXML
    private ToggleButton brush;

    @FXML
    private ToggleButton sight;

    @FXML
    private Label meaning;

    @FXML
    private VBox brushes;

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
        none.setSelected(mode == Fog.Mode.NONE);
        brush.setSelected(mode == Fog.Mode.BRUSH);
        sight.setSelected(mode == Fog.Mode.SIGHT);
        meaning.setText(
                switch (mode) {
                    case NONE -> "The players see the whole map.";
                    case BRUSH -> "The players see only what you reveal.";
                    case SIGHT -> "The players see what the party sees. What it saw before stays, dimmed.";
                });
        Layouts.show(brushes, mode != Fog.Mode.NONE);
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
        VBox words = new VBox(1, Parts.label(secret.name(), "strong"), Parts.label(secret.note(), "dim"));
        words.setAlignment(Pos.CENTER_LEFT);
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
        HBox row = new HBox(8, Parts.icon(secret.icon()), Parts.wide(words), find, show);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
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
        Fog.Mode mode = Fog.Mode.valueOf((String) ((Node) tap.getSource()).getUserData());
        if (mode != editor.encounter().fog().mode()) {
            editor.send(new SetFogMode(mode));
        }
        refresh();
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
