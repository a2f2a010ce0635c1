package highground.rules.cinematic;

/**
 * What a sheet adds to the die.
 *
 * @param words "Dexterity 3 + Combat 2"
 * @param known false where the players' view lacks the sheet, so that no chance can be given
 */
record Base(String words, int value, boolean known) {
    static final Base UNKNOWN = new Base("", 0, false);

    static Base of(String label, int value) {
        return new Base(label + " " + value, value, true);
    }

    Base plus(String label, int more) {
        return new Base(words + " + " + label + " " + more, value + more, known);
    }
}
