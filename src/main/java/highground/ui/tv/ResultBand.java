package highground.ui.tv;

import highground.ui.map.Fonts;
import highground.ui.map.Palette;
import highground.view.LogLine;
import highground.view.StripView;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;

/** The last thing that happened, in type for the far end of the sofa. */
final class ResultBand extends Group {
    static final double HEIGHT = 84;

    /** Until something has happened, it tells whose turn it is. */
    ResultBand(Optional<LogLine> result, StripView strip, double width, double scale) {
        double height = Math.rint(HEIGHT * scale);
        getChildren().add(new Rectangle(width, height, Palette.BAR));
        result.or(() -> turn(strip)).ifPresent(line -> {
            double room = width - 48 * scale;
            Text text = line.detail().isEmpty()
                    ? wrapped(line, room, height, scale)
                    : fitted(line.text(), Fonts::bold, 36 * scale, Palette.of(line.tone()), room);
            Text detail = fitted(line.detail(), Fonts::regular, 21 * scale, Palette.DIM, room);
            double top = (height - Plates.height(text) - (line.detail().isEmpty() ? 0 : Plates.height(detail))) / 2;
            getChildren()
                    .addAll(
                            Plates.at(text, (width - Plates.width(text)) / 2, top),
                            Plates.at(detail, (width - Plates.width(detail)) / 2, top + Plates.height(text)));
        });
    }

    private static Optional<LogLine> turn(StripView strip) {
        return strip.entries().stream()
                .filter(entry -> entry.status() == StripView.Status.ACTING)
                .findFirst()
                .map(entry -> new LogLine(LogLine.Tone.PLAIN, entry.name() + " to act", "", List.of(), List.of(), ""));
    }

    /** The headline alone on a plate no larger than it needs, since this one lies over the map. */
    static Group headline(LogLine line, double room, double scale) {
        double pad = 22 * scale;
        Text text = fitted(line.text(), Fonts::bold, 30 * scale, Palette.of(line.tone()), room - 2 * pad);
        double height = Plates.height(text) + 14 * scale;
        Group plate = new Group(
                Plates.plate(Plates.width(text) + 2 * pad, height, height / 2, Palette.BAR),
                Plates.at(text, pad, 7 * scale));
        plate.setId("turned-result");
        return plate;
    }

    /** A GM's note may need several lines. One that not even small type will fit is cut short. */
    private static Text wrapped(LogLine line, double room, double height, double scale) {
        for (double size = 36; size >= 16; size -= 2) {
            Text text = Fonts.text(line.text(), Fonts.bold(size * scale), Palette.of(line.tone()));
            text.setWrappingWidth(room);
            text.setTextAlignment(TextAlignment.CENTER);
            if (Plates.height(text) <= height - 8 * scale) {
                return text;
            }
        }
        return Fonts.line(line.text(), Fonts.bold(24 * scale), Palette.of(line.tone()), room);
    }

    /** A long line shrinks somewhat before it is cut short. */
    private static Text fitted(String words, DoubleFunction<Font> font, double size, Color color, double room) {
        double wanted = Math.max(1, Plates.width(Fonts.text(words, font.apply(size), color)));
        return Fonts.line(words, font.apply(size * Math.clamp(0.98 * room / wanted, 0.7, 1)), color, room);
    }
}
