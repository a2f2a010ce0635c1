package highground.combat.edits;

import highground.board.Board;
import highground.board.Enclosure;
import highground.board.Prop;
import highground.board.Tile;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Point;
import highground.geometry.Segment;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** The cells that one stroke takes in. */
public sealed interface Area {
    /** Only cells of the board. */
    CellSet on(Board board);

    /**
     * The cells under a finger's path.
     *
     * @param width in cells; odd, so that the finger is in the middle
     */
    record Brush(List<Point> path, int width) implements Area {
        public Brush {
            path = List.copyOf(path);
        }

        public static Brush at(Cell cell) {
            return new Brush(List.of(cell.center()), 1);
        }

        /** A tap is one leg of no length. */
        List<Segment> legs() {
            return IntStream.range(0, Math.max(1, path.size() - 1))
                    .mapToObj(i -> new Segment(path.get(i), path.get(Math.min(i + 1, path.size() - 1))))
                    .toList();
        }

        @Override
        public CellSet on(Board board) {
            Set<Cell> middles = new HashSet<>();
            for (Segment leg : legs()) {
                int samples = 1 + (int) (leg.length() * 4);
                for (int i = 0; i <= samples; i++) {
                    middles.add(leg.at((double) i / samples).cell());
                }
            }
            Set<Cell> cells = new HashSet<>();
            for (Cell middle : middles) {
                for (Cell cell : Block.square(middle, 1)
                        .grown(width / 2)
                        .within(board.block())
                        .cells()) {
                    if (cell.center().distanceTo(middle.center()) <= width / 2.0) {
                        cells.add(cell);
                    }
                }
            }
            return CellSet.of(cells);
        }
    }

    record Rectangle(Block block) implements Area {
        @Override
        public CellSet on(Board board) {
            return CellSet.of(block.within(board.block()));
        }
    }

    record Cells(CellSet cells) implements Area {
        @Override
        public CellSet on(Board board) {
            return cells.within(board.block());
        }
    }

    /** The stretch of like ground round a cell. Any wall or door bounds it; props do not. */
    record Fill(Cell from) implements Area {

        @Override
        public CellSet on(Board board) {
            if (!board.contains(from)) {
                return CellSet.NONE;
            }
            Tile like = bare(board.tile(from));
            return Enclosure.flood(
                    board, List.of(from), (x, y) -> bare(board.tile(x, y)).equals(like));
        }

        private static Tile bare(Tile tile) {
            return tile.prop() == Prop.NONE ? tile : tile.withProp(Prop.NONE);
        }
    }
}
