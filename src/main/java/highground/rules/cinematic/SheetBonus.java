package highground.rules.cinematic;

/**
 * What a sheet adds to the die.
 *
 * @param words "Dexterity 3 + Combat 2"
 * @param known false where the players' view lacks the sheet, so that no chance can be given
 */
record SheetBonus(String words, int value, boolean known) {
    static final SheetBonus UNKNOWN = new SheetBonus("", 0, false);

    static SheetBonus of(String label, int value) {
        return new SheetBonus(label + " " + value, value, true);
    }

    SheetBonus plus(String label, int more) {
        return new SheetBonus(words + " + " + label + " " + more, value + more, known);
    }
}
