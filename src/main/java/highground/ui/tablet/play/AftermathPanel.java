package highground.ui.tablet.play;

import highground.pictures.PictureStore;
import highground.ui.map.nodes.PortraitNode;
import highground.ui.tablet.parts.Parts;
import highground.ui.tablet.parts.ViewPanel;
import highground.view.map.Portrait;
import highground.view.panels.AftermathView;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** How the fight came out. Any touch on the map puts it away. */
final class AftermathPanel extends ViewPanel<AftermathView> {
    private final PictureStore pictures;
    private final VBox rows = new VBox(10);

    AftermathPanel(AftermathView view, PictureStore pictures) {
        super(AftermathView.class, view);
        this.pictures = pictures;
    }

    @Override
    public void refresh() {
        rows.getChildren().setAll(Parts.label(view().length(), "dim"));
        view().party().forEach(hero -> rows.getChildren().add(row(hero)));
        rows.getChildren().add(Parts.label(view().fallen().isEmpty() ? "Nobody fell" : "Fallen", "heading"));
        view().fallen()
                .forEach(entry -> rows.getChildren().add(beside(entry.portrait(), 36, Parts.label(entry.name()))));
    }

    private Node row(AftermathView.Hero hero) {
        ProgressBar life = new ProgressBar(hero.life());
        life.setMaxWidth(Double.MAX_VALUE);
        life.setAccessibleText(hero.standing());
        return beside(
                hero.portrait(),
                48,
                new VBox(2, Parts.label(hero.name(), "strong"), life, Parts.label(hero.standing(), "fact")));
    }

    private Node beside(Portrait portrait, double size, Region words) {
        return Parts.across(10, new PortraitNode(pictures, portrait, size), Parts.wide(words));
    }

    @Override
    public Parent node() {
        return rows;
    }
}
