package highground.importers.uvtt;

import highground.board.Board;
import highground.board.Doors;
import highground.board.Layout;
import highground.board.Wall;
import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.Play;
import highground.forms.Refusal;
import highground.geometry.Segment;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Settles what a file could not: whether these openings are windows, or doors that stand open. */
public record ReadWindows(List<Segment> openings, boolean asOpenDoors) implements Command {
    public ReadWindows {
        openings = List.copyOf(openings);
    }

    @Override
    public void apply(Play play) {
        Encounter encounter = play.encounter();
        Set<Segment> unsure = Set.copyOf(openings);
        Wall.Kind from = asOpenDoors ? Wall.Kind.WINDOW : Wall.Kind.DOOR;
        Wall.Kind to = asOpenDoors ? Wall.Kind.DOOR : Wall.Kind.WINDOW;
        Map<Segment, Doors.State> states =
                new HashMap<>(encounter.layout().doors().states());
        List<Wall> walls = new ArrayList<>();
        for (Wall wall : encounter.board().walls()) {
            boolean changes = wall.kind() == from && unsure.contains(wall.line());
            walls.add(changes ? wall.withKind(to) : wall);
            if (changes) {
                states.put(wall.line(), Doors.State.OPEN);
            }
        }
        Refusal.unless(
                !walls.equals(encounter.board().walls()),
                asOpenDoors ? "None of those windows is left." : "None of those doors is left.");
        Board board = encounter.board().withWalls(walls);
        play.set(encounter.withLayout(
                new Layout(board, new Doors(states, encounter.layout().doors().revealed()).on(board))));
        play.edited(asOpenDoors ? "The windows are now open doors" : "The open doors are windows again");
    }
}
