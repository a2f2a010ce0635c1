package highground.ui.map;

/**
 * How a screen wants its map drawn.
 *
 * @param textScale the size of labels and lines, 1 on the tablet
 * @param rings whether tokens are only rings, to stand miniatures in
 */
public record MapStyle(double textScale, boolean highContrast, boolean rings) {
    public static final MapStyle TABLET = new MapStyle(1, false, false);

    public double lineScale() {
        return textScale * (highContrast ? 1.4 : 1);
    }
}
