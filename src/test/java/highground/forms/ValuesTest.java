package highground.forms;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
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
}
