package highground.tactics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.TextMap;
import highground.board.Doors;
import highground.board.Lamp;
import highground.board.Light;
import highground.board.LightRadius;
import highground.board.Lighting;
import highground.board.Wall;
import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.Outcome;
import highground.combat.Referee;
import highground.combat.commands.Act;
import highground.combat.commands.Move;
import highground.combat.commands.SetDoor;
import highground.forms.Action;
import highground.forms.Refusal;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.geometry.Meters;
import highground.geometry.Point;
import highground.geometry.Segment;
import highground.rules.cinematic.Cinematic;
import highground.rules.countdown.Countdown;
import highground.rules.kit.Game;
import highground.table.History;
import highground.table.Table;
import highground.view.Viewer;
import java.util.List;
import org.junit.jupiter.api.Test;

class TacticianTest {
    private static Encounter started(TextMap map, String first) {
        return after(
                map.encounter(new Cinematic()),
                new Act(Action.of(Action.START, "").with("first", first)));
    }

    private static Encounter after(Encounter encounter, Command command) {
        return assertInstanceOf(Outcome.Accepted.class, Referee.resolve(encounter, command))
                .next();
    }

    private static Plan plan(Encounter encounter) {
        return new Tactician(_ -> List.of()).alone(encounter, "g");
    }

    private static Plan plan(TextMap map) {
        return plan(started(map, "g"));
    }

    private static TextMap swordsman(String... rows) {
        return TextMap.of(rows).sheet("g", "combat", 4).sheet("g", "weapons", List.of("sword"));
    }

    private static TextMap archer(String... rows) {
        return TextMap.of(rows).sheet("g", "bowFu", 3).sheet("g", "weapons", List.of("bow"));
    }

    @Test
    void itGoesToTheOneCellThatIsAboveAndBehindAndSaysTheCardsOwnChance() {
        Encounter fight = started(
                swordsman("......", "g..A..", "......")
                        .levels("000000", "000020", "000000")
                        .figure("A", ana -> ana.withFacing(Facing.W)),
                "g");
        Plan plan = plan(fight);
        assertEquals(new Cell(4, 1), plan.after().at());
        for (Plan.Step step : plan.steps()) {
            if (step.command() instanceof Act act && act.action().id().equals(Action.ATTACK)) {
                assertTrue(
                        plan.why()
                                .startsWith("Walk 4.8 m, Sword at A’s back, from above: "
                                        + Math.round(100
                                                * Game.of(fight)
                                                        .scripting()
                                                        .forecast(fight, act.action())
                                                        .decimal("chance", 0))
                                        + "%"),
                        plan.why());
                return;
            }
            fight = after(fight, step.command());
        }
        throw new AssertionError("It never attacks");
    }

    @Test
    void itPlansTwoAttacksOnlyWhenItsSkillCarriesThePenalty() {
        for (int skill : List.of(1, 9)) {
            Plan plan = plan(TextMap.of("gA")
                    .sheet("g", "combat", skill)
                    .sheet("A", "constitution", 9)
                    .sheet("A", "combat", 6)
                    .figure("A", ana -> ana.withFacing(Facing.W)));
            assertEquals(
                    skill == 9,
                    plan.steps().stream()
                            .anyMatch(step -> step.command() instanceof Act act
                                    && act.action().id().equals("plan")),
                    plan.why());
        }
    }

    @Test
    void itShovesIntoAPit() {
        Plan plan = plan(TextMap.of("g.A_", "...#").sheet("g", "strength", 5).sheet("A", "armor", 9));
        assertEquals("Shove", plan.blow().orElseThrow().with());
        assertEquals(new Cell(1, 0), plan.after().at());
    }

    @Test
    void itStandsUpFirst() {
        Encounter down = after(started(swordsman("gA"), "g"), new Act(Action.of("knock-down", "g")));
        assertTrue(
                plan(down).why().startsWith("Stand up, Sword at A"), plan(down).why());
    }

    @Test
    void aShooterTakesHighGroundAndKeepsAway() {
        assertEquals(
                new Cell(0, 0),
                plan(archer("..............", "...g.........A").levels("21000000000000", "10000000000000"))
                        .after()
                        .at());
    }

