package highground.rules.cinematic;

import static highground.rules.cinematic.Bout.action;
import static highground.rules.cinematic.Bout.attack;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import highground.combat.figure.Posture;
import highground.forms.Action;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HarmTest {
    @ParameterizedTest
    @CsvSource({"11,0", "10,-2", "5,-2", "4,-4"})
    void c32WoundsWeighOnActionsAndDefenses(int life, int penalty) {
        Bout bout = Bout.duel("strength", 3, "hardToKill", 2);
        assertEquals(36, bout.number("ana", "life"));
        bout.hurt("ana", 36 - life);
        assertEquals(penalty, bout.attackModifier("ana", "orc", "punch"));
        assertEquals(penalty, bout.defenseModifier("orc", "ana"));
    }

    @ParameterizedTest
    @CsvSource({"26,5,''", "26,4,unconscious", "29,8,''", "29,7,unconscious"})
    void c33StayingConsciousTakesNoOtherPenalty(int damage, int die, String condition) {
        assertEquals(
                condition, String.join("", Bout.duel().hurt("ana", damage, die).conditions("ana")));
    }

    @ParameterizedTest
    @CsvSource({"5,unconscious", "4,dead"})
    void c33SurvivalComesFirst(int die, String condition) {
        Bout bout = Bout.duel("hardToKill", 2).hurt("ana", 32 + 20, die, 10);
        assertEquals(List.of(condition), bout.conditions("ana"));
        assertEquals(Posture.OUT, bout.figure("ana").posture());
        assertEquals("orc", bout.endTurn().turn());
        assertFalse(bout.forecast(attack("orc", "ana", "punch")).has("defense"));
    }

    @Test
    void c33AGoonJustFalls() {
        Bout bout = Bout.duel().edit("orc", "goon", true).hurt("orc", 26);
        assertFalse(bout.last.rolled());
        assertEquals(List.of("unconscious"), bout.conditions("orc"));
    }

    @Test
    void c33FirstAidHealsAPointALevelAndMayWake() {
        Bout bout = Bout.duel("doctor", 3);
        assertEquals(
                "Nobody within ana’s reach is hurt.", bout.offer("First aid").refusal());
        bout.hurt("orc", 27, 1).take(bout.offer("First aid").action(), 8);
        assertEquals(2, bout.number("orc", "life"));
        assertEquals(List.of("knocked-down"), bout.conditions("orc"));
    }

    @Test
    void theGmHurtsAndHealsSeveralAtOnce() {
        Action both = action("harm", "", "targets", List.of("ana", "orc"), "amount", 7);
        Bout bout = Bout.duel("life", 12).take(both);
        assertEquals(List.of(5, 19), List.of(bout.number("ana", "life"), bout.number("orc", "life")));
        bout.take(both.with("heal", true).with("amount", 10));
        assertEquals(List.of(15, 26), List.of(bout.number("ana", "life"), bout.number("orc", "life")));
    }

    @Test
    void houseNumbersReplaceTheUsualOnes() {
        Bout bout = Bout.duel().house("baseLife", 20, "slash", 3, "success", 5, "woundedAt", 15, "wounded", -1);
        bout.take(attack("ana", "orc", "knife"), 4, 1);
        assertEquals(36 - 21, bout.number("orc", "life"));
        assertEquals(-1, bout.attackModifier("orc", "ana", "punch"));
    }
}
