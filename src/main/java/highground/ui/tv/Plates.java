package highground.ui.tv;

import highground.ui.map.Palette;
import javafx.scene.Group;
import javafx.scene.Node;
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
    static Group lifeBar(double life, double width) {
        return new Group(
                plate(width, 14, 7, Palette.RULE),
                plate(width * life, 14, 7, life > 0.5 ? Palette.GOOD : life > 0.25 ? Palette.GOLD : Palette.BAD));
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
