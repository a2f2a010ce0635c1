package highground.ui.map.nodes;

import highground.geometry.Facing;
import highground.pictures.PictureStore;
import highground.ui.map.Fonts;
import highground.ui.map.MapStyle;
import highground.ui.map.Palette;
import highground.view.map.Token;
import highground.view.map.TokenLevel;
import java.util.List;
import java.util.Optional;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Ellipse;
import javafx.scene.shape.Line;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.Shape;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.transform.Rotate;
import javafx.scene.transform.Scale;
import javafx.scene.transform.Translate;

/** One figure on the map, centered on its origin. Its body is drawn for a cell of one size, and scaled. */
public final class TokenNode extends Group {
    private static final double CELL = 48;
    private static final double RADIUS = 20.5;
    private static final double SMALLEST_CELL = 15;
    private static final int MOST_BADGES = 3;
    private static final Color ELSEWHERE = Color.web("#7fe3ff");

    private final Token token;
    private final MapStyle style;
    private final Group body = new Group();
    private final Group lifted = new Group();
    private final Group mark = new Group();
    private final Scale size = new Scale();
    private final Rotate heading = new Rotate();
    private final Rectangle selection = Outlines.stroked(new Rectangle(-26, -26, 52, 52), Palette.TEXT, 2.5, 7.0, 6.0);

    private final Ellipse shadow = new Ellipse();
    private Optional<Pill> altitude = Optional.empty();
    private boolean inHand;

    public TokenNode(PictureStore pictures, Token token, MapStyle style) {
        this.token = token;
        this.style = style;
        double radius = style.rings() ? RADIUS + 6 : RADIUS;
        if (token.acting()) {
            body.getChildren().add(Outlines.stroked(new Circle(radius + 3), Palette.faded(Palette.TEXT, 0.45), 7));
            body.getChildren().add(Outlines.stroked(new Circle(radius + 2.6), Palette.TEXT, 3.2));
        }

        body.getChildren().add(style.rings() ? ring(radius) : face(pictures));
        if (!token.pose().isOut() && !token.bystander()) {
            body.getChildren().add(lifeBar(radius + 0.2));
        }
        if (token.points() && !token.pose().isOut()) {
            body.getChildren().add(pointer(radius));
        }
        if (!style.rings()
                && token.pose() == Token.Pose.UP
                && token.facing() == Facing.SE
                && !token.portrait().number().isEmpty()) {
            // The pointer would lie on it.
            body.getChildren().add(PortraitNode.number(token.portrait(), RADIUS));
        }
        if (token.hidden()) {
            body.getChildren().add(Outlines.stroked(new Circle(radius + 3), Palette.SECRET, 2, 3.0, 5.0));
            body.getChildren().add(sign("mdi2e-eye-off", Palette.SECRET, 15.5, -15.5));
        }
        if (!token.hidden()) {
            addSign();
        }
        selection.setArcWidth(14);
        selection.setArcHeight(14);
        selection.setVisible(false);
        body.getChildren().add(selection);
        body.getTransforms().add(size);
        addBadges();
        lifted.getChildren().add(body);
        getChildren().add(lifted);
        addPerch(radius);
        face(token.facing());

        setId("token-" + token.id());
        setAccessibleText(token.name());
    }

    public Token token() {
        return token;
    }

    public MapStyle style() {
        return style;
    }

    public void face(Facing facing) {
        heading.setAngle(facing.degrees());
    }

    public void setSelected(boolean selected) {
        selection.setVisible(selected);
    }

    /** The top right has room for one. */
    private void addSign() {
        if (token.pose() == Token.Pose.DOWN) {
            body.getChildren().add(sign("mdi2a-arrow-down-bold", Palette.GOLD, 15.5, -15.5));
        } else if (token.torch()) {
            body.getChildren().add(sign("mdi2f-fire", Palette.GOLD, 15.5, -15.5));
        } else if (token.acted()) {
            body.getChildren().add(sign("mdi2c-check-bold", Palette.DIM, 15.5, -15.5));
        }
    }

