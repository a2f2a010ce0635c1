package highground.ui.tablet.files;

import highground.ui.tablet.parts.DragToScroll;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Pane;

/**
 * A folder's rows, in as many columns as fit. Only those in view exist, so thousands of files cost no more than ten. A
 * ListView does that too, but cannot be dragged where a touchscreen gives only mouse events.
 */
final class FileList {
    private static final double GAP = 8;
    private static final double PITCH = FileRow.HEIGHT + GAP;
    private static final double NARROWEST = 440;

    private final ScrollPane scroll;
    private final Pane sheet;
    private final Consumer<Listing.Entry> tapped;
    private final FilePictures quickPictures = new FilePictures();
    private final FilePictures slowPictures = new FilePictures();
    private final Map<Integer, FileRow> rows = new HashMap<>();
    private List<Listing.Entry> entries = List.of();

    FileList(ScrollPane scroll, Pane sheet, Consumer<Listing.Entry> tapped) {
        this.scroll = scroll;
        this.sheet = sheet;
        this.tapped = tapped;
        DragToScroll.enable(scroll);
        scroll.vvalueProperty().subscribe(this::place);
        scroll.viewportBoundsProperty().subscribe(_ -> place());
    }

    void show(List<Listing.Entry> next) {
        List.copyOf(rows.keySet()).forEach(this::remove);
        entries = next;
        scroll.setVvalue(0);
        place();
    }

    private void place() {
        double width = scroll.getViewportBounds().getWidth();
        double height = scroll.getViewportBounds().getHeight();
        int columns = Math.max(1, (int) (width / NARROWEST));
        double whole = Math.ceilDiv(entries.size(), columns) * PITCH;
        sheet.setPrefHeight(whole);
        double top = scroll.getVvalue() * Math.max(0, whole - height);
        int first = columns * (int) (top / PITCH);
        int end = Math.min(entries.size(), columns * (2 + (int) ((top + height) / PITCH)));
        for (Map.Entry<Integer, FileRow> row : Map.copyOf(rows).entrySet()) {
            // The row under the finger stays, as the drag's events come through it.
            if ((row.getKey() < first || row.getKey() >= end) && !row.getValue().isPressed()) {
                remove(row.getKey());
            }
        }
        double across = Math.floor((width + GAP) / columns);
        for (int index = first; index < end; index++) {
            FileRow row = rows.computeIfAbsent(index, this::add);
            int line = index / columns;
            row.setPrefWidth(across - GAP);
            row.relocate(index % columns * across, line * PITCH);
        }
    }

    private FileRow add(int index) {
        Listing.Entry entry = entries.get(index);
        FileRow row = new FileRow(entry, () -> tapped.accept(entry));
        sheet.getChildren().add(row);
        picturesFor(entry).want(entry, row::show);
        return row;
    }

    private void remove(int index) {
        sheet.getChildren().remove(rows.remove(index));
        picturesFor(entries.get(index)).drop(entries.get(index));
    }

    /** A WebP takes seconds, and may lie inside a map's file. PNGs and JPEGs do not wait behind those. */
    private FilePictures picturesFor(Listing.Entry entry) {
        return entry.name().matches("(?i).*\\.(png|jpe?g)") ? quickPictures : slowPictures;
    }
}
