package highground.seats;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.board.Backdrop;
import highground.board.Board;
import highground.board.Doors;
import highground.board.Floor;
import highground.board.Floors;
import highground.board.Landmark;
import highground.board.Layout;
import highground.board.Link;
import highground.board.Mark;
import highground.board.Material;
import highground.board.Tile;
import highground.combat.Encounter;
import highground.combat.commands.CommandBatch;
import highground.combat.commands.Move;
import highground.combat.figure.Figure;
import highground.combat.figure.Side;
import highground.combat.game.Ruleset;
import highground.combat.secrets.BrushFog;
import highground.combat.secrets.SetFogMode;
import highground.combat.seen.Fog;
import highground.forms.Values;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Facing;
import highground.geometry.Meters;
import highground.geometry.Point;
import highground.rules.cinematic.Cinematic;
import highground.sight.RandomLayouts;
import highground.table.Fights;
import highground.table.Twins;
import highground.table.views.Views;
import highground.view.Viewer;
import highground.view.map.FloorView;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Two buildings that differ only in floors which the party has not seen give the players the same of everything. */
class FloorSecrecyTest {
    private static final Cell STAIRS = new Cell(1, 1);
    private static final Block MAP = new Block(0, 0, 10, 8);

    /** Floor 1 has stairs from the hall, and air where each twin likes. The others differ in everything. */
    private static Encounter twin(Ruleset game, Fog.Mode mode, Random secret) {
        Layout hall = Layout.of(Board.blank(MAP.columns(), MAP.rows(), Material.STONE));
        List<Floor> all = new ArrayList<>(List.of(new Floor("Hall", Meters.ZERO, hall)));
        List<Figure> figures = new ArrayList<>(List.of(
                Fights.figure("Ana", Side.PARTY, 5, 4, Facing.N, Values.NONE),
                Fights.figure("Orc", Side.FOES, 8, 6, Facing.N, Values.NONE)));
        List<Landmark> landmarks = new ArrayList<>();
        List<Mark> marks = new ArrayList<>();
        for (int number = 1, count = 2 + secret.nextInt(3); number < count; number++) {
            Board board = RandomLayouts.of(secret, MAP.columns(), MAP.rows()).board();
            boolean roof = number == 1;
            // Whole and flat over the hall, or the party would see into it.
            Board drawn = board.withTiles(
                            MAP,
                            (x, y) -> roof || (x == 3 && y == 3)
                                    ? Tile.of(RandomLayouts.pick(secret, Material.values()))
                                    : board.tile(x, y))
                    .withCellWidth(Board.USUAL_CELL)
                    .withBackdrop(new Backdrop("picture " + secret.nextInt(), 10, 8, new Point(0, 0), 10, 8));
            all.add(new Floor(
                    "Secret " + secret.nextInt(),
                    Meters.of(roof ? 3 : (secret.nextBoolean() ? 1 : -1) * (10 + 10 * number + secret.nextInt(5))),
                    Layout.of(drawn)));
            figures.add(Fights.figure("Lurker " + number, Side.FOES, 0, 0, Facing.N, Values.NONE)
                    .withAt(new Cell(3, 3, number)));
            landmarks.add(new Landmark(
                    "Hoard " + secret.nextInt(), Twins.cell(secret, MAP).on(number), false, ""));
            marks.add(new Mark(
                    Mark.Shape.CIRCLE,
                    List.of(Twins.cell(secret, MAP).center(), new Point(20, 20)),
                    number,
                    false,
                    List.of()));
        }
        Floors floors = new Floors(all, List.of(new Link(STAIRS, STAIRS.on(1), Link.Kind.STAIRS)));
        return Encounter.on("House", game, hall)
                .withFloors(floors)
                .withFigures(figures)
                .withLandmarks(landmarks)
                .withMarks(marks)
                .withFog(new Fog(mode, mode == Fog.Mode.BRUSH ? CellSet.of(MAP) : CellSet.NONE, Doors.CLOSED));
    }

