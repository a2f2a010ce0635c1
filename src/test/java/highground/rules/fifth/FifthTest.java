package highground.rules.fifth;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.Rehearsal;
import highground.TextMap;
import highground.app.Games;
import highground.board.Board;
import highground.board.Material;
import highground.board.Terrain;
import highground.board.Tile;
import highground.combat.Encounter;
import highground.combat.Outcome;
import highground.combat.commands.Act;
import highground.combat.commands.AddFigures;
import highground.combat.commands.Move;
import highground.combat.commands.PinCondition;
import highground.combat.figure.Condition;
import highground.combat.figure.Figure;
import highground.combat.figure.Posture;
import highground.combat.figure.Profile;
import highground.combat.figure.Side;
import highground.dice.Thrown;
import highground.forms.Action;
import highground.forms.Field;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.geometry.Meters;
import highground.rules.fifth.sheet.SheetForm;
import highground.rules.kit.HitPoints;
import highground.rules.kit.Turns;
import highground.storage.library.ReadyFigures;
import highground.storage.library.ReadyMaps;
import highground.table.Fights;
import highground.table.drag.Drag;
import highground.tactics.Rating;
import highground.view.Viewer;
import highground.view.map.DragView;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FifthTest {
    private static final List<Values> SWORD =
            List.of(Values.of("name", "Sword").with("bonus", 5).with("damage", "1d8+3 slashing"));

    private static TextMap room(String... rows) {
        TextMap map = TextMap.of(rows).board(board -> board.withCellWidth(Meters.of(1.5)));
        for (String id : String.join("", rows).replaceAll("[^ABCabc]", "").split("", -1)) {
            map = id.isEmpty()
                    ? map
                    : map.sheet(id, "hp", 20).sheet(id, "ac", 14).sheet(id, "attacks", SWORD);
        }
        return map;
    }

    private static Rehearsal fight(TextMap map) {
        Rehearsal fight = new Rehearsal(map.encounter(new Fifth()));
        Values totals = Values.NONE;
        for (Figure figure : fight.now().figures()) {
            totals = totals.with(figure.id(), 200 - figure.id().charAt(0));
        }
        fight.accept(Action.of(Action.START, "").with("initiative", totals));
        return fight;
    }

    private static Outcome.Accepted roll(Rehearsal fight, Action action, Integer... dice) {
        return fight.accept(new Act(action, new Thrown(List.of(dice), Thrown.Rest.SCRIPTED)));
    }

    private static Action asked(Rehearsal fight) {
        return fight.now().rules().question(fight.now()).orElseThrow().action();
    }

    private static void pin(Rehearsal fight, String id, String condition) {
        fight.accept(new PinCondition(id, new Condition(condition, 0, 0)));
    }

    @ParameterizedTest
    @CsvSource({"false,false", "true,false", "false,true", "true,true"})
    void f9TheChanceIsTheShareOfAllThrowsThatHit(boolean advantage, boolean disadvantage) {
        for (int armor : List.of(2, 7, 15, 25, 30)) {
            Encounter start = fight(room("Aa").sheet("a", "ac", armor)).now();
            Action attack = Action.attack("A", "a").with("advantage", advantage).with("disadvantage", disadvantage);
            long hits = IntStream.range(0, 400)
                    .filter(both -> {
                        List<Integer> dice = advantage == disadvantage
                                ? List.of(1 + both / 20)
                                : List.of(1 + both / 20, 1 + both % 20);
                        return new Rehearsal(start)
                                .accept(new Act(attack, new Thrown(dice, Thrown.Rest.SCRIPTED)))
                                .report()
                                .flag("hit", false);
                    })
                    .count();
            assertEquals(hits / 400.0, start.card(attack).orElseThrow().chance().orElseThrow(), 1e-9);
        }
    }

    @Test
    void f20TheChanceToFailIsTheShareOfAllThrowsThatFail() {
        Values zap = Values.of("name", "Zap")
                .with("range", 30)
                .with("save", "dex")
                .with("dc", 14)
                .with("damage", "5");
        Rehearsal fight =
                fight(room("A.a").sheet("A", "powers", List.of(zap)).sheet("a", "saves", Values.of("dex", 3)));
        pin(fight, "a", "Restrained");
        Action cast = Action.of("power", "A").with("power", "Zap").with(Action.TARGET, "a");
        long failed = IntStream.range(0, 400)
                .filter(both -> HitPoints.left(roll(new Rehearsal(fight.now()), cast, 1 + both / 20, 1 + both % 20)
                                .next()
                                .figure("a"))
                        < 20)
                .count();
        assertEquals(300, failed);
        assertEquals(
                "75%",
                fight.now()
                        .card(cast)
                        .orElseThrow()
                        .aim()
                        .orElseThrow()
                        .covered()
                        .getFirst()
                        .brief());
    }

    @Test
    void f8TheDragNamesTheSwingAndTheMoveHaltsForOneQuestion() {
        Rehearsal fight = fight(room(".a.....", "A......", "......b"));
        pin(fight, "b", "Poisoned");
        fight.accept(Action.of("knock-down", "b"));
        DragView drag =
                new Drag(fight.now().rules().asPlayersKnow(fight.now()), "A", Viewer.PLAYERS).over(new Cell(5, 2));
        assertEquals(
                List.of("25 ft", "[a gets a swing: 60%]", "84%"),
                List.of(
                        drag.meters(),
                        drag.swings().toString(),
                        drag.forecast().orElseThrow().chance()));

        fight.accept(new Move("A", new Cell(5, 2)));
        assertTrue(fight.figure("A").at().stepsTo(fight.figure("a").at()) == 1
                && asked(fight).who().equals("a"));
        fight.accept(asked(fight).with("take", false));
        assertEquals(new Cell(5, 2), fight.figure("A").at());
        assertEquals(7.5, Turns.moved(fight.now(), "A").value());
        assertEquals(Optional.empty(), fight.now().rules().question(fight.now()));
    }

    @Test
    void f8OfTheCheapestRoutesItTakesOneThatOffersFewest() {
        Rehearsal fight = fight(room(".......", "...a...", "A......", ".......", "......."));
        assertEquals(List.of(), fight.now().rules().provoked(fight.now(), fight.figure("A"), fight.route("A", 6, 2)));
        assertEquals(9, fight.meters("A", 6, 2));
    }

    @Test
    void f8AMoverWhoIsDroppedStaysWhereTheBlowFell() {
        Rehearsal fight = fight(room("aA...B").sheet("A", "hp", 9));
        fight.accept(new Move("A", new Cell(4, 0)));
        roll(fight, asked(fight), 15, 8);
        assertEquals(
                List.of(new Cell(1, 0), true, "B"),
                List.of(
                        fight.figure("A").at(),
                        fight.figure("A").isOut(),
                        fight.order().turn().orElseThrow()));
    }

    @Test
    void f4f5f22StepsCostWhatTheGroundAndOthersMakeThem() {
        Rehearsal corridor = fight(room("ABa."));
        corridor.refuse(new Move("A", new Cell(3, 0)), "No way");
        pin(corridor, "a", "Stunned");
        assertEquals(6, corridor.meters("A", 3, 0));
        assertEquals(7.5, fight(room("A..a").levels("6000")).meters("A", 1, 0), "10 ft are climbed down");
        assertEquals(
                4.5, fight(room("A..a").levels("0600").sheet("A", "climb", 30)).meters("A", 1, 0));
        UnaryOperator<Board> flooded = board -> board.withTiles(
                board.block(), (_, tile) -> Tile.of(Material.WATER).withTerrain(Terrain.ROUGH));
        assertEquals(
                List.of(3.0, 1.5),
                Stream.of(0, 30)
                        .map(swim -> fight(room("A..a").board(flooded).sheet("A", "swim", swim))
                                .meters("A", 1, 0))
                        .toList());
    }

    @Test
    void f16f22AShoveOverALedgeHurtsAndKnocksProne() {
        Rehearsal fight = fight(room("Aa.").levels("660"));
        roll(fight, Action.of("shove", "A").with(Action.TARGET, "a"), 2, 4);
        assertEquals(
                List.of(16, Posture.DOWN),
                List.of(HitPoints.left(fight.figure("a")), fight.figure("a").posture()));
    }

    @Test
    void f17f18TemporaryPointsGoFirstAndThreeFailuresKill() {
        Rehearsal fight = fight(room("A.B.a"));
        fight.accept(Action.of("temporary", "B").with("amount", 5));
        fight.accept(Action.of(Action.HARM, "B").with("amount", 24));
        assertEquals(1, HitPoints.left(fight.figure("B")));
        fight.accept(Action.of(Action.HARM, "B").with("amount", 20));
        fight.accept(Action.of(Action.END_TURN, ""));
        roll(fight, asked(fight), 1);
        assertEquals(
                List.of("a", false),
                List.of(fight.order().turn().orElseThrow(), new Fifth().isDead(fight.figure("B"))));
        fight.accept(Action.of(Action.HARM, "B").with("amount", 1));
        assertTrue(new Fifth().isDead(fight.figure("B")));
        fight.accept(Action.of(Action.HARM, "A").with("amount", 40));
        assertTrue(new Fifth().isDead(fight.figure("A")), "what is left over reaches the maximum");
    }

    @Test
    void f19f21AHitOnTheParalyzedIsCriticalAndDamageShakesConcentration() {
        Rehearsal fight = fight(room("Aa", "B."));
        pin(fight, "a", "Paralyzed");
        assertEquals(
                10, roll(fight, Action.attack("A", "a"), 3, 12, 3, 4).report().number("damage", 0));
        pin(fight, "B", "Concentrating");
        fight.accept(Action.of(Action.HARM, "B").with("amount", 3));
        roll(fight, asked(fight).with("dc", 1), 9);
        assertEquals(List.of(), fight.figure("B").conditions());
    }

    @Test
    void whatIsNotModelledIsOneTapAway() {
        Rehearsal fight = fight(room("Aa").sheet("a", "hp", 99));
        Action attack = Action.attack("A", "a");
        assertEquals(
                9, roll(fight, attack.with("extra", "1d6"), 15, 2, 4).report().number("damage", 0));
        fight.refuse(attack, "no action left");
        fight.accept(Action.of("another-action", "A"));
        assertEquals(
                31,
                fight.accept(attack.with("total", 14).with("damage", 31))
                        .report()
                        .number("damage", 0));
        fight.accept(Action.of("more-feet", "A"));
        assertEquals(
                12,
                fight.now()
                        .rules()
                        .allowance(fight.now(), fight.figure("A"))
                        .farthest()
                        .value());
    }

    @Test
    void aSheetComesBackFromItsFormAsItWas() {
        for (Profile ready : ReadyFigures.of(new Fifth())) {
            assertEquals(ready.sheet(), SheetForm.nested(SheetForm.flat(ready.sheet())));
            assertEquals(
                    List.of(),
                    SheetForm.fields(ready.sheet()).stream()
                            .filter(Field.Warning.class::isInstance)
                            .toList());
        }
    }

    /** One hit ends it, so whoever begins wins with p / (p + q − pq). */
    @Test
    void aDuelIsRatedAtItsExactOdds() {
        Encounter duel = fight(
                        room("Aa").sheet("A", "hp", 1).sheet("a", "hp", 1).sheet("a", "ac", 19))
                .now();
        assertEquals(
                0.35 / (0.35 + 0.6 - 0.35 * 0.6),
                new Rating(duel, 3000, 1).play(1, _ -> {}).chance(Side.PARTY),
                0.025);
    }

    @Test
    void everyReadyFoeAndEveryReadyMapIsPlayedToItsEnd() throws Exception {
        Fifth game = new Fifth();
        ReadyMaps maps = new ReadyMaps(Games.all());
        for (String name : maps.names()) {
            assertTrue(new Rating(maps.read(name, game), 4, 1).play(1, _ -> {}).undecided() <= 0.25, name);
        }
        Encounter yard = maps.read("terrace.json", game);
        for (Profile foe : ReadyFigures.of(game).stream()
                .filter(each -> each.side().equals(Side.FOES))
                .toList()) {
            Encounter fight = Fights.play(
                    yard.withFigures(
                            yard.figures().stream().filter(Figure::inParty).toList()),
                    new AddFigures(foe, 2, new Cell(18, 13), false));
            assertEquals(0, new Rating(fight, 3, 1).play(1, _ -> {}).undecided(), foe.name());
        }
    }
}
