package highground.view.map;

import highground.board.Landmark;
import highground.board.Layout;
import highground.board.TokenPlacement;
import highground.board.Wall;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.Point;
import highground.view.Viewer;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What a finger came down on. It is decided by distance on the screen, so small things stay easy to hit. */
public sealed interface TouchTarget {
    /** Half of the smallest target, in pixels. */
    double FINGER = 24;

    record Figure(Token token) implements TouchTarget {}

    record Pointer(Token token) implements TouchTarget {}

    record Door(Wall wall) implements TouchTarget {}

    record OnLandmark(Landmark landmark) implements TouchTarget {}

    record Ground() implements TouchTarget {}

    static TouchTarget at(Point at, MapView view, double cellPixels, Predicate<String> mayTurn) {
        Optional<Token> nearest = view.tokens().stream()
                .filter(token -> away(token, view, at) <= Math.max(radius(token), FINGER / cellPixels))
                .min(Comparator.comparingDouble((Token token) -> away(token, view, at))
                        .thenComparing(Token::pose));
        if (nearest.isPresent() && away(nearest.get(), view, at) <= radius(nearest.get()) - 0.05) {
            return new Figure(nearest.get());
        }
        // Zoomed far out, a pointer is too small to be meant.
        if (cellPixels >= FINGER) {
            for (Token token : view.tokens()) {
                if (token.points()
                        && !token.pose().isOut()
                        && tip(token, view).distanceTo(at) <= Math.max(0.3, 16 / cellPixels)
                        && mayTurn.test(token.id())) {
                    return new Pointer(token);
                }
            }
        }
        double reach = Math.min(
                nearest.map(token -> away(token, view, at)).orElse(Double.MAX_VALUE),
                Math.clamp(cellPixels * 0.36, 12, FINGER) / cellPixels);
        Optional<TouchTarget> door = doorsNear(
                        view, Block.square(at.cell(), 1).grown((int) Math.ceil(reach)), at.cell())
                .filter(wall -> wall.line().distanceTo(at) < reach)
                .min(Comparator.comparingDouble(wall -> wall.line().distanceTo(at)))
                .map(Door::new);
        return door.or(() -> nearest.map(Figure::new))
                .or(() -> view.landmarks().stream()
                        .filter(landmark -> landmark.at().center().distanceTo(at) <= Math.max(0.4, 18 / cellPixels))
                        .min(Comparator.comparingDouble(
                                landmark -> landmark.at().center().distanceTo(at)))
                        .map(OnLandmark::new))
                .orElseGet(Ground::new);
    }

    /** On the shown floor, and on any that shows through its air under the finger. */
    private static Stream<Wall> doorsNear(MapView view, Block cells, Cell finger) {
        return Stream.concat(
                        Stream.of(view.layout()),
                        view.floors().below().stream()
                                .filter(lower -> view.shows(finger.on(lower.floor())))
                                .map(FloorView.Lower::layout))
                .flatMap(layout ->
                        layout.board().wallsNear(cells).stream().filter(wall -> isKnownDoor(wall, layout, view)));
    }

    private static boolean isKnownDoor(Wall wall, Layout layout, MapView view) {
        return wall.isDoor()
                && (wall.kind() != Wall.Kind.SECRET
                        || view.viewer() == Viewer.GM
                        || layout.doors().revealed().contains(wall.line()));
    }

    private static double away(Token token, MapView view, Point at) {
        return spot(token, view).distanceTo(at);
    }

    /** Where a token is drawn. */
    static Point spot(Token token, MapView view) {
        return new TokenPlacement(view.layout())
                .spot(token.cells())
                .plus(token.perch().shift().x(), token.perch().shift().y());
    }

    private static double radius(Token token) {
        return token.cells().columns() / 2.0;
    }

    private static Point tip(Token token, MapView view) {
        double angle = Math.toRadians(token.facing().degrees());
        double reach = token.cells().columns() * 0.66;
        return spot(token, view).plus(reach * Math.sin(angle), -reach * Math.cos(angle));
    }

    /** The top left cell on which a token would land whose middle is held over a point. */
    static Cell cornerUnder(Point center, int size, MapView view) {
        Block map = view.layout().board().block();
        Block corners = new Block(0, 0, Math.max(1, map.columns() - size + 1), Math.max(1, map.rows() - size + 1));
        Point corner = center.plus(0.5 - size / 2.0, 0.5 - size / 2.0);
        return corners.nearest(size == 1 ? new TokenPlacement(view.layout()).cellAt(corner) : corner.cell());
    }

    /** The cell that a finger aims at. One that slips off the map stays on its edge. */
    static Cell aimedAt(Point at, MapView view) {
        Layout layout = view.layout();
        return layout.board().contains(at.cell())
                ? new TokenPlacement(layout).cellAt(at)
                : layout.board().block().nearest(at.cell());
    }
}
