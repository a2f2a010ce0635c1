package highground.importers.picture;

import highground.board.Board;
import highground.board.Layout;
import highground.importers.ImportReport;
import highground.importers.OpenedMap;
import highground.importers.SceneChoices;
import highground.importers.SourceFile;
import highground.importers.picture.GridGuess.Basis;
import highground.pictures.PictureStore;
import highground.pictures.Pixels;
import highground.pictures.Progress;
import highground.pictures.Thumbnail;
import highground.pictures.collage.Collage;
import highground.pictures.collage.Layer;
import highground.pictures.decoding.PictureHeader;
import java.awt.geom.AffineTransform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Opens a picture as a map, under a grid that is guessed from its name or else its size. */
public final class PlainPicture {
    /** Looks ahead, so that "30x20x70" gives both of its pairs. */
    private static final Pattern PAIR = Pattern.compile("(?<!\\d)(?=(\\d{1,5})[\\s_]*[xX×][\\s_]*(\\d{1,5})(?!\\d))");

    private static final Pattern WIDTH = Pattern.compile("\\[\\s*(\\d{1,3})\\s*]");
    private static final Pattern DENSITY =
            Pattern.compile("(?i)(?<![\\dx×])(\\d{2,3})[\\s_-]*(?:ppi|dpi|ppg|pps|px)(?![a-z])");
    private static final List<Integer> COMMON_SQUARES = List.of(70, 100, 140, 150, 200, 72, 128, 256, 300, 50, 64);
    private static final double SMALLEST_SQUARE = 16;
    private static final double LARGEST_SQUARE = 1_000;
    private static final double AGREEMENT = 0.02;

    private static final int LARGEST_DRAWING = 40_000_000;

    private PlainPicture() {}

    public static OpenedMap open(SourceFile source) throws IOException {
        return open(source, taken(source.file(), source.pictures()), new ImportReport("Picture"), SceneChoices.NONE);
    }

    /** Line art on a clear ground is put on paper, since the screens are black behind it. */
    static PictureStore.Stored taken(Path file, PictureStore pictures) throws IOException {
        PictureHeader header = PictureStore.uprightHeader(file);
        if (!isInkOnClear(file, header)) {
            return pictures.take(file);
        }
        Layer all = new Layer(
                file, header, AffineTransform.getScaleInstance(header.width(), header.height()), 1, Layer.UNTINTED);
        return new Collage(header.width(), header.height(), Pixels.PAPER, List.of(all))
                .paintedInto(pictures)
                .picture();
    }

    private static boolean isInkOnClear(Path file, PictureHeader header) {
        long pixels = (long) header.width() * header.height();
        try {
            // Line art packs well. A painting does not, and would take seconds to decode.
            return pixels <= LARGEST_DRAWING
                    && Files.size(file) < pixels
                    && header.format().hasAlpha(file)
                    && Thumbnail.of(file, 400, Progress.current()::isCancelled).isInkOnClear();
        } catch (IOException _) {
            // The GM is told when it is drawn.
            return false;
        }
    }

    static OpenedMap open(SourceFile source, PictureStore.Stored picture, ImportReport report, SceneChoices pages) {
        int width = picture.header().width();
        int height = picture.header().height();
        GridGuess guess = guess(source.baseName(), width, height);
        report.guessedGrid(guess);
        Board board = report.ground(guess.grid().frame(width, height), Optional.of(picture), "");
        return report.on(source.encounter("", Layout.of(board)), pages, SceneChoices.NONE);
    }

    static GridGuess guess(String name, int width, int height) {
        // In order of trust: columns by rows, pixels to a square, rows by columns, a size in feet, and a width.
        return fromPairs(name, width, height, false, 1)
                .or(() -> fromDensity(name, width, height))
                .or(() -> fromPairs(name, width, height, true, 1))
                .or(() -> fromPairs(name, width, height, false, 5))
                .or(() -> fromWidth(name, width, height))
                .orElseGet(() -> new GridGuess(
                        PictureGrid.of(fromSize(width, height)),
                        Basis.SIZE,
                        "The file’s name gives no grid, so this is a guess from the picture’s size."));
    }

    private static Optional<GridGuess> fromPairs(String name, int width, int height, boolean turned, int perSquare) {
        for (Matcher pair = PAIR.matcher(name); pair.find(); ) {
            double columns = Double.parseDouble(pair.group(turned ? 2 : 1)) / perSquare;
            double rows = Double.parseDouble(pair.group(turned ? 1 : 2)) / perSquare;
            double across = width / columns;
            double down = height / rows;
            if (columns % 1 == 0
                    && rows % 1 == 0
                    && Math.min(columns, rows) >= 2
                    && Math.max(columns, rows) <= Board.MAX_SIDE
                    && believable(across, width, height)
                    && Math.abs(across / down - 1) <= AGREEMENT) {
                return Optional.of(named(
                        new PictureGrid(across, down, 0, 0), Basis.NAMED_COUNT, pair.group(1) + " × " + pair.group(2)));
            }
        }
        return Optional.empty();
    }

    private static Optional<GridGuess> fromDensity(String name, int width, int height) {
        return DENSITY.matcher(name)
                .results()
                .filter(found -> believable(Integer.parseInt(found.group(1)), width, height))
                .map(found ->
                        named(PictureGrid.of(Integer.parseInt(found.group(1))), Basis.NAMED_PIXELS, found.group()))
                .findFirst();
    }

    private static Optional<GridGuess> fromWidth(String name, int width, int height) {
        return WIDTH.matcher(name)
                .results()
                .map(found -> named(
                        PictureGrid.of(width / Double.parseDouble(found.group(1))), Basis.NAMED_COUNT, found.group()))
                .filter(guess -> believable(guess.grid().across(), width, height))
                .findFirst();
    }

    private static GridGuess named(PictureGrid grid, Basis basis, String words) {
        return new GridGuess(grid, basis, "Guessed from “" + words + "” in the file’s name.");
    }

    private static boolean believable(double square, int width, int height) {
        return square >= SMALLEST_SQUARE
                && square <= LARGEST_SQUARE
                && square * 2 <= Math.min(width, height)
                && Math.max(width, height) / square <= Board.MAX_SIDE;
    }

    private static double fromSize(int width, int height) {
        int longest = Math.max(width, height);
        return COMMON_SQUARES.stream()
                .filter(square ->
                        width % square == 0 && height % square == 0 && longest / square >= 8 && longest / square <= 80)
                .mapToDouble(square -> square)
                .findFirst()
                .orElse(longest / (double) Math.clamp(Math.round(longest / 70.0), 10, 60));
    }
}
