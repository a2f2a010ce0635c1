package highground.combat.edits;

import highground.board.Board;
import highground.board.Enclosure;
import highground.board.Prop;
import highground.combat.Encounter;
import highground.combat.FloorCommand;
import highground.combat.Play;
import highground.forms.Refusal;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.geometry.Meters;
import java.util.stream.Stream;

/**
 * Joins two heights with stairs or a ramp. The stroke may run up or down, and may end on the ledge or just before it.
 * One that is too short for ordinary steps is lengthened at its foot, so that a tap below a ledge is enough.
 *
 * @param kind {@link Prop#STAIRS} or {@link Prop#RAMP}
 */
public record BuildSlope(Cell from, Cell to, Prop kind) implements FloorCommand {
    /** The steps, the way up them, and the ground below and above in half meters. */
    private record Flight(Block steps, Facing up, int low, int high) {
        int length() {
            return up.dx() == 0 ? steps.rows() : steps.columns();
        }

        int ground(int x, int y) {
            int index = up.dx() == 0 ? y - steps.y() : x - steps.x();
            int fromFoot = up.dx() + up.dy() > 0 ? index + 1 : length() - index;
            return low + (int) Math.round((double) (high - low) * fromFoot / (length() + 1));
        }
    }

    @Override
    public void apply(Play play) {
        Board board = play.encounter().board();
        Flight flight = flight(play.encounter());
        Board next = board.withTiles(
                flight.steps(), (x, y) -> board.tile(x, y).withProp(kind).withGround(flight.ground(x, y)));
        BoardEdits.within(
                play,
                next,
                flight.steps(),
                "Built " + MapWords.withArticle(kind) + " from "
                        + play.encounter().unit().show(Meters.of(flight.low() / 2.0)) + " to "
                        + play.encounter().unit().show(Meters.of(flight.high() / 2.0)));
    }

    /** The cells that would become steps. Refuses as building would. */
    public Block steps(Encounter encounter) {
        return flight(encounter).steps();
    }

    private Flight flight(Encounter encounter) {
        Board board = encounter.board();
        Refusal.unless(board.contains(from) || board.contains(to), BoardEdits.OFF_THE_MAP);
        Cell first = board.block().nearest(from);
        Cell last = board.block().nearest(to);
        Block drawn = Block.spanning(first, last);
        Stream<Facing> ways = drawn.columns() > drawn.rows()
                ? Stream.of(Facing.E, Facing.W, Facing.S, Facing.N)
                : Stream.of(Facing.S, Facing.N, Facing.E, Facing.W);
        Flight flight = ways.flatMap(up -> Stream.of(rising(board, drawn, up, last), rising(board, drawn, up, first)))
                .filter(candidate -> candidate.high() > candidate.low())
                .findFirst()
                .orElseThrow(() ->
                        new Refusal("Stairs and ramps join two heights. Raise some ground, then draw up to its edge."));
        int perStep = Math.max(1, (int) (encounter.arena().rules().step().value() * 2));
        int needed = Math.ceilDiv(flight.high() - flight.low(), perStep) - 1;
        while (flight.length() < needed) {
            Facing down = flight.up().opposite();
            Block foot = edge(flight.steps(), down);
            Refusal.unless(
                    foot.cells().stream().allMatch(cell -> hasRoom(board, cell, cell.step(down))),
                    "That rise takes " + needed + " cells of " + MapWords.of(kind)
                            + ", and there is no room for them.");
            flight = new Flight(flight.steps().union(shifted(foot, down)), flight.up(), flight.low(), flight.high());
        }
        return flight;
    }

    /** The flight that the stroke would mean if it rose this way, judged on the line through one of its cells. */
    private static Flight rising(Board board, Block drawn, Facing up, Cell through) {
        Cell foot = edge(drawn, up.opposite()).nearest(through);
        Cell head = edge(drawn, up).nearest(through);
        int low = ground(board, foot);
        int high = ground(board, head);
        if (high != low) {
            // The stroke ends on the landing, which stays as it is.
            return new Flight(drawn.within(shifted(drawn, up.opposite())), up, low, high);
        }
        int beyond = ground(board, head.step(up));
        return beyond > high
                ? new Flight(drawn, up, low, beyond)
                : new Flight(drawn, up, ground(board, foot.step(up.opposite())), high);
    }

    private static boolean hasRoom(Board board, Cell foot, Cell next) {
        return board.contains(next) && board.tile(next).terrain().passable() && !Enclosure.isWalled(board, foot, next);
    }

    private static int ground(Board board, Cell cell) {
        return board.tile(board.block().nearest(cell)).ground();
    }

    private static Block edge(Block block, Facing side) {
        return side.dx() == 0
                ? new Block(block.x(), side.dy() < 0 ? block.y() : block.bottom() - 1, block.columns(), 1)
                : new Block(side.dx() < 0 ? block.x() : block.right() - 1, block.y(), 1, block.rows());
    }

    private static Block shifted(Block block, Facing way) {
        return new Block(block.x() + way.dx(), block.y() + way.dy(), block.columns(), block.rows());
    }
}
