package highground.storage.format;

import highground.board.Board;
import highground.board.Floors;
import highground.board.Lamp;
import highground.board.Link;
import highground.board.Material;
import highground.board.Prop;
import highground.board.Terrain;
import highground.board.Tile;
import highground.board.Wall;
import highground.combat.seen.Fog;
import highground.combat.seen.UnseenEdits;
import highground.forms.Refusal;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.lists.Lists;
import highground.storage.json.Json;
import highground.storage.json.Key;
import highground.storage.json.Keys;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The fog: its own keys are floor 0's, and it lists the further floors. */
record FogFormat(
        @Key(always = true) Fog.Mode mode, @Key(flat = true) Part ground, List<Part> floors) {
    static FogFormat of(Fog fog) {
        return new FogFormat(
                fog.mode(),
                Part.of(fog.part(0)),
                fog.parts().stream().skip(1).map(Part::of).toList());
    }

    Fog fog() {
        Refusal.unless(floors.size() < Floors.MOST, "the fog has more floors than any map");
        return new Fog(mode, Lists.concat(List.of(ground.part()), Json.each("floors", floors, Part::part)));
    }

    record Part(@Key(flat = true) Cells cells, List<DoorFormat> remembered, Optional<Edits> unseenEdits) {
        static Part of(Fog.Part part) {
            return new Part(
                    Cells.of(part.explored()),
                    DoorFormat.of(part.remembered(), 0),
                    Optional.of(part.unseen())
                            .filter(edits -> !edits.equals(UnseenEdits.NONE))
                            .map(Edits::of));
        }

        Fog.Part part() {
            return new Fog.Part(
                    cells.set(),
                    DoorFormat.doors(remembered, 0),
                    unseenEdits.map(Edits::edits).orElse(UnseenEdits.NONE));
        }
    }

    /** A row of text for each row of cells, with an x for each that is in the set. */
    record Cells(@Key(usual = "[0, 0]") Cell corner, List<String> explored) {
        static Cells of(CellSet cells) {
            Block block = cells.block();
            List<String> rows = new ArrayList<>();
            for (int y = block.y(); y < block.bottom(); y++) {
                StringBuilder row = new StringBuilder();
                for (int x = block.x(); x < block.right(); x++) {
                    row.append(cells.contains(x, y) ? 'x' : '.');
                }
                rows.add(row.toString());
            }
            return new Cells(new Cell(block.x(), block.y()), rows);
        }

        CellSet set() {
            int columns = explored.stream().mapToInt(String::length).max().orElse(0);
            Refusal.unless(
                    Math.max(columns, explored.size()) <= 2 * Board.MAX_SIDE, "“explored” is larger than any map");
            Refusal.unless(
                    explored.stream()
                            .allMatch(
                                    row -> row.replace("x", "").replace(".", "").isEmpty()),
                    "the rows of “explored” may hold only x and .");
            return CellSet.where(
                    new Block(corner.x(), corner.y(), columns, explored.size()),
                    (x, y) -> explored.get(y - corner.y()).startsWith("x", x - corner.x()));
        }
    }

    record OldGround(@Key(flat = true) Cells cells, Material material, Terrain terrain, Prop prop, int halfMeters) {
        Tile tile() {
            return new Tile(
                    material, terrain, prop, Keys.within("halfMeters", halfMeters, -Tile.MAX_LEVEL, Tile.MAX_LEVEL));
        }
    }

    record Things(
            @Key(flat = true) BoardFormat.Walls walls,
            List<BoardFormat.LampFormat> lamps,
            List<MapFormat.LinkFormat> links) {
        static Things of(List<Wall> walls, List<Lamp> lamps, List<Link> links) {
            return new Things(
                    BoardFormat.Walls.of(walls),
                    Json.map(lamps, BoardFormat.LampFormat::of),
                    Json.map(links, MapFormat.LinkFormat::of));
        }
    }

    record Edits(List<OldGround> ground, Things removed, Things added) {
        static Edits of(UnseenEdits edits) {
            return new Edits(
                    edits.tiles().entrySet().stream()
                            .sorted(Comparator.comparing(old -> old.getKey().toString()))
                            .map(old -> new OldGround(
                                    Cells.of(old.getValue()),
                                    old.getKey().material(),
                                    old.getKey().terrain(),
                                    old.getKey().prop(),
                                    old.getKey().ground()))
                            .toList(),
                    Things.of(
                            edits.walls().removed(),
                            edits.lamps().removed(),
                            edits.links().removed()),
                    Things.of(
                            edits.walls().added(),
                            edits.lamps().added(),
                            edits.links().added()));
        }

        UnseenEdits edits() {
            return new UnseenEdits(
                    ground.stream().collect(Collectors.toMap(OldGround::tile, old -> old.cells.set(), CellSet::plus)),
                    change(things -> things.walls.list()),
                    change(things -> Json.map(things.lamps, BoardFormat.LampFormat::lamp)),
                    change(things -> Json.map(things.links, MapFormat.LinkFormat::link)));
        }

        private <T> UnseenEdits.Change<T> change(Function<Things, List<T>> kind) {
            return new UnseenEdits.Change<>(kind.apply(removed), kind.apply(added));
        }
    }
}
