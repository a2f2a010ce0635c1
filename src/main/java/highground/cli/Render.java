package highground.cli;

import highground.combat.Encounter;
import highground.pictures.Picture;
import highground.pictures.UnusablePicture;
import highground.scenario.AnyFile;
import highground.storage.Disk;
import highground.storage.UnusableFile;
import highground.table.views.Views;
import highground.ui.tv.ScreenPicture;
import highground.view.ScreenView;
import highground.view.Viewer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

@Command(name = "render", description = "Draw the whole map and the turn strip as a PNG picture.")
final class Render extends FileCommand {

    @Parameters(paramLabel = "FILE", description = "A map of any kind, a saved encounter, or a scenario to play first.")
    Path file;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT.png",
            description = "The picture to write.")
    Path out;

    @Option(
            names = "--view",
            paramLabel = "gm|player",
            converter = Eyes.class,
            description = "Whose screen to draw; gm by default.")
    Viewer viewer = Viewer.GM;

    @Option(
            names = "--size",
            paramLabel = "WIDTHxHEIGHT",
            converter = Sizes.class,
            description = "In pixels; 1920x1080 by default.")
    Size size = new Size(1920, 1080);

    @Option(
            names = "--floor",
            paramLabel = "N",
            description = "The floor to draw, from 0; by default that of whoever acts.")
    @Nullable
    Integer floor;

    record Size(int width, int height) {}

    static final class Eyes implements ITypeConverter<Viewer> {
        @Override
        public Viewer convert(String text) {
            return switch (text.strip().toLowerCase(Locale.ROOT)) {
                case "gm" -> Viewer.GM;
                case "player", "players" -> Viewer.PLAYERS;
                default -> throw new TypeConversionException("“" + text + "” is neither gm nor player");
            };
        }
    }

    static final class Sizes implements ITypeConverter<Size> {
        private static final Pattern SIZE = Pattern.compile("\\s*([0-9]{1,9})\\s*[xX×]\\s*([0-9]{1,9})\\s*");
        private static final int SHORTEST = 64;
        private static final int LONGEST = 8192;
        private static final long MOST_PIXELS = 7680 * 4320;

        @Override
        public Size convert(String text) {
            Matcher sides = SIZE.matcher(text);
            if (sides.matches()) {
                int width = Integer.parseInt(sides.group(1));
                int height = Integer.parseInt(sides.group(2));
                if (Math.min(width, height) >= SHORTEST
                        && Math.max(width, height) <= LONGEST
                        && (long) width * height <= MOST_PIXELS) {
                    return new Size(width, height);
                }
            }
            throw new TypeConversionException("“" + text + "” is not a size like 1920x1080, with sides from " + SHORTEST
                    + " to " + LONGEST + " and no more pixels than 7680x4320");
        }
    }

    @Override
    void run(AnyFile files) throws UnusableFile {
        checkApart(file, out);
        try {
            Encounter encounter = files.encounter(file);
            ScreenView view = floor == null ? Views.of(encounter, viewer) : Views.of(encounter, viewer, floor);
            byte[] png = ScreenPicture.png(pictures, view, size.width(), size.height());
            Optional<UnusablePicture> undrawn = view.map()
                    .layout()
                    .board()
                    .backdrop()
                    .flatMap(placed -> pictures.picture(placed.picture()))
                    .flatMap(Picture::whyUndrawn);
            if (undrawn.isPresent()) {
                throw new UnusableFile(file, "the picture " + undrawn.get().reason());
            }
            Disk.write(out, stream -> stream.write(png));
        } catch (IOException failure) {
            throw UnusableFile.unwritable(out, failure);
        }
    }
}
