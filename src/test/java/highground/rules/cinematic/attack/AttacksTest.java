package highground.rules.cinematic.attack;

import static highground.rules.cinematic.Bout.RULES;
import static highground.rules.cinematic.Bout.action;
import static highground.rules.cinematic.Bout.attack;
import static highground.rules.cinematic.Bout.values;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.combat.Outcome;
import highground.combat.Referee;
import highground.combat.commands.Act;
import highground.combat.commands.GiveDie;
import highground.combat.commands.SetHouseRules;
import highground.combat.game.OpenQuestion;
import highground.dice.Thrown;
import highground.forms.Action;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.rules.cinematic.Bout;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AttacksTest {
    private static Bout facing(String row, int orcAt, Facing orcFaces) {
        return new Bout(row, row)
                .hero("ana", 0, 0, Facing.E)
                .foe("orc", orcAt, 0, orcFaces)
                .start();
    }

    @Test
    void c20HighGroundHelpsTheHigherInAttackAndDefense() {
        Bout bout = facing("1.", 1, Facing.W);
        assertEquals(2, bout.attackModifier("ana", "orc", "punch"));
        assertEquals(0, bout.defenseModifier("ana", "orc"));
        assertEquals(0, bout.attackModifier("orc", "ana", "punch"));
        assertEquals(2, bout.defenseModifier("orc", "ana"));
    }

    @Test
    void c21FromBehindTheTargetDefendsAtMinusTwoOrNotAtAll() {
        assertEquals(-2, facing("..", 1, Facing.E).defenseModifier("ana", "orc"));
        assertFalse(facing("..", 1, Facing.E)
                .forecast(attack("ana", "orc", "punch", "noticed", false))
                .has("defense"));
        assertTrue(facing("..", 1, Facing.W)
                .forecast(attack("ana", "orc", "punch", "noticed", false))
                .has("defense"));

        Action sneak = attack("ana", "orc", "punch", "noticed", "roll");
        assertEquals(
                "ana hits orc",
                facing("..", 1, Facing.E).take(sneak, 6, 7, 10).log().getFirst());
        assertEquals(
                "ana misses orc",
                facing("..", 1, Facing.E).take(sneak, 7, 7, 10).log().getFirst());
    }

    @Test
    void c22ModifiersAddUpAndADownedTargetGivesNoBonus() {
        Bout bout = facing("1.", 1, Facing.E).act("knock-down", "orc").act("plan", "ana", "actions", 2);
        Values forecast = bout.forecast(attack("ana", "orc", "kick", "modifier", 4, "defenseModifier", -1));
        assertEquals(2 - 1 - 2 + 4, forecast.group("attack").number("modifier", 0));
        assertEquals(-2 - 4 - 1, forecast.group("defense").number("modifier", 0));
    }

    @Test
    void b11CoverCostsAShotTwo() {
        Bout bout = facing("...o.", 4, Facing.W);
        assertEquals(-2, bout.attackModifier("ana", "orc", "pistol"));
        assertEquals(-5, bout.house("cover", -5).attackModifier("ana", "orc", "pistol"));
        facing("..#..", 4, Facing.W).refuses(attack("ana", "orc", "pistol"), "no line of sight");
    }

    @Test
    void b12AWaryDefenderIsCaughtOnlyByWhoeverBeganBehindItOrUnseen() {
        assertEquals(-2, facing("....", 2, Facing.W).move("ana", 3, 0).defenseModifier("ana", "orc"));
        Bout wary = facing("....", 2, Facing.W).house("wary", true).move("ana", 3, 0);
        assertEquals(0, wary.defenseModifier("ana", "orc"));
        assertEquals(-2, wary.endTurn().endTurn().defenseModifier("ana", "orc"));

        Bout unseen = new Bout(".#..", "....")
                .hero("ana", 0, 0, Facing.E)
                .foe("orc", 2, 0, Facing.W)
                .start();
        assertEquals(-2, unseen.house("wary", true).move("ana", 3, 0).defenseModifier("ana", "orc"));
    }

    @ParameterizedTest
    @CsvSource({"8,0", "9,1", "10,1", "11,2", "14,3", "16,4", "17,5", "20,5", "21,6", "23,6", "24,7", "27,8"})
    void c27SuccessLevels(int total, int levels) {
        assertEquals(
                levels,
                Bout.duel()
                        .take(action("test", "ana", "modifier", total - 7), 5)
                        .reported("levels"));
    }

    @Test
    void c27HeroesAreAskedForRealDiceAndGoonsAreNot() {
        Bout bout = Bout.duel().edit("orc", "goon", true);
        bout.run(new Act(attack("ana", "orc", "punch"), new Thrown(List.of(), Thrown.Rest.ASK)));
        assertEquals("ana’s attack", bout.now.awaited().orElseThrow().request().prompt());
        bout.run(new GiveDie(OptionalInt.of(10)));
        assertEquals(Optional.empty(), bout.now.awaited());
        assertEquals(1, bout.number("ana", "actionsLeft"));
    }

    @ParameterizedTest
    @CsvSource({"punch,6,1,false", "punch,7,3,true", "punch,7,4,false", "pistol,7,6,true", "pistol,7,7,false"})
    void c28AHitSucceedsAndBeatsTheBetterDefense(String with, int die, int defense, boolean hit) {
        Bout bout = Bout.duel().edit("orc", "combat", 3).take(attack("ana", "orc", with), die, defense);
        assertEquals(hit, bout.last.report().flag("hit", !hit));
    }

    @Test
    void c28TheDefenderMayChooseButCannotParryAShot() {
        Bout bout = Bout.duel().edit("orc", "combat", 3);
        bout.refuses(attack("ana", "orc", "pistol", "defense", "parry"), "cannot be parried");
        assertEquals(
                "",
                bout.card(attack("ana", "orc", "pistol", "defense", "parry")).refusal());
        assertEquals(
                "ana hits orc",
                bout.take(attack("ana", "orc", "punch", "defense", "dodge"), 7, 6)
                        .log()
                        .getFirst());
    }

    @ParameterizedTest
    @CsvSource({"punch,1,5", "knife,1,14", "pistol,3,22", "knife,30,0"})
    void c29ArmorComesOffBeforeTheMultiplier(String with, int armor, int damage) {
        Bout bout = Bout.duel().edit("orc", "armor", armor).take(attack("ana", "orc", with), 9, 1);
        assertEquals(damage, bout.reported("damage"));
    }

    @ParameterizedTest
    @CsvSource({
        "punch,0,14",
        "kick,-1,16",
        "takedown,0,10",
        "sweep,-1,8",
        "knife,0,40",
        "sword,0,52",
        "bow,0,44",
        "pistol,0,28",
        "rifle,0,44",
        "grapple,2,0",
        "disarm,-2,0"
    })
    void c30TheStandardManeuvers(String with, int modifier, int damage) {
        Bout bout = Bout.duel("strength", 6).edit("orc", "constitution", 20);
        assertEquals(modifier, bout.attackModifier("ana", "orc", with));
        assertEquals(damage, bout.take(attack("ana", "orc", with), 10, 1).reported("damage"));
        assertEquals(
                List.of("takedown", "sweep").contains(with),
                bout.conditions("orc").contains("knocked-down"));
    }

    @Test
    void c30AGrappleHoldsUntilStrengthWins() {
        Bout bout = Bout.duel().take(attack("ana", "orc", "grapple"), 9, 1).endTurn();
        bout.refusesMove("orc", 0, 1, "held");
        assertEquals(-1, bout.attackModifier("orc", "ana", "punch"));
        assertEquals(
                "orc is still held",
                bout.take(action("break-free", "orc"), 10, 9).log().getFirst());
        bout.endTurn().endTurn().take(bout.offer("Break free").action(), 10, 8).move("orc", 0, 1);

        Bout left = Bout.duel().take(attack("ana", "orc", "grapple"), 9, 1).move("ana", 3, 0);
        assertTrue(left.log().contains("orc is no longer held"));
    }

    @Test
    void c30ADisarmedFigureMustPickItsWeaponUp() {
        Bout bout = Bout.duel()
                .edit("orc", "weapons", List.of("sword"))
                .take(attack("ana", "orc", "disarm"), 10, 1)
                .endTurn();
        bout.refuses(attack("orc", "ana", "sword"), "pick it up");
        Action unchosen = action("attack", "orc", "target", "ana");
        assertEquals("punch", bout.card(unchosen).action().values().text("with", ""));
        assertEquals(
                "sword",
                bout.take(bout.offer("Pick up").action())
                        .card(unchosen)
                        .action()
                        .values()
                        .text("with", ""));
    }

    @Test
    void c30AShoveOffALedgeKnocksDownAndOffersDamage() {
        Bout bout = facing("44.", 1, Facing.W).take(attack("ana", "orc", "shove"), 9, 1);
        assertEquals(new Cell(2, 0), bout.figure("orc").at());
        assertEquals(List.of("knocked-down"), bout.conditions("orc"));
        Action offer = RULES.question(bout.now).map(OpenQuestion::action).orElseThrow();
        assertEquals("orc fell 4 m", bout.card(offer).title());
        assertEquals(26 - 12, bout.take(offer).number("orc", "life"));
        assertEquals(Optional.empty(), RULES.question(bout.now));
    }

    @ParameterizedTest
    @CsvSource({"11.,2", "..1,2", "..2,1", "..#,1", "..o,1", "..,1"})
    void c30AShovePushesOnlyWhereThereIsRoom(String row, int endsAt) {
        Bout bout = facing(row, 1, Facing.W).take(attack("ana", "orc", "shove"), 9, 1);
        assertEquals(new Cell(endsAt, 0), bout.figure("orc").at());
        assertEquals(List.of(), bout.conditions("orc"));
    }

    @ParameterizedTest
    @CsvSource({"feint,intelligence", "aim,perception"})
    void c30FeintAndAimHelpTheNextAttackOnThatTarget(String with, String attribute) {
        Bout bout = Bout.duel(attribute, 5)
                .foe("imp", 1, 1, Facing.N)
                .take(attack("ana", "orc", with), 8, 1)
                .endTurn()
                .endTurn();
        assertEquals(0, bout.attackModifier("ana", "imp", "punch"));
        assertEquals(3, bout.attackModifier("ana", "orc", "punch"));
        assertEquals(-5, bout.miss().attackModifier("ana", "orc", "punch"));
    }

    @Test
    void c30TheGmAltersAndAddsWeapons() {
        Values spear =
                values("name", "Long spear", "reach", 2, "perStrength", 5, "wound", "slash", "effect", "knockdown");
        Bout bout = Bout.duel()
                .house("kick.modifier", -3, "maneuvers", List.of(spear))
                .edit("ana", "weapons", List.of("longspear"));
        assertEquals(-3, bout.attackModifier("ana", "orc", "kick"));
        bout.refuses(new SetHouseRules(Values.NONE), "depends on that");
        bout.place("ana", 2, 0).take(action("attack", "ana", "target", "orc"), 7, 1);
        assertEquals(22, bout.reported("damage"));
        assertEquals(List.of("knocked-down"), bout.conditions("orc"));
    }

    @ParameterizedTest
    @CsvSource({"pistol,5,0", "bow,6,-1", "pistol,20,-1", "pistol,21,-3", "bow,50,-3", "rifle,20,0", "rifle,51,-1"})
    void c31RangeCosts(String with, int meters, int modifier) {
        Bout bout = Bout.duel().place("ana", meters, 0);
        assertEquals(modifier, bout.attackModifier("ana", "orc", with));
        bout.place("ana", 51, 0).refuses(attack("ana", "orc", "pistol"), "out of range");
    }

    @Test
    void theShownChanceEqualsACountOverAllDice() {
        Random random = new Random(3);
        for (int i = 0; i < 12; i++) {
            Bout bout = facing(random.nextInt(2) + ".", 1, i % 3 == 0 ? Facing.W : Facing.E)
                    .edit("ana", "combat", random.nextInt(7), "bowFu", random.nextInt(7))
                    .edit("orc", "acrobatics", random.nextInt(7), "notice", random.nextInt(7), "constitution", 20)
                    .house("tiesDefend", i % 5 != 0);
            Action action = attack(
                    "ana",
                    "orc",
                    List.of("punch", "pistol", "shove", "feint", "aim", "disarm")
                            .get(i / 2),
                    "noticed",
                    List.of("roll", "true", "roll", "false").get(i % 4));
            long hits = IntStream.range(0, 1000)
                    .mapToObj(dice -> List.of(1 + dice % 10, 1 + dice / 10 % 10, 1 + dice / 100))
                    .map(dice -> Referee.resolve(bout.now, new Act(action, new Thrown(dice, Thrown.Rest.SCRIPTED))))
                    .filter(outcome -> ((Outcome.Accepted) outcome).report().flag("hit", false))
                    .count();
            assertEquals(hits / 1000.0, bout.card(action).chance().orElseThrow(), action.toString());
        }
    }
}
