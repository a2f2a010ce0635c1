package highground.ui.tablet.roster;

import highground.combat.Command;
import highground.combat.Profile;
import highground.combat.commands.AddFigures;
import highground.combat.commands.Together;
import highground.geometry.CellSet;
import highground.geometry.Point;
import highground.seats.Preparation;
import highground.ui.map.StrokeTool;
import highground.ui.tablet.form.Stepper;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.MapTools;
import highground.ui.tablet.parts.Panel;
import highground.ui.tablet.parts.Panels;
import highground.ui.tablet.parts.Parts;
import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;

/** Asks how many, and takes a tap on the map for where. */
final class PlaceBar implements Panel, StrokeTool {
    private static final List<Integer> USUAL_COPIES = List.of(1, 2, 4, 8);

    private final Preparation preparation;
    private final Panels panels;
    private final MapTools mapTools;
    private final List<Profile> profiles;
    private final Parent node;
    private int copies = 1;

    @FXML
    private Label name;

    @FXML
    private HBox counts;

    @FXML
    private ToggleButton hidden;

    private PlaceBar(Preparation preparation, Panels panels, MapTools mapTools, List<Profile> profiles) {
        this.preparation = preparation;
        this.panels = panels;
        this.mapTools = mapTools;
        this.profiles = profiles;
        node = Layouts.load(this);
        Layouts.show(counts, profiles.size() == 1);
        setCopies(1);
    }

    static void show(Preparation preparation, Panels panels, MapTools mapTools, List<Profile> profiles) {
        PlaceBar bar = new PlaceBar(preparation, panels, mapTools, profiles);
        panels.openBar(bar);
        mapTools.useTool(bar);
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
        name.setText(
                profiles.size() > 1 ? "The party" : profiles.getFirst().name() + (copies > 1 ? " × " + copies : ""));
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
        if (preparation.send(new Together(profiles.stream()
                .<Command>map(profile -> new AddFigures(profile, copies, at.cell(), hidden.isSelected()))
                .toList()))) {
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
