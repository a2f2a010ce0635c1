package highground.table.drag;

import highground.board.Light;
import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.combat.game.Feature;
import highground.combat.seen.PartySight;
import highground.combat.seen.Visibility;
import highground.combat.space.Flanking;
import highground.combat.space.MoveOptions;
import highground.combat.space.Position;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.view.map.ReachView;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** The cells beside enemies that would win a figure high ground or a back to strike, or expose it to either; and where the dark would hide it. */
final class ReachHints {
    private ReachHints() {}

    static ReachView.Hints of(
            Encounter encounter,
            Figure figure,
            List<Figure> enemies,
            MoveOptions ways,
            CellSet ends,
            CellSet near,
            UnaryOperator<Cell> meant) {
        List<Cell> highGround = new ArrayList<>();
        List<Cell> behind = new ArrayList<>();
        List<Cell> below = new ArrayList<>();
        List<Cell> exposed = new ArrayList<>();
        List<Cell> flanking = new ArrayList<>();
        boolean flanks = encounter.has(Feature.FLANKING);
        boolean heights = encounter.has(Feature.HIGH_GROUND);
        boolean backs = encounter.has(Feature.BACKS);
        for (Figure enemy : enemies) {
            for (Cell cell : beside(figure, enemy).within(ends.block()).cells()) {
                Figure there = figure.withAt(meant.apply(cell));
                if (!ends.contains(cell)) {
                    continue;
                }
                Position position = encounter.position(there, enemy);
                if (position.outOfReach(1).isPresent()
                        || (there.at().floor() != enemy.at().floor() && !position.inSight())) {
                    continue;
                }
                if (heights && position.highGround()) {
                    highGround.add(cell);
                }
                if (backs && position.behind()) {
                    behind.add(cell);
                }
                if (flanks && Flanking.flanks(encounter, there, enemy)) {
                    flanking.add(cell);
                }
                if (heights && backs && position.lowGround()) {
                    below.add(cell);
                }
                Figure arrived =
                        there.withFacing(ways.follow(there.at()).lastStep().orElse(figure.facing()));
                if (backs && encounter.position(enemy, arrived).behind()) {
                    exposed.add(cell);
                }
            }
        }
        return new ReachView.Hints(
                CellSet.of(highGround),
                CellSet.of(behind),
                CellSet.of(below),
                CellSet.of(exposed),
                encounter.has(Feature.DARKNESS) ? unseen(encounter, figure, enemies, near, meant) : CellSet.NONE,
                CellSet.of(flanking));
    }

    /** The players know that a cell is dark only while they have a line to it. */
    private static CellSet unseen(
            Encounter encounter, Figure figure, List<Figure> enemies, CellSet near, UnaryOperator<Cell> meant) {
        if (enemies.isEmpty() || figure.shedsLight() || encounter.floors().isAllBright()) {
            return CellSet.NONE;
        }
        Visibility visibility = new Visibility(encounter);
        PartySight sight = new PartySight(encounter);
        return CellSet.of(near.cells().stream()
                .filter(column -> {
                    Figure there = figure.withAt(meant.apply(column));
                    return (encounter.fog().light().isEmpty()
                                    || sight.inLine(there.at().floor()).contains(column))
                            && visibility.lightOn(there) == Light.DARK
                            && enemies.stream().noneMatch(enemy -> visibility.sees(enemy, there));
                })
                .toList());
    }

    /** Where the figure's top left cell may lie for it to touch the enemy. */
    static Block beside(Figure figure, Figure enemy) {
        int side = enemy.size() + figure.size() + 1;
        return Block.square(enemy.at().plus(-figure.size(), -figure.size()), side);
    }
}