    /** A flier gets its shadow and its height, and someone on another floor a ring and an arrow that say where. */
    private void addPerch(double radius) {
        TokenLevel perch = token.perch();
        if (perch.isMarked()) {
            boolean above = perch.level() == TokenLevel.Level.ABOVE;
            Group arrow = new Group(new Circle(8.5, ELSEWHERE));
            PortraitArt.icon(above ? "mdi2a-arrow-up-bold" : "mdi2a-arrow-down-bold", 14, Palette.BAR)
                    .ifPresent(arrow.getChildren()::add);
            arrow.getTransforms().addAll(new Translate(-20, -19), new Scale(1.45, 1.45));
            mark.getChildren()
                    .addAll(
                            Outlines.stroked(new Circle(radius + 6), Palette.CASING, 6),
                            Outlines.stroked(new Circle(radius + 6), ELSEWHERE, 3, 6.0, 7.0),
                            arrow);
            mark.getStyleClass().add(above ? "above" : "under");
            body.getChildren().add(mark);
        }
        if (!perch.altitude().isEmpty()) {
            shadow.setFill(Color.rgb(3, 4, 10, 0.55));
            getChildren().addFirst(shadow);
            altitude = Optional.of(new Pill("↑ " + perch.altitude(), ELSEWHERE, 9 * style.textScale()));
            lifted.getChildren().add(altitude.get());
        }
    }

    /** A token that is being moved is drawn like any other, wherever its figure still stands. */
    public void setInHand(boolean held) {
        inHand = held;
    }

    public void fit(double cellPixels) {
        TokenLevel perch = token.perch();
        TokenLevel.Level level = inHand ? TokenLevel.Level.HERE : perch.level();
        double scale = Math.max(SMALLEST_CELL, cellPixels * token.cells().columns())
                / CELL
                * switch (level) {
                    case HERE -> 1;
                    case BELOW -> 0.86;
                    case UNDER, ABOVE -> 0.72;
                };
        mark.setVisible(!inHand);
        body.setOpacity(level == TokenLevel.Level.UNDER ? 0.8 : level == TokenLevel.Level.BELOW ? 0.88 : 1);
        lifted.setTranslateX(
                inHand && perch.isMarked() ? 0 : cellPixels * perch.shift().x());
        lifted.setTranslateY(
                inHand && perch.isMarked() ? 0 : cellPixels * perch.shift().y());
        shadow.setRadiusX(scale * RADIUS * 0.95);
        shadow.setRadiusY(scale * RADIUS * 0.55);
        shadow.setCenterX(scale * 5);
        shadow.setCenterY(scale * RADIUS * 0.85);
        altitude.ifPresent(pill -> pill.at(0, -scale * RADIUS * 0.8).setVisible(cellPixels >= 16));
        size.setX(scale);
        size.setY(scale);
    }

    private Node face(PictureStore pictures) {
        PortraitNode portrait = new PortraitNode(pictures, token.portrait(), 2 * RADIUS);
        portrait.relocate(-RADIUS, -RADIUS);
        Group face = new Group(
                new Circle(1.5, 2.5, RADIUS + 1.5, Color.rgb(5, 7, 16, 0.4)),
                new Circle(RADIUS + 1.2, Palette.VOID),
                portrait);
        if (token.pose() != Token.Pose.UP) {
            // Tipped over and flattened, as a miniature is laid on its side.
            face.getTransforms().addAll(new Scale(1, 0.74), new Rotate(-28));
        }
        if (token.pose().isOut()) {
            face.setOpacity(token.pose() == Token.Pose.DEAD ? 0.5 : 0.8);
            return new Group(face, outMark(12));
        }
        if (token.acted()) {
            face.getChildren().add(new Circle(RADIUS + 1.2, Palette.faded(Palette.BAR, 0.5)));
        }
        face.setOpacity(token.hidden() || token.bystander() ? 0.62 : 1);
        return face;
    }

