package highground.ui.tablet.figure;

import highground.combat.Condition;
import highground.combat.Encounter;
import highground.combat.Figure;
import highground.combat.FigureStatus;
import highground.combat.Profile;
import highground.combat.Side;
import highground.combat.commands.ClearCondition;
import highground.combat.commands.EditFigure;
import highground.combat.commands.HideFigures;
import highground.combat.commands.PinCondition;
import highground.combat.commands.RemoveFigures;
import highground.combat.commands.Together;
import highground.geometry.Meters;
import highground.table.Views;
import highground.ui.map.PortraitNode;
import highground.ui.tablet.parts.Desk;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.Panel;
import highground.ui.tablet.parts.Parts;
import highground.ui.tablet.sheet.Profiles;
import highground.ui.tablet.sheet.Sheets;
import highground.view.Viewer;
import java.util.List;
import java.util.function.Consumer;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** What holding a token opens. In table mode it can only be read. */
public final class FigurePanel implements Panel {
    private final Desk desk;
    private final String id;
    private final Consumer<List<String>> lift;
    private final Consumer<Profile> keep;
    private final Parent node;
    private String name = "";

    @FXML
    private StackPane portrait;

    @FXML
    private Label side;

    @FXML
    private Label summary;

    @FXML
    private FlowPane badges;

    @FXML
    private VBox gmOnly;

    @FXML
    private Button hide;

    @FXML
    private VBox offers;

    /**
     * Makes the panel for one figure.
     *
     * @param lift hands figures to the GM's hand
     * @param keep saves a profile in the roster
     */
    public FigurePanel(Desk desk, String id, Consumer<List<String>> lift, Consumer<Profile> keep) {
        this.desk = desk;
        this.id = id;
        this.lift = lift;
        this.keep = keep;
        node = Layouts.load(this);
    }

    @Override
    public void refresh() {
        Encounter seen = desk.encounter();
        if (seen.find(id).isEmpty()) {
            desk.closePanel();
            return;
        }
        Figure figure = seen.figure(id);
        boolean gm = desk.viewer() == Viewer.GM;
        boolean readable = gm || figure.side().equals(Side.PARTY);
        FigureStatus standing = seen.rules().status(seen, figure);
        name = figure.name();
        portrait.getChildren().setAll(new PortraitNode(desk.pictures(), Views.portrait(figure.profile()), 64));
        Meters height = seen.board().height(figure.block());
        side.setText(Profiles.sideName(figure.side()) + " · faces " + figure.facing()
                + (height.ticks() == 0 ? "" : " · at " + height) + (figure.hidden() ? " · hidden" : ""));
        summary.setText(
                readable
                        ? standing.summary()
                        : "Its sheet is the " + seen.rules().gmTitle() + "’s.");
        badges.getChildren()
                .setAll(standing.badges().stream()
                        .map(badge -> Parts.line(badge.text(), "inset", badge.good() ? "good" : "bad"))
                        .toList());
        for (Condition condition : figure.conditions()) {
            String text = Views.describe(condition);
            badges.getChildren()
                    .add(
                            gm
                                    ? Parts.button(
                                            text,
                                            "mdi2c-close",
                                            () -> desk.send(new ClearCondition(id, condition.name())),
                                            "chip")
                                    : Parts.line(text, "inset"));
        }
        Layouts.show(badges, !badges.getChildren().isEmpty());
        Layouts.show(gmOnly, gm);
        hide.setText(figure.hidden() ? "Reveal" : "Hide");
        hide.setGraphic(Parts.icon(figure.hidden() ? "mdi2e-eye-outline" : "mdi2e-eye-off-outline"));
        offers.getChildren()
                .setAll(seen.rules().offers(seen, figure).stream()
                        .filter(_ -> gm)
                        .map(offer -> Parts.offerRow(desk, offer))
                        .toList());
    }

    @FXML
    void editSheet() {
        desk.openPanel(new Sheets(desk, desk, desk.pictures())
                .editing(
                        name,
                        desk.encounter().figure(id).profile(),
                        profile -> desk.send(new EditFigure(id, profile))));
    }

    @FXML
    void place() {
        desk.closePanel();
        lift.accept(List.of(id));
    }

    @FXML
    void pinCondition() {
        desk.openPanel(Conditions.form(
                desk, condition -> desk.send(new Together(List.of(new PinCondition(id, condition))))));
    }

    @FXML
    void hideOrReveal() {
        desk.send(new HideFigures(List.of(id), !desk.encounter().figure(id).hidden()));
    }

    @FXML
    void keepInRoster() {
        Figure figure = desk.encounter().figure(id);
        keep.accept(
                figure.group().isEmpty() ? figure.profile() : figure.profile().withName(figure.group()));
    }

    @FXML
    void remove() {
        desk.send(new RemoveFigures(List.of(id)));
    }

    @Override
    public String title() {
        return name;
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public List<String> about() {
        return List.of(id);
    }
}
