package highground.board;

import highground.geometry.Segment;

/** A board with its doors as they stand now. */
public record Layout(Board board, Doors doors) {
    public static Layout of(Board board) {
        return new Layout(board, Doors.CLOSED);
    }

    public boolean stopsMovement(Wall wall) {
        return switch (wall.kind()) {
            case WALL, LOW, WINDOW, OBJECT -> true;
            case DOOR, SECRET, GATE -> !isOpen(wall);
            case CURTAIN, FOLIAGE -> false;
        };
    }

    /** Whether a wall or a shut door lies across the step. */
    public boolean bars(Segment step) {
        return board.wallsNear(step).stream()
                .anyMatch(wall -> stopsMovement(wall) && wall.line().touches(step));
    }

    /** Whatever the heights; a low wall cuts only the lines that pass below its top. */
    public boolean stopsSight(Wall wall) {
        return switch (wall.kind()) {
            case WALL, CURTAIN, OBJECT, FOLIAGE -> true;
            case DOOR, SECRET -> !isOpen(wall);
            case LOW, WINDOW, GATE -> false;
        };
    }

    public boolean stopsBlows(Wall wall) {
        return wall.kind() != Wall.Kind.LOW && stopsMovement(wall);
    }

    private boolean isOpen(Wall door) {
        return doors.state(door.line()) == Doors.State.OPEN;
    }
}
