package highground.seats;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.board.Board;
import highground.board.Lamp;
import highground.board.Layout;
import highground.board.Light;
import highground.board.LightRadius;
import highground.board.Lighting;
import highground.board.Material;
import highground.board.Wall;
import highground.combat.Encounter;
import highground.combat.commands.Act;
import highground.combat.commands.CommandBatch;
import highground.combat.commands.HideFigures;
import highground.combat.commands.Move;
import highground.combat.commands.PlaceFigures;
import highground.combat.figure.Figure;
import highground.combat.figure.Side;
import highground.combat.figure.Traits;
import highground.combat.game.Ruleset;
import highground.combat.secrets.BrushFog;
import highground.combat.secrets.SetFogMode;
import highground.combat.seen.Fog;
import highground.combat.seen.PartySight;
import highground.combat.seen.Visibility;
import highground.combat.space.AreaEffect;
import highground.forms.Action;
import highground.forms.Values;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Facing;
import highground.geometry.Meters;
import highground.geometry.Point;
import highground.geometry.Segment;
import highground.rules.cinematic.Cinematic;
import highground.sight.RandomLayouts;
import highground.table.Fights;
import highground.table.Twins;
import highground.view.map.ModifierLine;
import highground.view.map.Token;
import highground.view.panels.FigureView;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** B20 and C34, played through intents in a dark hall of 1.5 m cells. */
class LightPlayTest extends TableRig {
    private static final Values ARCHER = Values.of("weapons", List.of("bow")).with("dexterity", 4);

    private static Encounter hall(Ruleset game, Lamp... lamps) {
        Values sheet = game instanceof Cinematic ? ARCHER : Values.NONE;
        return Encounter.on(
                        "Hall",
                        game,
                        Layout.of(Board.blank(24, 5, Material.STONE)
                                .withLighting(new Lighting(Light.DARK, List.of(lamps)))))
                .withFigures(List.of(
                        Fights.figure("Ana", Side.PARTY, 1, 2, Facing.E, sheet),
                        Fights.figure("Orc", Side.FOES, 12, 2, Facing.W, Values.NONE)));
    }

    private static Lamp lampAt(double x) {
        return new Lamp(new Point(x, 2.5), new LightRadius(Meters.of(1.5), Meters.of(3)), Lamp.FLAME, false);
    }

    private static Encounter with(Encounter encounter, String id, Traits traits) {
        Figure figure = encounter.figure(id);
        return encounter.with(figure.withProfile(figure.profile().withTraits(traits)));
    }

    private static Act start() {
        return new Act(Action.of(Action.START, "").with("who", List.of("ana", "orc")));
    }

    private List<String> onTv() {
        return tv.tokens().stream().map(Token::id).toList();
    }

    @ParameterizedTest
    @EnumSource(Fog.Mode.class)
    void theDarkHidesAFoeUntilATorchFindsIt(Fog.Mode mode) {
        for (Ruleset game : Twins.GAMES) {
            open(
                    hall(game),
                    new SetFogMode(Fog.Mode.BRUSH),
                    new BrushFog(CellSet.of(new Block(0, 0, 24, 5)), true),
                    new CommandBatch(mode == Fog.Mode.BRUSH ? List.of() : List.of(new SetFogMode(mode))),
                    new PlaceFigures("ana", new Cell(4, 2)));
            assertEquals(List.of("ana"), onTv());

            players.does(new Intent.HoldToken("ana"));
            assertEquals("", players.takes(players.panel(FigureView.class).offers(), "Light torch"));
            assertEquals(List.of("ana", "orc"), onTv());

            players.takes(players.panel(FigureView.class).offers(), "Put out torch");
            assertEquals(List.of("ana"), onTv());
        }
    }

    @Test
    void aNeighborAndDarkSightNeedNoLight() {
        open(hall(new Cinematic()), new SetFogMode(Fog.Mode.SIGHT), new PlaceFigures("ana", new Cell(11, 1)));
        assertEquals(List.of("ana", "orc"), onTv());

        open(
                with(hall(new Cinematic()), "ana", Traits.USUAL.withDarkSight(Meters.of(16.5))),
                new SetFogMode(Fog.Mode.SIGHT));
        assertEquals(List.of("ana", "orc"), onTv());
        assertEquals(
                List.of(true, false),
                Stream.of(12, 13)
                        .map(x -> table.truth().fog().shows(new Cell(x, 2)))
                        .toList());
    }

    @Test
    void aHiddenFiguresLampShedsNoLight() {
        open(
                with(hall(new Cinematic()), "orc", Traits.USUAL.withLampLit(true)),
                new HideFigures(List.of("orc"), true),
                new SetFogMode(Fog.Mode.SIGHT));
        assertFalse(table.truth().fog().shows(new Cell(11, 2)));
    }

    @Test
    void aTorchUncoversWhatItPassesAndNoMore() {
        open(
                with(
                        hall(new Cinematic())
                                .withFigures(List.of(hall(new Cinematic()).figure("ana"))),
                        "ana",
                        new Traits(false, Meters.ZERO, new LightRadius(Meters.ZERO, Meters.of(3)), true)),
                new SetFogMode(Fog.Mode.SIGHT),
                new Move("ana", new Cell(15, 2)));
        assertEquals(
                List.of(true, true, false),
                Stream.of(new Cell(8, 0), new Cell(17, 2), new Cell(18, 2))
                        .map(table.truth().fog()::shows)
                        .toList());
    }

