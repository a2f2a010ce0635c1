package highground.rules.cinematic;

import static highground.rules.cinematic.Bout.action;
import static highground.rules.cinematic.Bout.attack;
import static highground.rules.cinematic.Bout.values;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import highground.combat.commands.Act;
import highground.combat.commands.EditFigure;
import highground.combat.figure.Profile;
import highground.combat.game.FigureStatus;
import highground.dice.Thrown;
import highground.forms.Offer;
import highground.forms.Values;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ActionsTest {
    @ParameterizedTest
    @CsvSource({"2,2", "4,2", "5,3", "6,3", "7,4", "9,5"})
    void c5DexteritySetsTheActionLimit(int dexterity, int actions) {
        Bout bout = Bout.duel("dexterity", dexterity);
        bout.refuses(action("plan", "ana", "actions", actions + 1), "at most " + actions);
        IntStream.range(0, actions).forEach(_ -> bout.miss());
        bout.refuses(attack("ana", "orc", "punch"), "no action left");
    }

    @Test
    void c6EveryPlannedActionTakesThePenaltyThatTheDockShowed() {
        Bout bout = Bout.duel("dexterity", 5);
        bout.take(bout.status("ana").actions().orElseThrow().tap().orElseThrow().with("actions", 3));
        assertEquals("next at −4", bout.status("ana").actions().orElseThrow().note());
        for (int i = 0; i < 3; i++) {
            assertEquals(-4, bout.attackModifier("ana", "orc", "punch"));
            bout.miss();
        }
    }

    @Test
    void c7AnAddedSecondActionIsAtMinusFive() {
        Bout bout = Bout.duel().miss();
        assertEquals(-5, bout.attackModifier("ana", "orc", "punch"));
        assertEquals("1 action · at −5", bout.offer("Use a Skill").price());
    }

    @Test
    void c8LaterUnplannedActionsAreWorseStill() {
        Bout bout = Bout.duel("dexterity", 7)
                .act("plan", "ana", "actions", 2)
                .miss()
                .miss();
        assertEquals(-9, bout.attackModifier("ana", "orc", "punch"));
        assertEquals(-13, bout.miss().attackModifier("ana", "orc", "punch"));
    }

    @Test
    void c9ThePlanGrowsUntilTheFirstRollAndSparesDefenses() {
        Bout bout = Bout.duel("dexterity", 5).act("plan", "ana", "actions", 3).act("act", "ana", "action", "unpack");
        bout.act("plan", "ana", "actions", 1);
        assertEquals(-2, bout.attackModifier("ana", "orc", "punch"));
        bout.miss().refuses(action("plan", "ana", "actions", 3), "fixed");
        assertEquals(0, bout.defenseModifier("orc", "ana"));
    }

    @Test
    void c10SkillsItemsAndNamedDeedsEachTakeAnAction() {
        Bout bout = Bout.duel(
                "dexterity",
                9,
                "items",
                List.of(values("name", "Rope")),
                "skills",
                List.of(values("name", "Occultism", "level", 4)));
        bout.refuses(action("act", "ana", "action", "draw", "item", "Rope"), "Rope");
        bout.take(bout.card(bout.offer("Take from the pack").action()).action());
        assertEquals(List.of("ana takes Rope from the pack"), bout.log());
        bout.act("act", "ana", "action", "draw", "item", "Rope")
                .act("act", "ana", "action", "other", "name", "Pull the lever");
        bout.take(action("test", "ana", "recall", true, "skill", "occultism"), 9);
        assertEquals(-4, bout.reported("modifier"));
        assertEquals(2, bout.reported("levels"));
        assertEquals(2, bout.number("ana", "actionsLeft"));
    }

    @Test
    void c10APowerHasItsOwnCostAndRoll() {
        Values blast = values("name", "Blast", "actions", 2, "essence", 2, "rolled", true);
        Bout bout = Bout.duel("essenceChanneling", 2, "powers", List.of(values("name", "Glow", "actions", 0), blast));
        bout.take(bout.offer("Glow").action());
        assertEquals(
                OptionalDouble.of(0.2), bout.card(bout.offer("Blast").action()).chance());
        assertEquals(
                List.of("ana uses Blast"),
                bout.take(bout.offer("Blast").action(), 9).log());
        assertEquals(0, bout.number("ana", "actionsLeft"));
        assertEquals(10, bout.number("ana", "pool"));
    }

    @Test
    void c11DrawingWalkingAndSpeechAreFree() {
        Bout bout = Bout.duel();
        bout.act("act", "ana", "action", "draw")
                .act("act", "ana", "action", "speak")
                .move("ana", 9, 0);
        assertEquals(2, bout.number("ana", "actionsLeft"));
    }

    @Test
    void c12FullDefenseTakesEveryActionButNotTheWalk() {
        Bout.duel().miss().refuses(action("full-defense", "ana"), "already acted");
        Bout bout = Bout.duel().act("full-defense", "ana").act("act", "ana", "action", "speak");
        bout.refuses(attack("ana", "orc", "punch"), "Full Defense");
        bout.refusesMove("ana", 10, 0, "only a walk");
        assertEquals(3, bout.move("ana", 9, 0).lookBack().endTurn().defenseModifier("orc", "ana"));
    }

    @Test
    void c23ChannelingIsLimitedByLevelAndOnceATurn() {
        Bout bout = Bout.duel("essenceChanneling", 3);
        bout.refuses(action("channel", "ana", "amount", 4), "at most 3");
        bout.act("channel", "ana", "amount", 3).refuses(action("channel", "ana", "amount", 1), "already channeled");
        assertEquals(
                List.of(new FigureStatus.Badge("Essence held 3", true)),
                bout.status("ana").badges());
        bout.endTurn().refuses(action("channel", "orc", "amount", 1), "Quality");
    }

    @Test
    void c24OnlyEmptyHandsChannelAndSpendAtOnce() {
        Bout bout = Bout.duel("essenceChanneling", 3).act("channel", "ana", "amount", 3, "spend", 2);
        assertEquals(1, bout.number("ana", "gathered"));
        assertEquals(1, bout.number("ana", "actionsLeft"));
        bout.endTurn().endTurn().refuses(action("channel", "ana", "amount", 1, "spend", 1), "action of its own");
        assertEquals(
                0,
                bout.act("channel", "ana", "amount", 2)
                        .act("spend", "ana", "amount", 3)
                        .number("ana", "actionsLeft"));
    }

    @Test
    void c25HeldEssenceMayNotRest() {
        Bout bout = Bout.duel("essenceChanneling", 3)
                .act("channel", "ana")
                .endTurn()
                .endTurn();
        assertEquals(Offer.Placement.URGENT, bout.offer("Dismiss").place());
        bout.refuses(action("end-turn", ""), "must first channel more");
        bout.move("ana", 2, 0).refuses(action("turn", "orc"), "must first channel more");
        bout.act("dismiss", "ana");
        assertFalse(bout.last.rolled());
        assertEquals(2, bout.number("ana", "actionsLeft"));
        assertEquals("orc", bout.endTurn().turn());
    }

    @Test
    void c26ThePoolRunsDryAndMuchEssenceIsHardToDismiss() {
        Bout bout = Bout.duel("essenceChanneling", 5);
        bout.act("channel", "ana")
                .endTurn()
                .endTurn()
                .act("channel", "ana")
                .endTurn()
                .endTurn();
        bout.refuses(action("channel", "ana", "amount", 3), "2 Essence left");
        assertEquals(
                List.of("ana loses control of 10 Essence"),
                bout.take(action("dismiss", "ana"), 6).log());
        assertEquals(-2, bout.reported("modifier"));
        assertEquals(0, bout.number("ana", "gathered"));
        assertEquals(12, bout.act("refill", "ana").number("ana", "pool"));
    }

    @Test
    void nonsenseIsRefusedWithItsReason() {
        Bout bout = Bout.duel("essenceChanneling", 3);
        Profile ana = bout.figure("ana").profile();
        bout.refuses(new EditFigure("ana", ana.withSheet(values("dexterity", 0))), "Dexterity must be from 1 to 20");
        bout.refuses(new EditFigure("ana", ana.withSheet(values("dexterity", 99))), "not 99");
        bout.refuses(action("channel", "ana", "amount", -1), "at least 1");
        bout.refuses(action("channel", "ana", "spend", -1), "less than 0");
        bout.refuses(action("spend", "ana"), "holds no Essence");
        bout.refuses(attack("ana", "orc", "spoon"), "spoon");
        bout.refuses(attack("ana", "ana", "punch"), "themselves");
        bout.refuses(attack("orc", "ana", "punch"), "not orc’s turn");
        bout.refuses(new Act(attack("ana", "orc", "punch"), Thrown.BY_APP.plus(11)), "not 11");
        bout.refuses(action("test", "ana", "attribute", "luck"), "luck");
        bout.refuses(action("plan", "ana", "actions", "many"), "whole number");
        bout.refuses(action("harm", "orc", "amount", -3), "from 0 to 999");
        bout.refuses(action("fly", "ana"), "fly");
    }
}
