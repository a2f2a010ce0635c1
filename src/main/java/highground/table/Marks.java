package highground.table;

import highground.board.Mark;
import highground.combat.Encounter;
import highground.combat.Figure;
import highground.combat.Position;
import highground.combat.Profile;
import highground.combat.Side;
import highground.forms.Values;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.Meters;
import highground.geometry.Point;
import highground.geometry.Segment;
import highground.movement.Reach;
import highground.movement.Walker;
import highground.view.MarkView;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Measures rulers and templates, and finds whom they cover. */
public final class Marks {
    /** Half the opening of a cone that is as wide as it is long. */
    private static final double CONE = Math.atan(0.5);

    private static final double EDGE = 1e-6;
    private static final int NAMES_SHOWN = 4;

    private Marks() {}

    public static MarkView view(Encounter encounter, Mark mark) {
        Segment axis = new Segment(mark.points().getFirst(), mark.points().getLast());
        double heading = Math.atan2(
                axis.to().y() - axis.from().y(), axis.to().x() - axis.from().x());
        Predicate<Point> inRadius = point -> axis.from().distanceTo(point) <= axis.length() + EDGE;
        return switch (mark.shape()) {
            case FREEHAND -> new MarkView(mark.points(), false, "", axis.to(), List.of());
            case RULER ->
                new MarkView(List.of(axis.from(), axis.to()), false, ruler(encounter, axis), axis.at(0.5), List.of());
            case CIRCLE -> area(encounter, axis, arc(axis, heading, Math.PI), inRadius);
            case CONE ->
                area(
                        encounter,
                        axis,
                        Stream.concat(Stream.of(axis.from()), arc(axis, heading, CONE).stream())
                                .toList(),
                        inRadius.and(point -> axis.along(point) > EDGE
                                && Math.abs(axis.offset(point))
                                        <= Math.tan(CONE) * axis.along(point) * axis.length() * axis.length() + EDGE));
            case LINE ->
                area(
                        encounter,
                        axis,
                        strip(axis, heading),
                        point -> axis.along(point) > EDGE
                                && axis.along(point) <= 1 + EDGE
                                && axis.distanceTo(point) <= 0.5 + EDGE);
        };
    }

    /** Range as B9 has it, and the way on foot where that is another length. */
    private static String ruler(Encounter encounter, Segment axis) {
        Block map = encounter.board().block();
        Profile anyone = Profile.of("", Side.NEUTRAL, Values.NONE);
        Cell from = map.nearest(axis.from().cell());
        Cell to = map.nearest(axis.to().cell());
        Position position =
                new Position(encounter.arena(), Figure.of("to", anyone, to), Figure.of("from", anyone, from));
        String range = position.range().toString();
        Meters rise = position.rise();
        String height = rise.ticks() == 0
                ? ""
                : " · " + new Meters(Math.abs(rise.ticks())) + (rise.ticks() > 0 ? " up" : " down");
        String onFoot = Reach.route(new Walker(encounter.arena().steps(1), true, List.of()), from, to)
                .map(route -> route.cost().toString())
                .filter(length -> !length.equals(range))
                .map(length -> " · " + length + " on foot")
                .orElse("");
        return range + height + onFoot;
    }

    private static MarkView area(Encounter encounter, Segment axis, List<Point> outline, Predicate<Point> covers) {
        List<Figure> covered = encounter.figures().stream()
                .filter(figure ->
                        figure.block().cells().stream().map(Cell::center).anyMatch(covers))
                .toList();
        String names = covered.stream().limit(NAMES_SHOWN).map(Figure::name).collect(Collectors.joining(", "))
                + (covered.size() > NAMES_SHOWN ? " and " + (covered.size() - NAMES_SHOWN) + " more" : "");
        String label = encounter.board().cellWidth().times(axis.length()) + (covered.isEmpty() ? "" : " · " + names);
        return new MarkView(
                outline,
                true,
                label,
                axis.to(),
                covered.stream().map(Figure::id).toList());
    }

    private static List<Point> arc(Segment axis, double heading, double halfAngle) {
        int pieces = (int) Math.ceil(halfAngle * 24);
        return IntStream.rangeClosed(0, pieces)
                .mapToDouble(i -> heading - halfAngle + 2 * halfAngle * i / pieces)
                .mapToObj(angle -> axis.from().plus(Math.cos(angle) * axis.length(), Math.sin(angle) * axis.length()))
                .toList();
    }

    private static List<Point> strip(Segment axis, double heading) {
        double dx = -Math.sin(heading) / 2;
        double dy = Math.cos(heading) / 2;
        return List.of(
                axis.from().plus(dx, dy),
                axis.to().plus(dx, dy),
                axis.to().plus(-dx, -dy),
                axis.from().plus(-dx, -dy));
    }
}
