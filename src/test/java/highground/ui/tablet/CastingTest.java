package highground.ui.tablet;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.combat.Encounter;
import highground.combat.commands.Act;
import highground.combat.figure.Side;
import highground.forms.Action;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.rules.kit.Game;
import highground.table.Fights;
import highground.view.map.AreaView;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CastingTest extends TabletRig {
    private static final List<String> GOONS = List.of("goon1", "goon2", "goon3");

    private static Encounter yard() {
        Values goon = Values.of("goon", true);
        Values mage = Values.of("dexterity", 3).with("essenceChanneling", 4).with("readyPowers", List.of("fireball"));
        return Fights.play(
                Fights.cinematic()
                        .withFight(Values.NONE)
                        .withFigures(List.of(
                                Fights.figure("Ana", Side.PARTY, 3, 4, Facing.E, mage),
                                Fights.figure("Goon 1", Side.FOES, 9, 6, Facing.W, goon),
                                Fights.figure("Goon 2", Side.FOES, 10, 7, Facing.W, goon),
                                Fights.figure("Goon 3", Side.FOES, 9, 8, Facing.W, goon))),
                new Act(Action.of(Action.START, "")));
    }

    private List<Integer> lives() {
        Encounter now = now();
        return GOONS.stream()
                .map(id -> Game.of(now).scripting().report(now, now.figure(id)).number("life", 0))
                .toList();
    }

    @ParameterizedTest
    @EnumSource
    void aFireballOnThreeGoonsTakesFourGesturesByWayOfChannelAndOneUndo(Finger by) throws Exception {
        finger = by;
        launch(yard());
        tap("Channel");
        tap("Fireball");
        pull(at("ana"), at(new Cell(9, 7)));
        assertShows("Goon 1, Goon 2, Goon 3: 16 damage");
        assertEquals(
                GOONS,
                tv.live.area().orElseThrow().covered().stream()
                        .map(AreaView.Covered::id)
                        .toList());
        lift();
        assertEquals(yard(), now());
        tap("Cast");
        assertEquals(4, gestures);
        assertEquals(List.of(10, 10, 10), lives());

        Encounter cast = now();
        restart();
        assertEquals(cast, now());
        assertTrue(tv.view.result().orElseThrow().area().isPresent());
        tap("Undo");
        assertEquals(yard(), now());
    }

    @Test
    void tokensMoveAgainOnceTheCardIsPutAway() throws Exception {
        launch(yard());
        tap("More");
        tap("Fireball");
        tap("Close the panel");
        drag(at("ana"), at(new Cell(5, 4)));
        assertEquals(new Cell(5, 4), now().figure("ana").at());
    }
}
