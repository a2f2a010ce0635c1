package highground.geometry;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class CellSetTest {
    private static Set<Cell> scatter(Random random) {
        int percent = List.of(0, 3, 50, 100).get(random.nextInt(4));
        return new Block(random.nextInt(-9, 9), random.nextInt(-5, 5), random.nextInt(80), random.nextInt(8))
                .cells().stream().filter(_ -> random.nextInt(100) < percent).collect(Collectors.toSet());
    }

    @Property(tries = 300, seed = "1", shrinking = ShrinkingMode.OFF)
    void sumsAndDifferencesAreThoseOfPlainSets(@ForAll long seed) {
        Random random = new Random(seed);
        Set<Cell> a = scatter(random);
        Set<Cell> b = scatter(random);
        CellSet first = CellSet.where(new Block(-10, -10, 110, 30), (x, y) -> a.contains(new Cell(x, y)));
        CellSet sum = first.plus(CellSet.of(b));
        assertEquals(CellSet.of(Stream.concat(a.stream(), b.stream()).toList()), sum);
        assertEquals(CellSet.of(a.stream().filter(cell -> !b.contains(cell)).toList()), first.minus(CellSet.of(b)));
        assertEquals(a, Set.copyOf(first.cells()));
        assertSame(sum, sum.plus(first));
    }
}
