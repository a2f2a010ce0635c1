package highground.seats;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.TextMap;
import highground.combat.Encounter;
import highground.combat.commands.Act;
import highground.combat.commands.AddFigures;
import highground.combat.figure.Profile;
import highground.combat.figure.Side;
import highground.forms.Action;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.view.Viewer;
import highground.view.panels.AftermathView;
import highground.view.panels.DieView;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** A game that overrides almost nothing is played through the seats. */
class KitTest extends TableRig {
    private void openBrawl() {
        open(TextMap.of("A....g", "B....h")
                .sheet("A", "hp", 30)
                .sheet("B", "hp", 30)
                .sheet("g", "hp", 12)
                .sheet("h", "hp", 40)
                .sheet("h", "initiative", -20)
                .sheet("g", "initiative", -20)
                .encounter(new Brawl()));
    }

    private void startWithRealDice() {
        openBrawl();
        gm.movesOn();
        assertEquals(
                new DieView.Pad("A’s initiative", 1, 20, false), gm.card().pad().orElseThrow());
        assertEquals("", gm.does(new Intent.TapDie(19)));
        assertEquals("A die shows 1 to 20, not 21.", gm.does(new Intent.TapDie(21)));
        assertEquals("", players.does(new Intent.TapDie(20)));
    }

    private List<String> order() {
        return table.truth().rules().order(table.truth()).ids();
    }

    @Test
    void aWholeFightIsPlayedWithAD20() {
        startWithRealDice();
        assertEquals(Optional.of("B"), turn());
        assertEquals("", players.drags("B", new Cell(5, 0)));
        assertEquals("", players.does(new Intent.TapDie(17)));
        assertEquals(
                new DieView.Pad("B’s damage", 2, 12, false),
                players.panel(DieView.class).pad());
        assertEquals("", players.does(new Intent.TapDie(12)));
        assertTrue(log().containsAll(List.of("B hits g", "g is out")), log()::toString);
        assertEquals("", players.movesOn());

        for (int turns = 0; !table.truth().figure("h").isOut() && turns < 100; turns++) {
            String who = turn().orElseThrow();
            Sitter seat = who.equals("h") ? gm : players;
            assertEquals(
                    "",
                    seat.drags(
                            who,
                            table.truth().figure(who.equals("h") ? "A" : "h").at()));
            assertEquals("", seat.answers("Roll"));
            assertEquals("", seat.movesOn());
        }
        assertEquals("", gm.takes(gm.dock().buttons().urgent(), "End fight"));
        assertEquals("The party wins", gm.panel(AftermathView.class).head().title());
    }

    @Test
    void thePlayersKnowAFoesHitPointsOnlyRoughly() {
        startWithRealDice();
        List<Encounter> known = new ArrayList<>();
        for (int amount : List.of(21, 8)) {
            assertTrue(gm.seat.send(new Act(Action.of(Action.HARM, "h").with("amount", amount))));
            known.add(table.seenBy(Viewer.PLAYERS));
        }
        assertEquals(known.getFirst(), known.getLast());
        assertEquals(
                "Bloodied", new Brawl().health(known.getLast(), known.getLast().figure("h")));
        assertFalse(players.seat.log().toString().contains("21"));
    }

    @Test
    void aTypedInitiativeTakesItsPlaceAndTheGmMayReorder() {
        startWithRealDice();
        assertEquals("", players.does(new Intent.Take(Action.of("initiative", "A"))));
        players.chooses("total", 25);
        assertEquals("", players.answers("Set"));
        assertEquals(List.of("A", "B"), order().subList(0, 2));
        assertEquals(Optional.of("A"), turn());

        Action reorder =
                Action.of(Action.REORDER, "").with(Action.TARGETS, List.of("h")).with(Action.TARGET, "B");
        assertEquals("That is for the GM to do.", players.does(new Intent.Take(reorder)));
        assertEquals("", gm.does(new Intent.Take(reorder)));
        assertTrue(gm.seat.send(
                new AddFigures(Profile.of("Late", Side.FOES, Values.of("initiative", 40)), 2, new Cell(3, 0), false)));
        assertEquals(List.of("late-1", "late-2", "A", "h", "B", "g"), order());
        assertEquals(Optional.of("A"), turn());
    }
}
