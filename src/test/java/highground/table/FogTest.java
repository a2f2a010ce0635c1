package highground.table;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.board.Board;
import highground.board.Doors;
import highground.board.Landmark;
import highground.board.Layout;
import highground.board.Material;
import highground.board.Wall;
import highground.combat.AwaitedDie;
import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.Outcome;
import highground.combat.Referee;
import highground.combat.commands.Act;
import highground.combat.commands.Move;
import highground.combat.commands.PinCondition;
import highground.combat.commands.PlaceFigures;
import highground.combat.commands.SetDoor;
import highground.combat.commands.TryDoor;
import highground.combat.figure.Condition;
import highground.combat.figure.Figure;
import highground.combat.figure.Posture;
import highground.combat.figure.Profile;
import highground.combat.figure.Side;
import highground.combat.secrets.BrushFog;
import highground.combat.secrets.ResetFog;
import highground.combat.secrets.RevealDoor;
import highground.combat.secrets.RevealLandmark;
import highground.combat.secrets.SetFogMode;
import highground.combat.seen.Fog;
import highground.combat.seen.PartySight;
import highground.dice.DieRequest;
import highground.forms.Action;
import highground.forms.Values;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Segment;
import highground.rules.cinematic.Cinematic;
import highground.table.drag.Drag;
import highground.table.known.PlayerKnowledge;
import highground.view.LogLine;
import highground.view.ScreenView;
import highground.view.Viewer;
import highground.view.map.FogView;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** A corridor with a door halfway, and a side room that can only be seen from the cells in front of its opening. */
class FogTest {
    @Test
    void whatThePartySeesIsLiftedBeforeItsFirstStep() {
        Encounter unexplored =
                Twins.of(Twins.GAMES.getFirst(), Fog.Mode.SIGHT, 5, 1).withFog(new Fog(Fog.Mode.SIGHT, List.of()));
        Table opened = new Table(History.of(unexplored), _ -> {});
        Cell ana = unexplored.figure("ana").at();

        assertTrue(opened.screen(PLAYERS).map().fog().orElseThrow().explored().contains(ana));
        opened.send(new PinCondition("ana", new Condition("Wet", 0, 0)), Viewer.GM);
        opened.undo(Viewer.GM);
        assertTrue(opened.screen(PLAYERS).map().fog().orElseThrow().explored().contains(ana));
    }

    @Test
    void thePlayersReachEndsWithTheExploredGround() {
        Encounter hall = Twins.of(Twins.GAMES.getFirst(), Fog.Mode.BRUSH, 5, 1);
        Encounter patch = hall.withFog(hall.fog()
                .withExplored(CellSet.of(hall.figure("ana").block().grown(2).within(Twins.HALL))));
        Encounter brushed = ((Outcome.Accepted) Referee.resolve(patch, new Act(Action.of(Action.START, "")))).next();
        Encounter known = PlayerKnowledge.encounter(brushed);
        CellSet reach =
                new Drag(known, "ana", PLAYERS).reach(true, 0).bands().getLast().cells();

        assertFalse(reach.isEmpty());
        assertEquals(CellSet.NONE, reach.minus(brushed.fog().explored()));
    }

    private static final Segment DOOR = Segment.of(10, 0, 10, 1);
    private static final Segment SECRET = Segment.of(1, 1, 2, 1);
    private static final Cell SIDE_ROOM = new Cell(5, 4);
    private static final Viewer PLAYERS = Viewer.PLAYERS;
    private static final Landmark NICHE = new Landmark("Niche", new Cell(2, 0), true, "A key lies here");

    private final Table table = new Table(History.of(corridor()), _ -> {});

