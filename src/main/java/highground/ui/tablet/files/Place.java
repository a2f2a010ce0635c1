package highground.ui.tablet.files;

import dev.dirs.UserDirectories;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** A folder that is one tap away. */
record Place(String name, String icon, Path folder) {
    private static final String DRIVE = "mdi2u-usb-flash-drive-outline";

    /** Those of the user's own folders that exist, and last of them Home. The system may take a second to answer. */
    static List<Place> own() {
        Path home = Path.of(System.getProperty("user.home"));
        List<Place> places = new ArrayList<>();
        named("Downloads", "mdi2d-download", home, all -> all.downloadDir).ifPresent(places::add);
        named("Pictures", "mdi2i-image-multiple-outline", home, all -> all.pictureDir)
                .ifPresent(places::add);
        places.add(new Place("Home", "mdi2h-home-outline", home));
        return places;
    }

    /** The folder may have been moved, or have its name in another language. */
    private static Optional<Place> named(String name, String icon, Path home, Function<UserDirectories, String> which) {
        Optional<Path> stated;
        try {
            stated = Optional.of(UserDirectories.get()).map(which).map(Path::of);
        } catch (RuntimeException _) {
            stated = Optional.empty();
        }
        return Stream.concat(stated.stream(), Stream.of(home.resolve(name)))
                .filter(folder -> folder.isAbsolute() && !folder.equals(home) && Files.isDirectory(folder))
                .findFirst()
                .map(folder -> new Place(name, icon, folder));
    }

    static List<Place> drives() {
        if (File.separatorChar == '\\') {
            return Stream.of(File.listRoots())
                    .filter(File::isDirectory)
                    .map(root -> new Place("Drive " + root.getPath().replace("\\", ""), DRIVE, root.toPath()))
                    .toList();
        }
        return mountedUnder(Path.of("/"), System.getProperty("user.name"));
    }

    /** Where Linux and macOS put drives. An empty folder there only waits for one. */
    static List<Place> mountedUnder(Path root, String user) {
        List<Path> shelves = Stream.of("media/" + user, "run/media/" + user, "media", "mnt", "Volumes")
                .map(root::resolve)
                .toList();
        return shelves.stream()
                .flatMap(shelf -> Listing.of(shelf).entries().stream().sorted(Listing.BY_NAME))
                .filter(entry -> entry.isFolder() && !shelves.contains(entry.path()) && holdsAnything(entry.path()))
                .map(entry -> new Place(entry.name(), DRIVE, entry.path()))
                .toList();
    }

    private static boolean holdsAnything(Path folder) {
        try (Stream<Path> inside = Files.list(folder)) {
            return inside.findAny().isPresent();
        } catch (IOException | UncheckedIOException _) {
            return false;
        }
    }
}
