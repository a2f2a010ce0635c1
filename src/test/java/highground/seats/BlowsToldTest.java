package highground.seats;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.app.Games;
import highground.combat.Encounter;
import highground.combat.commands.Act;
import highground.combat.figure.Side;
import highground.forms.Action;
import highground.forms.Values;
import highground.geometry.Facing;
import highground.rules.cinematic.Cinematic;
import highground.storage.Home;
import highground.table.Fights;
import highground.table.Table;
import highground.view.Viewer;
import highground.view.panels.DieView;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A blow is told before what follows from it, and each real die says what it must show. */
class BlowsToldTest extends TableRig {
    /** An ogre who cannot miss has the turn, beside Ana, who has 4 life left. */
    @BeforeEach
    void ogreOverAna() {
        Values ogre =
                Values.of("goon", true).with("dexterity", 2).with("combat", 12).with("perception", 9);
        open(
                Encounter.on("Yard", new Cinematic(), Fights.yard())
                        .withFigures(List.of(
                                Fights.figure(
                                        "Ana",
                                        Side.PARTY,
                                        6,
                                        6,
                                        Facing.E,
                                        Values.of("life", 4).with("willpower", 9)),
                                Fights.figure("Ogre", Side.FOES, 7, 6, Facing.W, ogre))),
                new Act(Action.of(Action.START, "")));
        gm.does(new Intent.Suggest());
        assertEquals("", gm.does(new Intent.PlaySuggestion()));
    }

    private String onTv() {
        return tv.seat.screen().result().orElseThrow().text();
    }

    @Test
    void theHitAndItsDamageComeBeforeTheRollToStayConscious() {
        assertTrue(onTv().startsWith("Ogre attacks Ana. Ana’s defense "), onTv());
        assertEquals("", players.does(new Intent.TapDie(1)));
        int harm = tv.seat.log().getLast().harm();
        assertTrue(harm > 0);
        assertTrue(tv.seat.screen().party().heroes().getFirst().health().startsWith("−" + (harm - 4)));
        int needed = 9 - (9 + 2) + (harm - 4);
        assertEquals(
                "Ogre hits Ana for " + harm + ". Ana’s roll to stay conscious needs " + needed + " or more", onTv());
        assertEquals(
                "Ogre hits Ana for " + harm,
                players.panel(DieView.class).facts().getFirst());
    }

    @Test
    void theAppRollsOnlyTheDieThatItIsLeft() {
        players.does(new Intent.LetAppRoll());
        assertEquals(
                "Ana’s roll to stay conscious",
                players.panel(DieView.class).head().title());
    }

    @Test
    void theTurnGoesOnAfterARestartAndItsLastResultStaysUp(@TempDir Path folder) throws Exception {
        players.does(new Intent.TapDie(1));
        try (Home home = Home.open(folder, Games.all())) {
            home.library()
                    .create(table.history().steps().getFirst().encounter())
                    .journal()
                    .keep(table.history());
        }
        try (Home home = Home.open(folder, Games.all())) {
            table = new Table(
                    home.library()
                            .open(home.library().lastOpened().orElseThrow())
                            .history(),
                    _ -> {});
        }
        seats = new Seats(table, Runnable::run);
        players = new Sitter(seats, Seat.tableMode());
        tv = new Sitter(seats, Seat.spectator());
        while (players.panel().filter(DieView.class::isInstance).isPresent()) {
            assertEquals("", players.does(new Intent.TapDie(10)));
        }
        assertTrue(table.log(Viewer.GM).stream().anyMatch(line -> line.text().equals("Ogre ends the turn")));
        assertTrue(onTv().contains("Ana"), onTv());
    }
}
