package highground.ui.tablet.roster;

import highground.combat.Command;
import highground.combat.commands.AddFigures;
import highground.combat.commands.CommandBatch;
import highground.combat.figure.Profile;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Point;
import highground.seats.EncounterEditor;
import highground.ui.map.input.StrokeTool;
import highground.ui.tablet.form.Stepper;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.MapTools;
import highground.ui.tablet.parts.Panel;
import highground.ui.tablet.parts.Panels;
import highground.ui.tablet.parts.Parts;
import highground.ui.touch.Fxml;
import java.util.List;
import java.util.function.Predicate;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;

/** Asks how many, and takes a tap on the map for where. */
final class PlaceBar implements Panel, StrokeTool {
    private static final List<Integer> USUAL_COPIES = List.of(1, 2, 4, 8);

    private final Panels panels;
    private final MapTools mapTools;
    private final String who;
    private final Placing placing;
    private final Parent node;
    private int copies = 1;

    @FXML
    private Label name;

    @FXML
    private HBox counts;

    @FXML
    private ToggleButton hidden;

    /** Answers whether they were placed. */
    @FunctionalInterface
    interface Placing {
        boolean place(Cell at, int copies, boolean hidden);
    }

    private PlaceBar(Panels panels, MapTools mapTools, String who, Placing placing) {
        this.panels = panels;
        this.mapTools = mapTools;
        this.who = who;
        this.placing = placing;
        node = Fxml.load(this);
        setCopies(1);
    }

    static void show(EncounterEditor editor, Panels panels, MapTools mapTools, List<Profile> profiles) {
        PlaceBar bar = new PlaceBar(
                panels,
                mapTools,
                profiles.size() > 1 ? "The party" : profiles.getFirst().name(),
                (at, copies, hidden) -> editor.send(new CommandBatch(profiles.stream()
                        .<Command>map(profile -> new AddFigures(profile, copies, at, hidden))
                        .toList())));
        Layouts.show(bar.counts, profiles.size() == 1);
        bar.open();
    }

    static void show(Panels panels, MapTools mapTools, String who, Placing placing) {
        new PlaceBar(panels, mapTools, who, placing).open();
    }

    /** For heroes, of whom there are no copies. */
    static void show(Panels panels, MapTools mapTools, String who, Predicate<Cell> place) {
        PlaceBar bar = new PlaceBar(panels, mapTools, who, (at, _, _) -> place.test(at));
        Layouts.show(bar.counts, false);
        Layouts.show(bar.hidden, false);
        bar.open();
    }

    private void open() {
        panels.openBar(this);
        mapTools.useTool(this);
    }

    private void setCopies(int next) {
        count(next);
        counts.getChildren()
                .setAll(USUAL_COPIES.stream()
                        .map(usual -> Parts.button("× " + usual, "", () -> setCopies(usual), "square"))
                        .toList());
        counts.getChildren()
                .add(new Stepper(
                        "copies", copies, 1, 99, 1, value -> String.valueOf((int) value), value -> count((int) value)));
    }

    private void count(int next) {
        copies = next;
        name.setText(who + (copies > 1 ? " × " + copies : ""));
    }

    @Override
    public void began(Point at) {
        moved(at);
    }

    @Override
    public void moved(Point at) {
        mapTools.map().sketch(CellSet.of(List.of(at.cell())), List.of());
    }

    @Override
    public void ended(Point at) {
        cancelled();
        if (placing.place(
                mapTools.map().view().map(view -> view.surface(at.cell())).orElse(at.cell()),
                copies,
                hidden.isSelected())) {
            panels.closeBar();
        }
    }

    @Override
    public void cancelled() {
        mapTools.map().sketch(CellSet.NONE, List.of());
    }

    @FXML
    void giveUp() {
        panels.closeBar();
    }

    @Override
    public String title() {
        return name.getText();
    }

    @Override
    public Node node() {
        return node;
    }
}
