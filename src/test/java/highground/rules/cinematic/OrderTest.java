package highground.rules.cinematic;

import static highground.rules.cinematic.Bout.RULES;
import static highground.rules.cinematic.Bout.action;
import static highground.rules.cinematic.Bout.attack;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.board.Landmark;
import highground.combat.Event;
import highground.combat.commands.AddFigures;
import highground.combat.commands.EditFigure;
import highground.combat.commands.Face;
import highground.combat.commands.PinCondition;
import highground.combat.commands.RemoveFigures;
import highground.combat.figure.Condition;
import highground.combat.figure.Posture;
import highground.combat.figure.Profile;
import highground.combat.figure.Side;
import highground.forms.Card;
import highground.forms.Offer;
import highground.geometry.Cell;
import highground.geometry.Facing;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class OrderTest {
    private static Bout three() {
        return new Bout(".....", ".....")
                .hero("ana", 0, 0, Facing.E, "dexterity", 4)
                .hero("bodo", 2, 0, Facing.E, "dexterity", 3)
                .foe("orc", 4, 0, Facing.W);
    }

    private static Bout mob() {
        return new Bout(".....", ".....", ".....")
                .hero("ana", 1, 1, Facing.N, "dexterity", 1, "constitution", 9)
                .foe("goon1", 0, 0, Facing.S, "goon", true)
                .foe("goon2", 1, 0, Facing.S, "goon", true, "weapons", List.of("knife"))
                .foe("goon3", 4, 2, Facing.S, "goon", true)
                .start();
    }

    @Test
    void c1TheSceneCardPicksWhoFightsAndWhoGoesFirst() {
        Bout bout = three().add("cat", Side.NEUTRAL, 0, 1, Facing.N);
        assertEquals("", bout.card(bout.offer("Start fight").action()).refusal());
        assertEquals(
                List.of("ana", "bodo", "orc"),
                three().add("cat", Side.NEUTRAL, 0, 1, Facing.N).start().order().ids());

        bout.act("start", "", "who", List.of("orc", "ana"), "first", "orc");
        assertEquals(List.of("ana", "orc"), bout.order().ids());
        assertEquals("orc", bout.turn());
        bout.refuses(action("start", ""), "already on");
    }

    @Test
    void c1AHiddenLandmarkIsFoundWithPerceptionAndTheBestSkill() {
        Bout bout = new Bout("...#.").hero("ana", 0, 0, Facing.E, "bowFu", 3, "notice", 1);
        bout.now = bout.now.withLandmarks(List.of(
                new Landmark("Vault", new Cell(4, 0), true, ""), new Landmark("Pillar", new Cell(3, 0), true, "")));
        assertEquals(
                List.of("ana spots nothing new"),
                bout.take(action("search", "ana"), 3).log());
        assertEquals(
                List.of("ana spots Pillar"),
                bout.take(action("search", "ana"), 4).log());
        assertEquals(
                List.of("ana spots nothing new"),
                bout.take(action("search", "ana"), 10).log());
        bout.take(action("search", "ana", "landmark", "Vault"), 10);
        assertTrue(bout.now.landmarks().stream().noneMatch(Landmark::hidden));
    }

    @Test
    void c2OrderIsDexterityPerceptionAndTwoQualities() {
        Bout bout = three().edit("orc", "fastReactionTime", true, "situationalAwareness", true)
                .edit("bodo", "perception", 4)
                .start();
        assertEquals(List.of("orc", "bodo", "ana"), bout.order().ids());
        assertEquals("0 s elapsed", bout.order().caption());
        assertEquals("5 s elapsed", bout.endTurn().endTurn().endTurn().order().caption());
    }

    @Test
    void c3TiesGoToDexterityAndThenTheListing() {
        Bout bout = three().edit("ana", "dexterity", 2, "perception", 3)
                .edit("orc", "perception", 3)
                .start();
        assertEquals(List.of("bodo", "ana", "orc"), bout.order().ids());
    }

    @Test
    void c3HandingOnPostponesOnlyATurnInWhichNothingWasDone() {
        Bout bout = three().start().run(new Face("ana", Facing.S)).act("plan", "ana", "actions", 2);
        assertEquals("ana", bout.act("turn", "orc").endTurn().turn());
        bout.refuses(action("turn", "orc"), "already had a turn");

        bout.move("ana", 1, 0).act("turn", "bodo").endTurn();
        assertEquals(2, bout.order().round());
    }

    @Test
    void c3TheGmMayGiveAnotherTurnButLeavingAndJoiningEarnsNone() {
        Bout bout = three().start().move("ana", 1, 0).act("leave", "ana");
        assertEquals("bodo", bout.turn());
        assertEquals("orc", bout.act("join", "ana").endTurn().turn());
        assertEquals("ana", bout.act("turn", "ana", "again", true).turn());
        assertEquals(Event.Kind.OVERRULE, bout.last.events().getFirst().kind());
    }

    @Test
    void c4AnEffectStandsUntilTheNextTurnIsBegun() {
        Bout bout = Bout.duel().act("full-defense", "ana").endTurn().endTurn();
        assertEquals(List.of("full-defense"), bout.conditions("ana"));
        assertEquals(3, bout.act("turn", "orc").defenseModifier("orc", "ana"));
        assertEquals(List.of(), bout.endTurn().move("ana", 2, 0).conditions("ana"));
    }

    @Test
    void theFightFollowsTheGmsEdits() {
        Bout bout = three().start().run(new RemoveFigures(List.of("ana")));
        assertEquals("bodo", bout.turn());
        bout.run(new AddFigures(Profile.of("Imp", Side.FOES, Bout.values("dexterity", 9)), 1, new Cell(0, 1), false));
        assertEquals(List.of("imp", "bodo", "orc"), bout.order().ids());
        bout.run(new EditFigure("bodo", bout.figure("bodo").profile().withSide(Side.NEUTRAL)));
        assertEquals("imp", bout.turn());
        assertEquals(List.of("imp", "orc"), bout.order().ids());
    }

    @Test
    void aFightWithNobodyLeftCanBeEndedAndAnotherBegun() {
        Bout bout = Bout.duel()
                .act("condition", "ana", "condition", "dead")
                .act("condition", "orc", "condition", "unconscious");
        assertEquals(Offer.Placement.NEXT, bout.offer("End fight").place());
        bout.act("end-fight", "")
                .act("condition", "orc", "condition", "unconscious", "on", false)
                .start();
        assertEquals(List.of("orc"), bout.order().ids());
        assertEquals(Posture.DOWN, bout.figure("orc").posture());
    }

    @Test
    void aDraggedGoonTakesTheTurnAndOneTapEndsItsGroups() {
        Bout bout = mob();
        assertEquals(Optional.empty(), RULES.turnForDragged(bout.now, bout.figure("ana")));
        assertEquals(
                "goon3",
                bout.take(RULES.turnForDragged(bout.now, bout.figure("goon3")).orElseThrow())
                        .turn());
        assertEquals("ana", bout.take(bout.offer("End group").action()).turn());
    }

    @Test
    void goonsInReachJoinOneAttackAndUseTheirTurns() {
        Bout bout = mob();
        Card card = bout.card(action("attack", "goon1", "target", "ana"));
        assertEquals("All 2 attack", card.buttons().getLast().label());
        bout.refuses(attack("goon1", "ana", "punch", "joined", List.of("goon3")), "cannot join");

        bout.take(card.action().with(card.buttons().getLast().values()), 7, 1, 7, 1);
        assertEquals(54 - 5 - 14, bout.number("ana", "life"));
        assertEquals(1, bout.number("goon1", "actionsLeft"));
        assertEquals("goon3", bout.endTurn().turn());
    }

    @Test
    void theGmsConditionsCountInRollsAndWearOff() {
        Bout bout = Bout.duel().run(new PinCondition("ana", new Condition("Dazed", 1, -3)));
        assertEquals(-3, bout.attackModifier("ana", "orc", "punch"));
        assertEquals(-3, bout.defenseModifier("orc", "ana"));
        assertEquals(List.of(), bout.endTurn().figure("ana").conditions());
    }
}
