package highground.ui.map;

/**
 * How a screen wants its map drawn.
 *
 * @param textScale the size of labels and lines, 1 on the tablet
 * @param rings whether tokens are only rings, to stand miniatures in
 */
public record Look(double textScale, boolean highContrast, boolean rings) {
    public static final Look TABLET = new Look(1, false, false);

    double lineScale() {
        return textScale * (highContrast ? 1.4 : 1);
    }
}
