package highground.app;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.geometry.Cell;
import highground.table.Fights;
import highground.ui.tablet.TabletRig;
import java.nio.file.Files;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("window")
class CrashHandlerTest extends TabletRig {
    @Test
    void aFaultInMidDragCostsThatDragAndIsLogged() throws Exception {
        launch(Fights.cinematic());
        home.startLog();
        Cell start = now().figure("ana").at();

        pull(at("ana"), at(new Cell(5, 4)));
        new CrashHandler(tablet::recover)
                .uncaughtException(Thread.currentThread(), new IllegalStateException("On purpose"));
        assertShows("Something went wrong");
        lift();

        assertEquals(start, now().figure("ana").at());
        assertHides("On purpose");
        assertTrue(Files.readString(home.logFile()).contains("IllegalStateException: On purpose"));
        drag(at("ana"), at(new Cell(5, 4)));
        assertEquals(new Cell(5, 4), now().figure("ana").at());
    }
}
