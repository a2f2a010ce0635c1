package highground.combat.game;

import highground.combat.figure.Profile;
import highground.forms.Values;
import java.util.List;

/** Turns the text of a book's monsters into figures. */
public interface StatBlocks {
    int LONGEST = 20 << 20;
    int MOST = 5000;

    /**
     * One monster.
     *
     * @param text its block, as it was given
     * @param leftOut a sentence for each thing that was missing or not understood
     */
    record Creature(Profile profile, String text, List<String> leftOut) {}

    /** Refuses a text that holds none, or is past the limits. */
    List<Creature> read(String text);

    /** "1/4", or empty. */
    String challenge(Values sheet);
}
