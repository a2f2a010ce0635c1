package highground.importers.watabou;

import highground.board.Board;
import highground.board.Doors;
import highground.board.Landmark;
import highground.board.Layout;
import highground.board.Material;
import highground.board.Prop;
import highground.board.Terrain;
import highground.board.Tile;
import highground.board.Wall;
import highground.forms.Refusal;
import highground.geometry.Cell;
import highground.geometry.Point;
import highground.geometry.Segment;
import highground.importers.ImportReport;
import highground.importers.JsonPart;
import highground.importers.OpenedMap;
import highground.importers.SourceFile;
import highground.importers.WallCleanup;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads a One Page Dungeon by Watabou. It holds only floors, in squares around its entrance, so walls are derived. */
public final class Watabou {
    private static final int MAX_NOTES = 500;
    private static final int LONGEST_NOTE = 1_000;
    /** In cells. Thin enough to walk past, since pillars stand on the corners of cells. */
    private static final double PILLAR = 0.16;

    private final JsonPart dungeon;
    private final SourceFile source;
    private final ImportReport report = new ImportReport("One Page Dungeon");
    private final WatabouFloor floor;

    public Watabou(JsonPart dungeon, SourceFile source) {
        this.dungeon = dungeon;
        this.source = source;
        floor = new WatabouFloor(dungeon.get("rects").list());
    }

    public static boolean recognizes(JsonPart record) {
        return record.has("rects") && record.has("doors");
    }

    public OpenedMap open() {
        Board ground = ground();
        WallCleanup plan = new WallCleanup(ground);
        floor.addWalls(plan);
        addDoors(plan);
        List<JsonPart> pillars = dungeon.get("columns").list();
        pillars.forEach(pillar -> addPillar(floor.onBoard(pillar.point()), plan));
        report.found(pillars.size(), "pillar");
        Layout layout = plan.layout(report);
        return report.on(source.encounter(dungeon.get("title").text(), layout).withLandmarks(notes(ground)));
    }

    private Board ground() {
        Map<Cell, Tile> special = new HashMap<>();
        Tile paved = Tile.of(Material.STONE);
        for (JsonPart water : dungeon.get("water").list()) {
            special.put(floor.onBoard(water.cell()), Tile.of(Material.WATER).withTerrain(Terrain.ROUGH));
        }
        report.found(special.size(), "flooded square");
        for (JsonPart door : dungeon.get("doors").list()) {
            int type = door.get("type").whole(0);
            if (type == 3 || type == 8 || type == 9) {
                special.put(floor.onBoard(door.cell()), paved.withProp(Prop.STAIRS));
            }
        }
        Tile rock = paved.withTerrain(Terrain.SOLID);
        return Board.of(
                floor.columns(),
                floor.rows(),
                (x, y) -> floor.isFloor(x, y) ? special.getOrDefault(new Cell(x, y), paved) : rock);
    }

    private void addDoors(WallCleanup plan) {
        for (JsonPart door : dungeon.get("doors").list()) {
            switch (door.get("type").whole(0)) {
                case 1, 5, 7 -> plan.doorway(threshold(door), Wall.Kind.DOOR, Doors.State.CLOSED);
                case 6 -> plan.doorway(threshold(door), Wall.Kind.SECRET, Doors.State.CLOSED);
                case 4 -> plan.doorway(threshold(door), Wall.Kind.GATE, Doors.State.CLOSED);
                default -> {
                    // Archways, stairs and kinds yet to be invented bar nothing.
                }
            }
        }
    }

    /**
     * The edge by which a door's cell is entered. Through the middle, a door would make the cell unfit to stand in, and
     * a secret one would show as a niche.
     */
    private Segment threshold(JsonPart door) {
        Cell way = door.get("dir").cell();
        if (Math.abs(way.x()) + Math.abs(way.y()) != 1) {
            throw door.get("dir").wrong("one step across or down");
        }
        Point middle = floor.onBoard(door.cell()).center().plus(-way.x() / 2.0, -way.y() / 2.0);
        double across = Math.abs(way.y()) / 2.0;
        double down = Math.abs(way.x()) / 2.0;
        return new Segment(middle.plus(-across, -down), middle.plus(across, down));
    }

    private static void addPillar(Point at, WallCleanup plan) {
        List<Point> corners = List.of(
                at.plus(-PILLAR, -PILLAR), at.plus(PILLAR, -PILLAR), at.plus(PILLAR, PILLAR), at.plus(-PILLAR, PILLAR));
        for (int i = 0; i < 4; i++) {
            plan.wall(new Segment(corners.get(i), corners.get((i + 1) % 4)), Wall.Kind.WALL);
        }
    }

    private List<Landmark> notes(Board board) {
        List<JsonPart> written = dungeon.get("notes").list();
        Refusal.unless(written.size() < MAX_NOTES, "It has " + MAX_NOTES + " notes or more, which is past the limit.");
        List<Landmark> notes = new ArrayList<>();
        for (JsonPart note : written) {
            String mark =
                    SourceFile.shortened(SourceFile.oneLine(note.get("ref").text()), 20);
            notes.add(note(
                    note.get("pos").point(),
                    (mark.isEmpty() ? String.valueOf(notes.size() + 1) : mark) + ". "
                            + note.get("text").text(),
                    board));
        }
        if (!dungeon.get("story").text().isEmpty()) {
            notes.add(note(new Point(0, 0), dungeon.get("story").text(), board));
        }
        report.found(notes.size(), "hidden note");
        return notes;
    }

    private Landmark note(Point at, String text, Board board) {
        Cell cell = floor.onBoard(at).cell();
        return new Landmark(
                "",
                new Cell(Math.clamp(cell.x(), 0, board.columns() - 1), Math.clamp(cell.y(), 0, board.rows() - 1)),
                true,
                SourceFile.shortened(text, LONGEST_NOTE));
    }
}
