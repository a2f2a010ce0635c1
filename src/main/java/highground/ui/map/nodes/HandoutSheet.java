package highground.ui.map.nodes;

import highground.pictures.PictureStore;
import highground.ui.map.Fonts;
import highground.ui.map.Palette;
import highground.view.tv.Handout;
import java.util.List;
import java.util.Optional;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.Background;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;

/** A handout as large as its room allows: a picture on black, or a text on a sheet of paper. */
public final class HandoutSheet extends Region {
    private static final Color PAPER = Color.web("#e6d8b8");
    private static final Color INK = Color.web("#2a2118");

    private final Handout handout;
    private final Group paper = new Group();
    private final Optional<StoredPicture> picture;
    private List<Double> laidOutFor = List.of();

    public HandoutSheet(PictureStore pictures, Handout handout) {
        this.handout = handout;
        setId("handout");
        setBackground(Background.fill(Palette.VOID));
        picture = handout.isPicture()
                ? Optional.of(new StoredPicture(pictures, handout.picture(), 1400, false))
                : Optional.empty();
        paper.setManaged(false);
        getChildren().add(picture.<Node>map(shown -> shown).orElse(paper));
        setMinSize(0, 0);
    }

    @Override
    protected void layoutChildren() {
        List<Double> size = List.of(getWidth(), getHeight());
        if (picture.isPresent()) {
            picture.get().resizeRelocate(0, 0, getWidth(), getHeight());
        } else if (!size.equals(laidOutFor) && getWidth() > 0) {
            laidOutFor = size;
            write();
        }
    }

    /** In the largest type that fits. */
    private void write() {
        double unit = Math.min(getWidth(), getHeight()) / 100;
        double width = Math.min(getWidth() - 8 * unit, 1.55 * getHeight());
        double margin = 6 * unit;
        double room = getHeight() - 8 * unit - 2 * margin;
        Text title;
        Text body;
        double height;
        double size = 8 * unit;
        do {
            size *= 0.95;
            title = lines(handout.title(), Fonts.bold(1.25 * size), width - 2 * margin);
            body = lines(handout.text(), Fonts.regular(size), width - 2 * margin);
            body.setLineSpacing(size / 5);
            body.setY(handout.title().isEmpty() ? 0 : title.getLayoutBounds().getHeight() + 0.7 * size);
            height = handout.text().isEmpty()
                    ? title.getLayoutBounds().getMaxY()
                    : body.getLayoutBounds().getMaxY();
        } while (height > room && size > 2);
        title.setTextAlignment(TextAlignment.CENTER);
        body.setTextAlignment(handout.text().length() < 120 ? TextAlignment.CENTER : TextAlignment.LEFT);
        Rectangle sheet = new Rectangle(-margin, -margin, width, height + 2 * margin);
        sheet.setFill(PAPER);
        sheet.setArcWidth(2 * unit);
        sheet.setArcHeight(2 * unit);
        Rectangle rule = new Rectangle(
                -margin + 1.8 * unit, -margin + 1.8 * unit, width - 3.6 * unit, height + 2 * margin - 3.6 * unit);
        rule.setFill(null);
        rule.setStroke(Palette.faded(INK, 0.35));
        rule.setStrokeWidth(unit / 4);
        paper.getChildren().setAll(sheet, rule, title, body);
        paper.setTranslateX(Math.rint((getWidth() - width) / 2 + margin));
        paper.setTranslateY(Math.rint((getHeight() - height) / 2));
    }

    private static Text lines(String words, Font font, double width) {
        Text text = Fonts.text(words, font, INK);
        text.setWrappingWidth(width);
        return text;
    }
}
