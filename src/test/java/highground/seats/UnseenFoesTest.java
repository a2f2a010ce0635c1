package highground.seats;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.board.Mark;
import highground.combat.Encounter;
import highground.combat.commands.Act;
import highground.combat.commands.AddFigures;
import highground.combat.commands.HideFigures;
import highground.combat.figure.Figure;
import highground.combat.figure.Profile;
import highground.combat.figure.Side;
import highground.combat.game.Order;
import highground.combat.game.Ruleset;
import highground.combat.seen.Fog;
import highground.combat.seen.PartySight;
import highground.forms.Action;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.geometry.Point;
import highground.rules.cinematic.Cinematic;
import highground.rules.open.OpenTable;
import highground.table.Fights;
import highground.table.Twins;
import highground.view.LiveView;
import highground.view.LogLine;
import highground.view.Viewer;
import highground.view.map.Token;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** B21: against foes whom they cannot see, the players are told nothing false and keep their own choices. */
class UnseenFoesTest extends TableRig {
    @Test
    void thePlayersRoundIsTheGmsAndWhoeverIsToldToActCan() {
        int unseenTurns = 0;
        for (int seed = 0; seed < 24; seed++) {
            Ruleset game = Twins.GAMES.get(seed % Twins.GAMES.size());
            open(Twins.of(game, Fog.Mode.SIGHT, seed, -seed), new Act(Action.of(Action.START, "")));
            for (int step = 0; step < 14; step++) {
                Order truth = game.order(table.truth());
                Order told = game.order(table.seenBy(Viewer.PLAYERS));
                String story = game.id() + ", seed " + seed + ", step " + step;
                assertEquals(truth.title(), tv.seat.screen().strip().title(), story);
                assertEquals(
                        truth.turn()
                                .filter(id -> new PartySight(table.truth())
                                        .sees(table.truth().figure(id))),
                        told.turn(),
                        story);
                if (told.turn().isEmpty()) {
                    unseenTurns++;
                    assertEquals("Wait", tv.seat.screen().strip().caption(), story);
                    assertTrue(tv.tokens().stream().noneMatch(Token::acting), story);
                    assertEquals(
                            game instanceof OpenTable,
                            !players.seat.controls().movable().isEmpty(),
                            story);
                }
                assertEquals("", (players.dock().next().isPresent() ? players : gm).movesOn(), story);
            }
        }
        assertTrue(unseenTurns > 20, "unseen turns: " + unseenTurns);
    }

    private void ambushOdile() {
        open(Sitter.ready("canal-street"), new HideFigures(List.of("stalker"), true));
        gm.does(new Intent.Take(Action.of(Action.START, "")));
        gm.chooses("attackers", List.of("stalker"));
        gm.chooses("defenders", List.of(ODILE));
        assertEquals(LiveView.NONE, tv.seat.live(), "no poster of the victim");
        assertEquals("", gm.answers("Start with surprise"));
    }

    @Test
    void theVictimOfAnAmbushMovesFreelyUntilItIsSprung() {
        ambushOdile();
        assertEquals("No fight", tv.seat.screen().strip().title());
        Cell next = table.truth().figure(ODILE).at().plus(1, 0);
        assertEquals("", players.drags(ODILE, next));
        assertEquals(next, table.truth().figure(ODILE).at());
    }

    @Test
    void theFightGoesOnForThePlayersWhenTheirLastHeroLeavesIt() {
        ambushOdile();
        gm.movesOn();
        while (!turn().equals(Optional.of(ODILE))) {
            gm.movesOn();
        }
        assertTrue(gm.seat.send(new Act(Action.of("leave", ODILE))));
        assertEquals(gm.seat.screen().strip().title(), players.dock().name());
    }

    @Test
    void aHeroIsAskedToDefendAgainstSomethingUnseen() {
        Encounter street = Sitter.ready("canal-street");
        Figure stalker = street.figure("stalker");
        open(
                street.with(stalker.withHidden(true).withSheet(stalker.sheet().with("mental", 20))),
                new Act(Action.of(Action.START, "").with("who", List.of("stalker", ODILE))));
        assertTrue(gm.seat.send(new Act(Action.attack("stalker", ODILE)
                .with("ask", true)
                .with("stayHidden", true)
                .with("overrule", true))));
        assertEquals(
                "Something unseen attacks. Does Odile Varenne defend actively?",
                players.card().head().title());
        assertFalse(players.panel().toString().contains("talker"));
        assertEquals("", players.answers("Defend"));
        assertTrue(log().contains("Odile Varenne defends actively"));
    }

    @Test
    void aGroupIsNumberedAsThePlayersMeetIt() {
        open(Encounter.on("Yard", new Cinematic(), Fights.yard())
                .withFigures(List.of(Fights.figure("Ana", Side.PARTY, 2, 4, Facing.E, Values.NONE))));
        gm.seat.send(new AddFigures(Profile.of("Goon", Side.FOES, Values.NONE), 7, new Cell(18, 6), false));
        List<String> goons =
                IntStream.rangeClosed(1, 7).mapToObj(number -> "goon-" + number).toList();
        gm.does(new Intent.Hide(goons, true));
        gm.does(new Intent.Hide(List.of("goon-7"), false));
        gm.does(new Intent.Hide(List.of("goon-4"), false));
        assertEquals(
                List.of("Goon 1 appears", "Goon 2 appears"),
                tv.seat.log().stream().map(LogLine::text).toList());
        assertEquals(
                List.of("Goon 7", "Goon 4", "Goon 3", "Goon 2", "Goon 5", "Goon 6", "Goon 1"),
                goons.stream().map(id -> table.truth().figure(id).name()).toList());
        assertTrue(gm.seat.log().stream().anyMatch(line -> line.detail().contains("Goon 7 is now Goon 1")));
    }

    @Test
    void theGmsRulerAndTemplatesPointAtNobodyUnseen() {
        open(Fights.cinematic(), new HideFigures(List.of("goon2"), true));
        Point ana = table.truth().figure("ana").at().center();
        Point seen = table.truth().figure("goon1").at().center();
        Point hidden = table.truth().figure("goon2").at().center();
        for (List<Point> ends : List.of(List.of(hidden, ana), List.of(ana, hidden), List.of(ana, seen))) {
            gm.does(new Intent.Draw(Mark.Shape.RULER, ends, false));
            assertTrue(gm.seat.live().mark().isPresent());
            assertEquals(ends.contains(seen), tv.seat.live().mark().isPresent());
        }
        gm.does(new Intent.Draw(Mark.Shape.CONE, List.of(hidden, ana), true));
        gm.does(new Intent.Draw(Mark.Shape.CONE, List.of(seen, ana), true));
        assertEquals(2, gm.seat.screen().map().marks().size());
        assertEquals(1, tv.seat.screen().map().marks().size());
    }
}
