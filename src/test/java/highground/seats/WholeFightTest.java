package highground.seats;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.dice.Dice;
import highground.forms.Action;
import highground.forms.Offer;
import highground.geometry.Cell;
import highground.rules.countdown.Countdown;
import highground.table.Table;
import highground.view.map.Token;
import highground.view.panels.CardView;
import highground.view.panels.DieView;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Both games are played to their end through views and intents alone. */
class WholeFightTest {
    private Table table;
    private Sitter gm;
    private Sitter heroes;
    private Sitter tv;
    private int holds;

    private void open(String map, boolean tableMode) {
        table = Sitter.table(Sitter.ready(map).withDice(new Dice(11)));
        Seats seats = new Seats(table, Runnable::run);
        gm = new Sitter(seats, Seat.gm());
        heroes = tableMode ? new Sitter(seats, Seat.tableMode()) : gm;
        tv = new Sitter(seats, Seat.spectator());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theTerraceIsFoughtOut(boolean tableMode) {
        open("terrace", tableMode);
        playUntilWon();
        assertEquals(tableMode, holds > 0);
        assertEquals("No fight", tv.seat.screen().strip().title());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void canalStreetIsFoughtOut(boolean tableMode) {
        open("canal-street", tableMode);
        gm.movesOn();
        List.of("stalker", "ghoul", "odile-varenne", "tobias-crake").forEach(id -> gm.does(new Intent.TapToken(id)));

        gm.answers("Start");
        playUntilWon();
        assertEquals(tableMode, holds > 0);
        assertTrue(tv.seat.log().stream().anyMatch(line -> line.text().endsWith("meets Final Death")));
    }

    private void playUntilWon() {
        for (int turn = 0; turn < 200; turn++) {
            Optional<Offer> end = gm.dock().buttons().urgent().stream()
                    .filter(offer -> offer.action().id().equals(Action.END_FIGHT))
                    .findFirst();
            if (end.isPresent()) {
                assertEquals("", gm.does(new Intent.Take(end.get().action())));
                return;
            }
            // While someone in the dark has the turn, the players are shown whoever is next.
            boolean theirs = heroes.dock().move().isPresent()
                    && heroes.dock().acting().equals(gm.dock().acting());
            playTurn(theirs ? heroes : gm);
        }
        throw new AssertionError("Nobody won: " + gm.tokens());
    }

    private void playTurn(Sitter player) {
        String moment = player.dock().moment();
        Token own = player.tokens().stream().filter(Token::acting).findFirst().orElseThrow();
        Optional<Token> enemy = player.tokens().stream()
                .filter(other -> other.portrait().team() != own.portrait().team()
                        && !other.bystander()
                        && other.pose() != Token.Pose.OUT)
                .min(Comparator.comparingDouble(
                        other -> other.cells().center().distanceTo(own.cells().center())));
        enemy.ifPresent(target -> {
            Cell cell = target.cells().center().cell();
            if (!player.drags(own.id(), cell).isEmpty()) {
                closeIn(player, own.id(), cell);
            }
            settle(player);
        });
        gm.tokens().stream()
                .filter(token -> token.life() == 0
                        && !token.pose().isOut()
                        && gm.seat.encounter().rules() instanceof Countdown)
                .forEach(token -> {
                    gm.does(new Intent.Take(Action.on(Action.PIN, List.of(token.id()))));
                    gm.takes(gm.card().asides(), "Final Death");
                    gm.does(new Intent.PutAway());
                });
        if (player.dock().moment().equals(moment)) {
            assertEquals("", player.movesOn());
        }
    }

    private static void closeIn(Sitter player, String id, Cell enemy) {
        player.does(new Intent.Grab(id));
        player.seat.live().reach().stream()
                .flatMap(reach -> reach.bands().stream().limit(1))
                .flatMap(band -> band.cells().cells().stream())
                .min(Comparator.comparingInt(enemy::stepsTo))
                .ifPresent(cell -> player.drags(id, cell));
    }

    /** Answers cards and questions until none is left, calling the GM where the screen says to. */
    private void settle(Sitter player) {
        while (player.panel().isPresent()) {
            switch (player.panel().get()) {
                case CardView card
                when card.ruling().isEmpty() ->
                    assertEquals(
                            "", player.does(card.pad().isEmpty() ? new Intent.Answer(0, false) : new Intent.TapDie(9)));
                case DieView _ -> assertEquals("", player.does(new Intent.TapDie(4)));
                default -> {
                    assertTrue(++holds < 500);
                    player.seat.gmStepsIn();
                }
            }
        }
    }
}
