package highground.web;

import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.Collectors;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.IkonHandler;

/** The app's own icons, one at a time, since their whole font is ten times the size of the page. */
final class IconOutlines {
    private static final int BOX = 240;

    private final List<IkonHandler> packs = ServiceLoader.load(IkonHandler.class).stream()
            .map(ServiceLoader.Provider::get)
            .toList();
    private @Nullable TrueTypeFont font;

    /** As SVG path data, in a square of {@link #BOX}. */
    synchronized String outline(String name) {
        IkonHandler pack = packs.stream()
                .filter(each -> name.startsWith("mdi2") && each.supports(name))
                .findFirst()
                .orElseThrow(HttpError::notFound);
        try {
            int code = pack.resolve(name).getCode();
            if (font == null) {
                try (InputStream file = pack.getFontResourceAsStream()) {
                    font = new TTFParser().parse(new RandomAccessReadBuffer(file));
                }
            }
            double scale = (double) BOX / font.getUnitsPerEm();
            return data(font.getGlyph()
                    .getGlyph(font.getUnicodeCmapLookup().getGlyphId(code))
                    .getPath()
                    .getPathIterator(new AffineTransform(
                            scale, 0, 0, -scale, 0, font.getHorizontalHeader().getAscender() * scale)));
        } catch (IllegalArgumentException _) {
            throw HttpError.notFound();
        } catch (IOException broken) {
            throw new UncheckedIOException(broken);
        }
    }

    private static String data(PathIterator path) {
        StringBuilder data = new StringBuilder();
        for (double[] points = new double[6]; !path.isDone(); path.next()) {
            int kind = path.currentSegment(points);
            int numbers = kind == PathIterator.SEG_CLOSE ? 0 : 2 * Math.max(1, kind);
            data.append("MLQCZ".charAt(kind))
                    .append(Arrays.stream(points, 0, numbers)
                            .mapToObj(at -> String.valueOf(Math.round(at)))
                            .collect(Collectors.joining(" ")));
        }
        return data.toString();
    }
}
