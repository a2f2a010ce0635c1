package highground.combat.space;

import highground.combat.Arena;
import highground.combat.figure.Figure;
import highground.combat.figure.Profile;
import highground.combat.figure.Side;
import highground.forms.Values;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Meters;
import highground.geometry.Point;
import highground.geometry.Segment;
import highground.geometry.Template;

/** An area laid on the map. It reaches whoever is inside it and has a line of sight to its origin (C35). */
public final class AreaEffect {
    private final Arena arena;
    private final Template template;
    private final Figure origin;
    private final Meters length;
    private final Block near;

    /** A circle spreads from the cell where it lands, and a cone or a line from the caster. */
    public AreaEffect(Arena arena, Figure caster, Template template, Cell at) {
        this.arena = arena;
        this.template = template;
        origin = template.shape().isDirected() ? caster : someoneAt(at);
        length = arena.layout().board().cellWidth().times(template.axis().length());
        near = Block.square(template.axis().from().cell(), 1)
                .grown((int) template.axis().length() + 2);
    }

    /** A circle lies round the cell. A cone or a line points at it, which must not be one of the caster's own. */
    public static Template aimed(Arena arena, Figure caster, Template.Shape shape, Meters length, Cell at) {
        double cells = length.value() / arena.layout().board().cellWidth().value();
        if (shape == Template.Shape.CIRCLE) {
            return new Template(shape, new Segment(at.center(), at.center().plus(cells, 0)));
        }
        if (shape == Template.Shape.SQUARE) {
            long side = Math.max(1, Math.round(cells));
            Point center = side % 2 == 1 ? at.center() : at.center().plus(-0.5, -0.5);
            return new Template(shape, new Segment(center, center.plus(side / 2.0, 0)));
        }
        Segment toward = Segment.between(caster.block().nearest(at), at);
        return new Template(shape, new Segment(toward.from(), toward.at(cells / toward.length())));
    }

    /** Stands for a bare cell, so that range and sight to it are judged as they are to a figure. */
    public static Figure someoneAt(Cell cell) {
        return Figure.of("", Profile.of("That place", Side.NEUTRAL, Values.NONE), cell);
    }

    public boolean reaches(Figure figure) {
        if (!near.overlaps(figure.block())
                || figure.block().cells().stream().map(Cell::center).noneMatch(template::covers)) {
            return false;
        }
        Position position = new Position(arena, origin, figure);
        boolean within = template.shape() == Template.Shape.SQUARE
                ? position.squares() <= template.axis().length() + 1e-6
                : position.range().atMost(length);
        return position.together() || (within && position.inSight());
    }

    /** The columns in which someone standing would be reached, on the surface that shows from a floor. */
    public CellSet cells(int shown) {
        return CellSet.where(
                template.block().within(arena.layout().board().block()),
                (x, y) -> reaches(someoneAt(arena.floors().seenFrom(shown, new Cell(x, y)))));
    }
}
