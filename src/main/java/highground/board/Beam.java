package highground.board;

import highground.geometry.Point;

/**
 * Which way a lamp shines (B20).
 *
 * @param heading the middle of its cone, in degrees clockwise from north
 * @param angle how wide the cone is, in degrees
 */
public record Beam(double heading, double angle, boolean throughWalls) {
    public static final Beam ALL_ROUND = new Beam(0, 360, false);

    public Beam {
        heading = angle < 360 ? heading - 360 * Math.floor(heading / 360) : 0;
    }

    public boolean isCone() {
        return angle < 360;
    }

    public boolean covers(Point lamp, Point place) {
        if (!isCone()) {
            return true;
        }
        double toward = Math.toDegrees(Math.atan2(place.x() - lamp.x(), lamp.y() - place.y()));
        return Math.abs(Math.IEEEremainder(toward - heading, 360)) <= angle / 2 + 1e-6;
    }

    /** The point so many cells from the lamp, and so many degrees clockwise from the cone's middle. */
    public Point ahead(Point lamp, double cells, double degrees) {
        double way = Math.toRadians(heading + degrees);
        return lamp.plus(cells * Math.sin(way), -cells * Math.cos(way));
    }
}
