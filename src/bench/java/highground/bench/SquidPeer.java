package highground.bench;

import highground.geometry.Block;
import highground.geometry.Cell;
import squidpony.squidai.DijkstraMap;
import squidpony.squidgrid.Measurement;
import squidpony.squidmath.Coord;

/** SquidLib's flood, with true diagonals that cut no corners. */
final class SquidPeer {
    private final DijkstraMap map;

    SquidPeer(Moor moor) {
        char[][] cells = new char[Moor.SIDE][Moor.SIDE];
        for (Cell cell : new Block(0, 0, Moor.SIDE, Moor.SIDE).cells()) {
            cells[cell.x()][cell.y()] = moor.solid[cell.x()][cell.y()] ? '#' : '.';
        }
        map = new DijkstraMap(cells, Measurement.EUCLIDEAN);
        map.setBlockingRequirement(1);
    }

    double[][] scan(Cell origin) {
        map.clearGoals();
        map.resetMap();
        map.setGoal(Coord.get(origin.x(), origin.y()));
        map.partialScan(null, Moor.REACH, null);
        return map.gradientMap;
    }
}
