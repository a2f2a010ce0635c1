package highground.dice;

/**
 * Asks for a real die, or for the total of several.
 *
 * @param who the id of whoever rolls
 * @param prompt "Bodo's defense"
 * @param needs "needs 6 or more"; may be empty
 */
public record DieRequest(String who, String prompt, String needs, int least, int most) {
    /** "Bodo's defense needs 6 or more". */
    public String words() {
        return (prompt + " " + needs).strip();
    }
}
