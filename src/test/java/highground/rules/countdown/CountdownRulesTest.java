package highground.rules.countdown;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.Rehearsal;
import highground.TextMap;
import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.Outcome;
import highground.combat.Referee;
import highground.combat.commands.ClearCondition;
import highground.combat.commands.Move;
import highground.combat.commands.PinCondition;
import highground.combat.commands.RemoveFigures;
import highground.combat.figure.Condition;
import highground.combat.figure.Figure;
import highground.combat.game.OpenQuestion;
import highground.combat.game.Order;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.geometry.Facing;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class CountdownRulesTest {
    private static final Countdown RULES = new Countdown();
    private static final Action END = Action.of("end-turn", "");

    /** By Reaction: Z 10, m 7, I 5, Y 2. */
    private static TextMap alley() {
        return TextMap.of("mI..ZY", "......")
                .sheet("m", "physical", 3)
                .sheet("m", "mental", 4)
                .sheet("m", "merits", Values.of("Riposte", 1))
                .sheet("I", "mental", 3)
                .sheet("Z", "physical", 5)
                .sheet("Z", "mental", 5)
                .sheet("Y", "physical", 1)
                .sheet("Y", "mental", 1);
    }

    private static Rehearsal started(TextMap map, String... who) {
        Rehearsal game = map.play();
        game.accept(Action.of("start", "").with("who", List.of(who)));
        return game;
    }

    private static Rehearsal duel() {
        return started(alley(), "m", "I");
    }

    private static Action attack(String who, String target) {
        return Action.of("attack", who).with("target", target);
    }

    private static Values report(Rehearsal game, String id) {
        return RULES.scripting().report(game.now(), game.figure(id));
    }

    private static int left(Rehearsal game, String id) {
        return report(game, id).number("actionsLeft", -1);
    }

    private static void endTurns(Rehearsal game, int count) {
        for (int i = 0; i < count; i++) {
            game.accept(END);
        }
    }

    private static Card card(Rehearsal game, Action action) {
        return game.now().card(action).orElseThrow();
    }

    private static Card question(Rehearsal game) {
        return card(game, RULES.question(game.now()).map(OpenQuestion::action).orElseThrow());
    }

    private static Outcome.Accepted press(Rehearsal game, Card card, int button) {
        assertEquals("", card.refusal());
        return game.accept(card.action().with(card.buttons().get(button).values()));
    }

    @Test
    void v1RoundOneBelongsToTheFirstClash() {
        Rehearsal game = duel();
        assertEquals(List.of("m", "I"), game.order().ids());
        game.refuse(attack("m", "Z"), "round 1 belongs to the first clash");
        game.refuse(attack("Z", "m"), "bystander");
        game.accept(new Move("Z", new Cell(4, 1)));
    }

    @Test
    void v1NeutralsStayOutUnlessNamed() {
        Rehearsal game = TextMap.of("Aa?").play();
        game.accept(Action.of("start", ""));
        assertEquals(List.of("A", "a"), game.order().ids());
    }

    @Test
    void v1TheCardNeedsBothSidesOfTheClash() {
        Rehearsal game = alley().play();
        Action start = Action.of("start", "");
        assertTrue(card(game, start).refusal().contains("attackers"));
        assertTrue(card(game, start.with("attackers", "m")).refusal().contains("defenders"));
        assertTrue(card(game, start.with("attackers", "m").with("defenders", "m"))
                .refusal()
                .contains("both"));
        press(game, card(game, start.with("attackers", "m").with("defenders", "I")), 0);
        assertEquals(List.of("m", "I"), game.order().ids());
        assertEquals(1, game.order().round());
    }

    @Test
    void v2CountsDownByReactionThenPhysicalThenListing() {
        Rehearsal game = started(
                TextMap.of("ABcd")
                        .sheet("c", "physical", 3)
                        .sheet("c", "mental", 1)
                        .sheet("d", "mental", 3),
                "B",
                "A",
                "c",
                "d");
        assertEquals(List.of("d", "c", "A", "B"), game.order().ids());
        assertEquals("5 · 2 left", game.order().places().getFirst().note());
        game.refuse(attack("c", "A"), "count has not come");
        game.refuse(Action.of("swap", "d").with("target", "c"), "same Reaction");
    }

    @Test
    void v2ASwappedTieHandsOverOnlyAnUntouchedTurn() {
        Rehearsal game = started(TextMap.of("Aa"), "A", "a");
        Action swap = Action.of("swap", "A").with("target", "a");
        game.accept(swap);
        assertTrue(game.order().isTurnOf("a"));
        game.accept(attack("a", "A"));
        game.accept(swap);
        assertEquals(List.of("A", "a"), game.order().ids());
        assertTrue(game.order().isTurnOf("a"));
        endTurns(game, 2);
        assertEquals(2, game.order().round());
    }

    @Test
    void v3ActionsAreCountedAndRefilled() {
        Rehearsal game = started(alley().sheet("m", "actions", 3), "m", "I");
        game.accept(attack("m", "I"));
        game.accept(attack("m", "I"));
        assertEquals(
                "m acts: Mist form",
                game.accept(Action.of("act", "m").with("action", " Mist form "))
                        .events()
                        .getFirst()
                        .text());
        game.refuse(attack("m", "I"), "no action left");
        endTurns(game, 2);
        assertEquals(3, left(game, "m"));
    }

    @Test
    void v3MovementIsLimitedOnlyByTheSheet() {
        Rehearsal game = started(alley().sheet("I", "meters", 2), "m", "I");
        game.accept(new Move("m", List.of(new Cell(0, 1)), new Cell(5, 1)));
        assertEquals(6, report(game, "m").decimal("moved", 0));
        game.accept(END);
        game.accept(new Move("I", new Cell(2, 0)));
        game.refuse(new Move("I", new Cell(0, 0)), "at most 2 m");
        game.accept(new Move("I", new Cell(3, 0)));
        assertEquals(2, left(game, "I"));
    }

    @Test
    void v4ActiveDefenseCostsAnActionAndEndsWithTheTurn() {
        Rehearsal game = started(alley().sheet("I", "actions", 1), "m", "I");
        game.accept(attack("m", "I").with("defend", true));
        assertEquals(0, left(game, "I"));
        game.refuse(attack("m", "I").with("defend", true), "no action left");
        endTurns(game, 3);
        game.refuse(attack("I", "m").with("defend", true), "count has passed");
    }

    @Test
    void v4TheCardAsksTheDefenderAndThenTheStoryteller() {
        Rehearsal game = duel();
        press(game, card(game, attack("m", "I")), 0);
        game.refuse(END, Referee.ANSWER_FIRST);
        game.refuse(new Move("m", new Cell(0, 1)), Referee.ANSWER_FIRST);
        game.refuse(Action.of("outcome", "m"), Referee.ANSWER_FIRST);
        assertEquals("Defend · 1 action", question(game).buttons().getFirst().label());
        press(game, question(game), 0);
        press(game, card(game, question(game).action().with("boxes", 3)), 0);
        assertEquals(Optional.empty(), RULES.question(game.now()));
        assertEquals(1, left(game, "I"));
        assertEquals(4, report(game, "I").number("health", 0));

        game.accept(END);
        press(game, card(game, attack("I", "m")), 0);
        assertTrue(question(game).facts().stream().anyMatch(fact -> fact.contains("count has passed")));
        Event hit = press(game, question(game), 0).events().getFirst();
        assertEquals("1 health box", hit.detail());
        assertEquals("m has 6 of 7 health boxes left.", hit.secret());
    }

    @Test
    void v5MeritsHaveTheirOwnUsesOutOfTurn() {
        Rehearsal game = duel();
        Action riposte = Action.of("merit", "m").with("name", "Riposte");
        game.accept(END);
        game.accept(riposte);
        game.refuse(riposte, "no use of Riposte left");
        game.refuse(riposte.with("name", "Flight"), "no merit called");
        game.accept(END);
        game.accept(riposte);
        assertEquals(2, left(game, "m"));
    }

    @Test
    void v6AmbushersShareOneFreeAction() {
        Rehearsal game = alley().play();
        game.accept(Action.of("start", "").with("who", "m").with("surprise", List.of("I", "Y")));
        assertEquals(0, game.order().round());
        assertEquals(Optional.empty(), game.order().turn());
        game.refuse(attack("m", "I"), "wait for round 1");
        game.refuse(attack("Y", "m").with("defend", true), "no active defense");
        game.accept(new Move("I", new Cell(1, 1)));
        game.accept(attack("Y", "m"));
        assertEquals(List.of("m", "I", "Y"), game.order().ids());
        assertEquals(2, left(game, "Y"));
        game.refuse(attack("I", "m"), "count has not come");
    }

    @Test
    void v6SurpriseIsSuggestedForTheHiddenTheUnseenAndThoseBehind() {
        Rehearsal game = TextMap.of(".a..", ".V#b", "cd..")
                .figure("c", figure -> figure.withHidden(true))
                .play();
        Card card = card(
                game,
                Action.of("start", "")
                        .with("attackers", List.of("a", "b", "c", "d"))
                        .with("defenders", "V"));
        assertEquals(List.of("a", "b", "c"), card.buttons().getFirst().values().texts("surprise"));
        assertEquals(
                1, card(game, card.action().with("unseen", List.of())).buttons().size());
        press(game, card, 0);
        game.accept(Action.of("choose", "c"));
        press(game, card(game, attack("c", "V")), 0);
        assertFalse(game.figure("c").hidden());
        assertEquals(0, game.order().round());
        press(game, question(game), 1);
        assertEquals(1, game.order().round());
    }

    @Test
    void v7UnusedActionsAreLostAndNobodyDelays() {
        Rehearsal game = duel();
        game.refuse(Action.of("turn", "I"), "Nobody may delay");
        assertEquals(
                "2 actions unused, and lost",
                game.accept(END).events().getFirst().detail());
        assertEquals(0, left(game, "m"));
        game.refuse(attack("m", "I"), "unused actions are lost");
    }

    @Test
    void v8AJoinerEntersNextRoundButNeverBeforeTheSecond() {
        Rehearsal game = alley().play();
        game.accept(Action.of("start", "").with("who", "I").with("surprise", "m"));
        game.accept(Action.of("join", "Z"));
        game.accept(attack("m", "I"));
        assertEquals(List.of("m", "I"), game.order().ids());
        assertEquals(
                new Order.Entry("Z", Order.Status.ASIDE, "joins round 2"),
                game.order().places().getLast());
        endTurns(game, 2);
        assertTrue(game.order().isTurnOf("Z"));
    }

    @Test
    void v8TheStorytellerMayPostponeOrBar() {
        Rehearsal game = duel();
        game.accept(Action.of("join", "Z"));
        game.accept(Action.of("join", "Y"));
        game.accept(Action.of("postpone", "Z"));
        game.accept(Action.of("bar", "Y"));
        game.refuse(Action.of("join", "Y"), "circumstances prevent");
        endTurns(game, 2);
        assertEquals(List.of("m", "I"), game.order().ids());
        game.accept(Action.of("unbar", "Y"));
        endTurns(game, 2);
        assertEquals(List.of("Z", "m", "I", "Y"), game.order().ids());
    }

    @Test
    void v9LeavingTakesAnActionAndEndsTheTurn() {
        Rehearsal game = duel();
        game.refuse(Action.of("leave", "I"), "count has not come");
        assertEquals(
                "m leaves the fight: Mist form",
                game.accept(Action.of("leave", "m").with("action", "Mist form"))
                        .events()
                        .getFirst()
                        .text());
        assertTrue(game.order().isTurnOf("I"));
        game.refuse(Action.of("merit", "m").with("name", "Riposte"), "has left this fight");
        game.accept(Action.of("act", "I"));
        game.accept(Action.of("act", "I"));
        game.refuse(Action.of("leave", "I"), "none left");
    }

    @Test
    void v10WhoeverLeftIsOnlyReEngagedAndGetsNoSecondTurn() {
        Rehearsal game = duel();
        game.accept(Action.of("leave", "m"));
        game.refuse(Action.of("join", "m"), "only be re-engaged");
        game.accept(attack("I", "m"));
        assertEquals(List.of("m", "I"), game.order().ids());
        assertEquals(0, left(game, "m"));
        game.accept(END);
        assertEquals(2, game.order().round());
    }

    @Test
    void v10ABystanderDrawnInActsOnlyIfItsCountIsToCome() {
        Rehearsal game = duel();
        endTurns(game, 2);
        game.accept(attack("m", "Z"));
        game.accept(attack("m", "Y").with("defend", true));
        assertEquals(List.of(0, 1), List.of(left(game, "Z"), left(game, "Y")));
        endTurns(game, 2);
        assertTrue(game.order().isTurnOf("Y"));
    }

    @Test
    void v11FinalDeathIsForGoodAndLeavesTheFigureOnTheMap() {
        Rehearsal game = started(alley(), "m", "I", "Y");
        game.accept(Action.of("final-death", "m"));
        assertEquals(List.of("I", "Y"), game.order().ids());
        assertTrue(game.order().isTurnOf("I"));
        assertEquals(List.of("dead"), report(game, "m").texts("conditions"));
        game.refuse(Action.of("join", "m"), "Final Death");
        game.refuse(Action.of("stand", "m"), "Final Death");
        game.refuse(attack("I", "m"), "Final Death");
        game.accept(new Move("I", game.figure("m").at()));
        game.accept(Action.of("end-fight", ""));
        game.accept(Action.of("start", ""));
        assertEquals(List.of("Z", "I", "Y"), game.order().ids());
    }

    @Test
    void conditionsWearOffOnceARoundInTheOrderAndOutOfIt() {
        Rehearsal game = duel();
        for (String id : List.of("m", "I", "Z")) {
            game.accept(Action.of("condition", id).with("kind", "Frenzied").with("rounds", 2));
        }
        game.accept(Action.of("knock-out", "I"));
        game.accept(Action.of("leave", "m"));
        for (String id : List.of("m", "I", "Z")) {
            assertEquals(
                    List.of(new Condition("Frenzied", 1, 0)), game.figure(id).conditions(), id);
        }
        game.accept(END);
        assertEquals(List.of(), game.figure("Z").conditions());
    }

    @Test
    void harmWorksOnSeveralAndStopsAtTheBoxes() {
        Rehearsal game = alley().play();
        Action harm = Action.of("harm", "").with("targets", List.of("m", "I"));
        press(game, card(game, harm.with("boxes", 9)), 0);
        press(game, card(game, harm.with("boxes", 2)), 1);
        assertEquals(2, report(game, "m").number("health", 0));
        assertEquals(2, report(game, "I").number("health", 0));
    }

    @Test
    void positionIsToldAsFactsAndSightIsNeeded() {
        Rehearsal game = started(TextMap.of("A#b", "...", "a..").levels("200", "000", "000"), "A", "a", "b");
        assertEquals(
                List.of("2.2 m", "High ground", "From behind"),
                card(game, attack("A", "a")).facts());
        game.refuse(attack("A", "b"), "sight");
        assertEquals(
                Event.Kind.OVERRULE,
                game.accept(attack("A", "b").with("overrule", true))
                        .events()
                        .getFirst()
                        .kind());
        assertEquals(Facing.E, game.figure("A").facing());
    }

    @Test
    void nobodyInAnOpenQuestionCanBeRemovedBeforeItIsAnswered() {
        for (String gone : List.of("m", "I")) {
            Rehearsal game = started(alley(), "m", "I", "Y");
            press(game, card(game, attack("m", "I")), 0);
            game.refuse(new RemoveFigures(List.of(gone)), Referee.ANSWER_FIRST);
            press(game, question(game), 0);
            press(game, question(game), 0);
            game.accept(new RemoveFigures(List.of(gone)));
            assertEquals(Optional.empty(), RULES.question(game.now()));
            assertTrue(game.order().isTurnOf(gone.equals("m") ? "I" : "m"));
        }
    }

    private static Encounter known(Rehearsal game) {
        Encounter truth = game.now();
        return RULES.asPlayersKnow(truth.withFigures(
                truth.figures().stream().filter(figure -> !figure.hidden()).toList()));
    }

    @Test
    void aHiddenFighterLeavesNoTraceButTheWaitOnItsTurn() {
        TextMap map = alley().figure("m", figure -> figure.withHidden(true));
        Rehearsal with = started(map, "m", "I", "Y");
        Encounter without = known(started(map, "I", "Y"));
        assertEquals(without.withFight(without.fight().with("turn", "")), known(with));
        press(with, card(with, attack("m", "I").with("stayHidden", true)), 0);
        with.refuse(Action.of("end-turn", "I"), Referee.ANSWER_FIRST);

        Rehearsal ambush = map.play();
        ambush.accept(Action.of("start", "").with("surprise", "m"));
        assertEquals(known(map.play()), known(ambush));
    }

    @Test
    void aStrangersSheetShowsOnlyItsCount() {
        TextMap other = alley().sheet("m", "physical", 6)
                .sheet("m", "mental", 1)
                .sheet("m", "health", 12)
                .sheet("m", "meters", 9)
                .sheet("m", "merits", List.of());
        assertEquals(known(duel()), known(started(other, "m", "I")));
    }

    @Test
    void v12GettingAwayVoidsAnAttackThatIsOpen() {
        Rehearsal game = started(alley(), "m", "I", "Y");
        press(game, card(game, attack("m", "I")), 0);
        game.accept(Action.of("get-away", "Y"));
        assertTrue(RULES.question(game.now()).isPresent());
        game.accept(question(game).asides().getLast().action());
        assertEquals(Optional.empty(), RULES.question(game.now()));
        assertEquals(List.of("m"), game.order().ids());
        assertEquals(1, left(game, "m"));
    }

    @Test
    void v13PoolsCarryOnAndRestRefillsThem() {
        Rehearsal game = started(alley().sheet("I", "pools", Values.of("Blood", 10)), "m", "I");
        game.accept(Action.of("spend", "I").with("name", "Blood").with("amount", 4));
        Figure carried = RULES.forNextEncounter(game.now(), game.figure("I"));
        assertEquals(6, RULES.pools(carried).getFirst().left());
        assertEquals(Values.NONE, RULES.rested(game.now(), carried).state());
    }

    @Test
    void v13AStrangersPoolsAndDisciplinesAreSecret() {
        Rehearsal game = started(
                alley().sheet("m", "pools", Values.of("Blood", 10)).sheet("m", "disciplines", "Veil"), "m", "I");
        Event spent = game.accept(Action.of("spend", "m").with("name", "Blood"))
                .events()
                .getFirst();
        assertEquals(Event.Audience.GM, spent.audience());
        assertEquals(known(duel()), known(game));
    }

    @Test
    void v13AStopEndsWithItsConditionAndThePlayersKnowOfIt() {
        Rehearsal game = started(alley(), "Z", "m", "I");
        game.accept(Action.of("condition", "m").with("kind", "Held").with("stops", true));
        assertEquals(
                Order.Status.FALLEN, RULES.order(known(game)).places().get(1).status());
        game.accept(new ClearCondition("m", "Held"));
        game.accept(new PinCondition("m", new Condition("Held", 0, 0)));
        assertEquals(2, left(game, "m"));
        game.accept(new PinCondition("m", new Condition("staked", 0, 0)));
        game.refuse(Action.of("merit", "m").with("name", "Riposte"), "neither act nor defend");
        game.accept(END);
        assertTrue(game.order().isTurnOf("I"));
    }
}
