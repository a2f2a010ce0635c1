package highground.seats.cards;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.combat.commands.PlaceFigures;
import highground.combat.commands.TurnByHand;
import highground.combat.game.HouseRules;
import highground.forms.Action;
import highground.forms.Field;
import highground.forms.Offer;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.seats.Intent;
import highground.seats.Sitter;
import highground.seats.TableRig;
import highground.table.Fights;
import highground.view.panels.FigureView;
import highground.view.panels.OffersView;
import highground.view.panels.WaitView;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** V12. */
class AttackTargetsTest extends TableRig {
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void odileAttacksTobiasAndLaterThePasserBy(boolean tableMode) {
        openCanalStreet(ODILE, TOBIAS);
        Sitter odile = tableMode ? players : gm;
        odile.does(new Intent.Attack());
        odile.takes(odile.panel(OffersView.class).offers(), "Tobias");
        assertEquals(
                "Tobias Crake is on Odile Varenne’s own side",
                odile.card().facts().getFirst());
        odile.answers("Attack");
        odile.answers("Do not defend");
        gm.answers("Hit");
        assertEquals("Odile Varenne hits Tobias Crake", log().getLast());
        odile.movesOn();
        odile.movesOn();
        gm.seat.send(new PlaceFigures("passer-by", new Cell(16, 9)));
        odile.does(new Intent.HoldToken("passer-by"));
        odile.takes(odile.panel(FigureView.class).offers(), "attacks Passer-by");
        assertEquals("", odile.answers("Attack"));
        assertTrue(log().contains("Passer-by is drawn into the fight"));
    }

    @Test
    void anAllyIsAttackedFromTheListAndNeverByASlip() {
        open(Fights.cinematic(), new PlaceFigures("bodo", new Cell(3, 4)), new TurnByHand("bodo", Facing.W));
        assertEquals("Bodo is already there.", players.drags("ana", new Cell(3, 4)));
        players.does(new Intent.TapToken("bodo"));
        players.panel(FigureView.class);
        players.does(new Intent.Attack());
        assertEquals("goon1", players.card().action().values().text(Action.TARGET, ""));
        players.does(new Intent.ListTargets());
        players.takes(players.panel(OffersView.class).offers(), "Bodo");
        players.does(new Intent.TapDie(10));
        players.does(new Intent.TapDie(1));
        players.does(new Intent.LetAppRoll());
        assertTrue(log().contains("Ana hits Bodo"));
    }

    @Test
    void aMeritIsUsedFromTheOpenAttacksCardAndShowsThere() {
        openCanalStreet(ODILE, TOBIAS, "stalker");
        players.does(new Intent.TapToken("stalker"));
        players.answers("Attack");
        assertEquals(
                List.of("Odile Varenne: Commanding glance", "Tobias Crake: Take the blow"),
                players.panel(WaitView.class).asides().stream()
                        .map(Offer::label)
                        .toList());
        players.takes(players.panel(WaitView.class).asides(), "Commanding glance");
        gm.takes(gm.card().asides(), "Melt into shadow");
        assertTrue(
                players.panel(WaitView.class).facts().contains("Odile Varenne has used Commanding glance this round."));
        assertTrue(gm.card().facts().contains("Stalker has used Melt into shadow this round."));
        assertEquals("", gm.answers("Defend"));
    }

    @Test
    void countdownsHouseRulesAreOnlyThoseThatItUses() {
        assertEquals(
                Set.of(
                        "diagonal",
                        "units",
                        "rough",
                        "step",
                        "climb",
                        "climbCost",
                        "passAllies",
                        "highGround",
                        "behind",
                        "eyes",
                        "eyesDown",
                        "usualAnswers"),
                HouseRules.fields(Sitter.ready("canal-street")).stream()
                        .flatMap(Field::keys)
                        .collect(Collectors.toSet()));
    }

    @Test
    void theDockOffersToEndAFightAmongThePartyOnceOneIsLeft() {
        openCanalStreet(ODILE, TOBIAS);
        assertEquals(List.of(), gm.dock().buttons().urgent());
        gm.does(new Intent.Take(Action.of("final-death", TOBIAS)));
        assertEquals("", gm.takes(gm.dock().buttons().urgent(), "End fight"));
    }
}
