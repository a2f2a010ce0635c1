package highground.seats;

import highground.combat.figure.Figure;
import highground.view.Viewer;
import java.util.Set;

/** Who sits at a screen. */
public sealed interface Seat {
    static Seat gm() {
        return new Gm();
    }

    static Seat tableMode() {
        return new WholeParty();
    }

    static Seat spectator() {
        return new Spectator();
    }

    record Gm() implements Seat {}

    /** A player, with the ids of their figures. */
    record Player(Set<String> figures) implements Seat {}

    /** The players together, round one screen. */
    record WholeParty() implements Seat {}

    record Spectator() implements Seat {}

    default Viewer viewer() {
        return this instanceof Gm ? Viewer.GM : Viewer.PLAYERS;
    }

    /** A figure that changes sides passes to the GM. */
    default boolean owns(Figure figure) {
        boolean inParty = figure.inParty();
        return switch (this) {
            case Gm _ -> true;
            case Player(Set<String> figures) -> inParty && figures.contains(figure.id());
            case WholeParty _ -> inParty;
            case Spectator _ -> false;
        };
    }
}