    private static Encounter corridor() {
        List<Wall> walls = List.of(
                new Wall(Segment.of(0, 1, 1, 1), Wall.Kind.WALL),
                new Wall(SECRET, Wall.Kind.SECRET),
                new Wall(Segment.of(2, 1, 5, 1), Wall.Kind.WALL),
                new Wall(Segment.of(6, 1, 16, 1), Wall.Kind.WALL),
                new Wall(DOOR, Wall.Kind.DOOR));
        Encounter encounter = Encounter.on(
                        "Corridor",
                        new Cinematic(),
                        Layout.of(Board.blank(16, 6, Material.STONE).withWalls(walls)))
                .withFigures(List.of(
                        Figure.of("ana", Profile.of("Ana", Side.PARTY, Values.NONE), new Cell(0, 0)),
                        Figure.of("goon", Profile.of("Goon", Side.FOES, Values.NONE), new Cell(13, 0))))
                .withLandmarks(List.of(NICHE));
        return ((Outcome.Accepted) Referee.resolve(encounter, new SetFogMode(Fog.Mode.SIGHT))).next();
    }

    private void gm(Command... commands) {
        for (Command command : commands) {
            assertInstanceOf(Outcome.Accepted.class, table.send(command, Viewer.GM));
        }
    }

    private Encounter known() {
        return table.seenBy(PLAYERS);
    }

    private FogView fog() {
        return table.screen(PLAYERS).map().fog().orElseThrow();
    }

    private List<String> log() {
        return table.log(PLAYERS).stream().map(LogLine::text).toList();
    }

    private static SetDoor door(Doors.State state) {
        return new SetDoor(DOOR, state);
    }

    @Test
    void aMoveRevealsAlongItsWholeRouteAndUndoCoversItAgain() {
        gm(new Move("ana", new Cell(9, 0)));
        assertTrue(fog().explored().contains(SIDE_ROOM));
        assertFalse(fog().sight().orElseThrow().cells().contains(SIDE_ROOM));
        table.undo(Viewer.GM);
        assertFalse(fog().explored().contains(SIDE_ROOM));
    }

    @Test
    void whatWasSeenStaysButWithoutFigures() {
        assertTrue(known().find("goon").isEmpty());
        gm(door(Doors.State.OPEN));
        assertTrue(known().find("goon").isPresent());
        gm(door(Doors.State.CLOSED));
        assertTrue(known().find("goon").isEmpty());
        assertTrue(fog().explored().contains(13, 0));
        assertEquals(List.of("A door opens", "Now in sight: Goon", "A door closes"), log());
    }

    @Test
    void aDoorStaysAsItWasLastSeen() {
        gm(new PlaceFigures("ana", SIDE_ROOM));
        int told = log().size();
        gm(door(Doors.State.OPEN));
        assertEquals(Doors.State.CLOSED, known().layout().doors().state(DOOR));
        assertEquals(told, log().size());
        gm(new Move("ana", new Cell(5, 0)));
        assertEquals(Doors.State.OPEN, known().layout().doors().state(DOOR));
    }

    @Test
    void aLockCannotBeSeen() {
        ScreenView unlocked = table.screen(PLAYERS);
        gm(door(Doors.State.LOCKED));
        assertEquals(unlocked, table.screen(PLAYERS));
    }

    @Test
    void aWallEndsWhereTheFogBeginsAndHasNoSeamAtASecretDoor() {
        assertEquals(
                List.of(
                        new Wall(Segment.of(0, 1, 5, 1), Wall.Kind.WALL),
                        // Past the door, its far side shows through the opening.
                        new Wall(Segment.of(6, 1, 12, 1), Wall.Kind.WALL),
                        new Wall(DOOR, Wall.Kind.DOOR)),
                known().board().walls());
    }

    @Test
    void aSecretDoorIsRevealedAndHiddenAgain() {
        List<Wall> plain = known().board().walls();
        gm(new RevealDoor(SECRET, true));
        assertTrue(known().board().walls().contains(new Wall(SECRET, Wall.Kind.DOOR)));
        assertEquals(List.of("A secret door is found"), log());
        assertInstanceOf(Outcome.Accepted.class, table.send(new TryDoor(SECRET, true), PLAYERS));
        gm(new RevealDoor(SECRET, false));
        assertTrue(known().board().walls().containsAll(plain));
        assertEquals(Doors.State.CLOSED, table.truth().layout().doors().state(SECRET));
    }

    @Test
    void aLandmarkIsRevealedWithoutItsNote() {
        assertEquals(List.of(), known().landmarks());
        gm(new RevealLandmark(NICHE, true));
        assertEquals(List.of(new Landmark("Niche", NICHE.at(), false, "")), known().landmarks());
        assertEquals(List.of("Found: Niche"), log());
    }

