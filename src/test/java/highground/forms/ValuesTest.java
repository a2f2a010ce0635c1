package highground.forms;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class ValuesTest {
    @Test
    void numbersAndFlagsMayBeTypedAsText() {
        Values values = Values.of("level", " 3 ").with("goon", "True").with("walk", 4.0);
        assertEquals(3, values.number("level", 0));
        assertTrue(values.flag("goon", false));
        assertEquals(Values.of("walk", 4), values.without("level").without("goon"));
    }

    @Test
    void aLoneValueIsAListOfOne() {
        assertEquals(List.of("sword"), Values.of("weapons", "sword").texts("weapons"));
    }

    @Test
    void aValueOfTheWrongKindIsRefusedByName() {
        assertEquals(
                Optional.of("“level” must be a whole number."),
                Refusal.of(() -> Values.of("level", 2.5).number("level", 0)));
    }

    @Test
    void fieldsAreCheckedInsideSectionsAndRows() {
        Field level = new Field.Count("level", "Level", 0, 5, 1);
        Field form = new Field.Section(
                "Skills", List.of(new Field.Rows("skills", "Skills", "Add", List.of(level), 2)), true);
        assertEquals(Optional.empty(), Refusal.of(() -> form.check(Values.of("skills", List.of(Values.NONE)))));
        assertEquals(
                Optional.of("Level must be from 0 to 5, not 6."),
                Refusal.of(() -> form.check(Values.of("skills", List.of(Values.of("level", 6))))));
    }

    @Test
    void anyChangesLeaveTheKeysInOrder() {
        Random random = new Random(1);
        Map<String, Object> expected = new TreeMap<>();
        Values values = Values.NONE;
        for (int step = 0; step < 500; step++) {
            String key = "k" + random.nextInt(12);
            if (random.nextInt(3) == 0) {
                expected.remove(key);
                values = values.without(key);
            } else {
                expected.put(key, step);
                values = values.with(key, (double) step);
            }
            assertEquals(
                    List.copyOf(expected.entrySet()),
                    List.copyOf(values.entries().entrySet()));
        }
    }

    @Test
    void aReadingIsKeptOnlyForTheValuesThatItWasMadeFrom() {
        Function<Values, List<Integer>> reader = values -> List.of(values.number("a", 0));
        Values first = Values.of("a", 1);
        assertSame(first.remembered(reader), first.remembered(reader));
        assertEquals(List.of(2), first.with("a", 2).remembered(reader));
    }

    @Test
    void aListOfMixedKindsIsConverted() {
        Values values = Values.of("list", List.of("1", 2));
        assertEquals(List.of("1", "2"), values.texts("list"));
        assertEquals(List.of(1, 2), values.numbers("list"));
    }
}
