package highground.ui.tablet;

import static org.junit.jupiter.api.Assertions.assertEquals;

import highground.combat.commands.RemoveFigures;
import highground.geometry.Cell;
import highground.storage.library.Library;
import highground.table.Fights;
import java.util.List;
import javafx.scene.control.TextField;
import org.junit.jupiter.api.Test;

class LibraryPageTest extends TabletRig {
    private List<String> names() {
        return home.library().entries().stream()
                .map(Library.Entry::name)
                .sorted()
                .toList();
    }

    @Test
    void encountersAreRenamedCopiedDeletedAndBroughtBack() throws Exception {
        launch(Fights.cinematic());
        drag(at("ana"), at(new Cell(5, 4)));
        tap("Menu");
        tap("Library");

        tap("Rename Yard");
        run(() -> ((TextField) scene.lookup("#library .tile .text-field")).setText("../<b>庭_1</b>"));
        tap("Keep this name");
        tap("Duplicate ../<b>庭_1</b>");
        assertEquals(List.of("../<b>庭_1</b>", "../<b>庭_1</b> (2)"), names());
        tap("Delete ../<b>庭_1</b>");
        assertEquals("../<b>庭_1</b> (2)", now().name());
        tap("Undo: bring back");
        tap("Open ../<b>庭_1</b>");

        assertEquals("../<b>庭_1</b>", now().name());
        tap("Undo");
        assertEquals(new Cell(2, 4), now().figure("ana").at());
    }

    @Test
    void theEncounterInPlayGetsItsThumbnail() throws Exception {
        launch(Fights.cinematic());
        tap("Menu");
        tap("Library");

        until(() -> scene.lookup("#library .tile.current .thumbnail ImageView") != null);
        assertShows("Cinematic · ");
    }

    @Test
    void aFigureKeptInTheRosterOutlivesItsEncounter() throws Exception {
        launch(Fights.cinematic());
        hold(at("bodo"), () -> tablet.panel().isPresent());
        tap("More for this figure");
        tap("To roster");
        restart();
        run(() -> tablet.seat().send(new RemoveFigures(List.of("bodo"))));

        tap("Add figures");
        tap("The whole party");
        tap(at(new Cell(18, 6)));

        assertEquals(
                Fights.cinematic().figure("bodo").profile(),
                now().figures().getLast().profile());
    }
}
