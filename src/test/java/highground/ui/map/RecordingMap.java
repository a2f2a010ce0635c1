package highground.ui.map;

import highground.board.Board;
import highground.board.Landmark;
import highground.board.Material;
import highground.board.Wall;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.geometry.Point;
import highground.geometry.Segment;
import highground.ui.map.input.GestureSurface;
import highground.ui.map.input.MapIntents;
import highground.ui.map.input.StrokeTool;
import highground.view.map.DragView;
import highground.view.map.MapView;
import highground.view.map.Portrait;
import highground.view.map.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.geometry.Point2D;
import org.jspecify.annotations.Nullable;

/** A map for gestures that writes down what they ask for: a hero at 2,2 who may move, an ogre at 10,6, and a door. */
public final class RecordingMap implements GestureSurface, MapIntents, StrokeTool {
    public final List<String> heard = new ArrayList<>();
    public boolean forecasting;

    public @Nullable Point carried;

    private final Token hero = SampleViews.token("Hero", Portrait.Team.PARTY, 2, 2);
    private final MapView view = SampleViews.map(
            Board.blank(16, 10, Material.STONE).withWalls(List.of(new Wall(Segment.of(8, 4, 8, 5), Wall.Kind.DOOR))),
            List.of(hero, SampleViews.token("Ogre", Portrait.Team.FOES, 10, 6)));
    private final Camera camera = new Camera();
    private Optional<DragView> drag = Optional.empty();

    public RecordingMap() {
        camera.frame(view.layout().board().block());
        camera.resize(1200, 800, 1);
        camera.lookAt(new Point(8, 5), 50);
    }

    public Point2D heroPointer() {
        double angle = Math.toRadians(hero.facing().degrees());
        return camera.toScene(hero.cells().center().plus(0.66 * Math.sin(angle), -0.66 * Math.cos(angle)));
    }

    private static String say(Cell cell) {
        return cell.x() + "," + cell.y();
    }

    private static String say(Cell end, List<Cell> waypoints) {
        return say(end) + waypoints.stream().map(cell -> " via " + say(cell)).collect(Collectors.joining());
    }

    private String name(String token) {
        return token.equals(hero.id()) ? "Hero" : "Ogre";
    }

    @Override
    public Camera camera() {
        return camera;
    }

    @Override
    public Optional<MapView> view() {
        return Optional.of(view);
    }

    @Override
    public Optional<DragView> drag() {
        return drag;
    }

    @Override
    public void carry(String token, @Nullable Point center) {
        carried = center;
    }

    @Override
    public void turn(String token, @Nullable Facing facing) {}

    @Override
    public void fillRing(Point at, double share) {}

    @Override
    public boolean grabbed(String token) {
        return token.equals(hero.id());
    }

    @Override
    public boolean mayTurn(String token) {
        return token.equals(hero.id());
    }

    @Override
    public void dragged(String token, List<Cell> waypoints, Cell over) {
        heard.add("dragged to " + say(over, waypoints));
        drag = Optional.of(DragView.of(token, over, Facing.E)
                .withRoute(List.of(new DragView.Step(over, 0)))
                .withWaypoints(waypoints)
                .withForecast(Optional.of(SampleViews.forecast()).filter(_ -> forecasting)));
    }

    @Override
    public void dropped(String token, List<Cell> waypoints, Cell over) {
        heard.add("dropped on " + say(over, waypoints));
    }

    @Override
    public void rested(String token) {
        heard.add("rested " + token);
    }

    @Override
    public void letGo(String token) {
        heard.add("let go of " + name(token));
    }

    @Override
    public void turned(String token, Facing facing) {
        heard.add("turned " + name(token) + " " + facing.name());
    }

    @Override
    public void tappedToken(String token, Point2D finger) {
        heard.add("tapped " + name(token));
    }

    @Override
    public void heldToken(String token) {
        heard.add("held " + name(token));
    }

    @Override
    public void tappedGround(Cell cell, Point2D finger) {
        heard.add("tapped " + say(cell));
    }

    @Override
    public void heldGround(Point at) {
        heard.add("held " + say(at.cell()));
    }

    @Override
    public void tappedDoor(Wall door, Point2D finger) {
        heard.add("tapped a door");
    }

    @Override
    public void heldDoor(Wall door, Point2D finger) {
        heard.add("held a door");
    }

    @Override
    public void tappedLandmark(Landmark landmark, Point2D finger) {
        heard.add("tapped " + landmark.name());
    }

    @Override
    public void began(Point at) {
        heard.add("began at " + say(at.cell()));
    }

    @Override
    public void moved(Point at) {
        heard.add("moved to " + say(at.cell()));
    }

    @Override
    public void ended(Point at) {
        heard.add("ended at " + say(at.cell()));
    }

    @Override
    public void cancelled() {
        heard.add("cancelled");
    }
}