    private Node ring(double radius) {
        Group ring = new Group(
                Outlines.stroked(new Circle(radius - 2), Palette.CASING, 7),
                PortraitNode.ring(token.portrait().team(), radius, radius - 4.5));
        if (!token.portrait().number().isEmpty()) {
            Group number = PortraitNode.number(token.portrait(), RADIUS * 0.8);
            number.setTranslateX(12);
            number.setTranslateY(10);
            ring.getChildren().add(number);
        }
        if (token.pose().isOut()) {
            ring.getChildren().add(outMark(radius * 0.85));
        }
        ring.setOpacity(token.bystander() || token.pose().isOut() ? 0.62 : 1);
        return ring;
    }

    private Node outMark(double arm) {
        if (token.pose() == Token.Pose.OUT) {
            Node asleep = sign("mdi2s-sleep", Palette.TEXT, 8, -8);
            asleep.setScaleX(1.3);
            asleep.setScaleY(1.3);
            return asleep;
        }
        return Outlines.outlined(
                List.of(new MoveTo(-arm, -arm), new LineTo(arm, arm), new MoveTo(-arm, arm), new LineTo(arm, -arm)),
                Palette.TEXT,
                3.5);
    }

    private Node pointer(double radius) {
        Polygon pointer = new Polygon(0, -radius - 5.5, 9, 6 - radius, 0, 4.5 - radius, -9, 6 - radius);
        pointer.setFill(Palette.of(token.portrait().team()).interpolate(Palette.TEXT, token.acting() ? 1 : 0.7));
        pointer.setStroke(Palette.VOID);
        pointer.setStrokeWidth(1.4);
        pointer.setStrokeLineJoin(StrokeLineJoin.ROUND);
        pointer.getTransforms().add(heading);
        return pointer;
    }

    private Node lifeBar(double y) {
        double life = Math.clamp(token.life(), 0, 1);
        Group bar = new Group(Outlines.stroked(new Line(-13, y, 13, y), Palette.VOID, 6.5));
        if (life > 0) {
            bar.getChildren()
                    .add(Outlines.stroked(
                            new Line(-13, y, -13 + 26 * life, y),
                            life > 0.5 ? Color.web("#7ee08a") : life > 0.25 ? Palette.GOLD : Palette.FOE,
                            3.8));
        }
        return bar;
    }

    private static Node sign(String icon, Color color, double x, double y) {
        Group sign = new Group(new Circle(8.5, Palette.BAR));
        PortraitArt.icon(icon, 13, color).ifPresent(sign.getChildren()::add);
        sign.setTranslateX(x);
        sign.setTranslateY(y);
        return sign;
    }

    /** Down the left of the rim, clear of the number and within the token's own cell. */
    private void addBadges() {
        List<Token.Badge> all = token.badges();
        for (int i = 0; i < Math.min(MOST_BADGES, all.size()); i++) {
            boolean more = i == MOST_BADGES - 1 && all.size() > MOST_BADGES;
            Token.Badge badge = all.get(i);
            Color color = more ? Palette.TEXT : badge.good() ? Palette.GOOD : Palette.BAD;
            Shape plate = badge.good() || more ? new Circle(7.6) : new Rectangle(-7.4, -7, 14.8, 14);
            plate.setFill(color);
            plate.setStroke(Palette.VOID);
            String words = more ? "…" : badge.mark();
            Group mark = new Group(
                    plate,
                    Fonts.centered(Fonts.text(words, Fonts.bold(words.length() > 2 ? 7.5 : 10.5), Palette.VOID), 0, 0));
            mark.setTranslateX(-16);
            mark.setTranslateY(-16 + 15 * i);
            mark.getStyleClass().add("badge");
            mark.setAccessibleText(badge.text());
            body.getChildren().add(mark);
        }
    }
}
