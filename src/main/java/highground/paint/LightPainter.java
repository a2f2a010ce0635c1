package highground.paint;

import highground.board.Board;
import highground.board.Enclosure;
import highground.board.Lamp;
import highground.board.Light;
import highground.board.Lighting;
import highground.board.Terrain;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Facing;
import highground.sight.Shine;
import java.awt.geom.Path2D;
import java.util.Arrays;
import java.util.List;

/** Darkens a floor, but for where its lamps shine. Light is soft between cell centers, and ends at walls. */
record LightPainter(Scenery scenery, List<Shine> shine) {
    private static final Tint NIGHT = new Tint(0.7, 0.86, 1.25);

    /** What each channel is multiplied by. */
    private record Tint(double red, double green, double blue) {
        static Tint of(int color) {
            double most = Math.max(1, Math.max(color >> 16 & 255, Math.max(color >> 8 & 255, color & 255)));
            return new Tint((color >> 16 & 255) / most, (color >> 8 & 255) / most, (color & 255) / most);
        }

        Tint toward(Tint other, double share) {
            return new Tint(
                    red + (other.red - red) * share,
                    green + (other.green - green) * share,
                    blue + (other.blue - blue) * share);
        }

        Tint times(double factor) {
            return new Tint(red * factor, green * factor, blue * factor);
        }
    }

    private Board board() {
        return scenery.layout().board();
    }

    private int lampAt(int x, int y) {
        int best = 0;
        for (Shine each : shine) {
            best = Shine.stronger(best, each.at(x, y));
        }
        return best;
    }

    /** Whether the other's lamps light this patch just the same. */
    boolean paintsLike(LightPainter other, Patch patch) {
        return shine.equals(other.shine)
                || CellSet.where(patch.cells().grown(2), (x, y) -> lampAt(x, y) != other.lampAt(x, y))
                        .isEmpty();
    }

    void paint(Patch patch, int[] pixels) {
        Lighting lighting = board().lighting();
        if (lighting.light() != Light.BRIGHT) {
            double darkest = (scenery.forGm() ? 0.4 : 0.24)
                    + (scenery.highContrast() ? 0.1 : 0)
                    // A picture with its lamps baked in has its own shadows too.
                    + (lighting.lamps().stream().anyMatch(Lamp::baked) ? 0.12 : 0);
            int[] unlit = pixels.clone();
            Tint none = tint(0, darkest);
            Arrays.setAll(pixels, i -> Pixels.tinted(unlit[i], none.red, none.green, none.blue));
            Block cells = patch.cells();
            for (Cell corner : new Block(cells.x(), cells.y(), cells.columns() + 1, cells.rows() + 1).cells()) {
                light(corner, darkest, patch, unlit, pixels);
            }
        }
        List<Lamp> lamps = lighting.lamps().stream()
                .filter(lamp -> patch.cells().grown(1).contains(lamp.at().cell()) && (scenery.forGm() || !lamp.baked()))
                .toList();
        boolean hatched = scenery.forGm() && lighting.light() == Light.DARK && patch.cellPixels() >= 10;
        if (hatched || !lamps.isEmpty()) {
            Pen.paintOn(pixels, patch, pen -> {
                if (hatched) {
                    hatch(pen, patch.cells().within(board().block()));
                }
                lamps.forEach(lamp -> flame(pen, lamp));
            });
        }
    }

    private boolean isSolid(int x, int y) {
        return Surroundings.tile(board(), x, y).terrain() == Terrain.SOLID;
    }

    /** What is solid has the light that falls on its sides. */
    private int lampOn(int x, int y) {
        int best = lampAt(x, y);
        if (isSolid(x, y)) {
            for (Facing side : List.of(Facing.N, Facing.E, Facing.S, Facing.W)) {
                Cell next = new Cell(x, y).step(side);
                int beside = lampAt(next.x(), next.y());
                if (beside == 0 || isSolid(next.x(), next.y()) || Enclosure.isWalled(board(), new Cell(x, y), next)) {
                    continue;
                }
                best = Shine.stronger(best, ((beside >>> 24) * 3 / 4) << 24 | (beside & 0xffffff));
            }
        }
        return best;
    }

