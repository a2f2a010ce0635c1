package highground.seats;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.board.Layout;
import highground.board.Wall;
import highground.combat.Encounter;
import highground.combat.Referee;
import highground.combat.commands.Act;
import highground.combat.commands.Move;
import highground.combat.commands.PlaceFigures;
import highground.combat.commands.RemoveFigures;
import highground.combat.commands.SetHouseRules;
import highground.combat.secrets.SetFogMode;
import highground.combat.seen.Fog;
import highground.dice.Dice;
import highground.forms.Action;
import highground.forms.Offer;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.geometry.Segment;
import highground.scenario.Scenario;
import highground.table.Fights;
import highground.view.panels.CardView;
import highground.view.panels.DieView;
import highground.view.panels.OffersView;
import highground.view.panels.PanelView;
import highground.view.panels.WaitView;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

class QuestionsTest extends TableRig {
    private void shoveTheArcher(Sitter by) {
        by.does(new Intent.TapToken("archer"));
        by.seat.gmStepsIn();
        by.chooses("with", "shove");
        by.chooses("modifier", 10);
        assertEquals("", by.does(new Intent.TapDie(10)));
    }

    @Test
    void noStepDiscardsTheDamageOfAFall() {
        openLedge(play -> play.set(play.encounter()
                .withLayout(Layout.of(play.encounter()
                        .board()
                        .withWalls(List.of(new Wall(Segment.of(1, 1, 2, 1), Wall.Kind.DOOR)))))));
        shoveTheArcher(players);
        Optional<Question> question = Question.in(table.truth());
        assertEquals(Seat.gm(), question.orElseThrow().addressee());
        assertEquals(Referee.ANSWER_FIRST, players.movesOn());
        assertEquals(Referee.ANSWER_FIRST, gm.movesOn());
        assertEquals(Referee.ANSWER_FIRST, gm.does(new Intent.Take(Action.of(Action.END_FIGHT, ""))));
        assertFalse(
                gm.seat.send(new Move("ana", table.truth().figure("ana").at().plus(0, -1))));
        assertEquals("", gm.tapsDoor(Segment.of(1, 1, 2, 1)));
        assertTrue(gm.seat.send(new Act(Action.of(Action.HARM, "").with(Action.TARGETS, List.of("bodo")))));
        assertEquals(question, Question.in(table.truth()));
        assertEquals("Archer fell 2 m", players.panel().orElseThrow().head().title());
        gm.answers("Deal the damage");
        assertEquals("", players.movesOn());
        assertEquals(Optional.of("ilvar"), turn());
    }

    @Test
    void takingTheFallenOffTheMapLeavesNoQuestionThatCannotBeAnswered() {
        openLedge();
        shoveTheArcher(gm);
        assertEquals(Referee.ANSWER_FIRST, gm.does(new Intent.Remove(List.of("archer"))));
    }

    @Test
    void aFallOutOfSightStillWaitsForTheGm() {
        openLedge(new RemoveFigures(List.of("bodo", "ilvar")), new SetFogMode(Fog.Mode.SIGHT));
        shoveTheArcher(players);
        assertTrue(players.tokens().stream().noneMatch(token -> token.id().equals("archer")));
        assertFalse(players.panel(WaitView.class).gmMayStepIn());
        players.movesOn();
        assertEquals(Optional.of("ana"), turn());
        assertEquals("", gm.answers("No damage"));
        assertEquals(Optional.empty(), players.panel());
    }

    @Test
    void aScenarioStillStepsPastAFall() {
        openLedge();
        List<String> lines = new ArrayList<>();
        Encounter end = new Scenario(
                        table.truth(),
                        List.of(
                                Values.of("do", "attack")
                                        .with("who", "ana")
                                        .with("target", "archer")
                                        .with("with", "shove")
                                        .with("modifier", 10)
                                        .with("dice", List.of(10, 1)),
                                Values.of("do", "end-turn")),
                        Optional.empty())
                .play(lines::add)
                .encounter();
        assertTrue(lines.getFirst().contains("Archer falls 2 m"));
        assertEquals(Optional.of("ilvar"), end.rules().order(end).turn());
        assertEquals(Optional.empty(), Question.in(end));
    }

    @Test
    void aDefenseQuestionOutlastsAHouseRuleAndTheGmsHand() {
        openCanalStreet(ODILE, "stalker");
        gm.does(new Intent.TapToken("stalker"));
        gm.answers("Attack");
        PanelView.Head question = gm.card().head();
        assertTrue(gm.seat.send(new SetHouseRules(Values.of("diagonal", "1"))));
        assertEquals(Referee.ANSWER_FIRST, gm.does(new Intent.Remove(List.of("stalker"))));
        assertEquals(Referee.ANSWER_FIRST, gm.does(new Intent.Take(Action.of("final-death", ODILE))));
        gm.does(new Intent.PutAway());
        assertEquals(question, gm.card().head());
    }

    @Test
    void aPlanChangesTheAttackCard() {
        open(Fights.cinematic(), new PlaceFigures("goon2", new Cell(3, 4)));
        players.does(new Intent.TapToken("goon2"));
        CardView before = players.card();
        players.does(new Intent.Take(
                players.dock().actions().orElseThrow().tap().orElseThrow().with("actions", 2)));
        players.does(new Intent.TapToken("goon2"));
        assertEquals(-2, players.card().rolls().getFirst().tally().total());
        assertNotEquals(before.chance(), players.card().chance());
    }

    @Test
    void morePricesARollAsItsCardDoes() {
        open(
                Fights.cinematic(),
                new Act(Action.of("knock-down", "ana")),
                new Act(Action.of("plan", "ana").with("actions", 2)));
        players.does(new Intent.ListActions());
        List<Offer> offers = players.panel(OffersView.class).offers();
        for (String label : List.of("Use a Skill", "Recall knowledge", "Size up the scene")) {
            assertEquals("1 action · at −6", Sitter.offer(offers, label).price());
            players.takes(offers, label);
            assertEquals(-6, players.card().rolls().getFirst().tally().total());
        }
    }

    @Test
    void aRealDefenseDieIsAskedForOnlyOnceTheAttackNeedsOne() {
        Set<Boolean> asked = new HashSet<>();
        for (int seed = 0; seed < 12; seed++) {
            open(
                    Fights.cinematic().withDice(new Dice(seed)),
                    new PlaceFigures("goon2", new Cell(3, 4)),
                    new Act(Action.of(Action.TURN, "goon2")));
            boolean succeeds = table.truth().dice().face(10) + 2 >= 9;
            gm.does(new Intent.TapToken("ana"));
            assertEquals(Optional.empty(), gm.card().pad());
            gm.answers("Roll, with a real die for Ana’s defense");
            assertEquals(
                    succeeds, players.panel().filter(DieView.class::isInstance).isPresent());
            asked.add(succeeds);
        }
        assertEquals(Set.of(true, false), asked);
    }
}
