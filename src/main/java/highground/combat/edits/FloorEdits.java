package highground.combat.edits;

import highground.board.Board;
import highground.board.Floor;
import highground.board.Floors;
import highground.board.Layout;
import highground.board.Lighting;
import highground.board.Tile;
import highground.combat.Encounter;
import highground.combat.Play;
import highground.combat.figure.Elevation;
import highground.combat.figure.Figure;
import highground.forms.Refusal;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.Meters;
import highground.geometry.Unit;
import highground.lists.Lists;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** What the commands that add, move and remove floors have in common. */
final class FloorEdits {
    private FloorEdits() {}

    static void checkRoom(int floors, Block size) {
        Floors.excess(floors, size).ifPresent(why -> {
            throw new Refusal("That is too much: " + why + ".");
        });
    }

    static Floor existing(Floors floors, int number) {
        Refusal.unless(floors.has(number), "There is no such floor.");
        return floors.get(number);
    }

    static void checkBase(Meters base, Unit unit) {
        Refusal.unless(
                Math.abs(base.ticks()) <= Floor.FARTHEST_BASE.ticks(),
                "A floor lies at most " + unit.show(Floor.FARTHEST_BASE) + " above or below the ground floor.");
    }

    /** All air, at the size and the scale of the map. It is as dark as floor 0, so that a night stays a night. */
    static Board air(Floors floors) {
        Board ground = floors.get(0).board();
        return Board.of(ground.columns(), ground.rows(), (_, _) -> Tile.AIR)
                .withCellWidth(ground.cellWidth())
                .withDaylight(ground.daylight())
                .withLighting(Lighting.DAY.withLight(ground.lighting().light()));
    }

    /** It becomes the last of the list, and gets a number if its name is taken. */
    static Floors plus(Floors floors, String name, Meters base, Layout layout) {
        checkRoom(floors.count() + 1, floors.block());
        Set<String> taken = floors.all().stream().map(Floor::name).collect(Collectors.toSet());
        String free = name;
        for (int number = 2; taken.contains(free); number++) {
            free = name + " " + number;
        }
        return new Floors(Lists.plus(floors.all(), new Floor(free, base, layout)), floors.links());
    }

    /**
     * Puts other floors into play. Fliers keep their altitude, and every base is measured from floor 0's again.
     *
     * @param renumbered gives a cell of the old floors its place on the new
     */
    static void restack(Play play, Floors next, UnaryOperator<Cell> renumbered) {
        Encounter before = play.encounter();
        Meters zero = next.get(0).base();
        Floors floors = new Floors(
                next.all().stream()
                        .map(floor -> floor.withBase(floor.base().minus(zero)))
                        .toList(),
                next.links());
        floors.all().forEach(floor -> checkBase(floor.base(), before.unit()));
        play.set(before.withFloors(floors)
                .withFigures(before.figures().stream()
                        .map(figure -> {
                            Figure moved = figure.withAt(renumbered.apply(figure.at()));
                            return figure.isAloft()
                                    ? moved.withElevation(Elevation.flyingAt(floors.height(moved.at(), moved.size())
                                            .plus(before.arena().altitude(figure))))
                                    : moved;
                        })
                        .toList()));
    }
}
