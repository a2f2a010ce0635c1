package highground.geometry;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** How lengths are shown (U1, U2). They are stored in meters whatever it is. */
public enum Unit {
    METERS("m", 1, 1),
    /** 5 ft are 1.5 m exactly, so that a square is both. */
    FEET("ft", 0.3, 0);

    private static final Pattern LENGTH = Pattern.compile("(\\d+(?:\\.\\d+)?) m\\b");

    private final String symbol;
    private final double meters;
    private final int decimals;

    Unit(String symbol, double meters, int decimals) {
        this.symbol = symbol;
        this.meters = meters;
        this.decimals = decimals;
    }

    public static Optional<Unit> withSymbol(String symbol) {
        return Stream.of(values()).filter(unit -> unit.symbol.equals(symbol)).findFirst();
    }

    public String symbol() {
        return symbol;
    }

    public Meters of(double amount) {
        return Meters.of(amount * meters);
    }

    /** To a tenth of a meter, or to a foot. */
    public BigDecimal count(Meters length) {
        return BigDecimal.valueOf(length.ticks())
                .divide(BigDecimal.valueOf(of(1).ticks()), decimals, RoundingMode.HALF_UP)
                .stripTrailingZeros();
    }

    /** Without the unit: "12", "19.2". */
    public String number(Meters length) {
        return count(length).toPlainString();
    }

    public String show(Meters length) {
        return number(length) + " " + symbol;
    }

    /** For a sentence of ours that was written before the campaign was known, such as an import's report. */
    public String reword(String inMeters) {
        return LENGTH.matcher(inMeters).replaceAll(found -> show(Meters.of(Double.parseDouble(found.group(1)))));
    }
}
