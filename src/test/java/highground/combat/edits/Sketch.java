package highground.combat.edits;

import static org.junit.jupiter.api.Assertions.assertThrows;

import highground.board.Board;
import highground.board.Layout;
import highground.board.Material;
import highground.board.Tile;
import highground.board.Wall;
import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.Outcome;
import highground.combat.Referee;
import highground.combat.figure.Figure;
import highground.combat.figure.Profile;
import highground.combat.figure.Side;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.Point;
import highground.geometry.Segment;
import highground.movement.Reach;
import highground.movement.Walker;
import highground.rules.cinematic.Cinematic;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A map under the GM's finger. */
final class Sketch {
    Encounter encounter;
    List<Event> events = List.of();

    Sketch(int columns, int rows) {
        encounter = Encounter.on("Sketch", new Cinematic(), Layout.of(Board.blank(columns, rows, Material.GRASS)));
    }

    static Area rectangle(int x, int y, int columns, int rows) {
        return new Area.Rectangle(new Block(x, y, columns, rows));
    }

    static Area brush(double x1, double y1, double x2, double y2) {
        return new Area.Brush(List.of(new Point(x1, y1), new Point(x2, y2)), 1);
    }

    Sketch apply(Command... commands) {
        for (Command command : commands) {
            switch (Referee.resolve(encounter, command)) {
                case Outcome.Refused refused -> throw new Refusal(refused.reason());
                case Outcome.Accepted accepted -> {
                    encounter = accepted.next();
                    events = accepted.events();
                }
            }
        }
        return this;
    }

    String refusal(Command command) {
        return assertThrows(Refusal.class, () -> apply(command)).reason();
    }

    Sketch with(String name, int x, int y) {
        Figure figure = Figure.of(name, Profile.of(name, Side.PARTY, Values.NONE), new Cell(x, y));
        encounter = encounter.withFigures(
                Stream.concat(encounter.figures().stream(), Stream.of(figure)).toList());
        return this;
    }

    Board board() {
        return encounter.board();
    }

    String caption() {
        return events.getLast().text();
    }

    List<Segment> lines(Wall.Kind kind) {
        return board().walls().stream()
                .filter(wall -> wall.kind() == kind)
                .map(Wall::line)
                .toList();
    }

    long count(Predicate<Tile> test) {
        return board().block().cells().stream().map(board()::tile).filter(test).count();
    }

    List<Integer> groundAlong(int y) {
        return IntStream.range(0, board().columns())
                .mapToObj(x -> board().tile(x, y).ground())
                .toList();
    }

    boolean walkable(int x1, int y1, int x2, int y2) {
        return Reach.route(new Walker(encounter.arena().steps(1), false, List.of()), new Cell(x1, y1), new Cell(x2, y2))
                .isPresent();
    }
}
