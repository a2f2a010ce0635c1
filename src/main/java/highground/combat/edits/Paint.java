package highground.combat.edits;

import highground.board.Board;
import highground.board.Tile;
import highground.combat.FloorCommand;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.forms.Refusal;
import highground.geometry.CellSet;
import java.util.List;

/** Changes the tiles of an area. What would block a cell goes round whoever stands there. */
public record Paint(Area area, TileChange coat) implements FloorCommand {
    @Override
    public void apply(Play play) {
        Board board = play.encounter().board();
        CellSet cells = area.on(board);
        Refusal.unless(!cells.isEmpty(), BoardEdits.OFF_THE_MAP);
        List<Figure> spared = play.encounter().figures().stream()
                .filter(figure -> !figure.isAloft())
                .filter(figure -> figure.block().cells().stream()
                        .anyMatch(cell -> cells.contains(cell) && blocks(board.tile(cell))))
                .toList();
        CellSet taken = CellSet.of(spared.stream()
                .flatMap(figure -> figure.block().cells().stream())
                .toList());
        Board next = board.withTiles(
                cells.block(),
                (x, y) -> cells.contains(x, y) && !taken.contains(x, y) ? coat.on(board.tile(x, y)) : board.tile(x, y));
        if (!spared.isEmpty() && next.equals(board)) {
            throw new Refusal(spared.getFirst().name() + " stands there.");
        }
        BoardEdits.within(
                play, next, cells.block(), coat.caption(play.encounter().unit()));
    }

    private boolean blocks(Tile tile) {
        return tile.terrain().passable() && !coat.on(tile).terrain().passable();
    }
}
