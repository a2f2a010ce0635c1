package highground.paint.ground;

import highground.board.Material;
import highground.board.Prop;
import highground.board.Terrain;
import highground.board.Tile;
import highground.paint.Argb;
import highground.paint.CellPen;

/** Paints the small things that lie about: tufts, flowers, pebbles, and the rubble of rough ground. */
final class LitterPainter {
    private final CellPen pen;

    LitterPainter(CellPen pen) {
        this.pen = pen;
    }

    void paint(Tile tile, int x, int y) {
        if (tile.prop() != Prop.NONE) {
            return;
        }
        if (tile.terrain() == Terrain.ROUGH) {
            rough(tile.material(), x, y);
        } else if (tile.terrain() == Terrain.OPEN && pen.cellPixels() >= 18) {
            double luck = Noise.pick(x, y, 30);
            double atX = x + 0.25 + 0.5 * Noise.pick(x, y, 31);
            double atY = y + 0.3 + 0.5 * Noise.pick(x, y, 32);
            if (tile.material() == Material.GRASS && luck < 0.42) {
                tuft(atX, atY, 0.12, luck < 0.2 ? 0x80233d1f : 0x7091b060);
            } else if (tile.material() == Material.GRASS && luck < 0.47) {
                int petal = luck < 0.445 ? 0xb0f1ecd0 : 0xb0e8c95a;
                pen.fill(CellPen.disc(atX, atY, 0.028), petal);
                pen.fill(CellPen.disc(atX + 0.11, atY - 0.06, 0.022), petal);
                pen.fill(CellPen.disc(atX - 0.04, atY - 0.13, 0.022), petal);
            } else if (tile.material() == Material.DIRT && luck < 0.3) {
                pen.fill(CellPen.disc(atX, atY, 0.035), 0x70a8977c);
                pen.fill(CellPen.disc(atX + 0.1, atY - 0.07, 0.022), 0x60352818);
            }
        }
    }

    private void tuft(double x, double y, double height, int color) {
        pen.draw(
                CellPen.path(
                        x - height * 0.65,
                        y - height * 0.7,
                        x - height * 0.15,
                        y,
                        x,
                        y - height,
                        x + height * 0.15,
                        y,
                        x + height * 0.7,
                        y - height * 0.65),
                color,
                0.022);
    }

    private void rough(Material material, int x, int y) {
        if (pen.cellPixels() < 10) {
            pen.rectangle(x, y, 1, 1, 0x30000000);
            return;
        }
        for (int i = 0; i < 5; i++) {
            double atX = x + (i == 4 ? 0.42 : 0.16 + i % 2 * 0.5) + 0.18 * Noise.pick(x, y, 33 + i);
            double atY = y + (i == 4 ? 0.42 : i < 2 ? 0.16 : 0.66) + 0.18 * Noise.pick(x, y, 40 + i);
            if (material == Material.WATER) {
                if (i % 3 == 0) {
                    pen.draw(
                            CellPen.path(
                                    atX - 0.13,
                                    atY,
                                    atX - 0.05,
                                    atY - 0.04,
                                    atX + 0.04,
                                    atY + 0.02,
                                    atX + 0.13,
                                    atY - 0.02),
                            0x60cdeaf2,
                            0.025);
                }
            } else if (material == Material.GRASS && i != 1) {
                tuft(atX + 0.015, atY + 0.12, 0.24, 0xd01b3018);
                tuft(atX, atY + 0.1, 0.22, 0xe09aae58);
            } else {
                var stone = CellPen.lump(atX, atY, 0.07 + 0.06 * Noise.pick(x, y, 50 + i), 5, x * 31 + y * 977 + i);
                pen.at(0.02, 0.03, 0, () -> pen.fill(stone, 0x70050710));
                pen.fill(stone, Argb.mix(0xff7d7970, 0xffb0a99b, Noise.pick(x, y, 60 + i)));
            }
        }
    }
}
