package highground.pictures.grid;

import highground.pictures.grid.LineProfile.Match;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the grid in a picture by trying every size of square with every pen. Of those that beat chance both across and
 * down, it takes the one that shows in most of the picture: a printed grid runs over everything, and floor tiles do not.
 */
final class GridSearch {
    /** In places. Anything finer is a texture, or a JPEG's blocks. */
    private static final int SMALLEST_SQUARE = 12;
    /** In pixels. Below this, fainter lines between bold ones are taken for floor tiles. */
    private static final int SMALL_SQUARE = 45;

    private static final int FEWEST_SQUARES = 3;
    /** In standard deviations. Among so many combs, art without a grid reaches 7 by chance. */
    private static final double SURE = 8;
    /** Enough for lines that show all over the picture, as a map of few squares has too few to be surer. */
    private static final double LIKELY = 6;

    private static final double ALL_OVER = 0.7;
    private static final double PATCHY = 0.5;
    /** How far from square a stretched picture's squares may be. */
    private static final double STRETCH = 0.02;
    /**
     * Every second line of a grid shows as well as all of them, so more lines must count for something. With this power,
     * a square is halved if the lines between show about three quarters as widely as its own.
     */
    private static final double FINER = 0.2;

    /** The spread that one line can owe to luck. The fewer its lines, the more easily a comb picks out good ones. */
    private static final double LUCK = 0.3;

    /** A row of hexagons or of isometric diamonds repeats at √3 times the other side's period, times one of these. */
    private static final double[] HEXAGONAL = {1 / 4.0, 1 / 2.0, 1, 2, 1 / 3.0, 2 / 3.0, 4 / 3.0, 1 / 6.0};

    private final LineSmear lineSmear;
    private final LineStyle style;
    private final LineProfile upright;
    private final LineProfile level;

    private record Candidate(GridSearch search, LineSpacing across, LineSpacing down, double spread) {
        double merit() {
            double lines = Math.sqrt((double) search.upright.length() * search.level.length()) / across.period();
            return (spread - LUCK / Math.sqrt(lines)) * Math.pow(lines, FINER);
        }
    }

    private GridSearch(LineSmear lineSmear, LineStyle style) {
        this.lineSmear = lineSmear;
        this.style = style;
        upright = new LineProfile(lineSmear.upright(), style);
        level = new LineProfile(lineSmear.level(), style);
    }

    static Optional<DetectedGrid> in(LineSmear lineSmear) {
        if (Math.min(lineSmear.upright().length, lineSmear.level().length) < LineProfile.BANDS
                || lineSmear.slopes().mostlySlant()) {
            return Optional.empty();
        }
        return LineStyle.ALL.stream()
                .flatMap(style -> new GridSearch(lineSmear, style).best().stream())
                .max(Comparator.comparingDouble(Candidate::merit))
                .filter(best -> !best.search.findsHexagons())
                .map(best -> best.search.ruling(best));
    }

    private double[] periods() {
        // From one period to the next, the farthest line moves by less than the pen's width.
        double step = 1 + (0.3 + 0.4 * (style.reach() + style.wobble())) / Math.max(upright.length(), level.length());
        double largest = Math.min(upright.length(), level.length()) / (double) FEWEST_SQUARES;
        return DoubleStream.iterate(
                        Math.max(SMALLEST_SQUARE, style.closest()),
                        period -> period <= largest,
                        period -> period * step)
                .toArray();
    }

    private Optional<Candidate> best() {
        List<Match> downs = peaks(level, periods());
        return peaks(upright, periods()).stream()
                .flatMap(across -> downs.stream().flatMap(down -> paired(across, down)))
                .sorted(Comparator.comparingDouble(Candidate::merit).reversed())
                .filter(candidate -> !isPartOfFiner(candidate) && !isPlanks(candidate))
                .findFirst();
    }

