package highground.board;

/** What a cell does to movement and sight (B2). */
public enum Terrain {
    OPEN,
    ROUGH,
    LOW_OBSTACLE,
    SOLID,
    PIT,
    /** No surface at all: the floor below shows through (B15). */
    AIR;

    public boolean passable() {
        return this == OPEN || this == ROUGH;
    }

    /** Whether a line of sight passes at any depth. */
    public boolean isHole() {
        return this == PIT || this == AIR;
    }
}
