package highground.ui.tablet;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.app.Games;
import highground.combat.Encounter;
import highground.combat.commands.Act;
import highground.combat.figure.Figure;
import highground.combat.game.Ruleset;
import highground.forms.Action;
import highground.forms.Field;
import highground.forms.Offer;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.pictures.TestPictures;
import highground.rules.countdown.Countdown;
import highground.rules.kit.HitPoints;
import highground.storage.library.ReadyMaps;
import highground.table.Fights;
import highground.ui.tablet.parts.FileRequest;
import highground.ui.tablet.parts.Settings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A table that plays a game which the app knows nothing of. */
class AnyGameTest extends TabletRig {
    private static final Pattern METRIC = Pattern.compile("\\d\\s*m\\b|(?i)\\bmeters?\\b");

    private void within(int most, Runnable steps) {
        gestures = 0;
        steps.run();
        assertTrue(gestures <= most, gestures + " gestures");
    }

    private void taps(String... buttons) {
        Stream.of(buttons).forEach(this::tap);
    }

    @Test
    void fromTheFirstLaunchToAFightWithinTheBudgets() throws Exception {
        launch(1280, 800);
        taps("What do you play?", "Open table", "1, 2, 1", "Start the campaign", "Open The forest ridge");
        assertEquals("open", now().rules().id());
        assertTrue(now().arena().rules().alternating());

        tap("Add figures");
        within(5, () -> {
            taps("New foe", "Hit points", "Key 7", "Keep and place");
            tap(at(new Cell(3, 3)));
        });
        assertEquals(7, HitPoints.full(now().figures().getLast()));
        within(3, () -> taps("Start fight", "Begin"));
        tap("Undo");
        within(7, () -> taps("Start fight", "Die shows 20", "Die shows 2", "Die shows 1"));
        assertEquals("ana", order().ids().getFirst());

        String foe = now().figures().getLast().id();
        within(3, () -> {
            tap(at(foe));
            taps("Key 4", "Hurt");
        });
        assertEquals(3, HitPoints.left(now().figure(foe)));

        taps("Tools", "Ruler and marks", "Circle");
        within(4, () -> {
            drag(at(foe), at(new Cell(5, 3)));
            taps("Hurt or heal", "Key 3", "Hurt");
        });
        assertTrue(now().figure(foe).isOut());
        tap("Done");

        String second = order().ids().get(1);
        drag(
                find("Ana, "),
                find(now().figure(second).group().isEmpty()
                                ? now().figure(second).name()
                                : now().figure(second).group())
                        .add(20, 0));
        assertEquals(second, order().ids().getFirst());
    }

    @Test
    void aPictureIsLifeSizeOnTheTvWithABrushInEightGesturesAndNoWordOfFights(@TempDir Path pictures) throws Exception {
        Files.write(pictures.resolve("cave [30x20].png"), TestPictures.png(600, 400));
        launch(1280, 800);
        run(() -> new Settings(home.preferences()).rememberFolder(FileRequest.Kind.MAP, pictures));
        within(8, () -> {
            taps("What do you play?", "Just a map", "cave", "Life-size on the TV", "Close the panel");
            drag(at(new Cell(5, 5)), at(new Cell(9, 5)));
        });
        assertTrue(now().fog().shows(new Cell(7, 5)) && !now().fog().shows(new Cell(25, 15)));
        assertTrue(ask(() -> tablet.session().presentation().setup(false).displays().values().stream()
                .anyMatch(display -> display.trueScale().isPresent())));
        assertFalse(ask(() -> tablet.session().presentation().isCurtained()));
        tap("Done");
        assertHides("ight");
    }

    @Test
    void aFileFromOutsideJoinsTheCampaignThatTheLibraryShows(@TempDir Path pictures) throws Exception {
        Path cave = Files.write(pictures.resolve("cave [30x20].png"), TestPictures.png(600, 400));
        launch(1280, 800);
        taps("What do you play?", "Fifth edition", "Start the campaign");
        run(() -> tablet.openHanded(cave));
        until(() -> tablet.table().truth().board().backdrop().isPresent());
        assertEquals("fifth", now().rules().id());
    }

    static Stream<String> games() {
        return Games.all().all().stream().map(Ruleset::id);
    }

    @ParameterizedTest
    @MethodSource("games")
    void feetAreEverywhere(String id) throws Exception {
        Ruleset game = Games.all().named(id);
        Encounter map =
                new ReadyMaps(Games.all()).read(game instanceof Countdown ? "canal-street.json" : "tower.json", game);
        launch(map.withHouse(Values.of("units", "ft")));
        Figure hero = now().figures().stream()
                .filter(Figure::inParty)
                .max(Comparator.comparing(one -> one.sheet().entries().size()))
                .orElseThrow();
        pull(at(hero.id()), at(hero.at().plus(2, 0)));
        assertShows(" ft");
        assertNoMeter();
        lift();
        hold(at(hero.id()), () -> tablet.panel().isPresent());
        for (String button : List.of(
                "More for this figure",
                "Sheet",
                "Done",
                "Edit map",
                "Height",
                "Floors",
                "Light",
                "Map",
                "Done",
                "Menu",
                "Settings",
                "House rules",
                "Done",
                "Tools",
                "Log",
                "Close the panel",
                "Start fight")) {
            tap(button);
            assertNoMeter();
        }
        String words = wordsOfEveryCard(Fights.play(now(), new Act(Action.of(Action.START, ""))));
        assertEquals(
                List.of(),
                METRIC.matcher(words)
                        .results()
                        .map(found -> words.substring(found.start() - 30, found.end()))
                        .distinct()
                        .toList());
    }

    /** The page and the TV draw these same views. */
    private static String wordsOfEveryCard(Encounter fight) {
        Ruleset rules = fight.rules();
        StringBuilder words = new StringBuilder();
        for (Figure figure : fight.figures()) {
            Encounter turn = rules.onTurnOf(fight, figure);
            List<Offer> offers = Stream.concat(rules.offers(turn).stream(), rules.offers(turn, figure).stream())
                    .toList();
            words.append(rules.sheetToRead(turn, figure))
                    .append(offers)
                    .append(rules.allowance(turn, figure).beyond());
            Stream.concat(
                            offers.stream().map(Offer::action),
                            turn.figures().stream().map(other -> rules.attackOn(turn, figure, other)))
                    .flatMap(action -> turn.card(action).stream())
                    .forEach(card -> words.append(card.facts())
                            .append(card.refusal())
                            .append(Field.in(turn.unit(), card.fields())));
        }
        return words.toString().replaceAll("meters[=,]|mdi2", "");
    }

    private void assertNoMeter() {
        assertEquals(List.of(), texts().stream().filter(METRIC.asPredicate()).toList());
    }
}
