package highground.ui.tv;

import highground.ui.map.Fonts;
import highground.ui.map.Palette;
import highground.view.LogLine;
import java.util.Optional;
import java.util.function.DoubleFunction;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Font;
import javafx.scene.text.Text;

/** The last thing that happened, in type for the far end of the sofa. */
final class ResultBand extends Group {
    static final double HEIGHT = 84;

    ResultBand(Optional<LogLine> result, double width, double scale) {
        double height = Math.rint(HEIGHT * scale);
        getChildren().add(new Rectangle(width, height, Palette.BAR));
        result.ifPresent(line -> {
            double room = width - 48 * scale;
            Text text = fitted(line.text(), Fonts::bold, 36 * scale, Palette.of(line.tone()), room);
            Text detail = fitted(line.detail(), Fonts::regular, 21 * scale, Palette.DIM, room);
            double top = (height - Plates.height(text) - (line.detail().isEmpty() ? 0 : Plates.height(detail))) / 2;
            getChildren()
                    .addAll(
                            Plates.at(text, (width - Plates.width(text)) / 2, top),
                            Plates.at(detail, (width - Plates.width(detail)) / 2, top + Plates.height(text)));
        });
    }

    /** A long line shrinks somewhat before it is cut short. */
    private static Text fitted(String words, DoubleFunction<Font> font, double size, Color color, double room) {
        double wanted = Math.max(1, Plates.width(Fonts.text(words, font.apply(size), color)));
        return Fonts.line(words, font.apply(size * Math.clamp(0.98 * room / wanted, 0.7, 1)), color, room);
    }
}