    @Test
    void thePlayersForecastCarriesTheTorchAndNamesTheLight() {
        open(
                with(hall(new Cinematic(), lampAt(14.5)), "ana", Traits.USUAL.withLampLit(true)),
                new SetFogMode(Fog.Mode.SIGHT),
                start());
        players.does(new Intent.TapToken("orc"));
        assertTrue(
                players.seat.live().card().orElseThrow().lines().contains(new ModifierLine("Dim light", "−1", false)));
        players.does(new Intent.Cancel());

        players.does(new Intent.DragOver("ana", List.of(), new Cell(8, 2)));
        assertTrue(players.seat.live().drag().orElseThrow().forecast().orElseThrow().lines().stream()
                .noneMatch(line -> line.label().contains("light")));
    }

    @Test
    void hintsMarkWhereNoFoeWouldSeeOne() {
        open(
                hall(new Cinematic(), lampAt(10.5)),
                new SetFogMode(Fog.Mode.SIGHT),
                new BrushFog(CellSet.of(new Block(0, 0, 9, 4)), true),
                start());
        players.seat.showHints(true);
        players.does(new Intent.DragOver("ana", List.of(), new Cell(2, 2)));
        CellSet unseen = players.seat.live().reach().orElseThrow().hints().unseen();
        assertEquals(List.of(true, false), List.of(unseen.contains(7, 2), unseen.contains(8, 2)));
    }

    @Test
    void aShotOutOfTheDarkComesFromSomethingUnseen() {
        Encounter hall = hall(new Cinematic(), lampAt(1.5));
        open(hall.with(hall.figure("orc").withSheet(ARCHER)), start(), new Act(Action.of(Action.TURN, "orc")));
        assertTrue(gm.seat.send(new Act(Action.attack("orc", "ana"))));
        assertTrue(tv.seat.screen().result().orElseThrow().text().startsWith("Something unseen"));
        assertFalse(tv.seat.log().toString().contains("Orc"));
    }

    /** Twins differ in who sneaks where in the dark, and in lamps and torches behind a wall. */
    @Test
    void whatIsInTheDarkOrOutOfSightLeavesNoTrace() {
        Random secret = new Random(3);
        for (int round = 0; round < 12; round++) {
            Ruleset game = Twins.GAMES.get(round % Twins.GAMES.size());
            assertEquals(
                    shown(twin(game, secret), new Random(round)),
                    shown(twin(game, secret), new Random(round)),
                    "round " + round);
        }
    }

    private static Encounter twin(Ruleset game, Random secret) {
        Encounter hall = hall(game, lampAt(3.5), lampAt(20 + secret.nextDouble(4)));
        Figure sneak = Fights.figure(
                "Sneak " + secret.nextInt(),
                Side.FOES,
                9 + secret.nextInt(9),
                secret.nextInt(5),
                Facing.W,
                Values.NONE);
        Figure bearer =
                Fights.figure("Bearer", Side.FOES, 20 + secret.nextInt(4), secret.nextInt(5), Facing.W, Values.NONE);
        return with(
                hall.withLayout(Layout.of(
                                hall.board().withWalls(List.of(new Wall(Segment.of(20, 0, 20, 5), Wall.Kind.WALL)))))
                        .withFigures(List.of(hall.figure("ana"), sneak, bearer)),
                "bearer",
                Traits.USUAL.withLampLit(secret.nextBoolean()));
    }

    private List<Object> shown(Encounter twin, Random random) {
        open(twin, new SetFogMode(Fog.Mode.SIGHT));
        List<Object> shown = new ArrayList<>();
        for (int step = 0; step < 8; step++) {
            players.does(new Intent.DragOver("ana", List.of(), new Cell(random.nextInt(24), random.nextInt(5))));
            shown.add(List.of(
                    tv.seat.screen(),
                    tv.seat.live(),
                    players.seat.controls(),
                    players.seat.encounter(),
                    tv.seat.log()));
            players.does(new Intent.Drop("ana", List.of(), new Cell(random.nextInt(7), random.nextInt(5))));
        }
        return shown;
    }

    @Property(tries = 40, seed = "1", shrinking = ShrinkingMode.OFF)
    void theFogLiftsFromExactlyThoseWhoCanBeSeen(@ForAll long seed) {
        Random random = new Random(seed);
        Layout ruin = RandomLayouts.of(random, 16, 12);
        List<Lamp> lamps = IntStream.range(0, 2)
                .mapToObj(_ -> new Lamp(
                        new Point(random.nextDouble(16), random.nextDouble(12)),
                        new LightRadius(Meters.of(2), Meters.of(5)),
                        Lamp.FLAME,
                        false))
                .toList();
        Figure ana = Fights.figure("Ana", Side.PARTY, random.nextInt(16), random.nextInt(12), Facing.E, Values.NONE);
        Encounter encounter = with(
                Encounter.on(
                                "",
                                new Cinematic(),
                                new Layout(ruin.board().withLighting(new Lighting(Light.DARK, lamps)), ruin.doors()))
                        .withFigures(List.of(ana))
                        .withFog(new Fog(Fog.Mode.SIGHT, List.of())),
                "ana",
                new Traits(
                        false,
                        Meters.of(3 * random.nextInt(3)),
                        new LightRadius(Meters.of(2), Meters.of(4)),
                        random.nextBoolean()));
        CellSet seen = new PartySight(encounter).cells(0);
        for (Cell cell : encounter.board().block().cells()) {
            assertEquals(
                    new Visibility(encounter).sees(encounter.figure("ana"), AreaEffect.someoneAt(cell)),
                    seen.contains(cell),
                    cell + ", seed " + seed);
        }
    }
}
