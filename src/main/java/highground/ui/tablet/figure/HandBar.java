package highground.ui.tablet.figure;

import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.Figure;
import highground.combat.commands.HideFigures;
import highground.combat.commands.PinCondition;
import highground.combat.commands.PlaceFigures;
import highground.combat.commands.RemoveFigures;
import highground.combat.commands.Together;
import highground.forms.Action;
import highground.geometry.Cell;
import highground.ui.tablet.parts.Desk;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.Panel;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** The GM's hand: while it is out, taps select tokens and drags put them anywhere, at no cost. */
public final class HandBar implements Panel {
    private final Desk desk;
    private final Set<String> selected = new LinkedHashSet<>();
    private final Parent node;

    @FXML
    private Label count;

    @FXML
    private HBox together;

    @FXML
    private Button hide;

    public HandBar(Desk desk, List<String> first) {
        this.desk = desk;
        selected.addAll(first);
        node = Layouts.load(this);
    }

    /** The figures that come along when this one is dragged, itself first. */
    public List<String> carriedWith(String id) {
        return Stream.concat(Stream.of(id), selected.contains(id) ? selected.stream() : Stream.empty())
                .distinct()
                .toList();
    }

    @Override
    public boolean tappedToken(String id) {
        if (!selected.remove(id)) {
            selected.add(id);
        }
        refresh();
        return true;
    }

    /** Puts the selection on a tapped cell, for those who cannot drag. */
    public void tappedGround(Cell cell) {
        if (!selected.isEmpty()) {
            desk.send(new PlaceFigures(List.copyOf(selected), cell));
        }
    }

    @Override
    public void refresh() {
        Encounter seen = desk.encounter();
        selected.removeIf(id -> seen.find(id).isEmpty());
        desk.map().select(Set.copyOf(selected));
        count.setText(
                selected.isEmpty()
                        ? "By hand"
                        : selected.size() == 1
                                ? seen.figure(selected.iterator().next()).name()
                                : selected.size() + " selected");
        together.setDisable(selected.isEmpty());
        hide.setText(allHidden() ? "Reveal" : "Hide");
    }

    private boolean allHidden() {
        return !selected.isEmpty()
                && selected.stream().allMatch(id -> desk.encounter().figure(id).hidden());
    }

    @FXML
    void selectAlike() {
        Encounter seen = desk.encounter();
        List<Figure> chosen = selected.stream().map(seen::figure).toList();
        seen.figures().stream()
                .filter(figure -> chosen.stream()
                        .anyMatch(one ->
                                one.side().equals(figure.side()) && one.group().equals(figure.group())))
                .forEach(figure -> selected.add(figure.id()));
        refresh();
    }

    @FXML
    void harm() {
        desk.perform(Action.of(Action.HARM, "").with(Action.TARGETS, selected));
    }

    @FXML
    void pinCondition() {
        List<String> who = List.copyOf(selected);
        desk.openPanel(Conditions.form(
                desk,
                condition -> desk.send(new Together(who.stream()
                        .<Command>map(id -> new PinCondition(id, condition))
                        .toList()))));
    }

    @FXML
    void hideOrReveal() {
        desk.send(new HideFigures(List.copyOf(selected), !allHidden()));
    }

    @FXML
    void remove() {
        desk.send(new RemoveFigures(List.copyOf(selected)));
    }

    @FXML
    void done() {
        desk.closeBar();
    }

    @Override
    public void closed() {
        desk.map().select(Set.of());
    }

    @Override
    public String title() {
        return "By hand";
    }

    @Override
    public Node node() {
        return node;
    }
}
