package highground.board;

/** A thing that fills a cell. */
public enum Prop {
    NONE(Terrain.OPEN, 0),
    CRATE(Terrain.LOW_OBSTACLE, 0),
    BARREL(Terrain.LOW_OBSTACLE, 0),
    TOMB(Terrain.LOW_OBSTACLE, 0),
    BUSH(Terrain.ROUGH, 0),
    TREE(Terrain.SOLID, 0),
    BOULDER(Terrain.SOLID, 0),
    PILLAR(Terrain.SOLID, 0),
    TABLE(Terrain.OPEN, 2),
    CART(Terrain.OPEN, 2),
    STAIRS(Terrain.OPEN, 0),
    RAMP(Terrain.OPEN, 0);

    private final Terrain terrain;
    private final int levels;

    Prop(Terrain terrain, int levels) {
        this.terrain = terrain;
        this.levels = levels;
    }

    /** The terrain that putting it down gives its cell. */
    public Terrain terrain() {
        return terrain;
    }

    /** The half meters by which it raises whoever stands on it. */
    public int levels() {
        return levels;
    }
}
