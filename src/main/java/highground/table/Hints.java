package highground.table;

import highground.combat.Encounter;
import highground.combat.Figure;
import highground.combat.MoveOptions;
import highground.combat.Position;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.view.ReachView;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** The cells beside enemies that would win a figure high ground or a back to strike, or expose it to either. */
final class Hints {
    private Hints() {}

    static ReachView.Hints of(
            Encounter encounter,
            Figure figure,
            List<Figure> enemies,
            MoveOptions ways,
            CellSet ends,
            UnaryOperator<Cell> meant) {
        List<Cell> highGround = new ArrayList<>();
        List<Cell> behind = new ArrayList<>();
        List<Cell> below = new ArrayList<>();
        List<Cell> exposed = new ArrayList<>();
        for (Figure enemy : enemies) {
            for (Cell cell : beside(figure, enemy).within(ends.block()).cells()) {
                Figure there = figure.withAt(meant.apply(cell));
                if (!ends.contains(cell)) {
                    continue;
                }
                Position position = new Position(encounter.arena(), there, enemy);
                if (position.outOfReach(1).isPresent()
                        || (there.at().floor() != enemy.at().floor() && !position.inSight())) {
                    continue;
                }
                if (position.highGround()) {
                    highGround.add(cell);
                }
                if (position.behind()) {
                    behind.add(cell);
                }
                if (position.lowGround()) {
                    below.add(cell);
                }
                Figure arrived =
                        there.withFacing(ways.follow(there.at()).lastStep().orElse(figure.facing()));
                if (new Position(encounter.arena(), enemy, arrived).behind()) {
                    exposed.add(cell);
                }
            }
        }
        return new ReachView.Hints(CellSet.of(highGround), CellSet.of(behind), CellSet.of(below), CellSet.of(exposed));
    }

    /** Where the figure's top left cell may lie for it to touch the enemy. */
    static Block beside(Figure figure, Figure enemy) {
        int side = enemy.size() + figure.size() + 1;
        return Block.square(enemy.at().plus(-figure.size(), -figure.size()), side);
    }
}
