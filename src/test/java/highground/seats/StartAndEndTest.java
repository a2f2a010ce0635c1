package highground.seats;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.TextMap;
import highground.app.Games;
import highground.board.Landmark;
import highground.board.Wall;
import highground.combat.Encounter;
import highground.combat.commands.Act;
import highground.combat.game.Ruleset;
import highground.combat.secrets.SetFogMode;
import highground.combat.seen.Fog;
import highground.forms.Action;
import highground.forms.Field;
import highground.forms.Option;
import highground.geometry.Cell;
import highground.geometry.Segment;
import highground.rules.cinematic.Cinematic;
import highground.rules.countdown.Countdown;
import highground.rules.open.OpenTable;
import highground.view.StripView;
import highground.view.panels.AftermathView;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class StartAndEndTest extends TableRig {
    private static final Segment DOOR = Segment.of(6, 1, 6, 2);

    static Stream<Ruleset> games() {
        return Games.all().all().stream();
    }

    /** One foe in the party's room, and one behind a door. */
    private static Encounter rooms(Ruleset game) {
        return TextMap.of("B...x....", "A.......y")
                .wall(Wall.Kind.WALL, 6, 0, 6, 1)
                .wall(Wall.Kind.DOOR, 6, 1, 6, 2)
                .sheet("x", "hp", 9)
                .sheet("y", "hp", 9)
                .sheet("A", "hp", 9)
                .sheet("B", "hp", 9)
                .encounter(game);
    }

    private Set<String> fighting() {
        return Set.copyOf(table.truth().rules().order(table.truth()).ids());
    }

    private static Act harm(int amount, String... ids) {
        return new Act(
                Action.of(Action.HARM, "").with(Action.TARGETS, List.of(ids)).with("amount", amount));
    }

    private void fell(String... ids) {
        for (String id : ids) {
            assertTrue(
                    gm.seat.send(
                            !(table.truth().rules() instanceof Countdown)
                                    ? table.truth().rules() instanceof OpenTable
                                            ? new Act(Action.of("kill", id))
                                            : harm(200, id)
                                    : new Act(Action.of("final-death", id))),
                    gm.told::toString);
        }
    }

    private void end() {
        gm.takes(gm.seat.controls().menu(), "End fight");
    }

    private static List<String> names(AftermathView view) {
        return view.fallen().stream().map(StripView.Entry::name).toList();
    }

    @Test
    void theCardLeavesOutWhoIsOutOfSightUntilTheyAreBroughtIn() {
        open(rooms(new Cinematic()));
        gm.movesOn();
        gm.answers("Begin");
        assertEquals(Set.of("A", "B", "x"), fighting());
        assertTrue(gm.dock().buttons().usual().stream()
                .noneMatch(offer -> offer.label().startsWith("Bring in")));
        gm.tapsDoor(DOOR);
        assertTrue(players.dock().buttons().usual().stream()
                .noneMatch(offer -> offer.label().startsWith("Bring in")));
        gm.takes(gm.dock().buttons().usual(), "Bring in 1");
        assertEquals(Set.of("A", "B", "x", "y"), fighting());
    }

    @Test
    void aTapAddsAnyoneAndAScenarioStartsWithEveryone() {
        open(rooms(new Cinematic()));
        gm.movesOn();
        gm.does(new Intent.TapToken("y"));
        gm.answers("Begin");
        assertEquals(Set.of("A", "B", "x", "y"), fighting());
        open(rooms(new Cinematic()), new Act(Action.of(Action.START, "")));
        assertEquals(Set.of("A", "B", "x", "y"), fighting());
    }

    @Test
    void theFirstClashListsThoseInSightAndTakesAnyone() {
        open(rooms(new Countdown()));
        gm.movesOn();
        assertEquals(
                List.of("B", "x", "A"),
                ((Field.Picks) gm.card().fields().getFirst())
                        .options().stream().map(Option::id).toList());
        gm.does(new Intent.TapToken("A"));
        gm.does(new Intent.TapToken("y"));
        gm.answers("No surprise");
        assertEquals(Set.of("A", "y"), fighting());
    }

    @Test
    void c1TheRollForLandmarksIsOfferedWhenOneCanBeFoundAndCostsNoAction() {
        Landmark beyond = new Landmark("Chest", new Cell(8, 0), true, "");
        open(rooms(new Cinematic()).withLandmarks(List.of(beyond)));
        gm.movesOn();
        assertFalse(gm.fieldKeys().contains("lookout"));
        open(rooms(new Cinematic()).withLandmarks(List.of(beyond, new Landmark("Rope", new Cell(3, 1), true, ""))));
        gm.movesOn();
        gm.chooses("lookout", "B");
        assertEquals("", gm.does(new Intent.TapDie(10)));
        assertEquals(
                List.of("Rope"),
                tv.seat.screen().map().landmarks().stream().map(Landmark::name).toList());
        assertEquals(Optional.of("B"), turn());
        assertTrue(gm.dock().actions().orElseThrow().tap().isPresent());
        gm.does(new Intent.Undo());
        gm.movesOn();
        gm.chooses("lookout", "every hero");
        gm.answers("Roll and begin");
        assertTrue(log().getFirst().startsWith("B spots"), log()::toString);
    }

    @ParameterizedTest
    @MethodSource("games")
    void theEndShowsEachSeatWhatItKnowsUntilTheNextStep(Ruleset game) {
        open(rooms(game), new SetFogMode(Fog.Mode.SIGHT), new Act(Action.of(Action.START, "")));
        fell("x", "y", "B");
        end();
        AftermathView own = gm.panel(AftermathView.class);
        AftermathView shown = tv.seat.live().aftermath().orElseThrow();
        assertEquals("The party wins", shown.head().title());
        assertEquals(List.of("x", "y", "B"), names(own));
        assertEquals(List.of("x", "B"), names(shown));
        assertEquals(shown, players.panel(AftermathView.class));
        assertEquals(
                List.of(0.0, 1.0),
                shown.party().stream().map(AftermathView.Hero::life).toList());
        gm.does(new Intent.Undo());
        assertEquals(Optional.empty(), tv.seat.live().aftermath());
        end();
        assertEquals("", players.drags("A", new Cell(1, 1)));
        gm.does(new Intent.Undo());
        assertEquals(Optional.empty(), gm.panel());
        assertEquals(Optional.empty(), tv.seat.live().aftermath());
    }

    @ParameterizedTest
    @MethodSource("games")
    void theVerdictGoesByWhoIsKnownToStand(Ruleset game) {
        open(rooms(game), new SetFogMode(Fog.Mode.SIGHT), new Act(Action.of(Action.START, "")));
        fell("x");
        gm.does(new Intent.Remove(List.of("x")));
        end();
        assertEquals("The fight is over", gm.panel(AftermathView.class).head().title());
        assertEquals("The party wins", players.panel(AftermathView.class).head().title());
        gm.does(new Intent.PutAway());
        assertEquals(Optional.empty(), tv.seat.live().aftermath());
        gm.does(new Intent.Undo());
        fell("A", "B");
        end();
        assertEquals(
                "The party has fallen",
                players.panel(AftermathView.class).head().title());
    }

    @Test
    void aFightOpenedFromAFileStillKnowsItsDead() {
        open(
                rooms(new Countdown()),
                new Act(Action.of(Action.START, "").with("who", List.of("A", "x"))),
                new Act(Action.of("final-death", "x")));
        end();
        assertEquals("The party wins", gm.panel(AftermathView.class).head().title());
        assertEquals(List.of("x"), names(gm.panel(AftermathView.class)));
    }
}
