package highground.web;

import highground.board.Landmark;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Point;
import highground.paint.fog.Shade;
import highground.view.LogLine;
import highground.view.ScreenView;
import highground.view.StripView;
import highground.view.map.FloorView;
import highground.view.map.HeightLabels;
import highground.view.map.MapView;
import highground.view.map.MarkView;
import highground.view.map.Token;
import highground.view.map.TouchTarget;
import highground.view.tv.PartyView;
import java.util.List;
import java.util.Optional;

/** The screen between gestures. Of the ground it holds nothing: that comes as painted tiles, under the shade. */
record Scene(
        Block map,
        Tiles tiles,
        Shade shade,
        List<Piece> pieces,
        List<Token> elsewhere,
        List<Landmark> landmarks,
        List<MarkView> marks,
        List<Height> heights,
        Floors floors,
        StripView strip,
        Optional<LogLine> result,
        PartyView party) {
    private static final int MOST_HEIGHTS = 200;

    /**
     * Which tiles a device should have.
     *
     * @param painted the cells that have any ground; the rest is the blank color, as ARGB
     * @param sheet counts up when no tile that the device has may stay
     * @param edition counts up when the tiles on the changed cells must be fetched again
     */
    record Tiles(Block extent, CellSet painted, int blank, int sheet, int edition, CellSet changed) {}

    /** @param marks one for each of its badges */
    record Piece(Token token, Point spot, List<String> marks) {}

    record Height(Cell cell, String words, int area) {}

    record Floors(
            int shown,
            List<FloorView.Entry> entries,
            List<FloorView.Way> ways,
            CellSet overhead,
            Optional<FloorView.Above> above) {}

    static Scene of(ScreenView screen, Tiles tiles, Shade shade, List<HeightLabels.Spot> heights) {
        MapView map = screen.map();
        FloorView floors = map.floors();
        return new Scene(
                map.layout().board().block(),
                tiles,
                shade,
                map.tokens().stream()
                        .map(token -> new Piece(
                                token,
                                TouchTarget.spot(token, map),
                                token.badges().stream().map(Token.Badge::mark).toList()))
                        .toList(),
                map.elsewhere(),
                map.landmarks(),
                map.marks(),
                heights.stream()
                        .limit(MOST_HEIGHTS)
                        .map(spot -> new Height(spot.cell(), spot.words(), spot.area()))
                        .toList(),
                new Floors(floors.shown(), floors.entries(), floors.ways(), floors.overhead(), floors.above()),
                screen.strip(),
                screen.result(),
                screen.party());
    }
}
