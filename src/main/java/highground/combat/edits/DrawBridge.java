package highground.combat.edits;

import highground.board.Board;
import highground.board.Floor;
import highground.board.Floors;
import highground.board.Layout;
import highground.board.Material;
import highground.board.Tile;
import highground.board.Wall;
import highground.combat.Command;
import highground.combat.Play;
import highground.forms.Refusal;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.Meters;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** Spans what lies between two banks with a deck and its rails, on a floor at the height of the lower bank. */
public record DrawBridge(Cell from, Cell to) implements Command {
    private record Deck(Block cells, boolean eastward, Meters height) {}

    /** The cells that would become the deck. Refuses as building would. */
    public Block deck(Floors floors) {
        return plan(floors).cells();
    }

    private Deck plan(Floors floors) {
        Refusal.unless(floors.contains(from) && floors.contains(to), BoardEdits.OFF_THE_MAP);
        Block drawn = Block.spanning(from, to);
        boolean eastward = drawn.columns() >= drawn.rows();
        Block between = eastward
                ? new Block(drawn.x() + 1, drawn.y(), drawn.columns() - 2, drawn.rows())
                : new Block(drawn.x(), drawn.y() + 1, drawn.columns(), drawn.rows() - 2);
        Refusal.unless(
                !between.isEmpty()
                        && floors.tile(from).terrain().passable()
                        && floors.tile(to).terrain().passable(),
                "Drag from one bank to the other.");
        Meters height = Collections.min(List.of(floors.height(from), floors.height(to)));
        Block gap = between.cells().stream()
                .filter(column -> isGap(floors, column, height))
                .map(column -> Block.square(column, 1))
                .reduce(Block.EMPTY, Block::union);
        Refusal.unless(
                !gap.isEmpty(), "There is nothing to bridge there. Drag across a pit, water, air or lower ground.");
        return new Deck(gap, eastward, height);
    }

    private boolean isGap(Floors floors, Cell column, Meters height) {
        Cell below = floors.seenFrom(from.floor(), column);
        return floors.tile(below).terrain().isHole()
                || floors.tile(below).material() == Material.WATER
                || !height.atMost(floors.height(below));
    }

    /** The floor that it goes on, which may be yet to come. Where nobody could pass beneath, it is the banks' own. */
    public int floor(Floors floors) {
        Deck deck = plan(floors);
        boolean roomBeneath = deck.cells().cells().stream()
                .map(column -> column.on(from.floor()))
                .anyMatch(cell -> floors.tile(cell).terrain().passable()
                        && floors.height(cell).plus(Meters.of(1.5)).atMost(deck.height()));
        return !roomBeneath
                ? from.floor()
                : floors.above(from.floor()).stream()
                        .filter(each -> floors.get(each).base().equals(deck.height()))
                        .findFirst()
                        .orElse(floors.count());
    }

    @Override
    public void apply(Play play) {
        Floors floors = play.encounter().floors();
        Deck deck = plan(floors);
        int number = floor(floors);
        if (!floors.has(number)) {
            floors = FloorEdits.plus(floors, "Bridge", deck.height(), Layout.of(FloorEdits.air(floors)));
        }
        Floor floor = floors.get(number);
        Tile plank = Tile.of(Material.WOOD).withGround((int)
                Math.round(2 * deck.height().minus(floor.base()).value()));
        List<Wall> rails = DrawRoom.sides(deck.cells()).stream()
                .filter(side -> (side.from().y() == side.to().y()) == deck.eastward())
                .map(side -> new Wall(side, Wall.Kind.LOW))
                .toList();
        Board built = WallLines.rebuilt(floor.board().withTiles(deck.cells(), (_, _) -> plank), Map.of(), rails);
        play.set(play.encounter().withFloors(floors.with(number, built)));
        play.edited("Built a bridge");
    }
}
