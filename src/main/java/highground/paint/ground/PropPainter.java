package highground.paint.ground;

import highground.board.Board;
import highground.board.Prop;
import highground.board.Terrain;
import highground.board.Tile;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.paint.Argb;
import highground.paint.CellPen;
import java.awt.Shape;
import java.util.List;

/** Paints the things that fill a cell, seen from above and lit from the top left. */
final class PropPainter {
    private static final int WOOD_EDGE = 0xff33200f;
    private static final int STONE_EDGE = 0xff23252b;

    private final CellPen pen;
    private final Board board;

    PropPainter(CellPen pen, Board board) {
        this.pen = pen;
        this.board = board;
    }

    void paint(Tile tile, int x, int y) {
        if (tile.prop() == Prop.NONE && tile.terrain() != Terrain.LOW_OBSTACLE) {
            return;
        }
        if (pen.cellPixels() < 7) {
            pen.rectangle(x, y, 1, 1, speck(tile.prop()));
            return;
        }
        int seed = x * 7919 + y;
        pen.at(x + 0.5, y + 0.5, 0, () -> {
            switch (tile.prop()) {
                case NONE -> barricade();
                case CRATE -> crate(seed);
                case BARREL -> barrel();
                case TOMB -> tomb(x, y);
                case BUSH -> foliage(0.36, 0xff2f5a2a, 0xff77a447, seed);
                case TREE -> foliage(0.62, 0xff173a22, 0xff4f8a3e, seed);
                case BOULDER -> boulder(seed);
                case PILLAR -> pillar();
                case TABLE -> table(x, y);
                case CART -> cart(x, y);
                case STAIRS, RAMP -> {}
            }
        });
    }

    private static int speck(Prop prop) {
        return switch (prop) {
            case BUSH, TREE -> 0xff1f4a26;
            case CRATE, BARREL, TABLE, CART -> 0xffa87a42;
            case NONE, TOMB, BOULDER, PILLAR, STAIRS, RAMP -> 0xff9a9a98;
        };
    }

    /** A low obstacle of no particular kind. */
    private void barricade() {
        Shape block = CellPen.box(-0.4, -0.4, 0.8, 0.8, 0.1);
        pen.shadow(block, 0.06);
        pen.solid(block, 0xb08c887c, STONE_EDGE);
        for (int i = -1; i <= 1; i++) {
            double shift = i * 0.3;
            pen.line(
                    -0.3 + Math.max(0, shift),
                    0.3 + Math.min(0, shift),
                    0.3 + Math.min(0, shift),
                    -0.3 + Math.max(0, shift),
                    0xc0e9e2cf,
                    0.05);
        }
    }

    private void crate(int seed) {
        Shape box = CellPen.box(-0.38, -0.38, 0.76, 0.76, 0.03);
        pen.shadow(box, 0.09);
        pen.at(0, 0, 0.16 * (Noise.pick(seed, 0, 70) - 0.5), () -> {
            pen.solid(box, 0xffbb8a4b, WOOD_EDGE);
            pen.rectangle(-0.27, -0.27, 0.54, 0.54, 0xff8f6334);
            for (int i = -1; i <= 1; i++) {
                pen.line(i * 0.135, -0.27, i * 0.135, 0.27, 0x7033200f, 0.015);
            }
            pen.line(-0.24, 0.24, 0.24, -0.24, 0xb033200f, 0.14);
            pen.line(-0.25, 0.25, 0.25, -0.25, 0xffbb8a4b, 0.1);
            pen.draw(CellPen.box(-0.27, -0.27, 0.54, 0.54, 0), 0x9033200f, 0.02);
            pen.draw(CellPen.path(-0.34, 0.33, -0.34, -0.34, 0.33, -0.34), 0x70ffe6b0, 0.022);
        });
    }

    private void barrel() {
        pen.shadow(CellPen.disc(0, 0, 0.36), 0.09);
        pen.solid(CellPen.disc(0, 0, 0.37), 0xff7c5129, WOOD_EDGE);
        pen.fill(CellPen.disc(0, 0, 0.27), 0xffb07f45);
        for (int i = -1; i <= 1; i++) {
            double half = i == 0 ? 0.27 : 0.23;
            pen.line(-half, i * 0.13, half, i * 0.13, 0x8033200f, 0.016);
        }
        pen.draw(CellPen.disc(0, 0, 0.285), 0xff3a3d44, 0.055);
        pen.draw(CellPen.disc(-0.006, -0.008, 0.29), 0xffa3a9b3, 0.02);
        pen.fill(CellPen.disc(0.1, -0.06, 0.035), WOOD_EDGE);
    }

    private boolean joins(int x, int y, Facing side) {
        Cell next = new Cell(x, y).step(side);
        return board.contains(next)
                && board.tile(next).prop() == board.tile(x, y).prop()
                && board.tile(next).ground() == board.tile(x, y).ground();
    }

    /** One cell's part of a slab that runs on into neighbors of its kind. */
    private void slab(int x, int y, double half, int color, int edge) {
        double left = joins(x, y, Facing.W) ? -0.51 : -half;
        double right = joins(x, y, Facing.E) ? 0.5 : half;
        double top = joins(x, y, Facing.N) ? -0.51 : -half;
        double bottom = joins(x, y, Facing.S) ? 0.5 : half;
        pen.rectangle(left + 0.07, top + 0.1, right - left, bottom - top, CellPen.SHADOW);
        pen.rectangle(left, top, right - left, bottom - top, color);
        if (left == -half) {
            pen.line(left, top, left, bottom, edge, 0.035);
        }
        if (right == half) {
            pen.line(right, top, right, bottom, edge, 0.035);
        }
        if (top == -half) {
            pen.line(left, top, right, top, edge, 0.035);
        }
        if (bottom == half) {
            pen.line(left, bottom, right, bottom, edge, 0.035);
        }
    }

