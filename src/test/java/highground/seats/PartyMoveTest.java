package highground.seats;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.TextMap;
import highground.app.Games;
import highground.board.Doors;
import highground.board.Wall;
import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.commands.Act;
import highground.combat.commands.PlaceFigures;
import highground.combat.commands.SetDoor;
import highground.combat.game.Ruleset;
import highground.combat.secrets.SetFogMode;
import highground.combat.seen.Fog;
import highground.forms.Action;
import highground.geometry.Cell;
import highground.geometry.Segment;
import highground.movement.RouteReplay;
import highground.movement.Walker;
import highground.rules.cinematic.Cinematic;
import highground.view.LogLine;
import highground.view.map.DragView;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PartyMoveTest extends TableRig {
    private static final Segment DOOR = Segment.of(6, 2, 6, 3);
    private static final List<String> PARTY = List.of("A", "B", "C", "D");

    static Stream<Ruleset> games() {
        return Games.all().all().stream();
    }

    /** Two rooms, and a door between them. */
    private static TextMap rooms() {
        return TextMap.of(
                        "B...............",
                        ".C..............",
                        "..A.............",
                        ".D..............",
                        "................")
                .wall(Wall.Kind.WALL, 6, 0, 6, 2)
                .wall(Wall.Kind.DOOR, 6, 2, 6, 3)
                .wall(Wall.Kind.WALL, 6, 3, 6, 5);
    }

    private void together(Encounter start, Command... first) {
        open(start, first);
        gm.does(new Intent.MoveTogether(true));
        players.does(new Intent.MoveTogether(true));
    }

    private Cell at(String id) {
        return table.truth().figure(id).at();
    }

    private DragView.Party preview(Sitter sitter, Cell over) {
        sitter.does(new Intent.DragOver("A", List.of(), over));
        return sitter.seat.live().drag().flatMap(DragView::party).orElseThrow();
    }

    @ParameterizedTest
    @MethodSource("games")
    void thePartyFollowsThroughADoorToWhereThePreviewShowedInOneStep(Ruleset game) {
        for (int x = 6; x < 12; x++) {
            together(rooms().encounter(game), new SetDoor(DOOR, Doors.State.OPEN), new SetFogMode(Fog.Mode.SIGHT));
            Encounter before = table.truth();
            Cell goal = new Cell(x, 2);
            DragView.Party shown = preview(players, goal);
            assertEquals(Optional.of(shown), tv.seat.live().drag().flatMap(DragView::party));
            assertEquals("", players.drags("A", goal));
            assertEquals(3, shown.followers().size());
            for (DragView.Follower follower : shown.followers()) {
                assertEquals(follower.place(), at(follower.who()));
                assertTrue(follower.place().x() >= 6 && follower.place().stepsTo(goal) <= 3, shown::toString);
                assertTrue(x < 9 || follower.place().x() <= x, shown::toString);
            }
            assertTrue(table.truth().fog().shows(new Cell(6, 0)));
            gm.does(new Intent.Undo());
            assertEquals(before, table.truth());
        }
    }

    @ParameterizedTest
    @MethodSource("games")
    void aHeroMovesAloneUnlessAskedAndAlwaysInAFight(Ruleset game) {
        open(rooms().encounter(game));
        assertEquals(Optional.of(false), players.seat.controls().together());
        players.drags("A", new Cell(5, 4));
        assertEquals(new Cell(0, 0), at("B"));
        together(rooms().encounter(game), new Act(Action.of(Action.START, "")));
        assertEquals(Optional.empty(), players.seat.controls().together());
        String acting = turn().orElseThrow();
        Encounter before = table.truth();
        players.drags(acting, at(acting).plus(1, 0));
        assertEquals(
                List.of(acting),
                PARTY.stream()
                        .filter(id -> !before.figure(id).at().equals(at(id)))
                        .toList());
    }

    @Test
    void whoeverIsShutInOrOutColdStaysAndIsNamed() {
        together(
                rooms().encounter(new Cinematic()),
                new PlaceFigures("B", new Cell(7, 2)),
                new Act(Action.of(Action.HARM, "")
                        .with(Action.TARGETS, List.of("C"))
                        .with("amount", 200)));
        assertEquals("C and B cannot follow.", preview(gm, new Cell(5, 2)).whoStays());
        assertEquals("C and B cannot follow.", gm.drags("A", new Cell(5, 2)));
        assertEquals(List.of(new Cell(7, 2), new Cell(1, 1), new Cell(4, 2)), List.of(at("B"), at("C"), at("D")));
    }

    @ParameterizedTest
    @MethodSource("games")
    void someoneHiddenChangesNoPreviewAndStopsTheWholeFile(Ruleset game) {
        together(TextMap.of("CBA.........").encounter(game));
        DragView.Party unaware = preview(players, new Cell(9, 0));
        together(TextMap.of("CBA....x....")
                .figure("x", lurker -> lurker.withHidden(true))
                .encounter(game));
        assertEquals(unaware, preview(players, new Cell(9, 0)));
        players.drags("A", new Cell(9, 0));
        assertEquals(
                List.of(6, 5, 4), Stream.of("A", "B", "C").map(id -> at(id).x()).toList());
        assertFalse(players.seat.controls().canUndo());
    }

    @Test
    void aFileMovesEvenWhereAlliesCannotBePassed() {
        together(TextMap.of("CBA.......").house("passAllies", false).encounter(new Cinematic()));
        assertEquals("", gm.drags("A", new Cell(3, 0)));
        assertEquals("", gm.drags("A", new Cell(8, 0)));
        assertEquals(
                List.of(8, 7, 6), Stream.of("A", "B", "C").map(id -> at(id).x()).toList());
    }

    @Test
    void followersGoRoundWhatTheLeaderWentRound() {
        together(TextMap.of("BA..........", "............", "............", "............")
                .encounter(new Cinematic()));
        gm.does(new Intent.Drop("A", List.of(new Cell(5, 3)), new Cell(11, 0)));
        assertTrue(gm.seat.log().getLast().route().contains(new Cell(5, 3)));
        assertEquals(List.of("B"), gm.seat.log().getLast().about());
    }

    @Test
    void onRandomFoggyMapsNobodyIsLostSharesACellOrWalksThroughAWall() {
        Random random = new Random(14);
        int followed = 0;
        for (int map = 0; map < 25; map++) {
            TextMap plan = TextMap.of(
                    "AB..........",
                    "CD..........",
                    "............",
                    "............",
                    "............",
                    "............",
                    "............");
            for (int wall = 0; wall < 8; wall++) {
                double x = 2 + random.nextInt(18) / 2.0;
                double y = random.nextInt(14) / 2.0;
                plan.wall(Wall.Kind.WALL, x, y, x + random.nextInt(3), y + 1 + random.nextInt(3));
            }
            together(plan.encounter(new Cinematic()), new SetFogMode(Fog.Mode.SIGHT));
            for (int move = 0; move < 6; move++) {
                String said =
                        players.drags(PARTY.get(random.nextInt(4)), new Cell(random.nextInt(12), random.nextInt(7)));
                assertFalse(said.contains("cannot follow") || said.contains("does not work"), said);
                assertEquals(4, PARTY.stream().map(this::at).distinct().count());
            }
            Walker walker = new Walker(table.truth().arena().steps(1), true, List.of());
            for (LogLine line : gm.seat.log()) {
                if (line.route().size() > 1) {
                    assertEquals(
                            line.route(), RouteReplay.of(walker, line.route()).cells());
                    followed++;
                }
            }
        }
        assertTrue(followed > 300, followed + " walks");
    }
}
