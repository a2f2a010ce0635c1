package highground.forms;

/**
 * One thing to choose.
 *
 * @param note a few words shown under the label, or empty
 * @param refusal why it cannot be chosen now, or empty
 */
public record Option(String id, String label, String note, String refusal) {
    public Option(String id, String label) {
        this(id, label, "", "");
    }
}
