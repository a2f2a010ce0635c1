package highground.ui.touch;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javafx.scene.Node;

/** A node for each item of a list. An item that stays keeps its node, since a new one costs styling, layout and drawing. */
public final class KeptNodes<T> {
    private final List<Node> children;
    private final Function<T, Node> make;
    private List<T> items = List.of();

    /** Takes a parent's children, which nothing else may change. */
    public KeptNodes(List<Node> children, Function<T, Node> make) {
        this.children = children;
        this.make = make;
    }

    public void show(List<T> next) {
        List<T> kept = new ArrayList<>(items);
        for (int i = 0; i < next.size(); i++) {
            int ahead = kept.subList(i, kept.size()).indexOf(next.get(i));
            if (ahead < 0) {
                kept.add(i, next.get(i));
                children.add(i, make.apply(next.get(i)));
            } else if (ahead > 0) {
                kept.subList(i, i + ahead).clear();
                children.subList(i, i + ahead).clear();
            }
        }
        children.subList(next.size(), children.size()).clear();
        items = next;
    }
}