    private void tomb(int x, int y) {
        slab(x, y, 0.38, 0xff9b9c9a, STONE_EDGE);
        pen.fill(CellPen.box(-0.28, -0.3, 0.56, 0.6, 0.06), 0xffb7b7b0);
        pen.draw(CellPen.box(-0.28, -0.3, 0.56, 0.6, 0.06), 0x6023252b, 0.02);
        pen.line(0, -0.19, 0, 0.2, 0xff62646a, 0.055);
        pen.line(-0.12, -0.07, 0.12, -0.07, 0xff62646a, 0.055);
    }

    private void table(int x, int y) {
        slab(x, y, 0.42, 0xffb9884c, WOOD_EDGE);
        boolean upright =
                !joins(x, y, Facing.E) && !joins(x, y, Facing.W) && (joins(x, y, Facing.N) || joins(x, y, Facing.S));
        double from = joins(x, y, upright ? Facing.N : Facing.W) ? -0.5 : -0.4;
        double to = joins(x, y, upright ? Facing.S : Facing.E) ? 0.5 : 0.4;
        pen.at(0, 0, upright ? Math.PI / 2 : 0, () -> {
            for (int i = -1; i <= 1; i++) {
                pen.line(from, i * 0.21, to, i * 0.21, 0x5033200f, 0.016);
            }
        });
        double shift = 0.3 * Noise.pick(x, y, 71) - 0.15;
        pen.fill(CellPen.disc(shift, -0.08, 0.13), 0xffdcd8cc);
        pen.draw(CellPen.disc(shift, -0.08, 0.08), 0x50000000, 0.015);
        pen.solid(CellPen.disc(-shift + 0.08, 0.21, 0.055), 0xffe2b659, 0xff55585f);
    }

    private void cart(int x, int y) {
        boolean upright =
                !joins(x, y, Facing.E) && !joins(x, y, Facing.W) && (joins(x, y, Facing.N) || joins(x, y, Facing.S));
        for (Facing side : upright ? List.of(Facing.E, Facing.W) : List.of(Facing.N, Facing.S)) {
            if (!joins(x, y, side)) {
                pen.at(
                        0,
                        0,
                        Math.toRadians(side.degrees()),
                        () -> pen.solid(CellPen.box(-0.25, -0.48, 0.5, 0.1, 0.04), 0xff4a4038, 0xff17130f));
            }
        }
        slab(x, y, 0.35, 0xff96693a, WOOD_EDGE);
        pen.rectangle(-0.27, -0.27, 0.54, 0.54, 0xff74502b);
        pen.solid(CellPen.lump(-0.09, -0.05, 0.18, 9, x + y * 31), 0xffd6bf8a, 0xff6d5a36);
        pen.solid(CellPen.lump(0.12, 0.1, 0.15, 9, y + x * 31), 0xffc5ab72, 0xff6d5a36);
    }

    private void foliage(double radius, int dark, int light, int seed) {
        pen.shadow(CellPen.lump(0, 0, radius, 12, seed), radius * 0.3);
        for (int tier = 0; tier < 4; tier++) {
            int leaves = 9 - 2 * tier;
            double ring = radius * (0.64 - 0.15 * tier);
            double lean = -radius * 0.065 * tier;
            for (int i = 0; i < leaves; i++) {
                double angle = 2 * Math.PI * (i + Noise.pick(seed, tier, 72)) / leaves;
                double size = radius * (0.3 + 0.12 * Noise.pick(seed, i + 9 * tier, 73)) * (1 - 0.13 * tier);
                int color = Argb.mix(dark, light, Math.min(1, tier * 0.28 + 0.18 * Noise.pick(seed, i + 9 * tier, 74)));
                pen.fill(CellPen.disc(lean + ring * Math.cos(angle), lean + ring * Math.sin(angle), size), color);
            }
            pen.fill(CellPen.disc(lean, lean, ring * 0.7), Argb.mix(dark, light, tier * 0.28 + 0.1));
        }
    }

    private void boulder(int seed) {
        Shape rock = CellPen.lump(0, 0, 0.47, 8, seed);
        pen.shadow(rock, 0.12);
        pen.solid(rock, 0xff62656c, STONE_EDGE);
        pen.fill(CellPen.lump(-0.04, -0.06, 0.35, 8, seed), 0xff868990);
        pen.fill(CellPen.lump(-0.1, -0.12, 0.2, 5, seed + 1), 0xffa4a7ab);
        pen.draw(CellPen.path(0.05, 0.02, 0.14, 0.13, 0.12, 0.27), 0x8023252b, 0.02);
    }

    private void pillar() {
        Shape base = CellPen.box(-0.43, -0.43, 0.86, 0.86, 0.05);
        pen.shadow(base, 0.06);
        pen.solid(base, 0xff7e7d7a, STONE_EDGE);
        pen.line(0, 0, 0.2, 0.28, CellPen.SHADOW, 0.66);
        pen.solid(CellPen.disc(0, 0, 0.34), 0xffaaa79e, STONE_EDGE);
        pen.fill(CellPen.disc(-0.025, -0.03, 0.26), 0xffd3cfc2);
        pen.draw(CellPen.disc(-0.025, -0.03, 0.17), 0x4023252b, 0.02);
    }
}
