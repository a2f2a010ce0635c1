package highground.ui.touch;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.TextInputControl;

/** The controls that were near a finger when it landed, to tell whether they have changed since. */
final class TouchSnapshot {
    /** How far apart the two taps of a double tap may land, in pixels. */
    static final double REACH = 40;

    private final Scene scene;
    private final Point2D center;
    private final Set<Node> renewed = new HashSet<>();

    /** The topmost comes last. */
    private final List<Thing> things = new ArrayList<>();

    private record Thing(Node node, String name, Bounds bounds) {
        /** A panel may build its buttons anew after each tap, and the keyboard changes their case. */
        boolean isLike(Thing other) {
            return node.equals(other.node) || (!name.isEmpty() && name.equalsIgnoreCase(other.name));
        }
    }

    TouchSnapshot(Scene scene, Point2D center) {
        this.scene = scene;
        this.center = center;
        gather(scene.getRoot(), new BoundingBox(center.getX() - REACH, center.getY() - REACH, 2 * REACH, 2 * REACH));
    }

    private void gather(Node node, Bounds within) {
        if (!node.isVisible() || node.isMouseTransparent()) {
            return;
        }
        // A node's bounds hold its children, and end at its clip.
        Bounds bounds = overlap(node.localToScene(node.getBoundsInLocal()), within);
        if (bounds.isEmpty()) {
            return;
        }
        boolean control = node instanceof ButtonBase
                || node instanceof TextInputControl
                || node.getAccessibleRole() == AccessibleRole.BUTTON;
        if (control || node.isPickOnBounds()) {
            things.add(new Thing(node, control ? nameOf(node) : "", bounds));
        }
        if (!control && node instanceof Parent parent) {
            parent.getChildrenUnmodifiable().forEach(child -> gather(child, bounds));
        }
    }

    private static Bounds overlap(Bounds one, Bounds other) {
        double x = Math.max(one.getMinX(), other.getMinX());
        double y = Math.max(one.getMinY(), other.getMinY());
        return new BoundingBox(
                x, y, Math.min(one.getMaxX(), other.getMaxX()) - x, Math.min(one.getMaxY(), other.getMaxY()) - y);
    }

    private static String nameOf(Node node) {
        String text = node instanceof ButtonBase button ? button.getText() : null;
        return Objects.requireNonNullElse(node.getAccessibleText(), Objects.requireNonNullElse(text, ""));
    }

    Point2D center() {
        return center;
    }

    void renew(Node node) {
        renewed.add(node);
    }

    /** Whether something else lies at this point now, or the same with another meaning. Never, out of reach. */
    boolean hasChangedAt(Point2D point) {
        if (point.distance(center) > REACH) {
            return false;
        }
        return new TouchSnapshot(scene, point)
                .topmost(point)
                .filter(now -> isRenewed(now.node())
                        || topmost(point).filter(now::isLike).isEmpty())
                .isPresent();
    }

    private Optional<Thing> topmost(Point2D point) {
        return things.reversed().stream()
                .filter(thing -> thing.bounds().contains(point))
                .findFirst();
    }

    private boolean isRenewed(Node node) {
        return Stream.iterate(node, Objects::nonNull, Node::getParent).anyMatch(renewed::contains);
    }
}
