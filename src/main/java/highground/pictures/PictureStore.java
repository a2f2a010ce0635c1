package highground.pictures;

import highground.pictures.decoding.Exif;
import highground.pictures.decoding.ExifMarker;
import highground.pictures.decoding.PictureHeader;
import highground.pictures.grid.DetectedGrid;
import highground.pictures.grid.GridDetector;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Keeps each picture once, under a name made from its content. */
public final class PictureStore {
    private static final Pattern NAME = Pattern.compile("[0-9a-f]{64}");

    private static final long CACHE_BYTES = Math.min(Runtime.getRuntime().maxMemory() / 7, 32_000_000);

    private final Path folder;
    /** The tiles that are in use. */
    private final RecentCache<Path, Pixels> cache = RecentCache.ofPixels(CACHE_BYTES);

    private final Map<String, Picture> pictures = new ConcurrentHashMap<>();
    /** One picture is cut at a time, as each takes much of the memory. The thread ends when it has nothing to do. */
    private final Executor cutter = new ThreadPoolExecutor(
            0,
            1,
            5,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            Thread.ofPlatform()
                    .daemon()
                    .name("Picture tiles")
                    .priority(Thread.MIN_PRIORITY)
                    .factory());

    /** A picture that was checked and taken in, with its size as it is shown. */
    public record Stored(String name, PictureHeader header) {}

    public enum State {
        WHOLE,
        MISSING,
        DAMAGED
    }

    public PictureStore(Path folder) {
        this.folder = folder;
    }

    /** Whether the text has the form of a stored picture's name. No other text ever becomes a path. */
    public static boolean isName(String text) {
        return NAME.matcher(text).matches();
    }

    /** Copies a picture in byte for byte, and gives its name. */
    public String add(InputStream picture) throws IOException {
        Path temporary = temporary();
        try {
            return keep(temporary, copy(picture, temporary));
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    /** Copies a new picture in, to be shown upright, unless it is an {@link UnusablePicture}. No pixel is decoded. */
    public Stored take(Path picture) throws IOException {
        PictureHeader header = uprightHeader(picture);
        InputStream mark = new ByteArrayInputStream(ExifMarker.neededBy(picture));
        try (InputStream in = new SequenceInputStream(Files.newInputStream(picture), mark)) {
            return new Stored(add(in), header);
        }
    }

    /** The size that {@link #take(Path)} gives it. */
    public static PictureHeader uprightHeader(Path picture) throws IOException {
        PictureHeader header = PictureHeader.read(picture);
        return Exif.orientation(picture).turned(header);
    }

    /** The same for a picture that lay inside another file. */
    public Stored take(InputStream picture) throws IOException {
        Path temporary = temporary();
        try {
            String name = copy(picture, temporary);
            if (ExifMarker.neededBy(temporary).length > 0) {
                return take(temporary);
            }
            PictureHeader header = uprightHeader(temporary);
            return new Stored(keep(temporary, name), header);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    public Path temporary() throws IOException {
        Files.createDirectories(folder);
        return Files.createTempFile(folder, "new", ".tmp");
    }

    private static String copy(InputStream picture, Path to) throws IOException {
        try (OutputStream out = Files.newOutputStream(to)) {
            return nameOf(picture, out);
        }
    }

    private static String nameOf(InputStream picture, OutputStream copy) throws IOException {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            new DigestInputStream(picture, digest).transferTo(copy);
            return HexFormat.of().formatHex(digest.digest());
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** This is also how a stored picture that is missing or damaged gets mended. */
    private synchronized String keep(Path temporary, String name) throws IOException {
        if (state(name) != State.WHOLE) {
            // Else a power cut could leave an empty file under the picture's name.
            try (FileChannel channel = FileChannel.open(temporary, StandardOpenOption.WRITE)) {
                channel.force(true);
            }
            forget(name);
            Files.move(temporary, folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
            pictures.remove(name);
        }
        return name;
    }

    /** Drops the preview and the tiles, which may have been made from a damaged file. */
    private void forget(String name) throws IOException {
        Optional.ofNullable(pictures.get(name)).ifPresent(old -> old.job().cancel());
        cache.removeIf(file -> file.startsWith(tilesOf(name)));
        if (Files.isDirectory(tilesOf(name))) {
            try (Stream<Path> tiles = Files.list(tilesOf(name))) {
                for (Path tile : tiles.toList()) {
                    Files.deleteIfExists(tile);
                }
            }
        }
    }

    /** Reads the whole file, to see whether its content still gives its name. */
    public State state(String name) {
        Optional<Path> file = file(name);
        if (file.isEmpty()) {
            return State.MISSING;
        }
        try (InputStream in = Files.newInputStream(file.get())) {
            return nameOf(in, OutputStream.nullOutputStream()).equals(name) ? State.WHOLE : State.DAMAGED;
        } catch (IOException _) {
            return State.DAMAGED;
        }
    }

    /** The same one for all who ask, so that the screens share its preview, its tiles and the work of cutting them. */
    public Optional<Picture> picture(String name) {
        return file(name)
                .map(file -> pictures.computeIfAbsent(name, _ -> new Picture(file, tilesOf(name), cache, cutter)));
    }

    /** The grid that is drawn in a stored picture, if any is. This decodes all of it. */
    public Optional<DetectedGrid> ruling(String name) throws IOException {
        return GridDetector.of(file(name).orElseThrow(() -> new UnusablePicture("is gone")), cutter);
    }

    private Path tilesOf(String name) {
        return folder.resolve("tiles").resolve(name);
    }

    public List<String> names() throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> String.valueOf(file.getFileName()))
                    .filter(PictureStore::isName)
                    .toList();
        }
    }

    /** All that a picture takes up on the disk: the folder of its tiles, then its file. */
    public List<Path> placesOf(String name) {
        return file(name).map(file -> List.of(tilesOf(name), file)).orElse(List.of());
    }

    public Optional<Path> file(String name) {
        return isName(name) ? Optional.of(folder.resolve(name)).filter(Files::isRegularFile) : Optional.empty();
    }
}
