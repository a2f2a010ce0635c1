package highground.ui.tablet.dock;

import highground.ui.tablet.parts.Parts;
import highground.view.panels.MoveView;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The turn's movement as one stretch for each gait, filled as far as it is used. */
public final class MoveBar extends VBox {
    private static final double WIDTH = 186;
    private static final double GAP = 3;

    private final Label total = Parts.line("", "strong", "small");
    private final HBox stretches = new HBox(GAP);
    private final List<Region> fills = new ArrayList<>();
    private List<String> names = List.of();

    public MoveBar() {
        super(3);
        setAlignment(Pos.CENTER_LEFT);
        setMinWidth(WIDTH);
        setMaxWidth(WIDTH);
        total.setId("moved");
        getChildren().addAll(new HBox(Parts.line("Move", "dim"), Parts.spring(), total), stretches);
    }

    void show(MoveView move) {
        List<String> next =
                move.stretches().stream().map(MoveView.Stretch::gait).toList();
        double width = (WIDTH - GAP * (next.size() - 1)) / Math.max(1, next.size());
        if (!next.equals(names)) {
            names = next;
            fills.clear();
            stretches
                    .getChildren()
                    .setAll(IntStream.range(0, next.size())
                            .mapToObj(rank -> stretch(rank, width))
                            .toList());
        }
        for (int i = 0; i < next.size(); i++) {
            fills.get(i).setMaxWidth(width * move.stretches().get(i).used());
        }
        total.setText(move.total());
    }

    private Node stretch(int rank, double width) {
        Region fill = new Region();
        fill.getStyleClass().add("fill");
        fills.add(fill);
        StackPane track = new StackPane(fill);
        track.setAlignment(Pos.CENTER_LEFT);
        track.getStyleClass().add("track");
        track.setPrefSize(width, 10);
        VBox stretch = new VBox(2, track, Parts.line(names.get(rank)));
        stretch.getStyleClass().addAll("stretch", "rank" + Math.min(rank, 2));
        return stretch;
    }
}
