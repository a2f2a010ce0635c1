package highground.ui.tv;

import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;

/** The dark rounded shapes that the TV's words lie on. */
final class Plates {
    private Plates() {}

    static Rectangle plate(double width, double height, double corner, Color fill) {
        Rectangle plate = new Rectangle(width, height, fill);
        plate.setArcWidth(2 * corner);
        plate.setArcHeight(2 * corner);
        return plate;
    }

    /** Takes how full it is, from 0 to 1. */
    static Node lifeBar(double life) {
        ProgressBar bar = new ProgressBar(Math.max(0, life));
        bar.setMaxWidth(Double.MAX_VALUE);
        return styled(bar, life > 0.5 ? "well" : life > 0.25 ? "hurt" : "failing");
    }

    static Label label(String text, String... styles) {
        return styled(new Label(text), styles);
    }

    static <N extends Node> N styled(N node, String... styles) {
        node.getStyleClass().addAll(styles);
        return node;
    }

    /** Styled and laid out at once, so that it can be measured before it is shown. */
    static Group sized(Parent part) {
        Group group = new Group(part);
        Scene scratch = new Scene(new Group(group));
        scratch.getRoot().applyCss();
        scratch.getRoot().layout();
        ((Group) scratch.getRoot()).getChildren().clear();
        return group;
    }

    static <N extends Node> N at(N node, double x, double y) {
        node.setTranslateX(Math.rint(x));
        node.setTranslateY(Math.rint(y));
        return node;
    }

    static double width(Node node) {
        return node.getLayoutBounds().getWidth();
    }

    static double height(Node node) {
        return node.getLayoutBounds().getHeight();
    }

    /** Turns a node whose top left corner is its origin, and puts its middle on a point. */
    static void turnAbout(Node node, int quarterTurns, double x, double y) {
        node.setRotate(90 * quarterTurns);
        at(
                node,
                x - node.getLayoutBounds().getCenterX(),
                y - node.getLayoutBounds().getCenterY());
    }
}
