package highground.seats;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.board.Doors;
import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.commands.Act;
import highground.combat.commands.CommandBatch;
import highground.combat.commands.Move;
import highground.combat.commands.PlaceFigures;
import highground.combat.commands.SetDoor;
import highground.dice.Thrown;
import highground.forms.Action;
import highground.forms.Offer;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.table.Fights;
import highground.view.map.Token;
import highground.view.panels.DieView;
import highground.view.panels.OffersView;
import highground.view.panels.WaitView;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PermissionsTest extends TableRig {
    private static final String GMS = "That is for the GM to do.";

    @Test
    void aCommandThatNobodyClassifiedIsTheGms() {
        open(Fights.cinematic());
        Command newcomer = play -> play.set(play.encounter().withName("Renamed"));
        for (Command command : List.of(
                newcomer,
                new CommandBatch(new Move("ana", new Cell(3, 4)), newcomer),
                new PlaceFigures("ana", new Cell(3, 4)),
                new SetDoor(Fights.DOOR, Doors.State.OPEN),
                new Move("goon1", new Cell(12, 6)),
                new Act(Action.of(Action.END_FIGHT, "")),
                new Act(Action.of(Action.END_TURN, "")),
                new Act(Action.of("knock-down", "ana")),
                new Act(Action.of("test", "ana").with("asked", true)),
                new Act(Action.of("test", "ana").with("modifier", 5)),
                new Act(Action.of("test", "ana"), new Thrown(List.of(10), Thrown.Rest.SCRIPTED)),
                new Act(Action.of("test", "ana"), new Thrown(List.of(10, 1), Thrown.Rest.ASK)))) {
            assertFalse(players.seat.send(command), command::toString);
            assertEquals(GMS, players.told.getLast());
        }
        assertEquals(0, table.revision());
        assertTrue(gm.seat.send(newcomer));
    }

    @Test
    void theGmsIntentsAreRefusedToPlayersAndAllToASpectator() {
        open(Fights.cinematic());
        for (Intent intent : List.of(
                new Intent.Lift(List.of("ana")),
                new Intent.Hide(List.of("goon1"), true),
                new Intent.Remove(List.of("goon1")),
                new Intent.Unpin("ana", "Stunned"),
                new Intent.Turn("goon1", Facing.N))) {
            assertEquals(GMS, players.does(intent), intent::toString);
        }
        assertEquals("This screen only watches.", tv.drags("ana", new Cell(3, 4)));
        assertEquals(Set.of(), tv.seat.controls().movable());
        assertEquals(0, table.revision());
    }

    @Test
    void aPlayerHasOnlyTheirOwnFigure() {
        open(Fights.cinematic());
        Sitter bodo = new Sitter(seats, new Seat.Player(Set.of("bodo")));
        assertEquals(Set.of(), bodo.seat.controls().movable());
        assertEquals(Optional.empty(), bodo.dock().next());
        assertEquals(GMS, bodo.does(new Intent.Take(Action.of(Action.END_TURN, "ana"))));
        players.movesOn();
        assertEquals(Set.of("bodo"), bodo.seat.controls().movable());
        assertEquals("", bodo.movesOn());
    }

    @Test
    void aPlayersCardHasNoneOfTheGmsFieldsUntilTheGmStepsIn() {
        open(Fights.cinematic(), new PlaceFigures("goon2", new Cell(3, 4)));
        players.does(new Intent.TapToken("goon2"));
        assertEquals(Set.of("with"), Set.copyOf(players.fieldKeys()));
        assertEquals(GMS, players.chooses("modifier", 5));
        players.seat.gmStepsIn();
        assertEquals("", players.chooses("modifier", 5));
        assertEquals(5, players.card().rolls().getFirst().tally().total());
        assertEquals("", players.card().rolls().getLast().base());
        players.does(new Intent.PutAway());
        players.does(new Intent.TapToken("goon2"));
        assertEquals(Set.of("with"), Set.copyOf(players.fieldKeys()));
    }

    @Test
    void whetherAFoeNoticesWaitsForTheGmUnlessTheUsualAnswerIsAllowed() {
        openLedge();
        players.does(new Intent.TapToken("archer"));
        assertEquals(
                "Does Archer notice the attack from behind?", players.card().ruling());
        assertEquals(List.of(), players.card().buttons());
        assertEquals(GMS, players.chooses("noticed", "false"));
        assertEquals(GMS, players.does(new Intent.TapDie(10)));
        allowUsualAnswers();
        assertEquals("", players.answers("Roll"));
    }

    @Test
    void anEnemysDieIsTheGms() {
        Encounter yard = Fights.cinematic();
        open(yard.with(yard.figure("goon2").withSheet(Values.NONE)), new PlaceFigures("goon2", new Cell(3, 4)));
        players.does(new Intent.TapToken("goon2"));
        players.does(new Intent.TapDie(10));
        assertEquals("Goon 2’s defense", players.panel(WaitView.class).head().title());
        assertEquals(GMS, players.does(new Intent.TapDie(1)));
        assertEquals(GMS, players.does(new Intent.LetAppRoll()));
        players.seat.gmStepsIn();
        assertEquals("", players.does(new Intent.TapDie(1)));
        assertEquals(
                "Goon 2’s roll to stay conscious",
                players.panel(DieView.class).head().title());
    }

    @Test
    void hitAndMissAreTheStorytellersAndTheDefenseItsOwners() {
        openCanalStreet(ODILE, "stalker");
        players.does(new Intent.TapToken("stalker"));
        players.answers("Attack");
        players.panel(WaitView.class);
        assertFalse(players.seat.send(new Act(Action.of("defend", ODILE).with("defend", false))));
        gm.answers("Do not defend");
        players.panel(WaitView.class);
        assertFalse(players.seat.send(new Act(Action.of("outcome", ODILE).with("hit", true))));
        players.seat.gmStepsIn();
        players.answers("Miss");
        assertEquals("Odile Varenne misses Stalker", log().getLast());
        assertFalse(players.seat.controls().canUndo());
        assertFalse(players.seat.controls().prepares());
    }

    @Test
    void allowedUsualAnswersSettleAWholeAttack() {
        openCanalStreet(ODILE, "stalker");
        allowUsualAnswers();
        players.does(new Intent.TapToken("stalker"));
        players.answers("Attack");
        assertEquals(Optional.empty(), players.panel());
        assertEquals("Odile Varenne hits Stalker", log().getLast());
    }

    /** A choice that a ruleset forgot to give to players would leave them a button that never works. */
    @ParameterizedTest
    @ValueSource(strings = {"terrace", "canal-street"})
    void everyButtonThatPlayersAreShownWorks(String map) {
        Encounter start = Sitter.ready(map);
        start = Fights.play(
                start,
                new Act(
                        map.equals("terrace")
                                ? Action.of(Action.TURN, "ilvar")
                                : Action.of(Action.START, "").with("who", List.of(ODILE, "stalker"))));
        open(start);
        players.does(new Intent.ListActions());
        List<Offer> offers = players.panel(OffersView.class).offers().stream()
                .filter(offer -> offer.refusal().isEmpty())
                .toList();
        assertTrue(offers.size() >= 4, offers::toString);
        for (Offer offer : offers) {
            open(start);
            assertEquals("", players.does(new Intent.Take(offer.action())), offer::toString);
            if (players.panel().isPresent()) {
                for (Token token : players.tokens()) {
                    if (players.card().aimed() && players.card().buttons().isEmpty()) {
                        players.does(new Intent.TapToken(token.id()));
                    }
                }
                assertEquals(
                        "",
                        players.does(new Intent.Answer(
                                players.card().buttons().getLast().answer(), false)),
                        offer::toString);
            }
            assertEquals(1, table.revision(), offer::toString);
        }
    }
}
