package highground.print;

import highground.combat.Encounter;
import highground.geometry.Cell;
import highground.pictures.PictureStore;
import highground.pictures.UnusablePicture;
import highground.storage.Disk;
import highground.storage.UnusableFile;
import highground.storage.library.LostPictures;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.interactive.viewerpreferences.PDViewerPreferences;

/** Writes a map as a PDF whose pages join up at one inch a cell. */
public final class Printout {
    public static final String EXTENSION = "pdf";
    private static final int MOST_PAGES = 200;

    private final PictureStore pictures;
    private final Paper paper;

    public Printout(PictureStore pictures, Paper paper) {
        this.pictures = pictures;
        this.paper = paper;
    }

    /** Takes seconds. Gives a sentence on what was written. */
    public String write(Encounter encounter, Path file) throws UnusableFile {
        Pages pages = Pages.of(encounter.board().block());
        int floors = encounter.floors().count();
        if (pages.count() * floors > MOST_PAGES) {
            throw new UnusableFile(
                    encounter.name(),
                    "at one inch a square it would take " + pages.count() * floors + " pages, and the most is "
                            + MOST_PAGES);
        }
        boolean lost = LostPictures.of(encounter, pictures).hasMap();
        try (PDDocument document = new PDDocument()) {
            document.getDocumentInformation().setTitle(encounter.name());
            PDViewerPreferences unscaled = new PDViewerPreferences();
            unscaled.setPrintScaling(PDViewerPreferences.PRINT_SCALING.None);
            document.getDocumentCatalog().setViewerPreferences(unscaled);
            PDFont font = PageCanvas.font(document);
            for (int floor : encounter.floors().upward()) {
                Encounter titled = floors == 1
                        ? encounter
                        : encounter.withName(encounter.floors().get(floor).name() + " · " + encounter.name());
                fill(document, font, titled, pages, new PrintedFloor(encounter, floor, pictures));
            }
            Disk.write(file, document::save);
        } catch (UnusablePicture unusable) {
            throw new UnusableFile(encounter.name(), "the picture " + unusable.reason());
        } catch (IOException failure) {
            throw UnusableFile.unwritable(file, failure);
        }
        return file.getFileName() + (floors == 1 ? " has the map on " : " has each of the " + floors + " floors on ")
                + (pages.count() == 1
                        ? "one page of " + paper.title()
                        : pages.count() + " pages of " + paper.title() + ", after a guide to joining them")
                + (lost ? ", but not its picture, which is missing or damaged" : "") + ". Print it at actual size.";
    }

    private void fill(PDDocument document, PDFont font, Encounter encounter, Pages pages, PrintedFloor picture)
            throws IOException {
        PDRectangle size = paper.size(pages.sideways());
        if (pages.count() > 1) {
            try (PageCanvas canvas = new PageCanvas(document, font, size)) {
                new GuidePage(pages, paper).draw(canvas, picture, encounter);
            }
        }
        for (Cell page : pages.all().cells()) {
            try (PageCanvas canvas = new PageCanvas(document, font, size)) {
                new MapPage(pages, page, size).draw(canvas, picture, encounter.name());
            }
        }
    }
}
