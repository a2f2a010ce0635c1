package highground.combat.edits;

import highground.board.Board;
import highground.board.Doors;
import highground.board.Layout;
import highground.board.Wall;
import highground.combat.Encounter;
import highground.combat.FloorCommand;
import highground.combat.Play;
import highground.combat.seen.Fog;
import highground.forms.Refusal;
import highground.geometry.Meters;
import highground.geometry.Segment;
import java.util.ArrayList;
import java.util.List;

/** Gives a wall, door or window another kind or height. */
public record ChangeWall(Wall wall, Wall.Kind kind, Meters height) implements FloorCommand {
    public ChangeWall(Wall wall, Wall.Kind kind) {
        this(wall, kind, wall.height());
    }

    @Override
    public void apply(Play play) {
        Board board = play.encounter().board();
        List<Wall> walls = new ArrayList<>(board.walls());
        int index = walls.indexOf(wall);
        Refusal.unless(index >= 0, "That " + MapWords.of(wall.kind()) + " is no longer there.");
        Wall next = new Wall(wall.line(), kind, wall.id(), height);
        Refusal.unless(!next.equals(wall), "There is a " + MapWords.of(kind) + " there already.");
        walls.set(index, next);
        shut(play, wall.line());
        BoardEdits.within(
                play,
                board.withWalls(walls),
                wall.line().block().grown(1),
                wall.kind() == kind
                        ? "Changed the height of a " + MapWords.of(kind)
                        : "Made a " + MapWords.of(wall.kind()) + " a " + MapWords.of(kind));
    }

    /** A new door inherits only a lock from one that hung there: a secret one must not begin open or found. */
    static void shut(Play play, Segment line) {
        Encounter encounter = play.encounter();
        Doors doors = shut(encounter.layout().doors(), line);
        if (!doors.equals(encounter.layout().doors())) {
            encounter =
                    encounter.withArena(encounter.arena().patched(new Layout(encounter.board(), doors), line.block()));
        }
        Fog fog = encounter.fog();
        play.set(encounter.withFog(fog.withRemembered(shut(fog.remembered(), line))));
    }

    private static Doors shut(Doors doors, Segment line) {
        return (doors.state(line) == Doors.State.OPEN ? doors.with(line, Doors.State.CLOSED) : doors)
                .withRevealed(line, false);
    }
}
