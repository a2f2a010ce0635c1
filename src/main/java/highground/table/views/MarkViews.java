package highground.table.views;

import highground.board.Mark;
import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.combat.space.AreaEffect;
import highground.combat.space.Position;
import highground.forms.Phrases;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.Meters;
import highground.geometry.Segment;
import highground.geometry.Template;
import highground.movement.Reach;
import highground.movement.Walker;
import highground.table.Table;
import highground.view.Viewer;
import highground.view.map.MarkView;
import java.util.List;

/** Measures rulers and templates, and finds whom they cover. */
public final class MarkViews {

    private static final int NAMES_SHOWN = 4;

    private MarkViews() {}

    public static MarkView view(Encounter encounter, Mark mark) {
        Segment axis = new Segment(mark.points().getFirst(), mark.points().getLast());
        return switch (mark.shape()) {
            case FREEHAND -> new MarkView(mark.points(), false, "", axis.to(), List.of());
            case RULER ->
                new MarkView(
                        List.of(axis.from(), axis.to()),
                        false,
                        ruler(encounter, mark.floor(), axis),
                        axis.at(0.5),
                        List.of());
            case CIRCLE -> area(encounter, mark.floor(), new Template(Template.Shape.CIRCLE, axis));
            case CONE -> area(encounter, mark.floor(), new Template(Template.Shape.CONE, axis));
            case LINE -> area(encounter, mark.floor(), new Template(Template.Shape.LINE, axis));
        };
    }

    /**
     * Whether a mark of the GM's could show the players where someone unseen is. A ruler could with either end, and
     * so it shows only between two figures that they see.
     */
    public static boolean wouldTellSecret(Table table, Mark mark) {
        Encounter known = table.seenBy(Viewer.PLAYERS);
        Cell from = mark.points().getFirst().cell();
        return switch (mark.shape()) {
            case FREEHAND -> false;
            case RULER ->
                !hasFigure(known, from)
                        || !hasFigure(known, mark.points().getLast().cell());
            case CIRCLE, CONE, LINE -> hasFigure(table.truth(), from) && !hasFigure(known, from);
        };
    }

    private static boolean hasFigure(Encounter encounter, Cell column) {
        return encounter.figures().stream().anyMatch(figure -> figure.block().contains(column));
    }

    /** Range as B9 has it, and the way on foot where that is another length. */
    private static String ruler(Encounter encounter, int floor, Segment axis) {
        Block map = encounter.board().block();

        Cell from = encounter.floors().seenFrom(floor, map.nearest(axis.from().cell()));
        Cell to = encounter.floors().seenFrom(floor, map.nearest(axis.to().cell()));
        Position position = encounter.position(AreaEffect.someoneAt(to), AreaEffect.someoneAt(from));
        String range = encounter.unit().show(position.range());
        Meters rise = position.rise();
        String height = rise.ticks() == 0
                ? ""
                : " · " + encounter.unit().show(new Meters(Math.abs(rise.ticks())))
                        + (rise.ticks() > 0 ? " up" : " down");
        String onFoot = Reach.route(new Walker(encounter.arena().steps(1), true, List.of()), from, to)
                .map(route -> encounter.unit().show(route.cost()))
                .filter(length -> !length.equals(range))
                .map(length -> " · " + length + " on foot")
                .orElse("");
        return range + height + onFoot;
    }

    private static MarkView area(Encounter encounter, int floor, Template template) {
        Segment axis = template.axis();
        List<Figure> covered = encounter.figures().stream()
                .filter(figure -> FloorViews.isPlain(encounter.floors(), floor, figure))
                .filter(figure ->
                        figure.block().cells().stream().map(Cell::center).anyMatch(template::covers))
                .toList();
        String names = Phrases.list(covered.stream().map(Figure::name).toList(), NAMES_SHOWN);
        String label = encounter.unit().show(encounter.board().cellWidth().times(axis.length()))
                + (covered.isEmpty() ? "" : " · " + names);
        return new MarkView(
                template.outline(),
                true,
                label,
                axis.to(),
                covered.stream().map(Figure::id).toList());
    }
}
