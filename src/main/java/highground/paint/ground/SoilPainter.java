package highground.paint.ground;

import highground.board.Board;
import highground.board.Material;
import highground.board.Terrain;
import highground.board.Tile;
import highground.geometry.Block;
import highground.paint.Argb;
import highground.paint.PixelRect;
import java.util.Arrays;
import java.util.function.Predicate;

/** Paints what changes from pixel to pixel: materials, shores, pits, rock, the light of height, shadows and the grid. */
final class SoilPainter {
    private final Board board;
    private final PixelRect patch;
    private final int[] pixels;
    private final boolean highContrast;
    private final Textures textures;
    private final Neighborhood around;

    private final Material[] blend = new Material[9];
    private final double[] shadowLength = new double[9];
    private final double[] weights = new double[Material.values().length];
    private final Material[] corners = new Material[4];
    private boolean blended;
    private boolean shaded;

    SoilPainter(Board board, PixelRect patch, boolean highContrast, int[] pixels) {
        this.board = board;
        this.patch = patch;
        this.pixels = pixels;
        this.highContrast = highContrast;
        textures = new Textures(patch.cellPixels());
        around = new Neighborhood(board);
    }

    void paint() {
        Block cells = patch.cells().within(board.block());
        for (int y = cells.y(); y < cells.bottom(); y++) {
            for (int x = cells.x(); x < cells.right(); x++) {
                if (board.tile(x, y).terrain() != Terrain.AIR) {
                    paintCell(x, y);
                }
            }
        }
    }

    private void survey(int x, int y) {
        around.moveTo(x, y);
        Tile tile = around.get(Neighborhood.SELF);
        blended = false;
        shaded = false;
        for (int i = 0; i < 9; i++) {
            Tile other = around.get(i).terrain() == Terrain.AIR ? tile : around.get(i);
            boolean flows = Textures.isNatural(tile.material())
                    && Textures.isNatural(other.material())
                    && Math.abs(other.ground() - tile.ground()) <= 2;
            blend[i] = flows ? other.material() : tile.material();
            blended |= blend[i] != tile.material();
            int rise = Neighborhood.isEased(tile, other) ? 0 : other.ground() - tile.ground();
            if (Neighborhood.isRock(other) && !Neighborhood.isRock(tile)) {
                rise = Math.max(rise, 3);
            }
            shadowLength[i] = rise > 0 ? Math.min(1, 0.26 + 0.19 * rise) : 0;
            shaded |= rise > 0;
        }
    }

    private void paintCell(int cellX, int cellY) {
        double scale = patch.cellPixels();
        int left = (int) Math.round(cellX * scale);
        int top = (int) Math.round(cellY * scale);
        int right = Math.min((int) Math.round((cellX + 1) * scale), patch.x() + patch.width());
        int bottom = Math.min((int) Math.round((cellY + 1) * scale), patch.y() + patch.height());
        survey(cellX, cellY);
        Tile tile = around.get(Neighborhood.SELF);
        double lift = tile.ground() / (Math.abs(tile.ground()) + 11.0);
        double grid = Noise.rise(6, 20, scale) * (highContrast ? 0.5 : 0.24);
        int gridWidth = (int) Math.max(1, scale / (highContrast ? 24 : 44));
        // Over a picture most cells are one even tint, so most of their rows repeat the one above.
        boolean even = tile.material() == Material.NONE
                && !shaded
                && tile.terrain() != Terrain.PIT
                && !Neighborhood.isRock(tile);
        for (int py = Math.max(top, patch.y()); py < bottom; py++) {
            int first = Math.max(left, patch.x());
            if (even && py > Math.max(top + gridWidth, patch.y()) && first < right) {
                System.arraycopy(pixels, patch.index(first, py - 1), pixels, patch.index(first, py), right - first);
                continue;
            }
            double v = Math.max(0, Math.min(0.9999, (py + 0.5) / scale - cellY));
            for (int px = first; px < right; px++) {
                double u = Math.max(0, Math.min(0.9999, (px + 0.5) / scale - cellX));
                double x = cellX + u;
                double y = cellY + v;
                int color = raised(blended ? blendedAt(x, y, u, v) : textures.at(tile.material(), x, y), lift);
                if (px - left < gridWidth || py - top < gridWidth) {
                    color = Argb.mix(color, Argb.BLACK, grid);
                }
                if (tile.terrain() == Terrain.PIT) {
                    color = pit(color, x, y, u, v);
                } else if (Neighborhood.isRock(tile)) {
                    color = rock(color, x, y, u, v);
                }
                if (shaded) {
                    color = Argb.mix(color, 0xff05070f, shadow(u, v));
                }
                pixels[(py - patch.y()) * patch.width() + px - patch.x()] = color;
            }
        }
    }

    private int raised(int color, double lift) {
        if (lift < 0) {
            return Argb.mix(color, 0xff060a18, -0.7 * lift);
        }
        if (color == 0) {
            return Argb.mix(color, 0xfffff6dc, 0.48 * lift);
        }
        if (lift == 0 && !highContrast) {
            return color;
        }
        // Pale ground has less room to grow lighter.
        double room = 1 - ((color >> 8) & 255) / 255.0;
        return Argb.mix(Argb.lit(color, 1 + room * (lift + (highContrast ? 0.7 : 0))), 0xfffff6dc, 0.3 * lift);
    }

