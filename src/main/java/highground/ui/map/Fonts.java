package highground.ui.map;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.VPos;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import javafx.scene.text.TextBoundsType;

/** The Inter typeface, which ships with the program so that text looks the same on every machine. */
public final class Fonts {
    private static final String REGULAR = register("Regular");
    private static final String SEMIBOLD = register("SemiBold");
    private static final String BOLD = register("Bold");

    private Fonts() {}

    /** Makes Inter known to style sheets. Loading this class does the work, once. */
    public static void load() {}

    private static String register(String weight) {
        try (InputStream file =
                Fonts.class.getResourceAsStream("/com/formdev/flatlaf/fonts/inter/Inter-" + weight + ".otf")) {
            Font font = file == null ? null : Font.loadFont(file, 12);
            return (font == null ? Font.getDefault() : font).getName();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public static Font regular(double size) {
        return new Font(REGULAR, size);
    }

    public static Font semibold(double size) {
        return new Font(SEMIBOLD, size);
    }

    public static Font bold(double size) {
        return new Font(BOLD, size);
    }

    /** Text whose font is bound, so that no style sheet above it can change what was measured. */
    public static Text text(String words, Font font, Color color) {
        Text text = new Text(words);
        text.fontProperty().bind(new SimpleObjectProperty<>(font));
        text.setFill(color);
        text.setTextOrigin(VPos.TOP);
        return text;
    }

    /** One line, cut short with an ellipsis where it would be wider than the room. */
    public static Text line(String words, Font font, Color color, double room) {
        Text text = text(words.replaceAll("\\R", " "), font, color);
        if (text.getLayoutBounds().getWidth() > room) {
            List<String> letters = List.of(text.getText().split("\\b{g}", -1));
            int kept = (int) (letters.size()
                            * Math.max(0, room)
                            / text.getLayoutBounds().getWidth())
                    + 1;
            do {
                kept--;
                text.setText(String.join("", letters.subList(0, kept)).strip() + "…");
            } while (kept > 0 && text.getLayoutBounds().getWidth() > room);
        }
        return text;
    }

    /** Puts the middle of the text's ink on a point. */
    public static Text centered(Text text, double x, double y) {
        text.setBoundsType(TextBoundsType.VISUAL);
        text.setX(x - text.getLayoutBounds().getCenterX());
        text.setY(y - text.getLayoutBounds().getCenterY());
        return text;
    }
}
