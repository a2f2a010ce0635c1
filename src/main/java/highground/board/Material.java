package highground.board;

/** How the ground looks. No rule depends on it. */
public enum Material {
    /** Nothing is drawn, so a map's picture shows through. */
    NONE,
    GRASS,
    STONE,
    WOOD,
    DIRT,
    SAND,
    WATER,
    COBBLES,
    ROOF,
    SNOW
}
