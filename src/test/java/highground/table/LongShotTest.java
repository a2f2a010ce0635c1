package highground.table;

import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.TextMap;
import highground.combat.Encounter;
import highground.combat.commands.Act;
import highground.forms.Action;
import highground.rules.cinematic.Cinematic;
import highground.view.LiveView;
import highground.view.Viewer;
import highground.view.tv.TvDirector;
import highground.view.tv.TvSetup;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LongShotTest {
    @Test
    void theTvKeepsAFarTargetInThePictureOnceItIsStruck() {
        String[] rows = Stream.generate(() -> ".....").limit(40).toArray(String[]::new);
        rows[2] = "..g..";
        rows[22] = "..A..";
        Encounter fight = Fights.play(
                TextMap.of(rows).sheet("A", "weapons", List.of("bow")).encounter(new Cinematic()),
                new Act(Action.of(Action.START, "").with("first", "A")));
        Table table = new Table(History.of(fight), _ -> {});
        assertTrue(rowsAboveTheArcher(table) < 20);

        table.send(
                new Act(Action.of(Action.ATTACK, "A").with(Action.TARGET, "g").with("with", "bow")), Viewer.GM);
        assertTrue(rowsAboveTheArcher(table) > 20);
    }

    private static double rowsAboveTheArcher(Table table) {
        TvDirector.Shot shot = new TvDirector(table.truth().board().block(), 1920, 1080)
                .roaming(TvSetup.Aim.FOLLOW, table.screen(Viewer.PLAYERS), LiveView.NONE, Optional.empty())
                .orElseThrow();
        return 22 - (shot.center().y() - 540 / shot.cellPixels());
    }
}
