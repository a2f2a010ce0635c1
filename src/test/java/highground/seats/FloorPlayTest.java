package highground.seats;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.board.Doors;
import highground.combat.Encounter;
import highground.combat.commands.Act;
import highground.combat.commands.PlaceFigures;
import highground.combat.commands.RemoveFigures;
import highground.combat.secrets.SetFogMode;
import highground.combat.seen.Fog;
import highground.combat.space.Flight;
import highground.forms.Action;
import highground.geometry.Cell;
import highground.geometry.Meters;
import highground.geometry.Segment;
import highground.view.map.AreaView;
import highground.view.map.DragView;
import highground.view.map.FloorView;
import highground.view.map.ModifierLine;
import highground.view.map.Token;
import highground.view.map.TokenLevel;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The ready maps with floors, played through intents alone. */
class FloorPlayTest extends TableRig {
    private static final int GALLERY = 1;
    private static final int CELLAR = 2;
    private static final int GORGE = 1;

    private static Encounter tavern() {
        return Sitter.ready("tavern").withFog(Fog.NONE);
    }

    private static Act start() {
        return new Act(Action.of(Action.START, ""));
    }

    private static int shown(Sitter sitter) {
        return sitter.seat.screen().map().floors().shown();
    }

    private static DragView over(Sitter sitter, String who, int x, int y) {
        sitter.does(new Intent.DragOver(who, List.of(), new Cell(x, y)));
        return sitter.seat.live().drag().orElseThrow();
    }

    private static Optional<Token> token(Sitter sitter, String id) {
        return sitter.tokens().stream().filter(token -> token.id().equals(id)).findFirst();
    }

    private Cell at(String id) {
        return table.truth().figure(id).at();
    }

    @Test
    void oneDragFromTheStreetUpTheStairsShowsTheMetersAndTheShot() {
        open(
                tavern(),
                new RemoveFigures(List.of("captain", "gunman")),
                new PlaceFigures("ana", new Cell(11, 15)),
                start());
        over(players, "ana", 11, 13);
        assertEquals("Up to Gallery", over(players, "ana", 19, 4).way());
        players.does(new Intent.Rest("ana"));
        assertEquals(List.of(GALLERY, GALLERY, 0), List.of(shown(players), shown(tv), shown(gm)));
        over(players, "ana", 19, 3);
        DragView upstairs = over(players, "ana", 17, 3);
        assertEquals(new Cell(17, 3, GALLERY), upstairs.end());
        assertEquals(new Cell(11, 15), upstairs.route().getFirst().cell());
        assertTrue(upstairs.forecast().orElseThrow().lines().contains(new ModifierLine("High ground", "+2", true)));
        assertEquals(upstairs.meters(), tv.seat.live().drag().orElseThrow().meters());
        assertTrue(players.seat
                .live()
                .reach()
                .orElseThrow()
                .bands()
                .getLast()
                .cells()
                .contains(5, 2));
        players.does(new Intent.Drop("ana", List.of(), new Cell(17, 3)));
        assertEquals(new Cell(17, 3, GALLERY), at("ana"));
        assertEquals("Ana moves " + upstairs.meters(), log().getLast());
        assertEquals(List.of(GALLERY, GALLERY, GALLERY), List.of(shown(players), shown(tv), shown(gm)));
        players.does(new Intent.Undo());
        assertEquals(List.of(0, 0, 0), List.of(shown(players), shown(tv), shown(gm)));
    }

    @Test
    void stepsLeadToTheNextFloorWithoutARestAndSlippingOverTheEdgeDoesNot() {
        open(tavern());
        over(gm, "ilvar", 5, 13);
        assertEquals(new Cell(5, 7, GALLERY), over(gm, "ilvar", 5, 7).end());
        assertEquals(new Cell(8, 7), over(gm, "ilvar", 8, 7).end());
        assertEquals(new Cell(5, 7, GALLERY), over(gm, "ilvar", 5, 7).end());
        gm.does(new Intent.LetGo("ilvar"));
        assertEquals(0, shown(gm));
        over(gm, "ilvar", 8, 7);
        assertEquals(new Cell(5, 7), over(gm, "ilvar", 5, 7).end());
    }

