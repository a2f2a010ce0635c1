package highground.ui.map.nodes;

import highground.ui.map.Fonts;
import highground.ui.map.Palette;
import highground.view.map.DragView;
import highground.view.map.Forecast;
import highground.view.map.ModifierLine;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import javafx.scene.shape.Line;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Font;
import javafx.scene.text.Text;

/** A dark card of rows, each with words on the left and a figure on the right. Its top left corner is its origin. */
public final class FactCard extends Group {
    private static final double PADDING = 14;
    private static final double NARROWEST = 120;
    private static final double WIDEST = 340;
    private static final double WIDEST_FIGURE = 210;

    private final double scale;
    private final List<Row> rows = new ArrayList<>();
    private double width;
    private double height;

    private record Row(Text left, Text right, boolean ruled) {}

    public FactCard(double scale) {
        this.scale = scale;
    }

    public static FactCard of(Forecast forecast, double scale) {
        return new FactCard(scale).forecast(forecast).finish(Palette.TEXT);
    }

    public static FactCard of(DragView drag, double scale) {
        Color color = Palette.of(drag);
        FactCard card = new FactCard(scale);
        Font gaitFont = Fonts.semibold(15 * scale);
        boolean beside =
                Fonts.text(drag.gait(), gaitFont, color).getLayoutBounds().getWidth() <= WIDEST_FIGURE * scale;
        if (!drag.meters().isEmpty() || !drag.gait().isEmpty()) {
            card.row(
                    drag.meters(),
                    Fonts.bold(26 * scale),
                    Palette.TEXT,
                    beside ? drag.gait() : "",
                    gaitFont,
                    color,
                    false);
        }
        if (!beside) {
            card.row(drag.gait(), color, false);
        }
        if (!drag.refusal().isEmpty()) {
            card.row(drag.refusal(), Palette.BAD, true);
        }
        drag.party()
                .map(DragView.Party::whoStays)
                .filter(names -> !names.isEmpty())
                .ifPresent(names -> card.row(names, Palette.GOLD, true));
        drag.swings().forEach(swing -> card.row(swing, Palette.BAD, true));
        if (!drag.way().isEmpty()) {
            card.row("Rest here · " + drag.way(), Palette.GOLD, true);
        }
        drag.forecast().ifPresent(card::forecast);
        return card.finish(color);
    }

    private FactCard forecast(Forecast forecast) {
        row(
                forecast.title(),
                Fonts.semibold(15 * scale),
                Palette.TEXT,
                forecast.chance(),
                Fonts.bold(20 * scale),
                Palette.GOOD,
                true);
        for (ModifierLine line : forecast.lines()) {
            row(
                    line.label(),
                    Fonts.regular(14 * scale),
                    Palette.DIM,
                    line.amount(),
                    Fonts.semibold(14 * scale),
                    line.good() ? Palette.GOOD : Palette.BAD,
                    false);
        }
        return this;
    }

    private void row(String words, Color color, boolean ruled) {
        Font font = Fonts.semibold(15 * scale);
        row(words, font, color, "", font, color, ruled);
    }

    private void row(
            String words, Font font, Color color, String figure, Font figureFont, Color figureColor, boolean ruled) {
        Text right = Fonts.line(figure, figureFont, figureColor, WIDEST_FIGURE * scale);
        Text left = Fonts.text(words, font, color);
        double room = WIDEST * scale - right.getLayoutBounds().getWidth();
        if (left.getLayoutBounds().getWidth() > room) {
            left.setWrappingWidth(room);
        }
        rows.add(new Row(left, right, ruled && !rows.isEmpty()));
    }

    private FactCard finish(Color edge) {
        double padding = PADDING * scale;
        double inner = rows.stream()
                .mapToDouble(row -> row.left().getLayoutBounds().getWidth()
                        + (row.right().getText().isEmpty()
                                ? 0
                                : 22 * scale + row.right().getLayoutBounds().getWidth()))
                .reduce(NARROWEST * scale, Math::max);
        width = Math.ceil(inner + 2 * padding);
        double y = padding * 0.65;
        for (Row row : rows) {
            if (row.ruled()) {
                double at = Math.rint(y + 3 * scale) + 0.5;
                getChildren().add(Outlines.stroked(new Line(padding, at, width - padding, at), Palette.RULE, 1));
                y += 9 * scale;
            }
            double tall = Math.max(
                    row.left().getLayoutBounds().getHeight(),
                    row.right().getLayoutBounds().getHeight());
            row.left().setX(padding);
            row.left().setY(y + (tall - row.left().getLayoutBounds().getHeight()) / 2);
            row.right().setX(width - padding - row.right().getLayoutBounds().getWidth());
            row.right().setY(y + (tall - row.right().getLayoutBounds().getHeight()) / 2);
            getChildren().addAll(row.left(), row.right());
            y += tall + 4 * scale;
        }
        height = Math.ceil(y + padding * 0.45);
        Rectangle plate = Outlines.stroked(new Rectangle(width, height), edge, 1.5 * scale);
        plate.setFill(Palette.BAR);
        plate.setArcWidth(22 * scale);
        plate.setArcHeight(22 * scale);
        getChildren().addFirst(plate);
        return this;
    }

    public boolean isBlank() {
        return rows.isEmpty();
    }

    public double width() {
        return width;
    }

    public double height() {
        return height;
    }
}
