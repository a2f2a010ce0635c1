package highground.ui.tablet.about;

import highground.ui.map.Fonts;
import highground.ui.map.Palette;
import highground.ui.tablet.parts.Panel;
import highground.ui.tablet.parts.Parts;
import highground.view.Version;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.input.InputEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.TouchEvent;
import javafx.scene.input.TouchPoint;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Polyline;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;
import javafx.stage.Screen;

/** Shows fingers and displays as the system reports them, for a photograph to send with a report. */
final class HardwarePage implements Panel {
    private static final List<Color> COLORS =
            List.of(Palette.ACCENT, Palette.GOOD, Palette.GOLD, Palette.PINK, Palette.SECRET);
    private static final int TRAILS = 12;
    private static final int EVENTS = 8;
    private static final double ROOM_FOR_WORDS = 220;

    private final Pane glass = new Pane();
    private final Label displays = Parts.label("", "small");
    private final Label events = Parts.label("Touch the dark field, with one finger and then with several.", "dim");
    private final VBox root = new VBox(8, displays, glass, events);
    private final Map<String, Group> fingers = new HashMap<>();
    private final Deque<String> heard = new ArrayDeque<>();
    private final InvalidationListener plugged = _ -> refresh();

    HardwarePage() {
        glass.getStyleClass().add("inset");
        glass.setId("glass");
        glass.prefHeightProperty()
                .bind(glass.sceneProperty()
                        .flatMap(Scene::heightProperty)
                        .map(height -> height.doubleValue() - ROOM_FOR_WORDS)
                        .orElse(0.0));
        Rectangle clip = new Rectangle();
        clip.widthProperty().bind(glass.widthProperty());
        clip.heightProperty().bind(glass.heightProperty());
        glass.setClip(clip);
        glass.addEventHandler(InputEvent.ANY, this::hear);
        Screen.getScreens().addListener(plugged);
    }

    @Override
    public void refresh() {
        Stream<String> system = Stream.of(Version.line() + " · " + System.getProperty("os.name") + " "
                + System.getProperty("os.version") + " · Java "
                + Runtime.version().feature() + " · "
                + (Platform.isSupported(ConditionalFeature.INPUT_MULTITOUCH)
                        ? "several fingers"
                        : Platform.isSupported(ConditionalFeature.INPUT_TOUCH) ? "one finger" : "no touchscreen")
                + " reported");
        List<Screen> screens = Screen.getScreens();
        displays.setText(Stream.concat(
                        system,
                        IntStream.range(0, screens.size())
                                .mapToObj(i -> "Display " + (i + 1) + ": " + describe(screens.get(i))))
                .collect(Collectors.joining("\n")));
    }

    private static String describe(Screen screen) {
        Rectangle2D bounds = screen.getBounds();
        double scale = screen.getOutputScaleX();
        return String.format(
                Locale.ROOT,
                "%.0f × %.0f pixels, scaled %.0f%%, at %.0f, %.0f%s",
                bounds.getWidth() * scale,
                bounds.getHeight() * scale,
                100 * scale,
                bounds.getMinX(),
                bounds.getMinY(),
                screen.equals(Screen.getPrimary()) ? ", primary" : "");
    }

    private void hear(InputEvent event) {
        if (event instanceof TouchEvent touch) {
            TouchPoint point = touch.getTouchPoint();
            draw(
                    "Finger " + point.getId(),
                    point.getState() == TouchPoint.State.PRESSED,
                    point.getSceneX(),
                    point.getSceneY());
        } else if (event instanceof MouseEvent mouse && !mouse.isSynthesized() && mouse.isPrimaryButtonDown()) {
            draw("Mouse", mouse.getEventType() == MouseEvent.MOUSE_PRESSED, mouse.getSceneX(), mouse.getSceneY());
        }
        String name = event.getEventType().getName().toLowerCase(Locale.ROOT).replace('_', ' ')
                + (event instanceof MouseEvent mouse && mouse.isSynthesized() ? " (from a finger)" : "");
        if (name.matches(".*(pressed|released|started|finished).*")) {
            heard.add(name);
            if (heard.size() > EVENTS) {
                heard.removeFirst();
            }
            events.setText(String.join(" → ", heard));
        }
        event.consume();
    }

    private void draw(String name, boolean landed, double sceneX, double sceneY) {
        Point2D at = glass.sceneToLocal(sceneX, sceneY);
        if (landed) {
            Color color = COLORS.get(Math.floorMod(name.hashCode(), COLORS.size()));
            Polyline trail = new Polyline();
            trail.setStroke(color);
            trail.setStrokeWidth(3);
            Circle ring = new Circle(40, Color.TRANSPARENT);
            ring.setStroke(color);
            ring.setStrokeWidth(3);
            Text label = Fonts.text(name, Fonts.semibold(15), color);
            label.relocate(-30, -64);
            Group finger = new Group(trail, new Group(ring, label));
            finger.setManaged(false);
            finger.setMouseTransparent(true);
            fingers.put(name, finger);
            glass.getChildren().add(finger);
            glass.getChildren().remove(0, Math.max(0, glass.getChildren().size() - TRAILS));
        }
        Optional.ofNullable(fingers.get(name)).ifPresent(finger -> {
            ((Polyline) finger.getChildren().getFirst()).getPoints().addAll(at.getX(), at.getY());
            finger.getChildren().getLast().setTranslateX(at.getX());
            finger.getChildren().getLast().setTranslateY(at.getY());
        });
    }

    @Override
    public void closed() {
        Screen.getScreens().removeListener(plugged);
    }

    @Override
    public Place place() {
        return Place.PAGE;
    }

    @Override
    public String title() {
        return "Try the screen";
    }

    @Override
    public Node node() {
        return root;
    }
}