    @Test
    void comingBackDownTheSameLadderTakesItOffTheRoute() {
        open(tavern(), new PlaceFigures("ana", new Cell(22, 9)));
        over(gm, "ana", 21, 10);
        gm.does(new Intent.Rest("ana"));
        assertEquals("", over(gm, "ana", 21, 10).way());
        assertEquals(new Cell(22, 10, CELLAR), over(gm, "ana", 22, 10).end());
        assertEquals("Up to Taproom", over(gm, "ana", 21, 9).way());
        gm.does(new Intent.Rest("ana"));
        assertEquals("1.5 m", over(gm, "ana", 22, 10).meters());
    }

    @Test
    void restingOnAFoeWhoHoldsTheLadderClosesInAndDoesNotClimb() {
        open(tavern(), new PlaceFigures("ana", new Cell(22, 8)), new PlaceFigures("goon-1", new Cell(21, 10)), start());
        assertEquals("", over(gm, "ana", 21, 10).way());
        gm.does(new Intent.Rest("ana"));
        gm.does(new Intent.Drop("ana", List.of(), new Cell(21, 10)));
        assertEquals(0, at("ana").floor());
        assertEquals("goon-1", gm.card().action().values().text(Action.TARGET, ""));
    }

    @Test
    void theTvNamesNoManeuverThatAStrangerIsNotUsing() {
        open(
                tavern(),
                new PlaceFigures("goon-1", new Cell(12, 10)),
                start(),
                new Act(Action.of(Action.TURN, "goon-1")));
        gm.does(new Intent.TapToken("ana"));
        assertEquals(List.of(), tv.seat.live().card().orElseThrow().lines());
    }

    @Test
    void whoeverHoldsTheTopOfTheLadderIsSeenFromItsFoot() {
        open(
                tavern(),
                new PlaceFigures("ana", new Cell(21, 9, CELLAR)),
                new PlaceFigures("smuggler", new Cell(21, 10)),
                new SetFogMode(Fog.Mode.SIGHT));
        players.does(new Intent.ShowFloor(CELLAR));
        assertEquals(
                TokenLevel.Level.ABOVE,
                token(players, "smuggler").orElseThrow().perch().level());
    }

    @Test
    void theViewClimbsWithAFlier() {
        open(Sitter.ready("tower"), start(), new Act(Action.of(Action.TURN, "harpy")));
        gm.does(new Intent.Take(Flight.to("harpy", Meters.of(8))));
        assertEquals(List.of(2, 2), List.of(shown(gm), shown(tv)));
    }

    @Test
    void twoTapsOnALadderClimbIt() {
        open(tavern(), new PlaceFigures("ana", new Cell(22, 9)));
        players.does(new Intent.TapToken("ana"));
        players.does(new Intent.TapGround(new Cell(21, 10)));
        players.does(new Intent.TapGround(new Cell(21, 10)));
        assertEquals(new Cell(21, 9, CELLAR), at("ana"));
        assertEquals(CELLAR, shown(tv));
    }

    @Test
    void overABridgeADragKeepsItsLevelAndOneTapChoosesTheOther() {
        open(Sitter.ready("bridge"), new PlaceFigures("cleo", new Cell(12, 5, GORGE)));

        assertEquals(new Cell(12, 8), over(gm, "ana", 12, 8).end());
        gm.does(new Intent.ShowFloor(GORGE));
        assertEquals(new Cell(12, 8, GORGE), gm.seat.live().drag().orElseThrow().end());
        gm.does(new Intent.Drop("ana", List.of(), new Cell(12, 8)));
        assertEquals(new Cell(12, 8, GORGE), at("ana"));
        assertEquals(new Cell(16, 7, GORGE), over(gm, "cleo", 16, 7).end());
    }

