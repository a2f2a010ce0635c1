package highground.ui.map.nodes;

import highground.ui.map.Fonts;
import highground.ui.map.Palette;
import highground.ui.map.Viewport;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;

/** A few words on a dark rounded plate, centered on its origin. */
public final class Pill extends Group {
    private final double width;
    private final double height;

    public Pill(String words, Color color, double size) {
        Text text = Fonts.line(words, Fonts.semibold(size), color, size * 26);
        width = Math.rint(text.getLayoutBounds().getWidth() + size * 1.2);
        height = Math.rint(size * 1.6);
        text.setX(-text.getLayoutBounds().getWidth() / 2);
        text.setY(-text.getLayoutBounds().getHeight() / 2);
        Rectangle plate = new Rectangle(-width / 2, -height / 2, width, height);
        plate.setArcWidth(height);
        plate.setArcHeight(height);
        plate.setFill(Palette.faded(Palette.BAR, 0.92));
        plate.setStroke(Palette.faded(color, 0.7));
        getChildren().addAll(plate, text);
    }

    public double width() {
        return width;
    }

    public double height() {
        return height;
    }

    public Pill at(double x, double y) {
        setTranslateX(Math.rint(x));
        setTranslateY(Math.rint(y));
        return this;
    }

    /** Near a point of a sheet that pans with the map, but wholly on the screen. */
    public Pill onScreen(double x, double y, Viewport viewport) {
        return at(
                within(x + viewport.left(), width / 2 + 4, viewport.width()) - viewport.left(),
                within(y + viewport.top(), height / 2 + 4, viewport.height()) - viewport.top());
    }

    private static double within(double value, double half, double room) {
        return Math.max(half, Math.min(value, room - half));
    }
}
