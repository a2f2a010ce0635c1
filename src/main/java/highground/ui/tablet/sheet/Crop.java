package highground.ui.tablet.sheet;

import highground.pictures.PictureViewport;

/** The square of a picture that makes a portrait. It never leaves the picture. All but the zoom is in the picture's pixels. */
record Crop(int width, int height, double zoom, double x, double y) {
    private static final double CLOSEST = 10;

    Crop {
        zoom = Math.clamp(zoom, 1, CLOSEST);
        double half = Math.min(width, height) / zoom / 2;
        x = Math.clamp(x, half, width - half);
        y = Math.clamp(y, half, height - half);
    }

    /** Faces are nearer the top of a tall picture. */
    static Crop usual(int width, int height) {
        double side = Math.min(width, height);
        return new Crop(width, height, 1, width / 2.0, side / 2 + (height - side) / 4);
    }

    double side() {
        return Math.min(width, height) / zoom;
    }

    Crop zoomed(double factor) {
        return new Crop(width, height, zoom * factor, x, y);
    }

    Crop moved(double right, double down) {
        return new Crop(width, height, zoom, x + right, y + down);
    }

    /** The square, shown at this size. */
    PictureViewport framing(int pixels) {
        double scale = pixels / side();
        return new PictureViewport(
                pixels, pixels, pixels / 2.0 - x * scale, pixels / 2.0 - y * scale, width * scale, height * scale);
    }
}
