package highground.rules.cinematic.turn;

import static highground.rules.cinematic.Bout.action;
import static highground.rules.cinematic.Bout.attack;
import static org.junit.jupiter.api.Assertions.assertEquals;

import highground.combat.figure.Posture;
import highground.geometry.Cell;
import highground.rules.cinematic.Bout;
import java.util.List;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GaitsTest {
    @ParameterizedTest
    @CsvSource({"12,walk,2", "13,run,1", "24,run,1", "25,sprint,0", "36,sprint,0"})
    void c13DexterityGivesThreeGaits(int meters, String gait, int actionsLeft) {
        Bout bout = Bout.duel("dexterity", 3);
        bout.refusesMove("ana", 38, 0, "at most 36 m");
        assertEquals(gait, bout.move("ana", 1 + meters, 0).last.report().text("gait", ""));
        assertEquals(actionsLeft, bout.number("ana", "actionsLeft"));
        assertEquals(gait.equals("sprint") ? -2 : 0, bout.lookBack().endTurn().defenseModifier("orc", "ana"));
    }

    @Test
    void c14TotalsSpanTheTurnAndOnlyALoneRunGrowsIntoASprint() {
        Bout bout = Bout.duel()
                .move("ana", 5, 0)
                .move("ana", 1, 0)
                .miss()
                .move("ana", 5, 0)
                .move("ana", 9, 0);
        assertEquals(0, bout.number("ana", "actionsLeft"));
        bout.refusesMove("ana", 10, 0, "already acted");
        assertEquals(
                List.of("sprinted"),
                Bout.duel().move("ana", 12, 0).move("ana", 20, 0).conditions("ana"));
    }

    @Test
    void c15NearIsWithinAWalk() {
        Bout bout = Bout.duel().place("orc", 9, 0);
        assertEquals(
                "8 m · near", bout.card(attack("ana", "orc", "punch")).facts().getFirst());
        assertEquals(
                "9 m · far",
                bout.place("orc", 10, 0)
                        .card(attack("ana", "orc", "punch"))
                        .facts()
                        .getFirst());
    }

    @Test
    void c16TheKnockedDownCrawlAndAreAtMinusFour() {
        Bout bout = Bout.duel().move("ana", 5, 0).lookBack().act("knock-down", "ana");
        assertEquals(Posture.DOWN, bout.figure("ana").posture());
        assertEquals(-4, bout.attackModifier("ana", "orc", "pistol"));
        assertEquals(-4, bout.defenseModifier("orc", "ana"));
        assertEquals(2, bout.move("ana", 6, 0).number("ana", "actionsLeft"));
        bout.refusesMove("ana", 11, 0, "at most 6 m");
        assertEquals(1, bout.move("ana", 8, 0).number("ana", "actionsLeft"));
    }

    @Test
    void c17AfterStandingUpAnActionBuysAFreshWalk() {
        Bout bout = Bout.duel().act("knock-down", "ana").move("ana", 3, 0).act("stand", "ana");
        bout.refusesMove("ana", 12, 0, "can only walk");
        assertEquals(0, bout.move("ana", 4, 0).number("ana", "actionsLeft"));
        assertEquals(10, bout.move("ana", 11, 0).number("ana", "moved"));
        Bout.duel().act("knock-down", "ana").act("stand", "ana").miss().refusesMove("ana", 2, 0, "none left");
    }

    @ParameterizedTest
    @CsvSource({"8,0", "7,-2"})
    void c18AKipUpNeedsTwoLevels(int die, int penalty) {
        Bout bout = Bout.duel("dexterity", 4, "acrobatics", 3).act("knock-down", "ana");
        assertEquals(OptionalDouble.of(0.3), bout.card(action("kip-up", "ana")).chance());
        assertEquals(penalty, bout.take(action("kip-up", "ana"), die).attackModifier("ana", "orc", "punch"));
    }

    @Test
    void c19AKipUpFillsASlotButNeitherFixesNorFeelsThePlan() {
        Bout bout = Bout.duel("dexterity", 7, "acrobatics", 5, "life", 10).act("knock-down", "ana");
        bout.act("plan", "ana", "actions", 4).take(action("kip-up", "ana"), 10);
        assertEquals(-6, bout.reported("modifier"));
        assertEquals(3, bout.number("ana", "actionsLeft"));
        assertEquals(-2 - 2, bout.act("plan", "ana", "actions", 3).attackModifier("ana", "orc", "punch"));
        assertEquals(-9 - 2, bout.miss().miss().attackModifier("ana", "orc", "punch"));
    }

    @Test
    void b13ASheetMayOverrideTheWalk() {
        assertEquals(
                "walk", Bout.duel("walk", 20).move("ana", 21, 0).last.report().text("gait", ""));
    }

    @Test
    void b8MovesAreLimitedOnlyInAFight() {
        Bout bout = Bout.duel();
        bout.refusesMove("orc", 0, 1, "not orc’s turn");
        assertEquals(
                new Cell(79, 0),
                bout.act("leave", "orc").move("orc", 79, 0).figure("orc").at());
    }
}
