package highground.ui.map;

import highground.board.Board;
import highground.board.Doors;
import highground.board.Landmark;
import highground.board.Layout;
import highground.board.Material;
import highground.board.Prop;
import highground.board.Terrain;
import highground.board.Tile;
import highground.board.Wall;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Facing;
import highground.geometry.Segment;
import highground.geometry.Unit;
import highground.view.LiveView;
import highground.view.LogLine;
import highground.view.ScreenView;
import highground.view.StripView;
import highground.view.Viewer;
import highground.view.map.DragView;
import highground.view.map.FloorView;
import highground.view.map.Forecast;
import highground.view.map.LightView;
import highground.view.map.MapView;
import highground.view.map.ModifierLine;
import highground.view.map.Portrait;
import highground.view.map.ReachView;
import highground.view.map.Token;
import highground.view.map.TokenLevel;
import highground.view.tv.PartyView;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A map with one of everything on it. */
public final class SampleViews {
    private SampleViews() {}

    public static Board board() {
        Board board = Board.of(32, 18, SampleViews::tile);
        return board.withWalls(List.of(
                new Wall(Segment.of(24, 11, 31, 11), Wall.Kind.WALL),
                new Wall(Segment.of(24, 11, 24, 13), Wall.Kind.WALL),
                new Wall(Segment.of(24, 13, 24, 14), Wall.Kind.DOOR),
                new Wall(Segment.of(24, 14, 24, 15), Wall.Kind.WALL),
                new Wall(Segment.of(24, 15, 24, 16), Wall.Kind.WINDOW),
                new Wall(Segment.of(24, 16, 24, 17), Wall.Kind.WALL),
                new Wall(Segment.of(24, 17, 26, 17), Wall.Kind.WALL),
                new Wall(Segment.of(26, 17, 27, 17), Wall.Kind.DOOR),
                new Wall(Segment.of(27, 17, 31, 17), Wall.Kind.WALL),
                new Wall(Segment.of(31, 11, 31, 13), Wall.Kind.WALL),
                new Wall(Segment.of(31, 13, 31, 14), Wall.Kind.SECRET),
                new Wall(Segment.of(31, 14, 31, 15), Wall.Kind.WALL),
                new Wall(Segment.of(31, 15, 31, 16), Wall.Kind.DOOR),
                new Wall(Segment.of(31, 16, 31, 17), Wall.Kind.WALL),
                new Wall(Segment.of(29, 11, 29, 13), Wall.Kind.CURTAIN),
                new Wall(Segment.of(12, 12, 16.5, 13.2), Wall.Kind.LOW)));
    }

    private static Tile tile(int x, int y) {
        Tile tile = Tile.of(material(x, y));
        if (new Block(14, 1, 11, 7).contains(x, y)) {
            tile = Tile.of(Material.STONE).withGround(x >= 21 && y < 4 ? 8 : 4);
        } else if (new Block(15, 8, 2, 2).contains(x, y)) {
            tile = Tile.of(Material.STONE).withGround(y == 8 ? 3 : 1).withProp(Prop.STAIRS);
        } else if (new Block(12, 2, 2, 1).contains(x, y)) {
            tile = Tile.of(Material.WOOD).withGround(x == 13 ? 3 : 1).withProp(Prop.RAMP);
        } else if (new Block(27, 1, 4, 4).contains(x, y)) {
            tile = Tile.of(Material.ROOF).withGround(8);
        } else if (new Block(13, 15, 5, 2).contains(x, y) || new Block(16, 14, 3, 2).contains(x, y)) {
            tile = tile.withTerrain(Terrain.PIT);
        } else if (new Block(0, 0, 3, 2).contains(x, y) || new Block(0, 2, 1, 2).contains(x, y)) {
            tile = tile.withTerrain(Terrain.SOLID);
        } else if (new Block(6, 5, 2, 2).contains(x, y) || new Block(10, 9, 2, 1).contains(x, y)) {
            tile = tile.withTerrain(Terrain.ROUGH);
        }
        return switch (x + "," + y) {
            case "9,4", "10,4", "9,5", "22,12" -> tile.withProp(Prop.CRATE);
            case "23,12", "30,12" -> tile.withProp(Prop.BARREL);
            case "2,6", "3,5", "1,10" -> tile.withProp(Prop.TREE);
            case "4,6", "8,11" -> tile.withProp(Prop.BUSH);
            case "10,13" -> tile.withProp(Prop.BOULDER);
            case "16,3", "16,5" -> tile.withProp(Prop.PILLAR);
            case "23,6" -> tile.withProp(Prop.TOMB);
            case "26,14", "27,14" -> tile.withProp(Prop.TABLE);
            case "28,8", "29,8" -> tile.withProp(Prop.CART);
            case "20,16" -> tile.withTerrain(Terrain.LOW_OBSTACLE);
            default -> tile;
        };
    }

    private static Material material(int x, int y) {
        double fromPond = Math.hypot(x - 4, (y - 15) * 1.4);
        if (fromPond < 5.2) {
            return fromPond < 3.8 ? Material.WATER : x > 4 ? Material.SAND : Material.GRASS;
        }
        if (x >= 25 && y > 5 && y < 11) {
            return Material.COBBLES;
        }
        if (new Block(24, 11, 7, 6).contains(x, y)) {
            return Material.WOOD;
        }
        if (Math.hypot(x - 7, y) < 2.6) {
            return Material.SNOW;
        }
        return Math.abs(y - 8 - x * 0.13) < 1 ? Material.DIRT : Material.GRASS;
    }

    public static Token token(String name, Portrait.Team team, int x, int y) {
        return new Token(
                name,
                name,
                new Portrait(name.substring(0, 2), "", "", team),
                new Block(x, y, 1, 1),
                Facing.E,
                Token.Pose.UP,
                1,
                List.of(),
                false,
                false,
                false,
                TokenLevel.HERE,
                false,
                false,
                true);
    }

