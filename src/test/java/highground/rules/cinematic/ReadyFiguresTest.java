package highground.rules.cinematic;

import static highground.rules.cinematic.Bout.RULES;
import static org.junit.jupiter.api.Assertions.assertEquals;

import highground.combat.commands.AddFigures;
import highground.combat.figure.Profile;
import highground.combat.figure.Side;
import highground.geometry.Cell;
import highground.storage.library.ReadyFigures;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReadyFiguresTest {
    @Test
    void everyReadyFigureIsASoundSheetThatCanTakeATurn() {
        List<Profile> ready = ReadyFigures.of(RULES);
        assertEquals(
                4,
                ready.stream()
                        .filter(profile -> profile.side().equals(Side.PARTY))
                        .count());
        assertEquals(12, ready.size());
        Bout bout = new Bout(Collections.nCopies(6, "......").toArray(String[]::new));
        ready.forEach(profile -> bout.run(new AddFigures(profile, 1, new Cell(2, 2), false)));
        bout.start();
        ready.forEach(_ -> bout.endTurn());
        assertEquals(2, bout.order().round());
    }
}
