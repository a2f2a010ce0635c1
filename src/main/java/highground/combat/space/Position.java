package highground.combat.space;

import highground.board.BoardRules;
import highground.board.Layout;
import highground.board.Wall;
import highground.combat.Arena;
import highground.combat.figure.Figure;
import highground.combat.figure.Posture;
import highground.geometry.Cell;
import highground.geometry.Meters;
import highground.geometry.Point;
import highground.geometry.Segment;
import highground.sight.Sightline;
import java.util.Optional;
import java.util.stream.IntStream;

/** How one figure stands to another (B9 to B13). Both games judge from this. */
public final class Position {
    private final Arena arena;
    private final Figure from;
    private final Figure to;
    private final Cell near;
    private final Cell far;
    private final Meters fromHeight;
    private final Meters toHeight;

    public Position(Arena arena, Figure from, Figure to) {
        this.arena = arena;
        this.from = from;
        this.to = to;
        far = to.block().nearest(from.block().center().cell()).on(to.at().floor());
        near = from.block().nearest(far).on(from.at().floor());
        fromHeight = arena.height(from);
        toHeight = arena.height(to);
    }

    /** Between the centers of their nearest cells. */
    public Segment line() {
        return Segment.between(near, far);
    }

    /** 1 for neighbors. */
    public int cellsApart() {
        return near.stepsTo(far);
    }

    /** Whether the two are in one place, and not just one above the other. */
    public boolean together() {
        return near.equals(far) && fromHeight.equals(toHeight);
    }

    /** How much higher the first stands; negative when it is lower. */
    public Meters rise() {
        return fromHeight.minus(toHeight);
    }

    /** The straight line, height included. */
    public Meters range() {
        return Meters.of(Math.hypot(across(), rise().value()));
    }

    /** In whole cells: the largest of the differences across, along and in height (F7). */
    public int squares() {
        return Math.max(
                cellsApart(),
                Math.abs(rise().ticks()) / arena.layout().board().cellWidth().ticks());
    }

    public Meters bySquares() {
        return arena.layout().board().cellWidth().times(squares());
    }

    /** The distance as a move would count it, with the height as a third way to go. */
    public Meters counted() {
        BoardRules rules = arena.rules();
        if (rules.diagonal() == BoardRules.USUAL.diagonal()) {
            return range();
        }
        Meters cell = arena.layout().board().cellWidth();
        int[] ways = IntStream.of(
                        Math.abs(near.x() - far.x()),
                        Math.abs(near.y() - far.y()),
                        Math.abs(rise().ticks()) / cell.ticks())
                .sorted()
                .toArray();
        Meters length = cell.times(ways[2] + (rules.diagonal() - 1) * ways[1]);
        return rules.alternating() ? length.floor(cell) : length;
    }

    /** Whether a wall or a window would stop a blow. */
    public boolean barred() {
        return between().stopsBlows();
    }

    /** Whether a shut gate lies between the two. */
    public boolean throughGate() {
        Layout layout = arena.floors().get(to.at().floor()).layout();
        return layout.board().walls().stream()
                .anyMatch(wall -> wall.kind() == Wall.Kind.GATE
                        && layout.stopsMovement(wall)
                        && wall.line().touches(line()));
    }

    private double across() {
        return line().length() * arena.layout().board().cellWidth().value();
    }

    public boolean highGround() {
        return arena.rules().highGround().atMost(rise());
    }

    public boolean lowGround() {
        return arena.rules().highGround().atMost(toHeight.minus(fromHeight));
    }

    /** Whether the first stands behind the second. */
    public boolean behind() {
        return cellsApart() > 0
                && to.facing().degreesAway(far.center(), near.center())
                        >= arena.rules().behind() - 1e-6;
    }

    /** Where the line of sight is cut, if it is. */
    public Optional<Point> sightCut() {
        return between().cut();
    }

    public boolean inSight() {
        return sightCut().isEmpty();
    }

    /** How high above its ground a figure's eyes and head are. */
    public static Meters eyes(BoardRules rules, Figure figure) {
        return figure.posture() == Posture.UP ? rules.eyes() : rules.eyesDown();
    }

    /** Why a melee weapon that reaches so many cells cannot strike, if it cannot. Sight is a separate matter. */
    public Optional<String> outOfReach(int cells) {
        if (cellsApart() > cells) {
            return Optional.of(to.name() + " is out of reach, " + arena.unit().show(range()) + " away.");
        }
        if (Math.abs(rise().ticks()) > arena.rules().meleeHeight().ticks()) {
            return Optional.of(to.name() + " is too far " + (rise().ticks() > 0 ? "below" : "above")
                    + ": melee reaches " + arena.unit().show(arena.rules().meleeHeight()) + " up or down.");
        }
        return between().stopsBlows()
                ? Optional.of("A barrier stands between " + from.name() + " and " + to.name() + ".")
                : Optional.empty();
    }

    /** Whether the second has cover against a shot from the first. */
    public boolean cover() {
        return !to.isAloft()
                && rise().value() < across() / 4 - 1e-9
                && between().lowBarrierNearEnd(arena.rules().coverCells());
    }

    private Sightline between() {
        return new Sightline(arena.floors(), arena.eye(from, near), arena.eye(to, far));
    }
}
