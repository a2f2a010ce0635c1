package highground.ui.tablet.tv;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.app.Games;
import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.commands.Act;
import highground.combat.commands.CommandBatch;
import highground.combat.commands.PinCondition;
import highground.combat.commands.PlaceFigures;
import highground.combat.figure.Condition;
import highground.combat.figure.Side;
import highground.dice.Thrown;
import highground.forms.Action;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.session.TvSettings;
import highground.storage.library.ReadyMaps;
import highground.table.Fights;
import highground.view.map.Token;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;

/** What the TV tells the room of a fight. */
class TvSceneTest extends TvRig {
    private void openTavern(Command... first) throws Exception {
        launch(Fights.play(new ReadyMaps(Games.all()).read("tavern.json"), first));
        turnOn();
    }

    private static Command start() {
        return new Act(Action.of(Action.START, ""));
    }

    private List<String> wordsOnTv(String id) {
        return ask(() -> {
            tvScene().getRoot().applyCss();
            return tvScene().getRoot().lookupAll(id + " .label").stream()
                    .filter(Node::isVisible)
                    .map(label -> String.valueOf(((Label) label).getText()))
                    .toList();
        });
    }

    @Test
    void aBlowIsAShortSceneAndItsResultGoesWithTheNextStep() throws Exception {
        openTavern(new PlaceFigures("goon-1", new Cell(12, 10)), start());
        tap(at("goon-1"));
        tap("10");

        assertTrue(wordsOnTv("#blow-scene").containsAll(List.of("Ana", "10", "HIT", "Goon 1")));
        until(() -> tvScene().getRoot().lookupAll("#blow-scene .label").isEmpty());
        assertTrue(wordsOnTv("*").stream().anyMatch(words -> words.startsWith("Ana hits Goon 1")));
        tap("End turn");
        assertTrue(wordsOnTv("*").stream().noneMatch(words -> words.startsWith("Ana hits")));
        assertTrue(wordsOnTv("#strip .acting").contains("Captain"));
    }

    @Test
    void allWhoAttackTogetherAreShownAndThenLookSpent() throws Exception {
        openTavern(
                new PlaceFigures("goon-1", new Cell(12, 10)),
                new PlaceFigures("goon-2", new Cell(13, 11)),
                start(),
                new Act(Action.of(Action.TURN, "goon-1")));
        run(() -> tablet.seat().send(new Act(Action.attack("goon-1", "ana").with("joined", List.of("goon-2")))));

        assertTrue(wordsOnTv("#blow-scene").containsAll(List.of("Goon 1", "Goon 2")));
        assertTrue(wordsOnTv("*").stream().anyMatch(words -> words.contains("of 2 attacks hit")));
        assertEquals(
                List.of("goon-2"),
                ask(() -> tablet.seat().screen().map().tokens().stream()
                        .filter(token -> token.acted() && token.id().startsWith("goon"))
                        .map(Token::id)
                        .toList()));
    }

    @Test
    void anAwaitedDieNamesTheAttackAndWhoMustRoll() throws Exception {
        openTavern(
                new PlaceFigures("captain", new Cell(12, 10)),
                start(),
                new Act(Action.of(Action.TURN, "captain")),
                new Act(Action.attack("captain", "ana"), new Thrown(List.of(9), Thrown.Rest.ASK)));

        assertTrue(
                wordsOnTv("*").stream()
                        .anyMatch(
                                words -> words.matches("Captain attacks Ana. Ana’s defense (needs .*|cannot succeed)")),
                () -> wordsOnTv("*").toString());
    }

    @Test
    void thePartyPanelTellsHowEachStandsAndCanBeTurnedOff() throws Exception {
        openTavern(new PinCondition("bodo", new Condition("Blinded", 0, -4)));
        assertTrue(wordsOnTv("#party-panel").containsAll(List.of("Ana", "40/40", "Essence pool 20", "Blinded −4")));

        tap("TV");
        tap(ask(() -> shown().filter(
                        node -> node instanceof Text text && text.getText().equals(TvSettings.PARTY.label()))
                .findFirst()
                .orElseThrow()
                .localToScreen(20, 0)));
        assertEquals(List.of(), wordsOnTv("#party-panel"));
    }

    @Test
    void theMapHasTheScreenAndATokenATwentiethOfItsHeight() throws Exception {
        openTavern(start());
        double covered = ask(() -> {
            tvScene().getRoot().applyCss();
            tvScene().getRoot().layout();
            return Stream.of(".plate", ".entry", ".hero")
                    .flatMap(part -> tvScene().getRoot().lookupAll("#hud " + part).stream())
                    .filter(Node::isVisible)
                    .map(part -> part.localToScene(part.getLayoutBounds()))
                    .mapToDouble(box -> box.getWidth() * box.getHeight())
                    .sum();
        });
        assertTrue(covered > 0 && covered <= 0.15 * WIDTH * tvCamera().height(), () -> covered + " pixels");
        assertEquals(WIDTH, tvCamera().width(), 1);
        assertTrue(0.85 * tvCamera().cellPixels() >= tvCamera().height() / 20);
        assertEquals(WIDTH, tvCamera().width(), 1);
    }

    @Test
    void aTokenAndAllItsBadgesKeepToItsOwnCell() throws Exception {
        openTavern(new CommandBatch(Stream.of("Blinded", "Slowed", "On fire", "Cursed")
                .<Command>map(name -> new PinCondition("bodo", new Condition(name, 0, -2)))
                .toList()));

        Bounds token = ask(() -> tvScene().lookup("#token-bodo").getBoundsInLocal());
        assertTrue(Math.max(token.getWidth(), token.getHeight()) <= tvCamera().cellPixels() * 1.1, token::toString);
        assertEquals(
                3, ask(() -> tvScene().getRoot().lookupAll("#token-bodo .badge").size()));
    }

    @Test
    void aWindowThatOpensWithItsTitleOffTheTopComesBack() throws Exception {
        launch(new ReadyMaps(Games.all()).read("tavern.json"));
        tap("Turn the TV on");
        until(() -> window().isPresent());
        double usual = ask(() -> window().orElseThrow().getY());

        run(() -> window().orElseThrow().setY(-20));

        until(() -> window().orElseThrow().getY() == usual);
    }

    @Test
    void twelveEntriesFitTheTabletsStrip() throws Exception {
        Encounter tavern = new ReadyMaps(Games.all()).read("tavern.json");
        launch(Fights.play(
                tavern.withFigures(IntStream.range(0, 12)
                        .mapToObj(i -> Fights.figure(
                                "Fighter" + (char) ('a' + i),
                                i % 2 == 0 ? Side.PARTY : Side.FOES,
                                6 + i,
                                9,
                                Facing.N,
                                Values.NONE))
                        .toList()),
                start()));

        until(() -> scene.getRoot().lookupAll(".entry").stream().allMatch(entry -> {
            Node strip = Stream.iterate(entry, Node::getParent)
                    .filter(ScrollPane.class::isInstance)
                    .findFirst()
                    .orElseThrow();
            return entry.localToScene(entry.getLayoutBounds()).getMaxX()
                    <= strip.localToScene(strip.getLayoutBounds()).getMaxX() + 1;
        }));
        assertEquals(12, ask(() -> scene.getRoot().lookupAll(".entry").size()));
    }
}
