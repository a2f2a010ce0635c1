package highground.ui.tv;

import highground.pictures.PictureStore;
import highground.ui.map.Fonts;
import highground.ui.map.Palette;
import highground.ui.map.nodes.StoredPicture;
import highground.view.tv.Curtain;
import java.util.List;
import java.util.Optional;
import javafx.scene.Group;
import javafx.scene.layout.Background;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.Stop;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;

/** The campaign's picture or title, in place of the map. It is dark, so that it does not light the room. */
final class CurtainScreen extends Region {
    private final Curtain curtain;
    private final Optional<StoredPicture> picture;
    private final Group words = new Group();
    private List<Double> laidOutFor = List.of();

    CurtainScreen(PictureStore pictures, Curtain curtain) {
        this.curtain = curtain;
        setId("curtain");
        setBackground(Background.fill(Palette.VOID));
        picture = curtain.picture().isEmpty()
                ? Optional.empty()
                : Optional.of(new StoredPicture(pictures, curtain.picture(), 1400, true));
        picture.ifPresent(getChildren()::add);
        words.setManaged(false);
        getChildren().add(words);
    }

    @Override
    protected void layoutChildren() {
        picture.ifPresent(shown -> shown.resizeRelocate(0, 0, getWidth(), getHeight()));
        List<Double> size = List.of(getWidth(), getHeight());
        if (size.equals(laidOutFor) || (picture.isPresent() && curtain.title().equals(Curtain.PLAIN.title()))) {
            return;
        }
        laidOutFor = size;
        double unit = Math.min(getWidth(), getHeight()) / 100;
        Text title = Fonts.text(
                curtain.title(),
                Fonts.bold((curtain.title().length() > 50 ? 5 : 8.5) * unit),
                picture.isPresent() ? Palette.TEXT : Color.web("#c9d1dc"));
        title.setWrappingWidth(getWidth() * 0.86);
        title.setTextAlignment(TextAlignment.CENTER);
        double top = picture.isPresent()
                ? getHeight() - Plates.height(title) - 7 * unit
                : (getHeight() - Plates.height(title)) / 2 - 2 * unit;
        Rectangle under = picture.isPresent()
                ? new Rectangle(0, top - 16 * unit, getWidth(), getHeight() - top + 16 * unit)
                : new Rectangle(
                        getWidth() / 2 - 9 * unit, top + Plates.height(title) + 3 * unit, 18 * unit, 0.5 * unit);
        under.setFill(
                picture.isPresent()
                        ? new LinearGradient(
                                0,
                                0,
                                0,
                                1,
                                true,
                                CycleMethod.NO_CYCLE,
                                new Stop(0, Color.TRANSPARENT),
                                new Stop(0.55, Color.color(0, 0, 0, 0.72)),
                                new Stop(1, Color.color(0, 0, 0, 0.85)))
                        : Palette.GOLD.darker());
        words.getChildren().setAll(under, Plates.at(title, getWidth() * 0.07, top));
    }
}