    private static Token goon(int number, int x, int y, Token.Pose pose, boolean hidden, Token.Badge... badges) {
        return new Token(
                "g" + number,
                "Goon " + number,
                new Portrait("G" + number, "" + number, "mdi2s-skull", Portrait.Team.FOES),
                new Block(x, y, 1, 1),
                Facing.SE,
                pose,
                1.0 / number,
                List.of(badges),
                false,
                false,
                hidden,
                TokenLevel.HERE,
                false,
                false,
                true);
    }

    public static MapView map(Board board, List<Token> tokens) {
        return new MapView(
                Viewer.GM,
                Layout.of(board),
                tokens,
                List.of(),
                List.of(),
                Optional.empty(),
                LightView.NONE,
                FloorView.ONLY,
                List.of(),
                Unit.METERS);
    }

    public static ScreenView screen(Viewer viewer) {
        Token ana = new Token(
                "Ana",
                "Ana",
                new Portrait("An", "", "", Portrait.Team.PARTY),
                new Block(7, 9, 1, 1),
                Facing.E,
                Token.Pose.UP,
                0.85,
                List.of(),
                true,
                false,
                false,
                TokenLevel.HERE,
                false,
                false,
                true);
        List<Token> tokens = List.of(
                ana,
                token("Bodo", Portrait.Team.PARTY, 21, 11),
                token("Monk", Portrait.Team.NEUTRAL, 28, 15),
                new Token(
                        "Troll",
                        "Troll",
                        new Portrait("Tr", "", "no such icon", Portrait.Team.OTHERS),
                        new Block(26, 6, 2, 2),
                        Facing.W,
                        Token.Pose.UP,
                        1,
                        List.of(),
                        false,
                        false,
                        false,
                        TokenLevel.HERE,
                        false,
                        false,
                        true),
                goon(1, 20, 8, Token.Pose.UP, false),
                goon(2, 22, 14, Token.Pose.DOWN, false, new Token.Badge("down −4", false)),
                goon(3, 23, 2, Token.Pose.UP, viewer == Viewer.GM),
                goon(4, 19, 12, Token.Pose.OUT, false));
        Doors doors = Doors.CLOSED
                .with(Segment.of(26, 17, 27, 17), Doors.State.OPEN)
                .with(Segment.of(31, 15, 31, 16), Doors.State.LOCKED);
        List<Landmark> landmarks = List.of(
                new Landmark("Old pond", new Cell(4, 14), false, ""),
                new Landmark("Cache", new Cell(10, 16), viewer == Viewer.GM, ""));
        List<StripView.Entry> entries = tokens.stream()
                .limit(5)
                .map(token -> new StripView.Entry(
                        List.of(token.id()),
                        token.name(),
                        token.id().equals("g1") ? "2 to go" : "",
                        token.portrait(),
                        token.acting()
                                ? StripView.Status.ACTING
                                : token.id().equals("Monk") ? StripView.Status.DONE : StripView.Status.WAITING,
                        false))
                .toList();
        return new ScreenView(
                new MapView(
                        viewer,
                        new Layout(board(), doors),
                        tokens,
                        landmarks,
                        List.of(),
                        Optional.empty(),
                        LightView.NONE,
                        FloorView.ONLY,
                        List.of(),
                        Unit.METERS),
                new StripView("Round 2", "5 s elapsed", entries),
                Optional.of(new LogLine(
                        LogLine.Tone.HIT,
                        "Bodo hits Goon 2 for 12",
                        "Sword 14 against defense 11",
                        List.of("Bodo", "g2"),
                        List.of(),
                        "−12",
                        0,
                        Optional.empty(),
                        0)),
                new PartyView("", List.of()));
    }

    public static Forecast forecast() {
        return new Forecast(
                "g1",
                "Sword against Goon 1",
                "64%",
                List.of(
                        new ModifierLine("High ground", "+2", true),
                        new ModifierLine("Two actions", "−2", false),
                        new ModifierLine("From behind: their defense", "−2", true)));
    }

    public static LiveView drag() {
        Board board = board();
        List<String> names = List.of("walk 12 m", "run 24 m", "sprint 36 m");
        List<ReachView.Band> bands = IntStream.range(0, 3)
                .mapToObj(rank -> new ReachView.Band(
                        rank,
                        names.get(rank),
                        CellSet.where(
                                board.block(),
                                (x, y) -> board.tile(x, y).terrain().passable()
                                        && Math.hypot(x - 7, y - 9) <= 6.5 * (rank + 1))))
                .toList();
        ReachView.Hints hints = new ReachView.Hints(
                CellSet.of(new Block(19, 7, 3, 1)),
                CellSet.of(new Block(19, 7, 2, 1)),
                CellSet.of(new Block(20, 2, 1, 1)),
                CellSet.of(new Block(21, 9, 1, 1)),
                CellSet.NONE,
                CellSet.NONE);
        List<DragView.Step> route = IntStream.rangeClosed(7, 19)
                .mapToObj(x -> new DragView.Step(new Cell(x, Math.clamp(23 - x, 7, 9)), x > 13 ? 1 : 0))
                .toList();
        return LiveView.ofDrag(
                Optional.of(new ReachView("Ana", bands, CellSet.NONE, hints, List.of("g1"), 135)),
                Optional.of(DragView.of("Ana", new Cell(19, 7), Facing.E)
                        .withRoute(route)
                        .withWaypoints(List.of(new Cell(11, 9)))
                        .withMeters("19.2 m")
                        .withGait("Run · 1 action")
                        .withRank(1)
                        .withForecast(Optional.of(forecast()))));
    }
}
