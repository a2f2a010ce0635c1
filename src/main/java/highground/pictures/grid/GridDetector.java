package highground.pictures.grid;

import highground.pictures.Picture;
import highground.pictures.decoding.Decoder;
import highground.pictures.decoding.ExifMarker;
import highground.pictures.decoding.Orientation;
import highground.pictures.decoding.PictureHeader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;

/** Reads a stored picture for its grid. It takes every pixel, as a preview would drop thin lines. */
public final class GridDetector {
    private GridDetector() {}

    /** Waits its turn with the worker that cuts tiles, because two decodings at once might not fit in memory. */
    public static Optional<DetectedGrid> of(Path file, Executor worker) throws IOException {
        try {
            return CompletableFuture.supplyAsync(() -> read(file), worker).join();
        } catch (CompletionException failure) {
            switch (failure.getCause()) {
                case UncheckedIOException unread -> throw new IOException(unread);
                case OutOfMemoryError full -> throw Decoder.tooLarge(full);
                case null, default -> throw failure;
            }
        }
    }

    private static Optional<DetectedGrid> read(Path file) {
        try {
            PictureHeader header = PictureHeader.read(file);
            LineSmear lineSmear = new LineSmear(header.width(), header.height());
            new Decoder(file, header, Picture.STRIP_BYTES).read(1, 128, () -> false, lineSmear::add);
            Orientation turn = ExifMarker.orientation(file);
            return GridSearch.in(lineSmear).map(lines -> turn.turned(lines, header));
        } catch (IOException unread) {
            throw new UncheckedIOException(unread);
        }
    }
}