    private static List<Object> shown(Encounter twin, Random random) {
        Seats seats = new Seats(Sitter.table(Fights.play(twin, new CommandBatch())), Runnable::run);
        Sitter gm = new Sitter(seats, Seat.gm());
        Sitter players = new Sitter(seats, Seat.tableMode());
        Sitter tv = new Sitter(seats, Seat.spectator());
        List<Object> shown = new ArrayList<>();
        for (int step = 0; step < 30; step++) {
            Sitter holder = random.nextBoolean() ? gm : players;
            switch (random.nextInt(5)) {
                case 0 -> holder.does(new Intent.ShowFloor(random.nextInt(2)));
                case 1 -> players.does(new Intent.ShowFloor(2 + random.nextInt(3)));
                case 2 -> {
                    holder.does(new Intent.DragOver("ana", List.of(), STAIRS));
                    holder.does(new Intent.Rest("ana"));
                }
                case 3 -> holder.does(new Intent.DragOver("ana", List.of(), Twins.cell(random, MAP)));
                default -> holder.does(new Intent.LetGo("ana"));
            }
            shown.add(List.of(
                    tv.seat.screen(),
                    tv.seat.live(),
                    players.seat.screen(),
                    players.seat.live(),
                    players.seat.controls(),
                    tv.seat.log(),
                    players.seat.encounter().floors()));
            assertFalse(shown.getLast().toString().matches("(?s).*(Secret|Lurker|Hoard).*"));
            assertTrue(tv.seat.screen().map().floors().entries().stream().allMatch(entry -> entry.floor() == 0));
        }
        return shown;
    }

    @Test
    void anUnexploredFloorLeavesNoNameNoEntryAndNothingToDraw() {
        Random random = new Random(5);
        for (int round = 0; round < 12; round++) {
            Ruleset game = Twins.GAMES.get(round % Twins.GAMES.size());
            Fog.Mode mode = round % 4 < 2 ? Fog.Mode.SIGHT : Fog.Mode.BRUSH;
            Encounter one = twin(game, mode, random);
            Encounter other = twin(game, mode, random);
            assertNotEquals(one.floors(), other.floors());
            List<Object> first = shown(one, new Random(round));
            List<Object> second = shown(other, new Random(round));
            for (int step = 0; step < first.size(); step++) {
                assertEquals(first.get(step), second.get(step), "round " + round + ", step " + step);
            }
        }
    }

    @Test
    void aFloorThatNoKnownStairsLeadToIsNotThereAtAll() {
        Encounter house = twin(new Cinematic(), Fog.Mode.SIGHT, new Random(1));
        house = Fights.play(house.withFloors(house.floors().withLinks(List.of())), new CommandBatch());
        assertEquals(Views.of(house.onFloor(0), Viewer.PLAYERS), Views.of(house, Viewer.PLAYERS));
    }

    @Test
    void climbingTheStairsBringsTheFloorIntoThePicker() {
        Encounter house = Fights.play(
                twin(new Cinematic(), Fog.Mode.SIGHT, new Random(1)),
                new CommandBatch(),
                new Move("ana", STAIRS.on(1)));
        assertEquals(
                List.of(house.floors().get(1).name(), "Hall"),
                Views.of(house, Viewer.PLAYERS).map().floors().entries().stream()
                        .map(FloorView.Entry::name)
                        .toList());
    }

    @Test
    void throughAirTheFloorBelowKeepsItsOwnFog() {
        Encounter tavern = Fights.play(
                Sitter.ready("tavern").withFog(Fog.NONE),
                new SetFogMode(Fog.Mode.BRUSH),
                new BrushFog(CellSet.of(new Block(4, 1, 16, 8)), true, 1));
        assertTrue(tavern.fog().shows(new Cell(12, 6)), "the taproom, through the air");
        assertFalse(tavern.fog().shows(new Cell(12, 2)), "the taproom, under the gallery");
        assertFalse(tavern.fog().shows(new Cell(12, 6, 2)), "the cellar");
    }
}
