package highground.ui.tablet.figure;

import highground.pictures.PictureStore;
import highground.seats.Intent;
import highground.ui.map.nodes.PortraitNode;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.Parts;
import highground.ui.tablet.parts.ViewPanel;
import highground.view.panels.GroupView;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Parent;
import javafx.scene.layout.VBox;

/** The copies behind one entry of the turn strip. */
public final class GroupPanel extends ViewPanel<GroupView> {
    private final Consumer<Intent> intents;
    private final PictureStore pictures;
    private final VBox rows = new VBox(6);

    public GroupPanel(GroupView view, Consumer<Intent> intents, PictureStore pictures) {
        super(GroupView.class, view);
        this.intents = intents;
        this.pictures = pictures;
    }

    @Override
    public void refresh() {
        List<GroupView.Member> members = view().members();
        Layouts.fill(
                rows,
                members,
                member -> Parts.row(
                        member.name(),
                        member.summary(),
                        new PortraitNode(pictures, member.portrait(), 36),
                        () -> intents.accept(new Intent.Inspect(List.of(member.id())))));
        if (view().selectable()) {
            rows.getChildren()
                    .addFirst(Parts.row(
                            "Select them all",
                            "To move, hide, harm or remove them together",
                            "mdi2s-select-group",
                            () -> intents.accept(new Intent.Lift(
                                    members.stream().map(GroupView.Member::id).toList()))));
        }
    }

    @Override
    public Parent node() {
        return rows;
    }
}
