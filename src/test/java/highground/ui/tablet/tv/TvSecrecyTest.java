package highground.ui.tablet.tv;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import highground.combat.Encounter;
import highground.combat.seen.Fog;
import highground.forms.Values;
import highground.table.Twins;
import highground.view.map.DragView;
import highground.view.tv.TvSetup;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The TV's real pixels, while the GM works with secrets on the tablet. */
class TvSecrecyTest extends TvRig {
    @ParameterizedTest
    @CsvSource({"0, NONE, MIRROR", "1, BRUSH, WHOLE_MAP", "0, SIGHT, FOLLOW"})
    void twinsGiveTheSamePixels(int game, Fog.Mode fog, TvSetup.Aim aim) throws Exception {
        remembered = Values.of("camera", aim.name()).with("on", false);
        List<int[]> one = evening(Twins.of(Twins.GAMES.get(game), fog, 5, 1));
        List<int[]> other = evening(Twins.of(Twins.GAMES.get(game), fog, 5, 3));

        assertFalse(Arrays.equals(one.getFirst(), one.getLast()), "The TV showed nothing of the evening");
        for (int moment = 0; moment < one.size(); moment++) {
            assertArrayEquals(one.get(moment), other.get(moment), "Moment " + moment);
        }
    }

    private List<int[]> evening(Encounter twin) throws Exception {
        launch(twin);
        turnOn();
        List<int[]> seen = new ArrayList<>();
        seen.add(tvPixels());

        pull(at("lurker0"), at("lurker0").add(0, at("lurker0").getY() < 300 ? 100 : -100));
        seen.add(tvPixels());
        assertEquals(
                Optional.of("lurker0"), ask(() -> tablet.seat().live().drag().map(DragView::who)));
        lift();
        seen.add(tvPixels());

        // The camera jumps to the lurker, and then the map changes its size, as it does under a bar.
        run(() -> tablet.mapTools().map().camera().zoomBy(4));
        run(() -> tablet.mapTools()
                .map()
                .camera()
                .bringIntoView(tablet.seat().encounter().figure("lurker0").block()));
        run(() -> scene.getWindow().setHeight(760));
        until(() -> scene.getHeight() == 760);
        seen.add(tvPixels());

        tap("Fit");
        pull(at("ana"), at("ana").add(0, at("ana").getY() < 300 ? 150 : -150));
        seen.add(tvPixels());
        quit();
        return seen;
    }
}
