package highground.ui.map;

import highground.geometry.Block;
import highground.geometry.CellSet;
import highground.view.FogView;
import highground.view.MapView;
import highground.view.Viewer;
import java.util.Optional;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.shape.Path;
import javafx.scene.transform.Affine;

/** Black over what the players have not explored; for the GM, a tint. It lies above the ground and the picture. */
final class FogLayer implements MapLayer {
    private final Path unexplored = new Path();
    private final Path remembered = new Path();
    private final Group node = new Group(remembered, unexplored);
    private final Affine camera = new Affine();
    private Optional<FogView> shown = Optional.empty();
    private Block map = Block.EMPTY;

    FogLayer() {
        unexplored.setStroke(null);
        remembered.setStroke(null);
        node.getTransforms().add(camera);
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public void show(MapView view) {
        boolean players = view.viewer() == Viewer.PLAYERS;
        unexplored.setFill(players ? Color.BLACK : Color.rgb(8, 10, 24, 0.55));
        remembered.setFill(Color.rgb(8, 10, 24, players ? 0.5 : 0.25));
        Block cells = view.layout().board().block();
        if (view.fog().equals(shown) && cells.equals(map)) {
            return;
        }
        shown = view.fog();
        map = cells;
        node.setVisible(shown.isPresent());
        shown.ifPresent(fog -> {
            // A picture may reach past the map's edge.
            cover(
                    unexplored,
                    cells.grown(players ? 2 : 0),
                    (x, y) -> !fog.explored().contains(x, y));
            cover(
                    remembered,
                    cells,
                    (x, y) -> fog.explored().contains(x, y) && !fog.inSight().contains(x, y));
        });
    }

    private static void cover(Path path, Block cells, CellSet.Test covered) {
        path.getElements().setAll(Outlines.runs(cells, covered, 1));
    }

    @Override
    public void look(Viewport viewport) {
        camera.setToTransform(viewport.cellPixels(), 0, viewport.left(), 0, viewport.cellPixels(), viewport.top());
    }
}
