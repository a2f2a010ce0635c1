package highground.rules.cinematic;

import static highground.rules.cinematic.Bout.RULES;
import static highground.rules.cinematic.Bout.action;
import static highground.rules.cinematic.Bout.attack;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.commands.HideFigures;
import highground.combat.commands.TurnByHand;
import highground.forms.Action;
import highground.geometry.Facing;
import highground.table.known.PlayerKnowledge;
import java.util.List;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;

class RedactionTest {
    private static Bout withLurker() {
        return new Bout("...", "...")
                .hero("ana", 1, 0, Facing.W)
                .foe("orc", 0, 0, Facing.E)
                .foe("lurker", 1, 1, Facing.N, "dexterity", 9)
                .run(new HideFigures(List.of("lurker"), true))
                .start();
    }

    private static List<String> publicWords(Bout bout) {
        return bout.last.events().stream()
                .filter(event -> event.audience() == Event.Audience.EVERYONE)
                .map(event -> event.text() + event.detail() + event.flash())
                .toList();
    }

    @Test
    void anEnemysSheetAndExactLifeStayUnknown() {
        Bout one = Bout.duel().take(attack("ana", "orc", "punch"), 9, 1);
        Bout other = Bout.duel()
                .edit(
                        "orc",
                        "strength",
                        6,
                        "armor",
                        3,
                        "weapons",
                        List.of("rifle"),
                        "essenceChanneling",
                        4,
                        "willpower",
                        5)
                .take(attack("ana", "orc", "punch"), 9, 1);
        assertEquals(PlayerKnowledge.encounter(one.now), PlayerKnowledge.encounter(other.now));
        assertEquals(publicWords(one), publicWords(other));
        assertTrue(other.last.events().getFirst().secret().contains("3 damage, life 39"));
    }

    @Test
    void thePartysChancesAreKnownUnlessSwitchedOff() {
        Bout bout = Bout.duel()
                .edit("orc", "combat", 3, "acrobatics", 1, "notice", 2, "life", 8)
                .run(new TurnByHand("orc", Facing.W));
        for (String with : List.of("sword", "bow")) {
            Action action = attack("ana", "orc", with, "noticed", "roll");
            assertEquals(
                    bout.card(action).chance(),
                    PlayerKnowledge.encounter(bout.now)
                            .card(action)
                            .orElseThrow()
                            .chance());
        }
        Encounter before = PlayerKnowledge.encounter(bout.house("showChances", false).now);
        assertEquals(
                OptionalDouble.empty(),
                before.card(attack("ana", "orc", "sword")).orElseThrow().chance());
        assertEquals(before, PlayerKnowledge.encounter(bout.edit("orc", "combat", 9, "notice", 0).now));
    }

    @Test
    void aHiddenFigureLeavesNoTraceButTheWaitOnItsTurn() {
        Bout plain = new Bout("...", "...")
                .hero("ana", 1, 0, Facing.W)
                .foe("orc", 0, 0, Facing.E)
                .start();
        Bout haunted = withLurker();
        assertEquals(List.of("lurker", "ana", "orc"), haunted.order().ids());
        for (int turn = 0; turn < 3; turn++) {
            assertEquals(
                    PlayerKnowledge.encounter(plain.endTurn().now), PlayerKnowledge.encounter(haunted.endTurn().now));
        }
        haunted.take(RULES.turnForDragged(haunted.now, haunted.figure("lurker")).orElseThrow())
                .move("lurker", 2, 1);
        assertEquals(
                PlayerKnowledge.encounter(plain.now.withFight(plain.now.fight().without("turn"))),
                PlayerKnowledge.encounter(haunted.now));
        haunted.refuses(action("end-turn", "orc"), "It is not orc’s turn.");
    }

    @Test
    void attackingRevealsUnlessTheGmSaysNot() {
        Bout bout = withLurker().act("turn", "lurker").act("plan", "lurker", "actions", 3);
        bout.take(attack("lurker", "ana", "punch", "staysHidden", true), 10, 1);
        assertEquals(List.of("Something unseen hits ana−8"), publicWords(bout));
        bout.take(attack("lurker", "ana", "grapple", "staysHidden", true), 10, 1);
        assertFalse(PlayerKnowledge.encounter(bout.now).toString().contains("lurker"));
        assertFalse(
                bout.take(attack("lurker", "ana", "punch"), 1).figure("lurker").hidden());
    }
}
