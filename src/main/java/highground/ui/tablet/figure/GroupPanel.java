package highground.ui.tablet.figure;

import highground.combat.Encounter;
import highground.combat.Figure;
import highground.table.Views;
import highground.ui.map.PortraitNode;
import highground.ui.tablet.parts.Desk;
import highground.ui.tablet.parts.Panel;
import highground.ui.tablet.parts.Parts;
import highground.view.Viewer;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** The copies behind one entry of the turn strip. */
public final class GroupPanel implements Panel {
    private final Desk desk;
    private final List<String> ids;
    private final Consumer<String> openFigure;
    private final Consumer<List<String>> lift;
    private final VBox rows = new VBox(6);

    public GroupPanel(Desk desk, List<String> ids, Consumer<String> openFigure, Consumer<List<String>> lift) {
        this.desk = desk;
        this.ids = ids;
        this.openFigure = openFigure;
        this.lift = lift;
    }

    @Override
    public void refresh() {
        Encounter seen = desk.encounter();
        boolean gm = desk.viewer() == Viewer.GM;
        rows.getChildren()
                .setAll(seen.figures().stream()
                        .filter(figure -> ids.contains(figure.id()))
                        .map(figure -> Parts.row(
                                figure.name(),
                                gm ? seen.rules().status(seen, figure).summary() : "",
                                new PortraitNode(desk.pictures(), Views.portrait(figure.profile()), 36),
                                () -> openFigure.accept(figure.id())))
                        .toList());
        if (gm) {
            rows.getChildren()
                    .addFirst(Parts.row(
                            "Select them all",
                            "To move, hide, harm or remove them together",
                            "mdi2s-select-group",
                            () -> {
                                desk.closePanel();
                                lift.accept(ids);
                            }));
        }
    }

    @Override
    public String title() {
        return desk.encounter().find(ids.getFirst()).map(Figure::group).orElse("Group");
    }

    @Override
    public Node node() {
        return rows;
    }
}
