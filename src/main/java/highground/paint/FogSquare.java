package highground.paint;

import highground.board.Board;
import highground.board.Terrain;
import highground.geometry.Point;

/** The fog in the square between four cell centers. It follows walls and their shadows exactly, and is soft elsewhere. */
final class FogSquare {
    /** Over how many cells a picture fades out before an unexplored square begins. */
    private static final double FADE = 0.45;

    private final Board board;
    private final int x;
    private final int y;
    private final int onMap;
    private final int explored;
    private final int inSight;
    private final Centers centers;
    private final Shadows shadows;
    private final double margin;

    /** Whether the ground under the fog is the truth, and not the players' guess. */
    private final boolean hasSecrets;

    /** The centers that lie in a shadow; or -1 where shadows do not explain what is seen, as from another floor. */
    private final int shaded;

    /**
     * The fog on one point.
     *
     * @param clearness from 0 where it is unexplored to 1
     * @param light from 0 where it is only remembered to 1
     * @param centers those that it takes after
     * @param view how far it is out of the shadows, from 0 to 1
     */
    record Sample(double clearness, double light, int centers, double view) {
        /** Whether no sharp edge need lie between the two. */
        boolean blendsWith(Sample other) {
            return centers == other.centers
                    && Math.abs(view - other.view) < 0.05
                    && Math.abs(light - other.light) < 0.3;
        }
    }

    /** The square round this corner of the grid, for points that stand for all within so many cells of them. */
    FogSquare(FogPainter fog, int x, int y, Shadows cast, double margin) {
        this.x = x;
        this.y = y;
        this.margin = margin;
        board = fog.layout().board();
        onMap = Centers.among(x, y, board.block()::contains);
        explored = Centers.among(x, y, fog.explored()::contains);
        inSight = Centers.among(x, y, fog.inSight()::contains);
        centers = new Centers(fog.layout(), x, y, margin);
        shadows = cast.near(new Point(x, y), 0.75);
        hasSecrets = !fog.forGm() && board.backdrop().isPresent();
        int inShadow = 0;
        for (int center = 0; center < 4; center++) {
            Point middle = centers.middle(center);
            inShadow |= shadows.view(middle.x(), middle.y()) < 0.02 ? 1 << center : 0;
        }
        int solid = Centers.among(
                x, y, (column, row) -> Surroundings.tile(board, column, row).terrain() == Terrain.SOLID);
        shaded = inSight == 0 || (inShadow & inSight & ~solid) != 0 ? -1 : inShadow;
    }

    Sample at(double pointX, double pointY) {
        int seen = centersSeenFrom(pointX, pointY);
        boolean followsShadows = shaded >= 0
                && Surroundings.tile(board, (int) pointX, (int) pointY).terrain() != Terrain.SOLID;
        double all = 1e-12;
        double known = 0;
        double lit = 0;
        double behind = 0;
        double nearestUnknown = 1;
        for (int center = 0; center < 4; center++) {
            if ((seen >> center & 1) != 0) {
                double weight = centers.weight(center, pointX, pointY);
                all += weight;
                lit += weight * (inSight >> center & 1);
                known += weight * (explored >> center & 1);
                behind += followsShadows ? weight * ((shaded & ~inSight) >> center & 1) : 0;
                if ((explored >> center & 1) == 0) {
                    double dx = Math.max(0, (center & 1) == 0 ? pointX - x : x - pointX);
                    double dy = Math.max(0, center < 2 ? pointY - y : y - pointY);
                    nearestUnknown = Math.min(nearestUnknown, Math.sqrt(dx * dx + dy * dy));
                }
            }
        }
        // Of unexplored cells, whose ground is a guess, little more than the edge shows.
        double light = ramp((lit + behind) / all, 0.5 * (1 - known / all), 1) * ramp(lit / all, 0, 0.15);
        double view = followsShadows && light > 0 ? shadows.view(pointX, pointY) : 1;
        light *= view;
        double clearness = hasSecrets
                ? ramp(known / all, 0.5, 1) * ramp(nearestUnknown, Math.min(margin, FADE / 2), FADE)
                : Math.max(light, ramp(known / all, 0.3, 1));
        return new Sample(clearness, light, seen, view);
    }

    /** Whether any point within so many cells of this one stands for a part of a wall. */
    boolean nearsAWall(double pointX, double pointY, double cells) {
        return centers.isOnAWall(pointX, pointY, margin + cells);
    }

    private int centersSeenFrom(double pointX, double pointY) {
        int seen = onMap & centers.seenFrom(pointX, pointY);
        if ((seen & explored) == 0 || explored == onMap) {
            return seen == 0 && explored == onMap ? onMap : seen;
        }
        // A pixel on a wall would show a little of the other side.
        return centers.isOnAWall(pointX, pointY, margin) ? 0 : seen;
    }

    private static double ramp(double value, double from, double to) {
        return Noise.rise(from, to - 1e-3, value);
    }
}
