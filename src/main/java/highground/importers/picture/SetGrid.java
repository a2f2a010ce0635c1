package highground.importers.picture;

import highground.board.Backdrop;
import highground.board.Board;
import highground.board.Doors;
import highground.board.Mark;
import highground.board.Wall;
import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.Play;
import highground.combat.seen.Fog;
import highground.forms.Refusal;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Point;
import highground.geometry.Segment;
import highground.importers.ImportReport;
import highground.importers.PicturePlacement;
import highground.importers.WallCleanup;
import java.util.function.UnaryOperator;

/** Lays another grid over the picture. Whatever was painted or drawn stays where it is on the art. */
public record SetGrid(PictureGrid grid) implements Command {
    @Override
    public void apply(Play play) {
        Encounter encounter = play.encounter();
        Board old = encounter.board();
        Backdrop picture = old.backdrop().orElseThrow(() -> new Refusal("This map has no picture to lay a grid over."));
        Refusal.unless(encounter.figures().isEmpty(), "Take the figures off the map before changing its grid.");
        Refusal.unless(
                encounter.arena().isFlat(),
                "The grid cannot be changed on a map with several floors, or with stairs between cells.");
        PicturePlacement frame = grid.frame(picture.pixelWidth(), picture.pixelHeight());
        Backdrop moved = new Backdrop(
                picture.picture(),
                picture.pixelWidth(),
                picture.pixelHeight(),
                frame.corner(),
                frame.width(),
                frame.height(),
                picture.wallLines());
        PictureGrid before = PictureGrid.of(picture);
        PictureGrid after = PictureGrid.of(moved);
        UnaryOperator<Point> forth = point -> after.inSquares(before.inPixels(point));

        Board board = Board.of(
                        frame.columns(),
                        frame.rows(),
                        (x, y) -> old.tile(nearest(before.inSquares(after.inPixels(new Cell(x, y).center())), old)))
                .withCellWidth(old.cellWidth())
                .withDaylight(old.daylight())
                .withLighting(old.lighting()
                        .withLamps(old.lighting().lamps().stream()
                                .map(lamp -> lamp.withAt(forth.apply(lamp.at())))
                                .toList()))
                .withBackdrop(moved);
        WallCleanup plan = new WallCleanup(board);
        for (Wall wall : old.walls()) {
            Segment line = new Segment(
                    forth.apply(wall.line().from()), forth.apply(wall.line().to()));
            if (wall.isDoor()) {
                plan.doorway(line, wall.kind(), encounter.layout().doors().state(wall.line()));
            } else {
                plan.wall(line, wall.kind());
            }
        }
        play.set(encounter
                .withLayout(plan.layout(new ImportReport("")))
                .withLandmarks(encounter.landmarks().stream()
                        .map(mark -> mark.withAt(nearest(forth.apply(mark.at().center()), board)))
                        .toList())
                .withMarks(encounter.marks().stream()
                        .map(mark -> new Mark(
                                mark.shape(), mark.points().stream().map(forth).toList()))
                        .toList())
                .withFog(new Fog(encounter.fog().mode(), CellSet.NONE, Doors.CLOSED)));
        play.edited("The grid is now " + board.columns() + " × " + board.rows());
    }

    private static Cell nearest(Point point, Board board) {
        return new Cell(
                Math.clamp(point.cell().x(), 0, board.columns() - 1),
                Math.clamp(point.cell().y(), 0, board.rows() - 1));
    }
}
