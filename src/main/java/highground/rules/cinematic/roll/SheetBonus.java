package highground.rules.cinematic.roll;

/**
 * What a sheet adds to the die.
 *
 * @param words "Dexterity 3 + Combat 2"
 * @param known false where the players' view lacks the sheet, so that no chance can be given
 */
public record SheetBonus(String words, int value, boolean known) {
    public static final SheetBonus UNKNOWN = new SheetBonus("", 0, false);

    public static SheetBonus of(String label, int value) {
        return new SheetBonus(label + " " + value, value, true);
    }

    public SheetBonus plus(String label, int more) {
        return new SheetBonus(words + " + " + label + " " + more, value + more, known);
    }
}
