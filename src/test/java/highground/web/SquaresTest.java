package highground.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.app.Games;
import highground.combat.Encounter;
import highground.combat.Figure;
import highground.combat.Outcome;
import highground.combat.PartySight;
import highground.combat.Referee;
import highground.combat.commands.Move;
import highground.geometry.Block;
import highground.geometry.Facing;
import highground.storage.Home;
import highground.storage.ReadyMaps;
import highground.storage.UnusableFile;
import highground.table.Views;
import highground.view.Viewer;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SquaresTest {
    private static final Block ROUND_THE_PARTY = new Block(0, 0, 2, 2);

    @TempDir
    Path folder;

    private static List<String> tags(Squares squares, Encounter encounter, Viewer viewer) {
        return squares.of(squares.landscape(Views.of(encounter, viewer).map()), 32, ROUND_THE_PARTY).stream()
                .map(Squares.Square::tag)
                .toList();
    }

    /** Each hero of the crypt's party, the torch bearer too, tries a step each way. */
    @ParameterizedTest
    @EnumSource
    void whatIsKeptFromEarlierMovesNeverShows(Viewer viewer) throws UnusableFile {
        Encounter crypt = new ReadyMaps(Games.all()).read("crypt.json");
        Set<List<String>> looks = new HashSet<>();
        try (Home home = Home.open(folder, Games.all());
                Squares used = new Squares(home.pictures(), () -> {})) {
            for (Figure hero :
                    crypt.figures().stream().filter(PartySight::watches).toList()) {
                for (Facing way : List.of(Facing.N, Facing.S, Facing.W)) {
                    if (Referee.resolve(crypt, new Move(hero.id(), hero.at().step(way)))
                            instanceof Outcome.Accepted step) {
                        try (Squares fresh = new Squares(home.pictures(), () -> {})) {
                            List<String> tags = tags(fresh, step.next(), viewer);
                            assertEquals(tags, tags(used, step.next(), viewer));
                            looks.add(tags);
                        }
                    }
                }
            }
        }
        assertTrue(looks.size() > 2, looks::toString);
    }
}