    @Test
    void anEnemysRouteIsCutToWhatWasSeen() {
        gm(new PlaceFigures("goon", SIDE_ROOM), new Move("goon", new Cell(5, 3)), new Move("goon", new Cell(3, 0)));
        List<Cell> seen = List.of(new Cell(5, 0), new Cell(4, 0), new Cell(3, 0));
        assertEquals(
                List.of(new LogLine(
                        LogLine.Tone.MOVE,
                        "Goon comes into sight",
                        "",
                        List.of("goon"),
                        seen,
                        "",
                        0,
                        Optional.empty(),
                        0)),
                table.log(PLAYERS));
        assertEquals("Goon moves 7.5 m", table.log(Viewer.GM).getLast().detail());
        gm(new Move("goon", SIDE_ROOM));
        assertEquals("Goon moves out of sight", log().getLast());
        assertEquals(seen.reversed(), table.log(PLAYERS).getLast().route());
    }

    @Test
    void aBlowFromSomeoneUnseenIsToldWithoutTheAttacker() {
        gm(play -> play.tell(Event.of(Event.Kind.HIT, "Goon hits Ana", play.figure("goon"), play.figure("ana"))
                .withDetail("Goon’s rifle")
                .withFlash("−6")));
        assertEquals(
                List.of(new LogLine(
                        LogLine.Tone.HIT,
                        "Something unseen hits Ana",
                        "",
                        List.of("ana"),
                        List.of(),
                        "−6",
                        0,
                        Optional.empty(),
                        0)),
                table.log(PLAYERS));
    }

    @Test
    void aDieForAnUnseenAttackTellsOnlyWhoMustRoll() {
        AwaitedDie die = new AwaitedDie(
                Action.attack("goon", "ana"),
                List.of(7),
                new DieRequest("ana", "Ana’s defense", "needs 6 or more", 1, 10),
                List.of(),
                List.of());
        assertEquals(
                Optional.of(new AwaitedDie(
                        Action.of("", ""),
                        List.of(),
                        new DieRequest("ana", "Ana’s defense", "needs 6 or more", 1, 10),
                        List.of(),
                        List.of())),
                PlayerKnowledge.encounter(table.truth().withAwaited(Optional.of(die)))
                        .awaited());
    }

    @Test
    void someoneWhoIsDownHidesBehindALowWall() {
        Board board =
                Board.blank(8, 1, Material.STONE).withWalls(List.of(new Wall(Segment.of(6, 0, 6, 1), Wall.Kind.LOW)));
        Figure goon = table.truth().figure("goon").withAt(new Cell(6, 0));
        Encounter scene = table.truth().withLayout(Layout.of(board));
        assertTrue(new PartySight(scene).sees(goon));
        assertFalse(new PartySight(scene).sees(goon.withPosture(Posture.DOWN)));
    }

    @Test
    void underBrushedFogFiguresShowWhereItWasCleared() {
        CellSet farEnd = CellSet.of(new Block(12, -3, 30, 4));
        gm(new SetFogMode(Fog.Mode.BRUSH), new ResetFog(), new BrushFog(farEnd, true));
        assertEquals(CellSet.of(new Block(12, 0, 4, 1)), fog().explored());
        assertEquals(2, known().figures().size());
        gm(new BrushFog(farEnd, false));
        assertEquals(List.of("ana"), known().figures().stream().map(Figure::id).toList());
        assertEquals(List.of(), log());
    }

    @Test
    void whatThePartySeesNowCannotBeCovered() {
        assertEquals(
                new Outcome.Refused("The party sees that now, so it cannot be covered."),
                table.send(new BrushFog(CellSet.of(new Block(2, 0, 2, 1)), false), Viewer.GM));
    }

    @Test
    void thePlayersMayUndoAStepOnlyIfItRevealedNothing() {
        table.send(new Move("ana", new Cell(9, 0)), PLAYERS);
        assertFalse(table.canUndo(PLAYERS));
        table.send(new Move("ana", new Cell(8, 0)), PLAYERS);
        assertTrue(table.canUndo(PLAYERS));
    }
}
