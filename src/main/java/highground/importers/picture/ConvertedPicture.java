package highground.importers.picture;

import highground.forms.Refusal;
import highground.importers.ImportReport;
import highground.importers.MapFiles;
import highground.importers.OpenedMap;
import highground.importers.SceneChoices;
import highground.importers.SourceFile;
import highground.pictures.PictureStore;
import highground.pictures.Progress;
import highground.pictures.UnusablePicture;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;
import org.apache.pdfbox.rendering.ImageType;
import org.apache.pdfbox.rendering.PDFRenderer;

/** Opens a GIF, a BMP or a PDF's page as a map, by way of a PNG. */
public final class ConvertedPicture {
    /** These are decoded whole. */
    private static final int MAX_MEGAPIXELS = 60;

    private static final int LONGEST_PAGE = 5_000;
    private static final int FINEST_DPI = 400;
    private static final int POINTS_PER_INCH = 72;
    private static final Pattern BITMAP =
            Pattern.compile("(?s)GIF8[79]a|BM.{12}[\\x0c\\x28\\x34\\x38\\x40\\x6c\\x7c]\\x00{3}");

    private ConvertedPicture() {}

    /** Takes the file's first bytes. Empty for any other kind of file. */
    public static Optional<OpenedMap> open(SourceFile source, String start) throws IOException {
        if (BITMAP.matcher(start).lookingAt()) {
            return Optional.of(PlainPicture.open(
                    source,
                    kept(bitmap(source.file()), source.pictures()),
                    new ImportReport("Picture"),
                    SceneChoices.NONE));
        }
        return start.stripLeading().startsWith("%PDF-") ? Optional.of(page(source, 0)) : Optional.empty();
    }

    /** Of an animated GIF, the first frame. */
    private static BufferedImage bitmap(Path file) throws UnusablePicture {
        try (ImageInputStream in = new FileImageInputStream(file.toFile())) {
            ImageReader reader = ImageIO.getImageReaders(in).next();
            reader.setInput(in);
            Refusal.unless(
                    (long) reader.getWidth(0) * reader.getHeight(0) <= MAX_MEGAPIXELS * 1_000_000L,
                    "It has more than the " + MAX_MEGAPIXELS
                            + " million pixels that a GIF or BMP may have. Save it as a PNG.");
            return reader.read(0);
        } catch (Refusal tooLarge) {
            throw tooLarge;
        } catch (IOException | RuntimeException damaged) {
            throw new UnusablePicture("is damaged or cut off", damaged);
        }
    }

    private static OpenedMap page(SourceFile source, int number) {
        ImportReport report = new ImportReport("PDF page");
        BufferedImage image;
        int pages;
        try (PDDocument document = Loader.loadPDF(source.file().toFile())) {
            pages = document.getNumberOfPages();
            Refusal.unless(pages > 0, "It has no pages.");
            PDPage page = document.getPage(number);
            float longest =
                    Math.max(page.getCropBox().getWidth(), page.getCropBox().getHeight());
            report.leftOut(
                    inJpeg2000(page),
                    "picture",
                    " in JPEG 2000, which Highground cannot read. Export the page as a PNG, and open that.");
            PDFRenderer renderer = new PDFRenderer(document);
            renderer.setSubsamplingAllowed(true);
            image = renderer.renderImage(
                    number, Math.min(LONGEST_PAGE / longest, (float) FINEST_DPI / POINTS_PER_INCH), ImageType.RGB);
        } catch (InvalidPasswordException _) {
            throw new Refusal("It is locked with a password. Save a copy without one, and open that.");
        } catch (Refusal refusal) {
            throw refusal;
        } catch (IOException | RuntimeException _) {
            throw new Refusal("It is a PDF that is damaged or cut off.");
        }
        try {
            List<String> names =
                    IntStream.rangeClosed(1, pages).mapToObj(String::valueOf).toList();
            return PlainPicture.open(
                    source,
                    kept(image, source.pictures()),
                    report,
                    new SceneChoices("Page", names, number, other -> page(source, other)));
        } catch (IOException unwritable) {
            throw MapFiles.notCopied(unwritable);
        }
    }

    /** PDFBox leaves these blank, and says nothing. */
    private static long inJpeg2000(PDPage page) {
        return Optional.ofNullable(page.getResources())
                .map(resources -> resources.getCOSObject().getCOSDictionary(COSName.XOBJECT))
                .stream()
                .flatMap(objects -> objects.keySet().stream().map(objects::getCOSStream))
                .filter(stream -> stream != null
                        && (stream.getFilters() instanceof COSArray filters
                                ? filters.indexOf(COSName.JPX_DECODE) >= 0
                                : COSName.JPX_DECODE.equals(stream.getFilters())))
                .count();
    }

    private static PictureStore.Stored kept(BufferedImage image, PictureStore pictures) throws IOException {
        Progress.current().report("Keeping the picture", 1, 2);
        Path png = pictures.temporary();
        try {
            ImageIO.write(image, "png", png.toFile());
            return PlainPicture.taken(png, pictures);
        } finally {
            Files.deleteIfExists(png);
        }
    }
}