    @Test
    void aShooterTakesCoverFromAnother() {
        Plan plan = plan(archer("...o..............", "g................A")
                .sheet("A", "weapons", List.of("bow"))
                .sheet("A", "bowFu", 3));
        assertTrue(plan.why().contains("from cover"), plan.why());
    }

    @Test
    void aShooterLeavesTheLight() {
        Plan plan = plan(archer(".......g.....A")
                .sheet("A", "weapons", List.of("bow"))
                .board(board -> board.withLighting(new Lighting(
                        Light.DARK,
                        List.of(new Lamp(
                                new Point(13.5, 0.5),
                                new LightRadius(Meters.of(4), Meters.of(8)),
                                Lamp.FLAME,
                                true))))));
        assertTrue(plan.why().contains("out of the dark"), plan.why());
    }

    @Test
    void aGuardHoldsItsPostWhereABruteCharges() {
        TextMap hall = swordsman("g.............A");
        assertNotEquals(new Cell(0, 0), plan(hall).after().at());
        assertEquals(
                "Hold, on its guard", plan(hall.sheet("g", "temper", "guard")).why());
    }

    @Test
    void aFireballNeverCatchesAFriend() {
        TextMap hall = TextMap.of("g...........AB......", "...........h........")
                .sheet("g", "essenceChanneling", 4)
                .sheet("g", "readyPowers", List.of("fireball"));
        Encounter fight = started(hall, "g");
        Plan plan = plan(fight);
        assertEquals("Fireball", plan.blow().orElseThrow().with());
        Encounter burnt = after(
                fight,
                PlanRunner.of(List.of(plan), new Tactician(_ -> List.of())).withoutRealDice());
        assertEquals(fight.figure("h"), burnt.figure("h"));
        assertNotEquals(fight.figure("B").state(), burnt.figure("B").state());
    }

    @Test
    void itKnowsNothingOfWhoeverIsHiddenOrOutOfSight() {
        Plan alone = plan(swordsman("g....A#."));
        Plan hidden = plan(swordsman("g.B..A#C").figure("B", sneak -> sneak.withHidden(true)));
        assertEquals(alone.way(), hidden.way());
        assertEquals(alone.why(), hidden.why());
        assertEquals("Hold", plan(swordsman("g.#.A")).why());
    }

    @Test
    void itUsesItsFriendsEyesAndOpensADoorButNoLockedOne() {
        TextMap house = swordsman("g...A.h").wall(Wall.Kind.DOOR, 2, 0, 2, 1);
        assertTrue(
                plan(house).why().startsWith("Through the door, walk 3 m, Sword at A"),
                plan(house).why());
        assertEquals(
                new Cell(0, 0),
                plan(after(started(house, "g"), new SetDoor(Segment.of(2, 0, 2, 1), Doors.State.LOCKED)))
                        .after()
                        .at());
    }

    @Test
    void itGoesToWhereItLastSawThem() {
        Table table = new Table(
                History.of(started(
                        swordsman(
                                "g...................A",
                                "####################.",
                                "####################.",
                                "....................."),
                        "A")),
                _ -> {});
        table.send(new Move("A", new Cell(16, 3)), Viewer.GM);
        table.send(new Act(Action.of(Action.END_TURN, "A")), Viewer.GM);
        Plan plan = table.tactician().alone(table.truth(), "g");
        assertEquals("To where A was last seen", plan.why());
        assertTrue(
                plan.after().at().x() > 10 && plan.after().at().y() == 0,
                plan.after().at()::toString);
    }

    @Test
    void aGroupWantsNoCellTwice() {
        TextMap hall = TextMap.of("g....", "h...A", "i....");
        List.of("g", "h", "i")
                .forEach(id -> hall.figure(id, goon -> goon.withGroup("Goon")).sheet(id, "goon", true));
        assertEquals(
                3,
                new Tactician(_ -> List.of())
                        .suggest(started(hall, "g"), "g").stream()
                                .filter(plan -> plan.blow().isPresent())
                                .map(plan -> plan.after().at())
                                .distinct()
                                .count());
    }

    @Test
    void countdownOffersNeither() {
        Encounter night = TextMap.of("gA").encounter(new Countdown());
        assertThrows(Refusal.class, () -> plan(night));
        assertThrows(Refusal.class, () -> new Rating(night, 1, 0));
    }
}
