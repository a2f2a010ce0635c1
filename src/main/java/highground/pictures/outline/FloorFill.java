package highground.pictures.outline;

import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.Point;
import highground.geometry.Polygon;
import highground.geometry.Segment;
import highground.geometry.Shapes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/**
 * Grows an outline from a point, over ground of like color. Each pixel learns once at which tolerance it is reached, so
 * that a drag can widen and narrow the outline without a new search.
 */
public final class FloorFill {
    public static final int WIDEST = 255;

    private static final int NEVER = WIDEST + 1;
    /** In cells. The outline does not pass a gap narrower than twice this. */
    private static final double CRACK = 0.2;
    /** In cells of area. A smaller island is a stone or a stool. */
    private static final double LEAST_ISLAND = 1.5;

    private static final int SAME_COLOR = 20;

    private final MapColors colors;
    private final int crack;
    private final int[] reachedAt;
    private final int[] sides;

    /** The outline stops at the given walls too. */
    public FloorFill(MapColors colors, Point from, List<Segment> walls) {
        this.colors = colors;
        crack = Math.max(1, (int) Math.round(CRACK * colors.perCell));
        sides = new int[] {1, colors.width, -1, -colors.width};
        int[] near = Block.square(new Cell(-4, -4), 9).cells().stream()
                .mapToInt(step -> colors.at(from.plus(step.x() / 10.0, step.y() / 10.0)))
                .toArray();
        int[] cost = costs(colors.usual(near), walls);
        reachedAt = new int[cost.length];
        // The finger may have come down on a crack.
        flood(
                Arrays.stream(near)
                        .boxed()
                        .min(Comparator.comparingDouble(
                                at -> cost[at] + 10 * colors.corner(at).distanceTo(from)))
                        .orElseThrow(),
                cost);
    }

    /** For each pixel, the greatest difference from the floor that lies within a crack's width of it. */
    private int[] costs(float[] floor, List<Segment> walls) {
        int[] cost = new int[colors.width * colors.height];
        Arrays.setAll(cost, at -> colors.isMargin(at) ? NEVER : colors.difference(floor, at));
        for (Segment wall : walls) {
            int steps = 1 + (int) (2 * wall.length() * colors.perCell);
            IntStream.rangeClosed(0, steps).forEach(step -> cost[colors.at(wall.at((double) step / steps))] = NEVER);
        }
        for (int round = 0; round < 2 * crack; round++) {
            int[] before = cost.clone();
            int step = sides[round % 2];
            for (int at = step; at < cost.length - step; at++) {
                cost[at] = Math.max(before[at], Math.max(before[at - step], before[at + step]));
            }
        }
        return cost;
    }

    private void flood(int start, int[] cost) {
        Arrays.fill(reachedAt, NEVER);
        // A stack of pixels for each tolerance, all linked through one array.
        int[] top = new int[NEVER + 1];
        int[] beneath = new int[reachedAt.length];
        top[cost[start]] = start;
        reachedAt[start] = cost[start];
        for (int tolerance = 0; tolerance < NEVER; tolerance++) {
            while (top[tolerance] != 0) {
                int at = top[tolerance];
                top[tolerance] = beneath[at];
                for (int side : sides) {
                    int next = at + side;
                    if (reachedAt[next] == NEVER && cost[next] < NEVER) {
                        reachedAt[next] = Math.max(tolerance, cost[next]);
                        beneath[next] = top[reachedAt[next]];
                        top[reachedAt[next]] = next;
                    }
                }
            }
        }
    }

    /** The first tolerance at which the outline all but stops growing, which is where it lies against walls. */
    public int likeliest() {
        int[] area = new int[NEVER + 1];
        Arrays.stream(reachedAt).forEach(tolerance -> area[tolerance]++);
        Arrays.parallelPrefix(area, Integer::sum);
        return IntStream.range(8, 100)
                .boxed()
                .filter(each ->
                        area[each] >= 3 * colors.perCell * colors.perCell && area[each] < 0.9 * reachedAt.length)
                .min(Comparator.comparingDouble(each -> (double) area[each * 6 / 5 + 1] / area[each] + each / 500.0))
                .orElse(30);
    }

    /** The ground that is reached, in cells. Islands stay only if they look like what lies round the outside. It may be empty. */
    public Geometry within(int tolerance) {
        BitSet ground = new BitSet();
        for (int at = 0; at < reachedAt.length; at++) {
            if (reachedAt[at] <= Math.min(tolerance, WIDEST)) {
                ground.set(at);
            }
        }
        for (int round = 0; round < 2 * crack; round++) {
            // It was kept a crack's width from every edge.
            int step = sides[round % 2];
            ((BitSet) ground.clone()).stream().forEach(at -> {
                ground.set(at - step);
                ground.set(at + step);
            });
        }
        return ground.isEmpty() ? Shapes.FACTORY.createPolygon() : shape(ground);
    }

    private Geometry shape(BitSet ground) {
        BitSet walked = new BitSet();
        List<Rim> rims = new ArrayList<>();
        ground.stream().forEach(at -> {
            if (!ground.get(at - colors.width) && !walked.get(at)) {
                rims.add(rim(ground, at, walked));
            }
        });
        // The first pixel of all lies on the outer rim.
        Geometry shape = Shapes.area(rims.getFirst().ring());
        float[] rock = colors.usual(rims.getFirst().beyond());
        for (Rim island : rims.subList(1, rims.size())) {
            if (island.ring().area() >= LEAST_ISLAND
                    && 2
                                    * Arrays.stream(island.beyond())
                                            .filter(at -> colors.difference(rock, at) < SAME_COLOR)
                                            .count()
                            > island.beyond().length) {
                shape = OverlayNGRobust.overlay(shape, Shapes.area(island.ring()), OverlayNG.DIFFERENCE);
            }
        }
        return shape;
    }

    /** @param beyond pixels a little way outside it */
    private record Rim(Polygon ring, int[] beyond) {}

    /** Walks along the pixels' edges, with the ground on the right hand, from the top of the given one. */
    private Rim rim(BitSet ground, int first, BitSet walked) {
        int[] cornerAhead = {1, colors.width + 1, colors.width, 0};
        List<Point> corners = new ArrayList<>();
        IntStream.Builder beyond = IntStream.builder();
        int at = first;
        int way = 0;
        do {
            int left = sides[(way + 3) % 4];
            if (way == 0) {
                walked.set(at);
            }
            beyond.add(Math.clamp(at + left * (colors.perCell / 2 + 1L), 0, reachedAt.length - 1));
            int ahead = at + sides[way];
            if (ground.get(ahead) && !ground.get(ahead + left)) {
                at = ahead;
            } else {
                corners.add(colors.corner(at + cornerAhead[way]));
                at = ground.get(ahead) ? ahead + left : at;
                way = (way + (at == ahead + left ? 3 : 1)) % 4;
            }
        } while (at != first || way != 0);
        return new Rim(new Polygon(corners), beyond.build().toArray());
    }
}
