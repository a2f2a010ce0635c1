package highground.web;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import highground.board.Doors;
import highground.board.Layout;
import highground.board.Light;
import highground.board.Wall;
import highground.combat.Encounter;
import highground.combat.Outcome;
import highground.combat.commands.Move;
import highground.combat.commands.SetDoor;
import highground.combat.figure.Figure;
import highground.combat.seen.PartySight;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.paint.tiles.TileCache;
import highground.paint.tiles.Underlay;
import highground.pictures.PictureStore;
import highground.pictures.PixelFiles;
import highground.pictures.Pixels;
import highground.storage.UnusableFile;
import highground.table.History;
import highground.table.Table;
import highground.view.Viewer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.locks.ReentrantLock;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@Tag("browser")
class TileServerTest {
    @TempDir
    Path folder;

    private static List<Integer> tiles(TileServer tileServer, Table table, Viewer viewer) {
        Underlay underlay = tileServer.landscape(table.screen(viewer).map());
        return TileCache.places(32, underlay.ground().extent()).cells().stream()
                .map(place -> {
                    Optional<byte[]> kept = tileServer.jpeg(underlay, 32, place, new ReentrantLock());
                    int[] fresh = underlay.ground().paint(TileCache.patch(32, place));
                    kept.ifPresent(jpeg -> assertArrayEquals(
                            PixelFiles.jpeg(new Pixels(256, 256, fresh), 0.84f), jpeg, "at " + place));
                    return Arrays.hashCode(kept.orElse(null));
                })
                .toList();
    }

    private static Table crypt() throws UnusableFile {
        Table table = new Table(History.of(Room.ready("crypt").withFight(Values.NONE)), _ -> {});
        table.truth().board().walls().stream()
                .filter(wall -> wall.kind() == Wall.Kind.DOOR)
                .forEach(door -> table.send(new SetDoor(door.line(), Doors.State.OPEN), Viewer.GM));
        return table;
    }

    private static Figure torchBearer(Table table) {
        return table.truth().figures().stream()
                .filter(figure -> PartySight.watches(figure) && figure.shedsLight())
                .findFirst()
                .orElseThrow();
    }

    @ParameterizedTest
    @EnumSource
    void aKeptTileIsAsIfPaintedAnew(Viewer viewer) throws UnusableFile {
        Table table = crypt();
        Random random = new Random(4);
        Set<List<Integer>> looks = new HashSet<>();
        try (TileServer tileServer = new TileServer(new PictureStore(folder), () -> {})) {
            for (int step = 0; step < 14; step++) {
                Figure hero = torchBearer(table);
                if (step % 5 == 4) {
                    table.undo(Viewer.GM);
                } else {
                    table.send(
                            new Move(hero.id(), hero.at().plus(random.nextInt(-1, 4), random.nextInt(-2, 3))),
                            Viewer.GM);
                }
                looks.add(tiles(tileServer, table, viewer));
            }
        }
        assertTrue(viewer == Viewer.GM ? looks.size() == 1 : looks.size() > 2, looks::toString);
    }

    @ParameterizedTest
    @EnumSource(Light.class)
    void aMoveThroughExploredGroundPaintsAndSendsNone(Light light) throws UnusableFile {
        Encounter crypt = crypt().truth();
        Layout lit = new Layout(
                crypt.board().withLighting(crypt.board().lighting().withLight(light)),
                crypt.layout().doors());
        try (Room room = new Room(folder, crypt.withLayout(lit))) {
            Figure hero = torchBearer(room.ask(() -> room.session.open().table()));
            assertInstanceOf(
                    Outcome.Accepted.class,
                    room.gives(new Move(hero.id(), hero.at().plus(2, 0))));
            Phone phone = room.player(hero.name());
            List<Cell> places = TileCache.places(32, crypt.board().block()).cells();
            Runnable fetchAll = () -> places.forEach(at -> phone.get("/square?scale=32&x=" + at.x() + "&y=" + at.y()));
            fetchAll.run();
            long painted = TileCache.SHARED.paintedCount();
            JsonElement tiles = phone.at("play.scene.tiles").deepCopy();
            JsonElement shade = phone.at("play.scene.shade").deepCopy();

            assertInstanceOf(Outcome.Accepted.class, room.gives(new Move(hero.id(), hero.at())));
            phone.look();
            fetchAll.run();

            assertEquals(tiles, phone.at("play.scene.tiles"));
            assertNotEquals(shade, phone.at("play.scene.shade"));
            assertEquals(painted, TileCache.SHARED.paintedCount());
        }
    }

    @Test
    void aTileThatIsWhollyUnexploredIsNotSent() throws UnusableFile {
        try (Room room = new Room(folder, Room.ready("crypt"))) {
            String corner = "/square?scale=128&x=" + (room.truth().board().columns() / 2 - 1) + "&y=0";
            assertEquals(204, room.tv().get(corner).status());
            assertEquals(200, room.gm().get(corner).status());
        }
    }
}
