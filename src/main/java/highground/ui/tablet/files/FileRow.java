package highground.ui.tablet.files;

import highground.ui.tablet.parts.Parts;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import javafx.geometry.Rectangle2D;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;

/** One file or folder. It shows an icon until its picture comes. */
final class FileRow extends Button {
    static final double HEIGHT = 88;
    private static final double PICTURE_WIDTH = 108;
    private static final double PICTURE_HEIGHT = 72;
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("d MMM yyyy", Locale.ENGLISH);

    private final StackPane picture;

    FileRow(Listing.Entry entry, Runnable tap) {
        picture = new StackPane(Parts.icon(entry.type().icon()));
        picture.getStyleClass().add(entry.isFolder() ? "folder" : "thumbnail");
        picture.setMinSize(PICTURE_WIDTH, PICTURE_HEIGHT);
        picture.setMaxSize(PICTURE_WIDTH, PICTURE_HEIGHT);
        Rectangle rounded = new Rectangle(PICTURE_WIDTH, PICTURE_HEIGHT);
        rounded.setArcWidth(14);
        rounded.setArcHeight(14);
        picture.setClip(rounded);
        Label name = Parts.line(entry.name(), "strong", "file-name");
        VBox words = Parts.lines(2, name, Parts.line(note(entry), "dim"));
        HBox content = Parts.across(14, picture, words);
        content.prefWidthProperty().bind(prefWidthProperty().subtract(20));
        content.setPrefHeight(PICTURE_HEIGHT);
        setGraphic(content);
        setPrefHeight(HEIGHT);
        setAccessibleText(entry.name());
        getStyleClass().add("file");
        setOnAction(_ -> tap.run());
    }

    private static String note(Listing.Entry entry) {
        String size = entry.bytes() < 1_000_000
                ? Math.ceilDiv(entry.bytes(), 1000) + " kB"
                : String.format(Locale.US, "%,.1f MB", entry.bytes() / 1e6);
        return entry.type().words() + " · " + (entry.isFolder() ? "" : size + " · ")
                + DAY.format(entry.changed().atZone(ZoneId.systemDefault()));
    }

    /** Fills the frame with the picture's middle. */
    void show(Image image) {
        double scale = Math.min(image.getWidth() / PICTURE_WIDTH, image.getHeight() / PICTURE_HEIGHT);
        double width = PICTURE_WIDTH * scale;
        double height = PICTURE_HEIGHT * scale;
        ImageView view = new ImageView(image);
        view.setViewport(
                new Rectangle2D((image.getWidth() - width) / 2, (image.getHeight() - height) / 2, width, height));
        view.setFitWidth(PICTURE_WIDTH);
        view.setFitHeight(PICTURE_HEIGHT);
        picture.getChildren().setAll(view);
    }
}
