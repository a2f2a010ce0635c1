package highground.ui.tablet.files;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlaceTest {
    @Test
    void drivesAreTheMountPointsThatHoldSomething(@TempDir Path root) throws IOException {
        for (String folder : List.of("media/gm/STICK/maps", "run/media/gm/CARD/DCIM", "media/cdrom", "Volumes/USB/a")) {
            Files.createDirectories(root.resolve(folder));
        }

        assertEquals(
                List.of("STICK", "CARD", "USB"),
                Place.mountedUnder(root, "gm").stream().map(Place::name).toList());
    }
}