    /** Each of the four nearest cells votes for its material, from a point that wanders so that no edge is straight. */
    private int blendedAt(double x, double y, double u, double v) {
        double across = u + 0.5 + 0.17 * Noise.smooth(x * 1.4, y * 1.4) + 0.05 * Noise.smooth(x * 5, y * 5);
        double down =
                v + 0.5 + 0.17 * Noise.smooth(x * 1.4 + 40, y * 1.4 + 17) + 0.05 * Noise.smooth(x * 5 + 9, y * 5 + 60);
        int first = ((int) down) * 3 + (int) across;
        double east = across - (int) across;
        double south = down - (int) down;
        east = (east + Noise.ease(east)) / 2;
        south = (south + Noise.ease(south)) / 2;
        Arrays.fill(weights, 0);
        for (int i = 0; i < 4; i++) {
            corners[i] = blend[first + i % 2 + i / 2 * 3];
            weights[corners[i].ordinal()] += (i % 2 == 0 ? 1 - east : east) * (i < 2 ? 1 - south : south);
        }
        double wet = weights[Material.WATER.ordinal()];
        int land = land(x, y);
        if (wet < 0.2) {
            return land;
        }
        int bank = Argb.mix(land, 0xff8a7d58, 0.75 * Noise.rise(0.2, 0.42, wet));
        int water = Argb.mix(0xff4d97a0, textures.at(Material.WATER, x, y), Noise.rise(0.42, 1, wet));
        water = Argb.mix(water, 0xffd5eef0, 0.55 * (1 - Noise.rise(0.47, 0.55, wet)));
        return Argb.mix(bank, water, Noise.rise(0.43, 0.47, wet));
    }

    private int land(double x, double y) {
        int color = 0;
        double total = 0;
        for (Material material : corners) {
            double weight = material == Material.WATER ? 0 : weights[material.ordinal()];
            if (weight > 0) {
                weights[material.ordinal()] = 0;
                // A high power keeps the blurred strip narrow.
                double cubed = weight * weight * weight;
                double vote = cubed * cubed;
                total += vote;
                color = Argb.mix(color, textures.at(material, x, y), vote / total);
            }
        }
        return color;
    }

    /** The light comes from the top left; on the other sides a ledge only darkens its foot. */
    private double shadow(double u, double v) {
        double darkest = 0;
        for (int i = 0; i < 9; i++) {
            if (shadowLength[i] > 0) {
                double dx = i % 3 == 0 ? u * 1.2 : i % 3 == 2 ? (1 - u) * 2 : 0;
                double dy = i < 3 ? v : i > 5 ? (1 - v) * 2 : 0;
                double depth = 1 - Noise.rise(0, shadowLength[i], Math.sqrt(dx * dx + dy * dy));
                darkest = Math.max(darkest, depth * (0.3 + 0.5 * shadowLength[i]));
            }
        }
        return darkest;
    }

    private double inset(Predicate<Tile> same, double u, double v) {
        double nearest = 1;
        for (int i = 0; i < 9; i++) {
            if (!same.test(around.get(i))) {
                nearest = Math.min(nearest, Neighborhood.distance(i, u, v));
            }
        }
        return nearest;
    }

    private int pit(int ground, double x, double y, double u, double v) {
        double depth = inset(tile -> tile.terrain() == Terrain.PIT, u, v)
                - 0.07
                + 0.045 * Noise.smooth(x * 3, y * 3)
                + 0.02 * Noise.smooth(x * 9, y * 9);
        int wall = Argb.lit(0xff54483e, 1 + 0.3 * Noise.smooth(x * 6, y * 6) * (1 - Noise.rise(0, 0.5, depth)));
        int hole = Argb.mix(wall, 0xff06070c, Noise.rise(-0.14, 0.46, depth));
        int lip = Argb.mix(ground, 0xffcdbf9f, 0.5 * Noise.rise(-0.05, 0, depth));
        return Argb.mix(lip, hole, Noise.rise(0, 0.025, depth) * (overPicture() ? 0.6 : 1));
    }

    private int rock(int ground, double x, double y, double u, double v) {
        double depth = inset(Neighborhood::isRock, u, v);
        double rim = 1 - Noise.rise(0.05, 0.2, depth + 0.05 * Noise.smooth(x * 4, y * 4));
        int stone = Argb.mix(textures.rock(x, y), 0xff7b7f88, 0.6 * rim);
        stone = Argb.mix(stone, 0xff111217, 1 - Noise.rise(0.015, 0.045, depth));
        return overPicture() ? Argb.mix(ground, stone, 0.4 + 0.4 * rim) : stone;
    }

    private boolean overPicture() {
        return around.get(Neighborhood.SELF).material() == Material.NONE
                && board.backdrop().isPresent();
    }
}
