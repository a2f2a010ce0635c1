package highground.dice;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DiceTest {
    @Test
    void everyFaceComesUpAboutEquallyOften() {
        Map<Integer, Long> counts = Stream.iterate(new Dice(0), Dice::next)
                .limit(20_000)
                .collect(Collectors.groupingBy(dice -> dice.face(10), TreeMap::new, Collectors.counting()));
        assertEquals(List.of(1, 2, 3, 4, 5, 6, 7, 8, 9, 10), List.copyOf(counts.keySet()));
        counts.values().forEach(count -> assertEquals(2000, count, 150));
    }

    @Test
    void aTallyIsItsReasonsAndLeavesOutZeros() {
        Tally tally = Tally.NONE
                .plus(() -> "Ledge", 2)
                .plus(() -> "Nothing", 0)
                .plus(Tally.NONE)
                .plus(() -> "Cover", -3);
        assertEquals(-1, tally.total());
        assertEquals("Ledge +2, Cover −3", tally.toString());
    }
}
