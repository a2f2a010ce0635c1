package highground.table;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import highground.combat.Encounter;
import highground.combat.seen.Fog;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Values;
import highground.rules.countdown.Countdown;
import highground.table.known.PlayerKnowledge;
import highground.table.views.CardPreviews;
import highground.view.tv.SceneCard;
import java.util.List;
import org.junit.jupiter.api.Test;

class SceneCardTest {
    private static final Encounter HALL = Twins.of(new Countdown(), Fog.Mode.NONE, 5, 1);

    private static SceneCard forPlayers(String... attackers) {
        Action start = new Action(Action.START, "", Values.of("attackers", List.of(attackers)));
        Card card = HALL.card(start).orElseThrow();
        return CardPreviews.scene(PlayerKnowledge.encounter(HALL), card);
    }

    @Test
    void pickingAHiddenAttackerChangesNothingOnTheTv() {
        assertEquals(forPlayers(), forPlayers("lurker0"));
        assertEquals(forPlayers("brute"), forPlayers("brute", "lurker0"));
        assertNotEquals(forPlayers(), forPlayers("brute"));
    }
}
