package highground.ui.tablet.editor;

import highground.board.Floor;
import highground.board.Floors;
import highground.board.Light;
import highground.combat.Command;
import highground.combat.OnFloor;
import highground.combat.edits.AddFloor;
import highground.combat.edits.ChangeFloor;
import highground.combat.edits.MapWords;
import highground.combat.edits.RemoveFloor;
import highground.combat.edits.SetLighting;
import highground.combat.edits.SwapFloors;
import highground.forms.Field;
import highground.forms.Option;
import highground.forms.Values;
import highground.geometry.Meters;
import highground.importers.FloorFromFile;
import highground.seats.EncounterEditor;
import highground.ui.tablet.form.FormPanel;
import highground.ui.tablet.parts.FileRequest;
import highground.ui.tablet.parts.FxmlPanel;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.MapTools;
import highground.ui.tablet.parts.OffThread;
import highground.ui.tablet.parts.Panels;
import highground.ui.tablet.parts.Parts;
import java.util.List;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The map's floors, the highest first, to add, name, order and remove. */
final class FloorsPanel extends FxmlPanel<Record> {
    private static final Field.Words NAME = new Field.Words("name", "Name", "");
    private static final String BASE = "base";
    private static final String LIGHT = "light";

    private final EncounterEditor editor;
    private final Panels panels;
    private final MapTools mapTools;

    @FXML
    private VBox rows;

    FloorsPanel(EncounterEditor editor, Panels panels, MapTools mapTools) {
        super("Floors");
        this.editor = editor;
        this.panels = panels;
        this.mapTools = mapTools;
        load();
    }

    @Override
    public void refresh() {
        Floors floors = editor.encounter().floors();
        Layouts.fill(rows, floors.upward().reversed(), number -> row(floors, number));
    }

    private Node row(Floors floors, int number) {
        Floor floor = floors.get(number);
        ToggleButton show = new ToggleButton(
                floor.name() + " · " + editor.encounter().unit().show(floor.base()));
        show.setMnemonicParsing(false);
        show.setMinWidth(0);
        show.setPrefWidth(0);
        show.setSelected(number == editor.floor());
        show.setOnAction(_ -> {
            editor.showFloor(number);
            show.setSelected(true);
        });
        Button up = Parts.iconButton(
                "Move " + floor.name() + " up", "mdi2a-arrow-up", () -> editor.send(new SwapFloors(number, true)));
        Button down = Parts.iconButton(
                "Move " + floor.name() + " down", "mdi2a-arrow-down", () -> editor.send(new SwapFloors(number, false)));
        up.setDisable(floors.above(number).isEmpty());
        down.setDisable(floors.below(number).isEmpty());
        return new HBox(
                4,
                Parts.wide(show),
                up,
                down,
                Parts.iconButton("Edit " + floor.name(), "mdi2p-pencil-outline", () -> edit(number, floor)));
    }

    private void edit(int number, Floor floor) {
        double farthest = Floor.FARTHEST_BASE.value();
        List<Field> fields = number == 0
                ? List.of(NAME)
                : List.of(
                        NAME,
                        new Field.Measure(
                                BASE,
                                "Height of its base",
                                -farthest,
                                farthest,
                                0.5,
                                floor.base().value(),
                                "m"),
                        new Field.Choice(
                                LIGHT,
                                "Its own light",
                                Stream.of(Light.values())
                                        .map(light -> new Option(light.name(), MapWords.label(light)))
                                        .toList(),
                                floor.light().name()));
        FormPanel form = new FormPanel(
                panels, "Floor", _ -> Field.in(editor.encounter().unit(), fields), Values.of(NAME.key(), floor.name()));
        Runnable remove = () -> {
            if (editor.send(new RemoveFloor(number))) {
                panels.openPanel(this);
            }
        };
        panels.openPanel(form.with(Parts.button("Remove", "mdi2d-delete-outline", remove, "danger"))
                .leaving(draft -> keep(number, floor, draft))
                .with(Parts.button("Done", "", () -> panels.openPanel(this), "primary")));
    }

    /** The floor may have been removed, or its adding undone, while the form was open. */
    private boolean keep(int number, Floor opened, Values draft) {
        Floors floors = editor.encounter().floors();
        ChangeFloor change = new ChangeFloor(
                number,
                NAME.read(draft).isEmpty() ? opened.name() : NAME.read(draft),
                Meters.of(draft.decimal(BASE, opened.base().value())));
        Light light = Light.valueOf(draft.text(LIGHT, opened.light().name()));
        return !floors.has(number)
                || !floors.get(number).name().equals(opened.name())
                || (((change.name().equals(opened.name()) && change.base().equals(opened.base()))
                                || editor.send(change))
                        && (light == opened.light() || editor.send(new OnFloor(number, SetLighting.light(light)))));
    }

    @FXML
    void addAbove() {
        add(AddFloor.empty(true));
    }

    @FXML
    void addBelow() {
        add(AddFloor.empty(false));
    }

    @FXML
    void fileAbove() {
        fromFile(true);
    }

    @FXML
    void fileBelow() {
        fromFile(false);
    }

    private void add(Command command) {
        if (editor.send(command)) {
            editor.showFloor(editor.encounter().floors().count() - 1);
        }
    }

    /** A panel that has gone away meanwhile may have left another encounter on the table. */
    private void fromFile(boolean above) {
        panels.chooseFile(new FileRequest(FileRequest.Kind.FLOOR, file -> {
            panels.say("Opening " + file.getFileName() + "…");
            OffThread.run(
                    () -> mapTools.read(file),
                    read -> {
                        if (node().getScene() != null) {
                            add(new FloorFromFile(read, above));
                        }
                    },
                    panels::say);
        }));
    }

    @Override
    public boolean staysDuringPlay() {
        return true;
    }
}