    @Test
    void someoneAboveWhoIsInSightIsMarkedAndCanBeAttackedByATap() {
        open(tavern(), start());
        assertEquals(
                TokenLevel.Level.ABOVE,
                token(players, "captain").orElseThrow().perch().level());
        assertEquals(Optional.empty(), token(players, "smuggler"));
        players.does(new Intent.TapToken("captain"));
        assertEquals("captain", players.card().action().values().text(Action.TARGET, ""));
        assertEquals(
                List.of("Gallery", "Taproom", "Cellar"),
                players.seat.screen().map().floors().entries().stream()
                        .map(FloorView.Entry::name)
                        .toList());
    }

    @Test
    void theViewFollowsWhoeverActs() {
        open(tavern(), start());
        players.movesOn();
        assertEquals(Optional.of("captain"), turn());
        assertEquals(List.of(GALLERY, GALLERY), List.of(shown(gm), shown(tv)));
        assertEquals(
                TokenLevel.Level.BELOW, token(tv, "ana").orElseThrow().perch().level());
    }

    @Test
    void theTvFollowsThePlayersPickButNotTheGmsToAFloorWithoutHeroes() {
        open(tavern());
        gm.does(new Intent.ShowFloor(CELLAR));
        assertEquals(List.of(CELLAR, 0), List.of(shown(gm), shown(tv)));
        players.does(new Intent.ShowFloor(GALLERY));
        assertEquals(GALLERY, shown(tv));
    }

    @Test
    void aDoorIsWorkedOnItsOwnFloorAndNotThroughTheCeiling() {
        Segment door = Segment.of(17, 9, 17, 10);
        open(tavern(), new PlaceFigures("ana", new Cell(16, 9)));
        players.does(new Intent.ShowFloor(CELLAR));
        assertEquals("Move next to the door first.", players.tapsDoor(door));
        gm.seat.send(new PlaceFigures("ana", new Cell(17, 9, CELLAR)));
        assertEquals("", players.tapsDoor(door));
        assertEquals(
                Doors.State.OPEN,
                table.truth().floors().get(CELLAR).layout().doors().state(door));
        assertEquals(Doors.State.CLOSED, table.truth().layout().doors().state(door));
    }

    @Test
    void thePartyFollowsItsLeaderUpstairs() {
        open(tavern(), new RemoveFigures(List.of("gunman")));
        players.does(new Intent.MoveTogether(true));
        over(players, "ilvar", 5, 13);
        over(players, "ilvar", 5, 3);
        players.does(new Intent.Drop("ilvar", List.of(), new Cell(5, 3)));
        assertEquals(
                List.of(GALLERY, GALLERY, GALLERY),
                Stream.of("ana", "bodo", "ilvar").map(id -> at(id).floor()).toList());
    }

    @Test
    void aFireballOnTheGallerySparesThoseBeneathIt() {
        open(tavern(), new PlaceFigures("goon-2", new Cell(12, 2)));
        gm.does(new Intent.Take(Action.of("power", "ilvar").with("power", "Fireball")));
        gm.does(new Intent.AimAt(new Cell(12, 3)));
        assertEquals(
                List.of("captain"),
                gm.seat.live().area().orElseThrow().covered().stream()
                        .map(AreaView.Covered::id)
                        .toList());
    }

    @Test
    void aFlierHasItsAltitudeInTheDockAndItsFallIsOfferedToTheGm() {
        open(Sitter.ready("tower"), start(), new Act(Action.of(Action.TURN, "harpy")));
        gm.does(new Intent.Take(gm.dock().altitude().orElseThrow().up()));
        assertEquals("6 m", gm.dock().altitude().orElseThrow().now());
        assertEquals("6 m", token(tv, "harpy").orElseThrow().perch().altitude());
        assertEquals(Optional.empty(), players.dock().altitude());
        assertEquals(
                1,
                table.truth()
                        .rules()
                        .allowance(table.truth(), table.truth().figure("harpy"))
                        .used()
                        .value());
        gm.does(new Intent.Take(Action.of("knock-down", "harpy")));
        assertEquals("Harpy fell 6 m", gm.card().head().title());
        assertEquals("", token(tv, "harpy").orElseThrow().perch().altitude());
    }
}
