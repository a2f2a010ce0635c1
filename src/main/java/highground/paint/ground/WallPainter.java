package highground.paint.ground;

import highground.board.Board;
import highground.board.Doors;
import highground.board.Wall;
import highground.geometry.Segment;
import highground.paint.CellPen;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.List;

/** Paints walls, windows, curtains, doors and gates. */
final class WallPainter {
    private static final int EDGE = 0xff14161b;
    private static final int MASONRY = 0xffc4c2bc;
    private static final int TIMBER = 0xffdc9a4c;
    private static final int IRON = 0xffaebdcc;
    private static final int SECRET = 0xffc9a2ff;

    private final CellPen pen;
    private final GroundInputs inputs;
    private final double width;

    WallPainter(CellPen pen, GroundInputs inputs) {
        this.pen = pen;
        this.inputs = inputs;
        // A picture has walls of its own, which ours should not bury.
        width = (inputs.layout().board().backdrop().isPresent() ? 0.06 : 0.15) * (inputs.highContrast() ? 1.3 : 1);
    }

    void paint(List<Wall> walls) {
        Path2D low = new Path2D.Double();
        Path2D full = new Path2D.Double();
        List<Wall> fittings = new ArrayList<>();
        for (Wall wall : walls) {
            if (wall.kind() == Wall.Kind.LOW) {
                add(low, wall.line());
            } else if (wall.kind() == Wall.Kind.WALL
                    || wall.kind() == Wall.Kind.OBJECT
                    || (isUnfound(wall) && !inputs.forGm())) {
                add(full, wall.line());
            } else {
                fittings.add(wall);
            }
        }
        if (pen.cellPixels() < 7) {
            fittings.forEach(wall -> add(low, wall.line()));
            pen.draw(low, TIMBER, width);
            pen.draw(full, MASONRY, width);
            return;
        }
        pen.at(0.03, 0.045, 0, () -> pen.draw(low, CellPen.SHADOW, width));
        pen.draw(low, 0xff33302a, width * 0.6 + 0.05);
        pen.draw(low, 0xffa0957c, width * 0.6);
        walls.stream()
                .filter(wall -> wall.kind() == Wall.Kind.LOW)
                .forEach(wall -> along(wall.line(), () -> posts(wall.line().length())));
        pen.at(width * 0.5, width * 0.75, 0, () -> pen.draw(full, CellPen.SHADOW, width * 2));
        pen.draw(full, EDGE, width + 0.09);
        pen.draw(full, MASONRY, width);
        fittings.forEach(
                wall -> along(wall.line(), () -> fitting(wall, wall.line().length())));
    }

    private boolean isUnfound(Wall wall) {
        Doors doors = inputs.layout().doors();
        return wall.kind() == Wall.Kind.SECRET
                && !doors.revealed().contains(wall.line())
                && (inputs.forGm() || doors.state(wall.line()) != Doors.State.OPEN);
    }

    private static void add(Path2D path, Segment line) {
        path.moveTo(line.from().x(), line.from().y());
        path.lineTo(line.to().x(), line.to().y());
    }

    private void along(Segment line, Runnable drawing) {
        pen.at(line.from().x(), line.from().y(), heading(line), drawing);
    }

    private static double heading(Segment line) {
        return Math.atan2(
                line.to().y() - line.from().y(), line.to().x() - line.from().x());
    }

    private void posts(double length) {
        int count = Math.clamp(Math.round(length * 2), 1, 4 * Board.MAX_SIDE);
        for (int i = 0; i <= count; i++) {
            pen.solid(CellPen.box(length * i / count - 0.055, -0.07, 0.11, 0.14, 0.02), 0xffbdb298, 0xff33302a);
        }
    }

