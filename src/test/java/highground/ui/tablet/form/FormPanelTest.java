package highground.ui.tablet.form;

import static org.junit.jupiter.api.Assertions.assertEquals;

import highground.campaign.Hero;
import highground.combat.Encounter;
import highground.combat.figure.Side;
import highground.forms.Values;
import highground.geometry.Facing;
import highground.rules.countdown.Countdown;
import highground.table.Fights;
import highground.ui.tablet.TabletRig;
import java.util.List;
import javafx.scene.control.TextField;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FormPanelTest extends TabletRig {
    @BeforeEach
    void launchAtNight() throws Exception {
        launch(Encounter.on("Night", new Countdown(), Fights.yard())
                .withFigures(List.of(
                        Fights.figure(
                                "Mae",
                                Side.PARTY,
                                6,
                                6,
                                Facing.E,
                                Values.of("physical", 4).with("mental", 3)),
                        Fights.figure(
                                "Ivo",
                                Side.FOES,
                                4,
                                6,
                                Facing.E,
                                Values.of("physical", 2).with("mental", 3)))));
    }

    private void nameANewHero(String name) {
        tap("Add figures");
        tap("New hero");
        run(() -> ((TextField) scene.lookup("#drawer .text-field")).setText(name));
    }

    private List<String> keptHeroes() {
        return home.campaigns().ofGame("", now().rules()).party().stream()
                .map(Hero::name)
                .toList();
    }

    private int steps() {
        return ask(() -> tablet.table().history().steps().size());
    }

    @ParameterizedTest
    @ValueSource(strings = {"Keep and place", "Close the panel"})
    void aNewHeroIsKeptOnce(String wayOut) {
        nameANewHero("Ilse");
        tap(wayOut);

        assertEquals(List.of("Ilse"), keptHeroes());
    }

    @ParameterizedTest
    @ValueSource(strings = {"Done", "Close the panel"})
    void aHouseRuleIsSentOnceAndTheOpenQuestionComesBack(String wayOut) {
        tap("Start fight");
        tap(at("ivo"));
        tap(at("mae"));
        tap("Start with surprise");
        drag(at("ivo"), at("mae"));
        tap("Attack · the free action");
        tap("Hit");
        tap(at("ivo"));
        tap("Attack · 1 action");
        assertShows("defend actively?");
        int before = steps();

        tap("Menu");
        tap("Settings");
        tap("House rules");
        tap("1 cell");
        tap(wayOut);

        assertEquals(before + 1, steps());
        assertShows("defend actively?");
    }
}
