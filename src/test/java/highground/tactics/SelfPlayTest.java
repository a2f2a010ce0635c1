package highground.tactics;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.TextMap;
import highground.app.Games;
import highground.board.Layout;
import highground.board.Light;
import highground.board.Lighting;
import highground.combat.Encounter;
import highground.combat.Outcome;
import highground.combat.Referee;
import highground.combat.commands.AddFigures;
import highground.combat.figure.Figure;
import highground.combat.figure.Profile;
import highground.combat.figure.Side;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.rules.cinematic.Cinematic;
import highground.sight.RandomLayouts;
import highground.storage.UnusableFile;
import highground.storage.library.ReadyFigures;
import highground.storage.library.ReadyMaps;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SelfPlayTest {
    static Stream<Encounter> maps() throws UnusableFile {
        ReadyMaps ready = new ReadyMaps(Games.all());
        List<Encounter> maps = new ArrayList<>();
        for (String name : ready.names()) {
            maps.add(ready.read(name));
        }
        return maps.stream().filter(map -> map.rules().playbook().isPresent());
    }

    /** A refusal would be thrown. */
    @Test
    void onEveryReadyMapNoSuggestionIsRefusedAndEveryFightIsWonAndWorthHaving() throws UnusableFile {
        maps().forEach(map -> {
            RatingResult result = new Rating(map, 100, 1).play(2, _ -> {});
            assertEquals(0, result.undecided(), map.name());
            assertTrue(
                    result.chance(Side.PARTY) >= 0.6 && result.chance(Side.PARTY) < 0.99,
                    map.name() + ": " + result.chance(Side.PARTY));
        });
    }

    @Test
    void foesWhoLieInAmbushAreHarderThanInTheOpen() throws UnusableFile {
        double gain = maps().filter(map -> map.fight().equals(Values.NONE))
                .mapToDouble(map -> partysChance(map, false) - partysChance(map, true))
                .average()
                .orElseThrow();
        assertTrue(gain > 0.05, "the ambushers gain " + gain);
    }

    private static double partysChance(Encounter map, boolean foesHide) {
        Encounter cast = map.withFigures(map.figures().stream()
                .map(figure -> figure.withHidden(foesHide && figure.side().equals(Side.FOES)))
                .toList());
        return new Rating(cast, 60, 1).play(2, _ -> {}).chance(Side.PARTY);
    }

    @Test
    void withEqualSidesItBeatsWalkingToTheNearestEnemy() throws UnusableFile {
        int won = 0;
        int fights = 0;
        for (Encounter map : maps().toList()) {
            for (Side own : List.of(Side.PARTY, Side.FOES)) {
                SimulatedFight fight = new SimulatedFight(
                        Rating.ready(evened(map)),
                        Map.of(own.equals(Side.PARTY) ? Side.FOES : Side.PARTY, new Brawler()));
                for (int seed = 0; seed < 30; seed++, fights++) {
                    won += fight.play(seed).winner().equals(Optional.of(own)) ? 1 : 0;
                }
            }
        }
        System.out.println("Won " + won + " of " + fights + " against the baseline");
        assertTrue(won >= 0.65 * fights, won + " of " + fights);
    }

    /** The map's heroes, against copies of them where its first foes stand. */
    private static Encounter evened(Encounter map) {
        List<Figure> heroes = map.figures().stream()
                .filter(figure -> figure.side().equals(Side.PARTY))
                .toList();
        List<Figure> places = map.figures().stream()
                .filter(figure -> figure.side().equals(Side.FOES) && !figure.isAloft())
                .toList();
        return map.withFight(Values.NONE)
                .withFigures(Stream.concat(
                                heroes.stream(),
                                IntStream.range(0, heroes.size())
                                        .mapToObj(i -> Figure.of(
                                                        "twin" + i,
                                                        heroes.get(i).profile().withSide(Side.FOES),
                                                        places.get(i).at())
                                                .withFacing(places.get(i).facing())))
                        .toList());
    }

    @Test
    void theSameSeedGivesTheSameOddsOnAnyNumberOfCores() throws UnusableFile {
        Encounter crypt = new ReadyMaps(Games.all()).read("crypt.json");
        RatingResult result = new Rating(crypt, 24, 7).play(1, _ -> {});
        assertEquals(result, new Rating(crypt, 24, 7).play(4, _ -> {}));
        assertNotEquals(result, new Rating(crypt, 24, 8).play(1, _ -> {}));
    }

    @Test
    void sidesThatCannotMeetAreUndecided() {
        RatingResult result = new Rating(TextMap.of("g.#.A").encounter(new Cinematic()), 3, 0).play(1, _ -> {});
        assertEquals(1, result.undecided());
        assertEquals("Stalemate", result.verdict(Side.PARTY));
    }

    @Test
    void aCancelledRatingStops() throws UnusableFile {
        Rating rating = new Rating(maps().findFirst().orElseThrow(), 100_000, 0);
        assertEquals(1, rating.play(1, _ -> rating.cancel()).fights());
    }

    /** Walls off the grid, pits, large figures, fliers, the dark, and every ready figure. */
    @Test
    void onRandomGroundNoSuggestionIsRefused() {
        List<Profile> ready = ReadyFigures.of(new Cinematic());
        int decided = 0;
        for (int seed = 0; seed < Integer.getInteger("maps", 120); seed++) {
            Random random = new Random(seed);
            Layout layout = RandomLayouts.of(random, 14, 10);
            Encounter map = Encounter.on(
                            "Random",
                            new Cinematic(),
                            new Layout(
                                    layout.board()
                                            .withLighting(new Lighting(
                                                    RandomLayouts.pick(random, Light.values()), List.of())),
                                    layout.doors()))
                    .withHouse(Values.of("wary", random.nextBoolean())
                            .with("passAllies", random.nextBoolean())
                            .with("anyActionFixesPlan", random.nextBoolean()));
            for (int i = 0; i < 6; i++) {
                Profile profile = ready.get(random.nextInt(ready.size())).withSide(i % 2 == 0 ? Side.PARTY : Side.FOES);
                profile = profile.withSheet(profile.sheet().with("temper", RandomLayouts.pick(random, new String[] {
                            "brute", "skirmisher", "shooter", "guard"
                        })))
                        .withTraits(profile.traits()
                                .withFlight(random.nextInt(6) == 0)
                                .withLampLit(random.nextInt(4) == 0));
                if (Referee.resolve(
                                map,
                                new AddFigures(
                                        profile,
                                        1,
                                        new Cell(random.nextInt(14), random.nextInt(10)),
                                        random.nextInt(8) == 0))
                        instanceof Outcome.Accepted added) {
                    map = added.next();
                }
            }
            Encounter set = map;
            if (Refusal.of(() -> Rating.ready(set)).isEmpty()) {
                decided += assertDoesNotThrow(
                                        () -> new SimulatedFight(Rating.ready(set), Map.of()).play(0), "seed " + seed)
                                .winner()
                                .isPresent()
                        ? 1
                        : 0;
            }
        }
        assertTrue(decided > 60, "only " + decided + " were decided");
    }
}
