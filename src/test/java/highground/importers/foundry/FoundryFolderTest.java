package highground.importers.foundry;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.importers.MapFolder;
import highground.pictures.TestPictures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FoundryFolderTest extends MapFolder {
    private static final String PACK = "home/my-maps/packs/maps.db";

    private Path put(String name, byte[] bytes) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.write(folder.resolve(name), bytes);
    }

    private Path picture(String name) throws IOException {
        return put(name, TestPictures.png(40, 20));
    }

    /** Asks for the path as a background and as a tile, which must come out alike. */
    private boolean finds(String file, String path) throws Exception {
        Files.createDirectories(folder.resolve(file).getParent());
        String scene = "{'width': 400, 'height': 200, 'padding': 0, 'grid': 100, 'walls': [], %s}";
        String named = "'img': '" + path.replace("\\", "\\\\") + "'";
        boolean missing = open(file, bytes(scene.formatted(named))).pictureIsMissing();
        assertEquals(
                missing,
                open(file, bytes(scene.formatted("'tiles': [{'width': 400, 'height': 200, " + named + "}]")))
                        .pictureIsMissing());
        return !missing;
    }

    @ParameterizedTest
    @CsvSource({
        "my-maps/packs/maps.db, modules/my-maps/maps/Old%20Yard.png",
        "my-maps/packs/maps/_source/yard.json, modules/my-maps/maps/Old Yard.png",
        "my-maps/scenes/yard.json, modules/My-Maps/MAPS/old%20yard.PNG?v=2",
        "my-maps/maps.db, modules/my-maps/maps/Old Yard.webm",
        "my-maps/packs/maps.db, worlds\\my-maps\\maps\\Old Yard.png",
        "my-maps/packs/maps.db, maps/Old Yard.png"
    })
    void aSceneInItsModuleFindsItsPictures(String file, String path) throws Exception {
        picture("my-maps/maps/Old Yard.png");

        assertTrue(finds(file, path));
    }

    @Test
    void aRenamedModuleIsKnownByItsManifest() throws Exception {
        picture("my-maps-main/maps/yard.png");
        put("my-maps-main/module.json", bytes("{'id': 'my-maps'}"));

        assertTrue(finds("my-maps-main/data/yard.json", "modules/my-maps/maps/yard.png"));
        assertFalse(finds("my-maps-main/data/yard.json", "modules/other/maps/yard.png"));
    }

    @Test
    void noPathLeadsOutOfTheModule() throws Exception {
        Path outside = picture("home/private.png");
        picture("home/other/private.png");
        picture("home/my-maps/maps/yard.png");

        for (String path : List.of(
                "modules/my-maps/../private.png",
                "modules/my-maps/maps/../../private.png",
                "modules/my-maps/%2e%2e/private.png",
                "modules/my-maps/..%2Fprivate.png",
                "modules/my-maps/%252e%252e/private.png",
                "modules\\my-maps\\..\\private.png",
                "modules/../private.png",
                "modules/home/private.png",
                "modules/other/private.png",
                "../private.png",
                "../../private.png",
                "modules/my-maps/%00/private.png",
                "modules/my-maps/" + outside,
                outside.toString(),
                outside.toUri().toString())) {
            assertFalse(finds(PACK, path), path);
        }
        assertFalse(Files.exists(folder.resolve("store")));
    }

    @Test
    void aLooseSceneCannotNameAFolderAboveItAsItsModule() throws Exception {
        picture("home/photos/private.png");

        assertFalse(finds("home/downloads/scene.json", "modules/home/photos/private.png"));
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Making a link needs special rights there.")
    void aLinkIsFollowedOnlyWithinTheModule() throws Exception {
        Path outside = picture("home/my-maps-private/private.png");
        Path inside = picture("home/my-maps/maps/yard.png");
        Path packs = Files.createDirectories(folder.resolve(PACK).getParent());
        Files.createSymbolicLink(inside.resolveSibling("same.png"), inside);
        Files.createSymbolicLink(inside.resolveSibling("file.png"), outside);
        Files.createSymbolicLink(inside.resolveSibling("folder"), outside.getParent());
        Files.createSymbolicLink(packs.resolve("beside.png"), outside);
        Files.createSymbolicLink(packs.resolve("maps.png"), outside);

        for (String path : List.of("maps/file.png", "maps/folder/private.png", "maps/beside.png")) {
            assertFalse(finds(PACK, "modules/my-maps/" + path), path);
        }
        assertTrue(finds(PACK, "modules/my-maps/maps/same.png"));
    }
}