    private Tint tint(int lamp, double darkest) {
        int own = Shine.strengthOf(board().lighting().light());
        int strength = lamp >>> 24;
        double share = Math.max(own, strength) / (double) Shine.FULL;
        Tint warm = Tint.of(lamp).toward(new Tint(1, 1, 1), 0.3).times(1.3);
        return NIGHT.toward(warm, Noise.rise(own / 2.0, own + 110, strength)).times(darkest + (1 - darkest) * share);
    }

    private void light(Cell corner, double darkest, Patch patch, int[] unlit, int[] pixels) {
        Patch square = patch.round(corner.x(), corner.y(), board().block());
        if (square.width() <= 0
                || square.height() <= 0
                || Centers.among(corner.x(), corner.y(), (x, y) -> lampOn(x, y) != 0) == 0) {
            return;
        }
        Tint[] tints = new Tint[4];
        Arrays.setAll(
                tints, center -> tint(lampOn(corner.x() - 1 + (center & 1), corner.y() - 1 + (center >> 1)), darkest));
        Centers centers = new Centers(scenery.layout(), corner.x(), corner.y(), 0);
        int onMap = Centers.among(corner.x(), corner.y(), board().block()::contains);
        int solid = Centers.among(corner.x(), corner.y(), this::isSolid);
        for (int y = square.y(); y < square.bottom(); y++) {
            double pointY = (y + 0.5) / patch.cellPixels();
            for (int x = square.x(), at = patch.index(x, y); x < square.right(); x++, at++) {
                double pointX = (x + 0.5) / patch.cellPixels();
                int own = 1 << ((pointX < corner.x() ? 0 : 1) + (pointY < corner.y() ? 0 : 2));
                // Else the lit side of a thin wall of rock would shine on the other.
                int seen = onMap & centers.seenFrom(pointX, pointY) & ((solid & own) == 0 ? ~solid : Centers.ALL);
                pixels[at] = blended(unlit[at], tints, seen == 0 ? own : seen, centers, pointX, pointY);
            }
        }
    }

    private static int blended(int color, Tint[] tints, int seen, Centers centers, double x, double y) {
        double all = 0;
        double red = 0;
        double green = 0;
        double blue = 0;
        for (int center = 0; center < 4; center++) {
            double weight = (seen >> center & 1) * centers.weight(center, x, y);
            all += weight;
            red += weight * tints[center].red;
            green += weight * tints[center].green;
            blue += weight * tints[center].blue;
        }
        return Pixels.tinted(color, red / all, green / all, blue / all);
    }

    /** So that the GM, who sees into the dark, can tell it from dim light. */
    private void hatch(Pen pen, Block cells) {
        Path2D lines = new Path2D.Double();
        for (Cell cell : CellSet.where(
                        cells,
                        (x, y) -> lampAt(x, y) == 0
                                && !isSolid(x, y)
                                && board().tile(x, y).terrain() != Terrain.AIR)
                .cells()) {
            lines.append(Pen.path(cell.x(), cell.y() + 0.5, cell.x() + 0.5, cell.y()), false);
            lines.append(Pen.path(cell.x() + 0.5, cell.y() + 1, cell.x() + 1, cell.y() + 0.5), false);
        }
        pen.draw(lines, 0x58000008, 0.05);
    }

    private static void flame(Pen pen, Lamp lamp) {
        pen.at(lamp.at().x(), lamp.at().y(), 0, () -> {
            if (lamp.baked()) {
                pen.draw(Pen.disc(0, 0, 0.2), 0xc0ffe2a8, 0.035);
                return;
            }
            for (int ring = 0; ring < 8; ring++) {
                pen.fill(Pen.disc(0, 0, 0.5 - 0.045 * ring), 0x12000000 | lamp.color());
            }
            pen.solid(Pen.disc(0, 0, 0.17), 0xff000000 | lamp.color(), 0xff2b2118);
            pen.fill(Pen.disc(0, 0, 0.095), 0xfffff6dc);
        });
    }
}