    private void fitting(Wall wall, double length) {
        switch (wall.kind()) {
            case WINDOW -> {
                pen.solid(CellPen.box(0, -0.075, length, 0.15, 0), 0xff8fd3ee, EDGE);
                pen.line(0, 0, length, 0, 0xfff2fbff, 0.025);
                pen.line(length / 2, -0.07, length / 2, 0.07, EDGE, 0.035);
                jambs(length);
            }
            case CURTAIN, FOLIAGE -> {
                Path2D folds = CellPen.path(0, 0);
                int count = Math.clamp(Math.round(length * 6), 2, 12 * Board.MAX_SIDE);
                for (int i = 0; i < count; i++) {
                    folds.quadTo(length * (i + 0.5) / count, i % 2 == 0 ? 0.13 : -0.13, length * (i + 1) / count, 0);
                }
                pen.draw(folds, EDGE, 0.12);
                pen.draw(folds, 0xffd0566a, 0.07);
            }
            case DOOR, SECRET, GATE -> door(wall, length);
            case WALL, LOW, OBJECT -> {}
        }
    }

    private void door(Wall door, double length) {
        Doors.State state = inputs.layout().doors().state(door.line());
        int color = isUnfound(door) ? SECRET : TIMBER;
        if (door.kind() == Wall.Kind.GATE) {
            gate(length, state == Doors.State.OPEN);
        } else if (state == Doors.State.OPEN) {
            double leaf = Math.min(length * 0.9, 0.9);
            pen.line(0, 0, length, 0, 0x50f6ecd0, 0.03);
            Path2D swing = CellPen.path(leaf, 0);
            swing.quadTo(leaf, leaf * 0.72, leaf * 0.26, leaf * 0.96);
            pen.draw(swing, 0x90f6ecd0, 0.025);
            pen.at(0, 0, Math.toRadians(75), () -> pen.solid(CellPen.box(0, -0.06, leaf, 0.12, 0.02), color, EDGE));
        } else {
            pen.solid(CellPen.box(0, -0.11, length, 0.22, 0.02), color, EDGE);
            pen.line(0, 0, length, 0, 0x6033200f, 0.018);
            pen.line(length * 0.27, -0.09, length * 0.27, 0.09, 0xff4a3a2c, 0.04);
            pen.line(length * 0.73, -0.09, length * 0.73, 0.09, 0xff4a3a2c, 0.04);
        }
        jambs(length);
        boolean locked = state == Doors.State.LOCKED;
        boolean both = locked && isUnfound(door);
        if (locked) {
            pen.at(length / 2 + (both ? 0.21 : 0), 0, -heading(door.line()), this::padlock);
        }
        if (isUnfound(door)) {
            pen.at(length / 2 - (both ? 0.21 : 0), 0, -heading(door.line()), this::secretSign);
        }
    }

    /** A row of bars with the floor showing between them. Raised, it leaves only their sockets. */
    private void gate(double length, boolean open) {
        if (!open) {
            pen.line(0, 0, length, 0, EDGE, 0.085);
            pen.line(0, 0, length, 0, IRON, 0.035);
        }
        int gaps = Math.clamp(Math.round(length * 5), 2, 10 * Board.MAX_SIDE);
        for (int i = 1; i < gaps; i++) {
            double at = length * i / gaps;
            if (open) {
                pen.solid(CellPen.disc(at, 0, 0.03), 0x90aebdcc, 0x7014161b);
            } else {
                pen.solid(CellPen.box(at - 0.04, -0.12, 0.08, 0.24, 0.03), IRON, EDGE);
            }
        }
    }

    private void jambs(double length) {
        pen.solid(CellPen.box(-0.08, -0.14, 0.16, 0.28, 0.02), MASONRY, EDGE);
        pen.solid(CellPen.box(length - 0.08, -0.14, 0.16, 0.28, 0.02), MASONRY, EDGE);
    }

    private void padlock() {
        pen.fill(CellPen.disc(0, 0, 0.23), EDGE);
        pen.draw(CellPen.disc(0, -0.06, 0.07), 0xffffc857, 0.035);
        pen.fill(CellPen.box(-0.115, -0.04, 0.23, 0.18, 0.03), 0xffffc857);
        pen.fill(CellPen.disc(0, 0.045, 0.028), EDGE);
    }

    /** The S of old dungeon maps. */
    private void secretSign() {
        pen.solid(CellPen.disc(0, 0, 0.22), EDGE, SECRET);
        Path2D letter = CellPen.path(0.07, -0.09);
        letter.curveTo(-0.04, -0.17, -0.16, -0.05, 0, 0);
        letter.curveTo(0.16, 0.05, 0.04, 0.17, -0.07, 0.09);
        pen.draw(letter, SECRET, 0.045);
    }
}
