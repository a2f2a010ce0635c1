package highground.importers.foundry;

import highground.board.Board;
import highground.geometry.Meters;
import highground.geometry.Unit;
import highground.importers.ImportReport;
import highground.importers.SourceFile;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.OptionalDouble;

/** What a Foundry scene says that one square measures. */
public record FoundryScale(double distance, String units) {
    /** As at the table, 5 ft are 1.5 m. */
    private static final double FOOT = 0.3;

    private OptionalDouble unit() {
        return switch (units.toLowerCase(Locale.ROOT).replace(".", "")) {
            case "ft", "feet", "foot", "'", "’", "′", "fuß", "fuss", "pi", "pieds", "pies", "pés", "piedi" ->
                OptionalDouble.of(FOOT);
            case "m", "meter", "meters", "metre", "metres", "mètre", "mètres", "metro", "metros", "metri", "м" ->
                OptionalDouble.of(1);
            case "y", "yd", "yds", "yard", "yards" -> OptionalDouble.of(3 * FOOT);
            default -> OptionalDouble.empty();
        };
    }

    /** A height in the scene's units, as meters. An unknown unit is taken for its share of a usual square. */
    public double meters(double length) {
        return length * unit().orElse(distance > 0 ? Board.USUAL_CELL.value() / distance : FOOT);
    }

    Meters cellWidth(ImportReport report) {
        Meters stated = distance > 0 ? Meters.of(meters(distance)) : Board.USUAL_CELL;
        Meters width = Meters.of(Math.clamp(stated.value(), Board.SMALLEST_CELL.value(), Board.LARGEST_CELL.value()));
        if (!width.equals(stated) || (unit().isEmpty() && !units.isEmpty())) {
            report.leftOut("The scale of "
                    + SourceFile.shortened(
                            BigDecimal.valueOf(distance).stripTrailingZeros().toPlainString(), 12) + " "
                    + SourceFile.oneLine(units)
                    + " to a square: here a square is " + Unit.METERS.show(width) + ".");
        }
        return width;
    }
}
