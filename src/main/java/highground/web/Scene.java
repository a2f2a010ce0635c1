package highground.web;

import highground.board.Landmark;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Point;
import highground.paint.Landscape;
import highground.view.FloorView;
import highground.view.HeightLabels;
import highground.view.LogLine;
import highground.view.MapView;
import highground.view.MarkView;
import highground.view.PartyView;
import highground.view.ScreenView;
import highground.view.StripView;
import highground.view.Target;
import highground.view.Token;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;

/**
 * The screen between gestures. Of the ground it holds nothing: that comes as painted squares.
 *
 * @param extent the cells on which anything is painted
 * @param surround the color round them
 * @param sheet counts up when no square that the device has may stay
 * @param ground counts up when any square may have changed
 */
record Scene(
        Block map,
        Block extent,
        String surround,
        int sheet,
        int ground,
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

    /** @param marks one for each of its badges */
    record Piece(Token token, Point spot, List<String> marks) {}

    record Height(Cell cell, String words, int area) {}

    record Floors(int shown, List<FloorView.Entry> entries, List<FloorView.Way> ways, CellSet overhead) {}

    static Scene of(ScreenView screen, Landscape landscape, int sheet, int ground, List<HeightLabels.Spot> heights) {
        MapView map = screen.map();
        FloorView floors = map.floors();
        return new Scene(
                map.layout().board().block(),
                landscape.extent(),
                "#" + HexFormat.of().toHexDigits(landscape.surround(), 6),
                sheet,
                ground,
                map.tokens().stream()
                        .map(token -> new Piece(
                                token,
                                Target.spot(token, map),
                                token.badges().stream().map(Token.Badge::mark).toList()))
                        .toList(),
                map.elsewhere(),
                map.landmarks(),
                map.marks(),
                heights.stream()
                        .limit(MOST_HEIGHTS)
                        .map(spot -> new Height(spot.cell(), spot.words(), spot.area()))
                        .toList(),
                new Floors(floors.shown(), floors.entries(), floors.ways(), floors.overhead()),
                screen.strip(),
                screen.result(),
                screen.party());
    }
}
