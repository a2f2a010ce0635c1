package highground.ui.map.layers;

import highground.board.TokenPlacement;
import highground.geometry.Block;
import highground.geometry.Point;
import highground.pictures.PictureStore;
import highground.ui.map.Palette;
import highground.ui.map.nodes.Outlines;
import highground.ui.map.nodes.PortraitNode;
import highground.view.LiveView;
import highground.view.map.DragView;
import highground.view.map.MapView;
import highground.view.map.Token;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Circle;

/** Faint copies of the rest of the party, where a drop would bring them. */
public final class FollowerLayer extends Overlay {
    private final PictureStore pictures;
    private final Map<String, Node> copies = new HashMap<>();
    private List<Token> tokens = List.of();
    private Function<Block, Point> spot = Block::center;
    private List<DragView.Follower> followers = List.of();

    public FollowerLayer(PictureStore pictures) {
        this.pictures = pictures;
    }

    @Override
    public void show(MapView view) {
        tokens = view.tokens();
        spot = new TokenPlacement(view.layout())::spot;
        redraw();
    }

    @Override
    public void showLive(LiveView live) {
        List<DragView.Follower> next = live.drag()
                .flatMap(DragView::party)
                .map(DragView.Party::followers)
                .orElse(List.of());
        if (!next.equals(followers)) {
            followers = next;
            place();
        }
    }

    @Override
    void redraw() {
        copies.clear();
        place();
    }

    private void place() {
        sheet.getChildren()
                .setAll(followers.stream()
                        .flatMap(follower -> tokens.stream()
                                .filter(token -> token.id().equals(follower.who()))
                                .map(token -> placed(
                                        copies.computeIfAbsent(token.id(), _ -> copy(token)),
                                        spot.apply(Block.square(
                                                follower.place(), token.cells().columns())))))
                        .toList());
    }

    private Node copy(Token token) {
        double width = pixels(token.cells().columns() * 0.8);
        PortraitNode face = new PortraitNode(pictures, token.portrait(), width);
        face.relocate(-width / 2, -width / 2);
        face.setOpacity(0.7);
        double line = 2 * style.lineScale();
        Group copy = Outlines.cached();
        copy.getChildren()
                .addAll(face, Outlines.stroked(new Circle(width * 0.58), Palette.GOOD, line, 2 * line, 3 * line));
        copy.getStyleClass().add("follower");
        return copy;
    }
}
