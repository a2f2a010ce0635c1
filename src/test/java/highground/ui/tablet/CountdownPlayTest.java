package highground.ui.tablet;

import static org.junit.jupiter.api.Assertions.assertEquals;

import highground.combat.Encounter;
import highground.combat.commands.Act;
import highground.combat.figure.Figure;
import highground.combat.figure.Side;
import highground.forms.Action;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.rules.countdown.Countdown;
import highground.storage.library.ReadyFigures;
import highground.table.Fights;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CountdownPlayTest extends TabletRig {
    private static Figure vampire(String name, Side side, int x, Facing facing, int physical) {
        return Fights.figure(
                name, side, x, 6, facing, Values.of("physical", physical).with("mental", 3));
    }

    @ParameterizedTest
    @EnumSource
    void fromSurpriseToRoundThreeByTouch(Finger by) throws Exception {
        finger = by;
        launch(Encounter.on("Night", new Countdown(), Fights.yard())
                .withFigures(List.of(
                        vampire("Mae", Side.PARTY, 6, Facing.E, 4),
                        vampire("Ivo", Side.FOES, 4, Facing.E, 2),
                        vampire("Zed", Side.PARTY, 9, Facing.W, 1))));

        tap("Start fight");
        tap(at("ivo"));
        tap(at("mae"));
        assertShows("Surprise applies: Ivo is behind Mae");
        tap("Start with surprise");
        assertEquals(0, order().round());
        drag(at("ivo"), at("mae"));
        assertEquals(new Cell(5, 6), now().figure("ivo").at());
        tap("Attack · the free action");
        tap("Hit");
        assertEquals(List.of("mae", "ivo"), order().ids());

        hold(at("zed"), () -> tablet.panel().isPresent());
        tap("More for this figure");
        tap("Join the fight");
        tap("Close the panel");
        tap(at("ivo"));
        tap("Attack · 1 action");
        restart();
        assertShows("defend actively?");
        tap("Defend · 1 action");
        tap("Undo");
        tap("Do not defend");
        tap("Miss");
        tap("End turn");
        tap("End turn");
        assertEquals(List.of("mae", "ivo", "zed"), order().ids());

        tap("End turn");
        tap("Leave");
        tap("Leave · 1 action");
        tap("End turn");
        assertEquals(3, order().round());
        assertEquals(List.of("mae", "zed"), order().ids());
    }

    @Test
    void aDisciplineIsAimedPaidForAndEscaped() throws Exception {
        Figure mae = vampire("Mae", Side.PARTY, 6, Facing.W, 4);
        launch(Encounter.on("Night", new Countdown(), Fights.yard())
                .withFigures(List.of(
                        mae.withSheet(
                                ReadyFigures.of(new Countdown()).getFirst().sheet()),
                        vampire("Ivo", Side.PARTY, 4, Facing.E, 2))));
        run(() -> tablet.seat().send(new Act(Action.of(Action.START, ""))));
        tap("Blood 12");
        tap("Discipline");
        tap("Read the heart");
        tap(at("ivo"));
        tap("Mae spends Blood");
        tap("Use · 1 action");
        assertShows("Mae uses Read the heart. Does Ivo defend actively?");
        restart();
        tap("Defend · 1 action");
        assertShows("Does Mae’s Read the heart work on Ivo?");
        tap("Ivo gets away");
        assertEquals(List.of("mae"), order().ids());

        hold(at("mae"), () -> tablet.panel().isPresent());
        assertShows("Blood 10/12");
        doubleTap(find("Refill Blood"));
        assertShows("Blood 12/12");
    }
}
