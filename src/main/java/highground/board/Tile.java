package highground.board;

import highground.geometry.Meters;

/**
 * Everything about one cell.
 *
 * @param ground the height of the bare ground, in levels of half a meter
 */
public record Tile(Material material, Terrain terrain, Prop prop, int ground) {
    /** 100 m, up or down. */
    public static final int MAX_LEVEL = 200;

    public static final Tile AIR = new Tile(Material.NONE, Terrain.AIR, Prop.NONE, 0);

    public static Tile of(Material material) {
        return new Tile(material, Terrain.OPEN, Prop.NONE, 0);
    }

    /** Where feet are, in half meters: the ground, and a table or cart on it. */
    public int level() {
        return ground + prop.levels();
    }

    public Meters height() {
        return new Meters(level() * (Meters.TICKS / 2));
    }

    public Tile withMaterial(Material next) {
        return new Tile(next, terrain, prop, ground);
    }

    public Tile withTerrain(Terrain next) {
        return new Tile(material, next, prop, ground);
    }

    /** Also takes the prop's terrain. */
    public Tile withProp(Prop next) {
        return new Tile(material, next.terrain(), next, ground);
    }

    public Tile withGround(int next) {
        return new Tile(material, terrain, prop, Math.clamp(next, -MAX_LEVEL, MAX_LEVEL));
    }
}
