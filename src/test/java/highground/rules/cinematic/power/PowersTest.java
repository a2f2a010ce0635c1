package highground.rules.cinematic.power;

import static highground.rules.cinematic.Bout.RULES;
import static highground.rules.cinematic.Bout.action;
import static highground.rules.cinematic.Bout.values;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.combat.commands.Act;
import highground.combat.commands.GiveDie;
import highground.combat.commands.HideFigures;
import highground.combat.figure.Condition;
import highground.combat.figure.Figure;
import highground.dice.Thrown;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Offer;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.rules.cinematic.Bout;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class PowersTest {
    private static final String ROW = ".".repeat(12);

    /** The mage has the turn. Everyone has 26 life. */
    private static Bout field(Object... power) {
        return field(new Bout(ROW, ROW, ROW, ROW, ROW), power);
    }

    private static Bout field(Bout map, Object... power) {
        return map.hero(
                        "mage",
                        0,
                        2,
                        Facing.E,
                        "dexterity",
                        4,
                        "essenceChanneling",
                        5,
                        "powers",
                        List.of(values(power).with("name", "Zap")),
                        "healingPotions",
                        1,
                        "items",
                        List.of(
                                values("name", "Salve", "heal", 3, "count", 2),
                                values("name", "Wand", "heal", 1, "lasting", true)))
                .hero("bo", 1, 1, Facing.E)
                .foe("orc", 4, 2, Facing.W)
                .foe("knight", 4, 0, Facing.W, "armor", 3)
                .foe("far", 8, 2, Facing.W)
                .start();
    }

    private static Action zap(int x, int y) {
        return action("power", "mage", "power", "Zap").aimedAt(new Cell(x, y));
    }

    private static List<String> reached(Bout bout) {
        return bout.last.report().texts("reached");
    }

    private static Bout nextRound(Bout bout) {
        do {
            bout.endTurn();
        } while (!bout.turn().equals("mage"));
        return bout;
    }

    @Test
    void c35EachShapeCoversItsOwnFiguresAndOnlyACircleTheCaster() {
        assertEquals(
                List.of("orc", "knight"),
                reached(field("area", "cone", "meters", 5, "damage", 1).take(zap(9, 2))));
        assertEquals(
                List.of("orc", "far"),
                reached(field("area", "line", "meters", 8, "damage", 1).take(zap(1, 2))));
        assertEquals(
                List.of("mage", "bo"),
                reached(field("area", "circle", "meters", 2, "damage", 1).act("power", "mage")));
        field("area", "cone").refuses(zap(0, 2), "away from mage");
    }

    @Test
    void c35HeightCountsAndSolidCellsShield() {
        Object[] ball = {"area", "circle", "meters", 2, "range", 9, "damage", 1};
        assertEquals(List.of("orc", "knight"), reached(field(ball).take(zap(4, 2))));
        assertEquals(
                List.of("orc"),
                reached(field(new Bout("....1.......", ROW, ROW), ball).take(zap(4, 2))));
        assertEquals(
                List.of("orc"),
                reached(field(new Bout(ROW, "....#.......", ROW), ball).take(zap(4, 2))));
        field(new Bout(ROW, ROW, "..#........."), ball).refuses(zap(4, 2), "no line of sight");
    }

    @Test
    void c35ABadAimSaysWhy() {
        Bout bout = field("range", 5, "damage", 1);
        bout.refuses(action("power", "mage"), "Aim it first");
        bout.refuses(zap(8, 2), "Out of range: 8 m");
        bout.refuses(zap(2, 2), "Nobody is there");
        bout.refuses(zap(-1, 2), "off the map");
        bout.refuses(action("power", "mage", "at", List.of(1)), "must be a cell");
        assertEquals("", bout.offer("Zap").refusal());
    }

    @Test
    void c35EachTargetDodgesTheOneRollAndDamageFollowsC29() {
        Bout bout = field(
                "area",
                "cone",
                "meters",
                5,
                "damage",
                5,
                "wound",
                "slash",
                "rolled",
                true,
                "dodge",
                true,
                "condition",
                "Dazed",
                "rounds",
                1,
                "modifier",
                -2);
        bout.take(zap(9, 2), 9, 9, 8);
        assertEquals(26, bout.number("orc", "life"));
        assertEquals(26 - 2 * (5 + 2 - 3), bout.number("knight", "life"));
        assertEquals(List.of(), bout.figure("orc").conditions());
        assertEquals(
                List.of(new Condition("Dazed", 1, -2)), bout.figure("knight").conditions());
        assertEquals(List.of(), nextRound(bout).figure("knight").conditions());
    }

    @Test
    void c35AConditionWithRoundsIsNotLeftOnTheFallen() {
        Bout bout = field("range", 9, "damage", 30, "condition", "Dazed", "rounds", 2)
                .edit("orc", "goon", true)
                .take(zap(4, 2));
        assertEquals(List.of(), bout.figure("orc").conditions());
    }

    @Test
    void c35AFailedRollCostsTheEssenceAndReachesNobody() {
        Bout bout = field("range", 9, "damage", 5, "rolled", true, "essence", 2).take(zap(4, 2), 1);
        assertEquals(26, bout.number("orc", "life"));
        assertEquals(12, bout.number("mage", "pool"));
    }

    @Test
    void c35RealDiceAreAskedForOneByOneButNotOfTheUnseen() {
        Bout bout = field("area", "cone", "meters", 5, "damage", 5, "rolled", true, "dodge", true)
                .run(new HideFigures(List.of("knight"), true))
                .hurt("knight", 25);
        bout.run(new Act(zap(9, 2), new Thrown(List.of(10), Thrown.Rest.ASK)));
        assertEquals("orc’s dodge", bout.now.awaited().orElseThrow().request().prompt());
        bout.run(new GiveDie(OptionalInt.of(1)));
        assertEquals(Optional.empty(), bout.now.awaited());
        assertEquals(19, bout.number("orc", "life"));
    }

    @Test
    void c35AMiracleDrawsOnTheSheetsOwnPool() {
        Bout bout = field("essence", 7, "fromPool", true)
                .edit("mage", "essenceChanneling", 0, "essencePool", 10)
                .act("power", "mage");
        assertEquals(3, bout.number("mage", "pool"));
        assertEquals(0, bout.number("mage", "gathered"));
        bout.refuses(action("power", "mage"), "3 Essence left");
    }

    @Test
    void c35ALongPowerRunsOverSeveralTurnsAndIsPaidAtTheEnd() {
        Bout bout = field("actions", 5, "essence", 3, "range", 9, "damage", 5).take(zap(4, 2));
        assertEquals(0, bout.number("mage", "actionsLeft"));
        nextRound(bout).take(zap(4, 2));
        assertEquals(List.of(26, 14), List.of(bout.number("orc", "life"), bout.number("mage", "pool")));
        assertEquals(Offer.Placement.URGENT, nextRound(bout).offer("Zap").place());
        bout.take(zap(4, 2));
        assertEquals(
                List.of(21, 11, 1),
                List.of(bout.number("orc", "life"), bout.number("mage", "pool"), bout.number("mage", "actionsLeft")));
        assertEquals(List.of(), bout.status("mage").badges());
    }

    @Test
    void c35ALongPowerIsLostWithATurnWithoutWorkOrWithTheFight() {
        Bout bout = nextRound(field("actions", 3).act("power", "mage")).endTurn();
        assertTrue(bout.log().contains("mage breaks off Zap"));
        assertEquals(
                List.of(),
                field("actions", 3)
                        .act("power", "mage")
                        .act("end-fight", "")
                        .status("mage")
                        .badges());
        field("actions", 3, "essence", 6).refuses(action("power", "mage"), "at most 5");
    }

    @Test
    void c35OnlyAPowerThatSaysSoIsUsedOutOfTurn() {
        field().endTurn().refuses(action("power", "mage"), "not mage’s turn");
        Bout bout = field("outOfTurn", true, "essence", 2)
                .act("full-defense", "mage")
                .endTurn()
                .act("power", "mage");
        assertEquals("bo", bout.turn());
        assertEquals(12, bout.number("mage", "pool"));
        assertEquals(List.of("full-defense"), bout.conditions("mage"));
    }

    @Test
    void c35AnItemTakesAnActionAndStaysUsedAfterARest() {
        Bout bout = field().hurt("mage", 15)
                .hurt("bo", 5)
                .act("use", "mage", "item", "healing potion")
                .act("use", "mage", "item", "Salve", "target", "bo");
        assertEquals(
                List.of(23, 24, 0),
                List.of(bout.number("mage", "life"), bout.number("bo", "life"), bout.number("mage", "actionsLeft")));
        nextRound(bout).refuses(action("use", "mage", "item", "Healing potion"), "no Healing potion left");
        bout.refuses(action("use", "mage", "item", "Salve", "target", "orc"), "out of reach");
        bout.act("use", "mage", "item", "Wand").act("channel", "mage", "amount", 2, "spend", 2);

        Figure carried = RULES.forNextEncounter(bout.now, bout.figure("mage"));
        assertEquals(12, RULES.scripting().report(bout.now, carried).number("pool", 0));
        Values rested = RULES.scripting().report(bout.now, RULES.rested(bout.now, carried));
        assertEquals(values("Healing potion", 0, "Salve", 1, "Wand", 1), rested.group("items"));
        assertEquals(14, rested.number("pool", 0));
    }

    @Test
    void channelAndSpendNameThePowers() {
        Bout bout = field("essence", 4);
        Card channel = bout.card(action("channel", "mage"));
        assertEquals(List.of("Zap"), channel.asides().stream().map(Offer::label).toList());
        assertEquals(List.of(new Card.Answer("Gather and hold")), channel.buttons());
        bout.act("channel", "mage").take(bout.offer("Spend").action());
        assertEquals(List.of("mage uses Zap"), bout.log());
        assertEquals(1, bout.number("mage", "gathered"));
    }

    @Test
    void c36ATestMayDoubleAnAttributeAndATieGoesToWhoeverResists() {
        Action test = action("test", "mage", "attribute", "dexterity", "skill", "doubled");
        assertEquals(1, field().take(test, 1).reported("levels"));
        Action resisted = test.with("resistedBy", "orc");
        assertFalse(field().house("tiesDefend", false)
                .take(resisted, 2, 6)
                .last
                .report()
                .flag("hit", true));
        assertTrue(field().take(resisted, 2, 5).last.report().flag("hit", false));
        assertEquals(0.79, field().card(resisted).chance().orElseThrow(), 1e-9);
    }

    @Test
    void c9WithTheSettingAnyFinishedActionFixesThePlanButAKipUp() {
        Action test = action("test", "mage");
        assertEquals(-2, field().act("channel", "mage").take(test).reported("modifier"));
        assertEquals(
                -5,
                field().house("anyActionFixesPlan", true)
                        .act("channel", "mage")
                        .take(test)
                        .reported("modifier"));
        assertEquals(
                0,
                field().house("anyActionFixesPlan", true)
                        .act("knock-down", "mage")
                        .take(action("kip-up", "mage", "modifier", 5), 10)
                        .take(test)
                        .reported("modifier"));
    }
}
