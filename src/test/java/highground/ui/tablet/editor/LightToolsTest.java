package highground.ui.tablet.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;

import highground.board.Board;
import highground.board.Lamp;
import highground.board.Layout;
import highground.board.Light;
import highground.board.LightRadius;
import highground.board.Lighting;
import highground.board.Material;
import highground.combat.Encounter;
import highground.geometry.Cell;
import highground.geometry.Meters;
import highground.geometry.Point;
import highground.rules.cinematic.Cinematic;
import highground.ui.tablet.TabletRig;
import java.util.List;
import org.junit.jupiter.api.Test;

class LightToolsTest extends TabletRig {
    @Test
    void aLampIsSetMovedChangedAndRemovedOnAFloorMadeDark() throws Exception {
        launch(Encounter.on("Cave", new Cinematic(), Layout.of(Board.blank(20, 8, Material.STONE))));
        tap("Edit map");
        tap("Light");
        tap("Night");
        tap("Candle");
        tap(at(new Cell(3, 3)));
        drag(at(new Cell(3, 3)), at(new Cell(5, 4)));
        tap(at(new Cell(5, 4)));
        tap("Blue");
        tap(at(new Cell(1, 1)));

        LightRadius candle = new LightRadius(Meters.of(1.5), Meters.of(3));
        assertEquals(
                new Lighting(
                        Light.DARK,
                        List.of(
                                new Lamp(new Point(5.5, 4.5), candle, 0x80b4ff, false),
                                new Lamp(new Point(1.5, 1.5), candle, Lamp.FLAME, false))),
                now().board().lighting());
        tap(at(new Cell(5, 4)));
        tap("Remove");
        assertEquals(1, now().board().lighting().lamps().size());
    }
}
