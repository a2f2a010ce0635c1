package highground.board;

import highground.geometry.Segment;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The state of every door, by where it hangs. It is kept apart from the board, so that opening one copies no map.
 *
 * @param states only the doors that are not plainly closed
 * @param revealed the secret doors that the players have found
 */
public record Doors(Map<Segment, State> states, Set<Segment> revealed) {
    public static final Doors CLOSED = new Doors(Map.of(), Set.of());

    public enum State {
        OPEN,
        CLOSED,
        LOCKED
    }

    public Doors {
        states = Map.copyOf(states);
        revealed = Set.copyOf(revealed);
    }

    public State state(Segment door) {
        return states.getOrDefault(door, State.CLOSED);
    }

    public Doors with(Segment door, State state) {
        Map<Segment, State> next = new HashMap<>(states);
        next.put(door, state);
        next.remove(door, State.CLOSED);
        return new Doors(next, revealed);
    }

    public Doors withRevealed(Segment door, boolean found) {
        Set<Segment> next = new HashSet<>(revealed);
        if (found) {
            next.add(door);
        } else {
            next.remove(door);
        }
        return new Doors(states, next);
    }

    /** Forgets the doors that the board no longer has. */
    public Doors on(Board board) {
        Set<Segment> hanging =
                board.walls().stream().filter(Wall::isDoor).map(Wall::line).collect(Collectors.toSet());
        Map<Segment, State> kept = new HashMap<>(states);
        kept.keySet().retainAll(hanging);
        return new Doors(kept, revealed.stream().filter(hanging::contains).collect(Collectors.toSet()));
    }
}