    /** The combs that beat chance, and all others of nearly their period. */
    private static List<Match> peaks(LineProfile profile, double[] periods) {
        List<Match> peaks = new ArrayList<>();
        for (Match match : DoubleStream.of(periods)
                .mapToObj(profile::match)
                .filter(match -> match.sureness() >= LIKELY)
                .sorted(Comparator.comparingDouble(Match::sureness).reversed())
                .toList()) {
            if (peaks.stream().allMatch(peak -> apart(peak, match) > STRETCH / 4)) {
                peaks.add(match);
            }
        }
        return peaks;
    }

    /** By the surest comb of each side. Some of their lines always fall nearly square, and would pass for a grid. */
    private boolean findsHexagons() {
        double ratio = peaks(upright, periods()).getFirst().comb().period()
                / peaks(level, periods()).getFirst().comb().period()
                / Math.sqrt(3);
        return DoubleStream.of(HEXAGONAL).anyMatch(factor -> Math.abs(ratio / factor - 1) < STRETCH / 2);
    }

    private static double apart(Match one, Match other) {
        return Math.abs(one.comb().period() / other.comb().period() - 1);
    }

    private Stream<Candidate> paired(Match across, Match down) {
        if (apart(across, down) > STRETCH) {
            return Stream.empty();
        }
        return Stream.of(candidate(across.comb(), down.comb()))
                .filter(pair -> Math.min(across.sureness(), down.sureness()) >= SURE || pair.spread >= ALL_OVER);
    }

    private Candidate candidate(LineSpacing across, LineSpacing down) {
        return new Candidate(this, across, down, Math.sqrt(upright.spread(across) * level.spread(down)));
    }

    /** Whether these are only some of the lines of a pattern that is itself too fine to be a grid. */
    private boolean isPartOfFiner(Candidate coarse) {
        double period = coarse.across.period();
        return IntStream.rangeClosed(2, (int) (period / 2))
                .filter(parts -> period / parts < Math.max(SMALLEST_SQUARE, style.closest()))
                .mapToObj(parts -> candidate(coarse.across.divided(parts), coarse.down.divided(parts)))
                .anyMatch(finer -> finer.merit() > coarse.merit()
                        || (coarse.spread < PATCHY && confidence(finer) > confidence(coarse)));
    }

    private double confidence(Candidate lines) {
        return upright.match(lines.across.period()).sureness()
                + level.match(lines.down.period()).sureness();
    }

    /** Whether just as good lines lie between them, as on a floor of boards whose art repeats. */
    private boolean isPlanks(Candidate lines) {
        return lines.spread < ALL_OVER && (divides(upright, lines.across) || divides(level, lines.down));
    }

    private static boolean divides(LineProfile profile, LineSpacing comb) {
        return IntStream.rangeClosed(3, 8)
                .anyMatch(parts -> profile.spread(comb.divided(parts)) > 0.8 * profile.spread(comb));
    }

    private DetectedGrid ruling(Candidate best) {
        Candidate fitted = new Candidate(this, upright.fitted(best.across), level.fitted(best.down), best.spread);
        int shrink = lineSmear.shrink();
        Candidate grid = fitted.across.period() * shrink < SMALL_SQUARE && fitted.spread >= PATCHY
                ? bold(fitted).orElse(fitted)
                : fitted;
        return new DetectedGrid(
                grid.across.period() * shrink,
                grid.down.period() * shrink,
                (grid.across.first() + 0.5) * shrink,
                (grid.down.first() + 0.5) * shrink,
                grid.spread >= ALL_OVER);
    }

    private Optional<Candidate> bold(Candidate all) {
        BoldLines columns = new BoldLines(lineSmear.upright(), style);
        BoldLines rows = new BoldLines(lineSmear.level(), style);
        return Stream.of(2, 3)
                .flatMap(every -> columns
                        .among(all.across, every)
                        .flatMap(across -> rows.among(all.down, every).map(down -> candidate(across, down)))
                        .stream())
                .findFirst();
    }
}
