package highground.seats;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.app.Games;
import highground.board.Board;
import highground.board.Doors;
import highground.board.Lamp;
import highground.board.Layout;
import highground.board.LightRadius;
import highground.board.Lighting;
import highground.board.Material;
import highground.board.Tile;
import highground.board.Wall;
import highground.combat.Encounter;
import highground.combat.commands.CommandBatch;
import highground.combat.commands.Move;
import highground.combat.commands.SetDoor;
import highground.combat.figure.Side;
import highground.combat.secrets.SetFogMode;
import highground.combat.seen.Fog;
import highground.combat.seen.UnseenEdits;
import highground.forms.Values;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.geometry.Point;
import highground.geometry.Segment;
import highground.pictures.PictureStore;
import highground.rules.cinematic.Cinematic;
import highground.storage.EncounterFile;
import highground.table.Fights;
import highground.view.ScreenView;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the GM edits out of the party's sight reaches the players when they next see it. */
class UnseenEditsTest extends TableRig {
    private static final Cell INSIDE = new Cell(2, 10);
    private static final Cell OUTSIDE = new Cell(8, 10);

    @TempDir
    Path folder;

    /** Ana has seen the walled corner, left it, and shut its door. */
    @BeforeEach
    void leaveTheRoom() {
        open(
                Encounter.on("Yard", new Cinematic(), Fights.yard())
                        .withFigures(List.of(Fights.figure("Ana", Side.PARTY, 2, 10, Facing.E, Values.NONE))),
                new SetFogMode(Fog.Mode.SIGHT),
                new SetDoor(Fights.DOOR, Doors.State.OPEN),
                new Move("ana", OUTSIDE),
                new SetDoor(Fights.DOOR, Doors.State.CLOSED));
    }

    private void edit(UnaryOperator<Board> change) {
        assertTrue(gm.seat.send(play -> {
            Layout layout = play.encounter().layout();
            play.set(play.encounter().withLayout(new Layout(change.apply(layout.board()), layout.doors())));
        }));
    }

    private Board shown() {
        return tv.seat.screen().map().layout().board();
    }

    private void editTheRoom() {
        edit(board -> board.withTiles(
                Block.square(new Cell(1, 11), 1),
                (_, _) -> Tile.of(Material.WATER).withGround(-2)));
        edit(board -> board.withWalls(Stream.concat(
                        board.walls().stream(), Stream.of(new Wall(Segment.of(1, 9, 1, 10), Wall.Kind.WALL)))
                .toList()));
        edit(board -> board.withLighting(
                Lighting.DAY.withLamps(List.of(new Lamp(INSIDE.center(), LightRadius.TORCH, Lamp.FLAME, false)))));
    }

    @Test
    void groundWallsAndLampsStayAsTheyWereUntilThePartyIsBack() {
        ScreenView before = tv.seat.screen();
        editTheRoom();
        assertEquals(before, tv.seat.screen());
        gm.seat.send(new CommandBatch(new SetDoor(Fights.DOOR, Doors.State.OPEN), new Move("ana", INSIDE)));
        assertEquals(Material.WATER, shown().tile(1, 11).material());
        assertEquals(1, shown().lighting().lamps().size());
        assertEquals(UnseenEdits.NONE, table.truth().fog().part(0).unseen());
    }

    @Test
    void anEditInSightShowsAtOnceWithAllPiecesOfItsWall() {
        edit(board -> board.withWalls(Stream.concat(
                        board.walls().stream().filter(wall -> !wall.line().equals(Segment.of(4, 10, 4, 12))),
                        Stream.of(new Wall(Segment.of(4, 11, 4, 12), Wall.Kind.WALL)))
                .toList()));
        assertEquals(UnseenEdits.NONE, table.truth().fog().part(0).unseen());
        assertTrue(shown().walls().stream().noneMatch(wall -> wall.line().distanceTo(new Point(4, 10.5)) < 0.1));
    }

    @Test
    void theyAreStillUnseenOnceSavedAndOpened() throws Exception {
        editTheRoom();
        assertNotEquals(UnseenEdits.NONE, table.truth().fog().part(0).unseen());
        EncounterFile files = new EncounterFile(Games.all(), new PictureStore(folder));
        files.write(table.truth(), folder.resolve("yard.json"));
        assertEquals(table.truth(), files.read(folder.resolve("yard.json")));
    }
}
