package highground.dice;

public record Modifier(Reason reason, int amount) {
    /** With its sign, and a true minus: "+2", "−4", "0". */
    public static String signed(int amount) {
        return amount > 0 ? "+" + amount : amount < 0 ? "−" + -amount : "0";
    }

    @Override
    public String toString() {
        return reason.label() + " " + signed(amount);
    }
}
