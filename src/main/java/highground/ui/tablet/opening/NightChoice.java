package highground.ui.tablet.opening;

import highground.board.Light;
import highground.combat.edits.SetMapLight;
import highground.importers.OpenedMap;
import highground.seats.EncounterEditor;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.Parts;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Offers day or night for a map that came with lamps or with darkness. */
final class NightChoice {
    private final EncounterEditor editor;
    private final ToggleButton day = new ToggleButton("Day");
    private final ToggleButton night = new ToggleButton("Night");

    NightChoice(EncounterEditor editor, OpenedMap map, VBox box) {
        this.editor = editor;
        Light stated = map.statedLight();
        day.setOnAction(_ -> choose(Light.BRIGHT));
        night.setOnAction(_ -> choose(stated == Light.DIM ? Light.DIM : Light.DARK));
        box.getChildren()
                .addAll(
                        Parts.label(
                                switch (stated) {
                                    case BRIGHT -> "At night, only its lamps and your torches give light.";
                                    case DIM -> "The file has it dim. Night makes it so.";
                                    case DARK -> "The file has it dark. Night makes it so.";
                                },
                                "small"),
                        new HBox(6, Parts.wide(day), Parts.wide(night)));
        Layouts.show(
                box,
                stated != Light.BRIGHT
                        || map.encounter().floors().all().stream()
                                .anyMatch(floor ->
                                        !floor.board().lighting().lamps().isEmpty()));
    }

    private void choose(Light light) {
        editor.send(new SetMapLight(light));
        refresh();
    }

    void refresh() {
        day.setSelected(editor.encounter().floors().get(0).light() == Light.BRIGHT);
        night.setSelected(!day.isSelected());
    }
}
