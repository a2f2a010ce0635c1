package highground.sight;

import highground.board.Beam;
import highground.board.Floors;
import highground.board.Lamp;
import highground.board.LightRadius;
import highground.board.TokenPlacement;
import highground.geometry.Cell;
import highground.geometry.Meters;
import highground.geometry.Point;
import java.util.Optional;

/**
 * Where a light comes from.
 *
 * @param eye its cell and height, from which its lines run
 * @param at from where its radii count
 * @param beam none for dark sight, which is drawn as light but goes only where the eye does
 */
public record LightSource(Eye eye, Point at, LightRadius glow, int color, Optional<Beam> beam) {
    /** Above the ground, or above the feet of whoever carries it (B20). */
    public static final Meters HEIGHT = Meters.of(1.5);

    private static final int WHITE = 0xffffff;

    static LightSource of(Floors floors, int floor, Lamp lamp) {
        Cell cell = floors.block()
                .nearest(new TokenPlacement(floors.get(floor).layout()).cellAt(lamp.at()))
                .on(floor);
        return new LightSource(
                new Eye(cell, floors.head(cell, floors.height(cell), HEIGHT)),
                lamp.at(),
                lamp.glow(),
                lamp.baked() ? WHITE : lamp.color(),
                Optional.of(lamp.beam()));
    }

    /** Whether it points that way. It always lights its own cell. */
    boolean faces(Cell cell) {
        return beam.isEmpty()
                || beam.get().covers(at, cell.center())
                || cell.flat().equals(eye.at().flat());
    }

    Meters distanceTo(Eye head, Meters cellWidth) {
        double across = at.distanceTo(head.at().center()) * cellWidth.value();
        double rise = head.height().minus(eye.height()).value();
        return Meters.of(Math.sqrt(across * across + rise * rise));
    }

    /** In cells from its own, a little more than it lights. */
    int reach(Meters cellWidth) {
        return (int) Math.ceil(
                glow.dim().value() / cellWidth.value() + at.distanceTo(eye.at().center()));
    }
}
