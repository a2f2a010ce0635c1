package highground.seats;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.commands.Act;
import highground.combat.commands.HideFigures;
import highground.combat.commands.PlaceFigures;
import highground.combat.figure.Condition;
import highground.combat.figure.Figure;
import highground.forms.Action;
import highground.geometry.Cell;
import highground.geometry.Segment;
import highground.table.Fights;
import highground.view.LiveView;
import highground.view.LogLine;
import highground.view.map.AimView;
import highground.view.panels.FigureView;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class AimingTest extends TableRig {
    private static final Cell BETWEEN = new Cell(12, 6);

    /** Both goons stand within 3 m of the cell between them. */
    private void openYard(String caster, Command... more) {
        Encounter yard = Fights.cinematic();
        Figure mage = yard.figure(caster);
        Figure armored = yard.figure("goon2").withAt(new Cell(13, 7));
        open(
                yard.with(armored.withSheet(armored.sheet().with("armor", 5)))
                        .with(mage.withSheet(mage.sheet()
                                .with("essenceChanneling", 4)
                                .with("readyPowers", List.of("fireball", "ward")))),
                more);
    }

    private static List<String> forecast(Sitter sitter) {
        return sitter.seat.live().area().orElseThrow().covered().stream()
                .map(each -> each.id() + " " + each.brief())
                .toList();
    }

    @Test
    void theTvFollowsTheGmsAimWithOnlyWhatThePlayersKnow() {
        openYard("ana", new HideFigures(List.of("goon1"), true));
        gm.takes(gm.dock().buttons().usual(), "Fireball");
        gm.does(new Intent.AimOver(BETWEEN));
        assertEquals(List.of("goon1 −16", "goon2 −11"), forecast(gm));
        assertEquals(List.of("goon2 ≤16"), forecast(tv));
    }

    @Test
    void aPlayersCastHitsTheHiddenWithoutTellingOfThem() {
        openYard("ana", new HideFigures(List.of("goon1"), true));
        players.takes(players.dock().buttons().usual(), "Fireball");
        players.does(new Intent.TapGround(BETWEEN));
        assertEquals(List.of("goon2 ≤16"), forecast(players));
        assertEquals("", players.answers("Cast"));
        assertTrue(log().contains("Ana’s Fireball hits Goon 1"));
        assertFalse(tv.seat.log().toString().contains("Goon 1"));
        LogLine result = tv.seat.screen().result().orElseThrow();
        assertEquals("Ana uses Fireball: 1 hit", result.text());
        assertEquals(BETWEEN.center(), result.area().orElseThrow().axis().from());
    }

    @Test
    void aStrangersAimShowsNothingOfItsSheet() {
        openYard("goon1", new Act(Action.of(Action.TURN, "goon1")));
        gm.takes(gm.dock().buttons().usual(), "Fireball");
        gm.does(new Intent.AimOver(new Cell(8, 8)));
        AimView line = new AimView(Segment.between(new Cell(12, 5), new Cell(8, 8)), Optional.empty());
        assertEquals(LiveView.ofCard(Optional.of(line), Optional.empty()), tv.seat.live());
    }

    @Test
    void aStrokeThatIsCalledOffLeavesTheAimWhereItWas() {
        openYard("ana");
        gm.takes(gm.dock().buttons().usual(), "Fireball");
        gm.does(new Intent.AimAt(BETWEEN));
        gm.does(new Intent.AimOver(new Cell(2, 2)));
        gm.does(new Intent.Cancel());
        assertEquals(Optional.of(BETWEEN), gm.seat.live().area().orElseThrow().at());
    }

    @Test
    void aPlayerUsesAPowerOutOfTurnFromTheFiguresPanel() {
        openYard("bodo", new PlaceFigures("ana", new Cell(5, 6)));
        players.does(new Intent.HoldToken("bodo"));
        players.takes(players.panel(FigureView.class).offers(), "Ward");
        players.does(new Intent.TapToken("ana"));
        assertEquals("", players.answers("Cast"));
        assertEquals(
                List.of(new Condition("Warded", 1, 2)),
                table.truth().figure("ana").conditions());
        assertEquals(Optional.of("ana"), turn());
    }
}
