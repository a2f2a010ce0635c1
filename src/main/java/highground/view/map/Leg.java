package highground.view.map;

import highground.board.TokenPlacement;
import highground.geometry.Block;
import highground.geometry.Point;
import java.util.ArrayList;
import java.util.List;

/**
 * A straight piece of a route, as it is drawn.
 *
 * @param faint whether it runs on a floor that does not show
 */
public record Leg(Point from, Point to, int rank, boolean faint) {
    public static List<Leg> of(DragView drag, MapView map) {
        TokenPlacement placement = new TokenPlacement(map.layout());
        int size = map.sizeOf(drag.who());
        List<DragView.Step> route = drag.route();
        List<Leg> all = new ArrayList<>();
        for (int i = 1; i < route.size(); i++) {
            DragView.Step step = route.get(i);
            Point from = placement.spot(Block.square(route.get(i - 1).cell(), size));
            boolean faint = !map.shows(step.cell());
            for (Point bend : step.bends()) {
                all.add(new Leg(from, bend, step.rank(), faint));
                from = bend;
            }
            all.add(new Leg(from, placement.spot(Block.square(step.cell(), size)), step.rank(), faint));
        }
        return all;
    }
}
