package highground.ui.map.nodes;

import highground.geometry.Point;
import highground.pictures.PictureStore;
import highground.ui.map.Fonts;
import highground.ui.map.Palette;
import highground.view.map.Portrait;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.AccessibleRole;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.shape.ArcTo;
import javafx.scene.shape.Circle;
import javafx.scene.shape.ClosePath;
import javafx.scene.shape.FillRule;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.PathElement;
import javafx.scene.shape.Shape;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.text.Text;

/** A figure's round picture in its side's ring: plain for the party, toothed for foes, broken or doubled for the rest. */
public final class PortraitNode extends Region {
    private static final int TEETH = 14;

    public PortraitNode(PictureStore pictures, Portrait portrait, double diameter) {
        double radius = diameter / 2;
        double inner = radius * 0.77;
        Group face = Outlines.sheet(new Circle(radius * 0.9, Palette.PANEL));
        Optional<Node> art = PortraitArt.of(pictures, portrait.art(), inner);
        face.getChildren().add(art.orElseGet(() -> initials(portrait.initials(), inner)));
        face.getChildren().add(ring(portrait.team(), radius, inner));
        if (art.isPresent() && !portrait.number().isEmpty()) {
            face.getChildren().add(number(portrait, radius));
        }
        face.setTranslateX(radius);
        face.setTranslateY(radius);
        getChildren().add(face);
        setMinSize(diameter, diameter);
        setPrefSize(diameter, diameter);
        setMaxSize(diameter, diameter);
        resize(diameter, diameter);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setAccessibleText(portrait.initials());
    }

    private static Text initials(String initials, double inner) {
        double size = inner * 0.98;
        double width = Fonts.text(initials, Fonts.bold(size), Palette.TEXT)
                .getLayoutBounds()
                .getWidth();
        return Fonts.centered(
                Fonts.text(initials, Fonts.bold(size * Math.min(1, inner * 1.65 / Math.max(1, width))), Palette.TEXT),
                0,
                0);
    }

    static Group number(Portrait portrait, double radius) {
        double at = radius * 0.52;
        Circle plate = new Circle(at, at, radius * 0.39, Palette.TEXT);
        plate.setStroke(Palette.BAR);
        plate.setStrokeWidth(radius * 0.06);
        double size = radius * (0.74 - 0.13 * portrait.number().length());
        return new Group(plate, Fonts.centered(Fonts.text(portrait.number(), Fonts.bold(size), Palette.BAR), at, at));
    }

    /** Centered on the origin, and hollow. */
    static Node ring(Portrait.Team team, double outer, double inner) {
        Color color = Palette.of(team);
        double width = outer - inner;
        double middle = (outer + inner) / 2;
        return switch (team) {
            case PARTY -> Outlines.stroked(new Circle(middle), color, width * 0.9);
            case FOES -> toothed(color, outer, inner);
            case NEUTRAL -> {
                double eighth = Math.PI * middle / 4;
                Circle broken = Outlines.stroked(new Circle(middle), color, width * 0.9, eighth * 0.7, eighth * 0.3);
                broken.setStrokeLineCap(StrokeLineCap.BUTT);
                yield broken;
            }
            case OTHERS ->
                new Group(
                        Outlines.stroked(new Circle(outer - width * 0.2), color, width * 0.36),
                        Outlines.stroked(new Circle(inner + width * 0.15), color, width * 0.36));
        };
    }

    private static Shape toothed(Color color, double outer, double inner) {
        List<Point> teeth = IntStream.range(0, 2 * TEETH)
                .mapToObj(i -> {
                    double reach = i % 2 == 0 ? outer * 1.04 : inner + (outer - inner) * 0.58;
                    return new Point(reach * Math.sin(Math.PI * i / TEETH), reach * Math.cos(Math.PI * i / TEETH));
                })
                .toList();
        List<PathElement> path = Outlines.through(teeth, 1);
        path.addAll(List.of(
                new ClosePath(),
                new MoveTo(inner, 0),
                new ArcTo(inner, inner, 0, -inner, 0, false, true),
                new ArcTo(inner, inner, 0, inner, 0, false, true),
                new ClosePath()));
        var ring = Outlines.filled(path, color);
        ring.setFillRule(FillRule.EVEN_ODD);
        return ring;
    }
}
