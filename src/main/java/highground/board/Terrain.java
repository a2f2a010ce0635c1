package highground.board;

/** What a cell does to movement and sight (B2). */
public enum Terrain {
    OPEN,
    ROUGH,
    LOW_OBSTACLE,
    SOLID,
    PIT;

    public boolean passable() {
        return this == OPEN || this == ROUGH;
    }
}
