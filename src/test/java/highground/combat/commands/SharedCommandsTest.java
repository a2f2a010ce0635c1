package highground.combat.commands;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.Rehearsal;
import highground.TextMap;
import highground.board.Doors;
import highground.board.Wall;
import highground.combat.Event;
import highground.combat.figure.Condition;
import highground.combat.figure.Figure;
import highground.combat.figure.Profile;
import highground.combat.figure.Side;
import highground.forms.Values;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.Segment;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SharedCommandsTest {
    private static final Segment DOOR = Segment.of(1, 0, 1, 1);
    private static final Profile GOON = Profile.of("Goon", Side.FOES, Values.NONE);

    @Test
    void placeShiftsAGroupAnywhereOnTheMapThatIsFree() {
        Rehearsal game = TextMap.of("AB#a").play();
        game.accept(new PlaceFigures(List.of("A", "B"), new Cell(1, 0)));
        assertEquals(new Cell(2, 0), game.figure("B").at());
        game.refuse(new PlaceFigures("A", new Cell(3, 0)), "a is already there");
        game.refuse(new PlaceFigures(List.of("B", "A"), new Cell(0, 0)), "off the map");
        game.accept(new Move("B", new Cell(0, 0)));
    }

    @Test
    void aDoorOpensTheWayUnlessItIsLocked() {
        Rehearsal game = TextMap.of("A.").wall(Wall.Kind.DOOR, 1, 0, 1, 1).play();
        game.refuse(new Move("A", new Cell(1, 0)), "No way");
        game.accept(new TryDoor(DOOR, true));
        game.accept(new Move("A", new Cell(1, 0)));
        game.accept(new SetDoor(DOOR, Doors.State.LOCKED));
        assertEquals(
                "The door is locked",
                game.accept(new TryDoor(DOOR, true)).events().getFirst().text());
        game.refuse(new Move("A", new Cell(0, 0)), "No way");
        game.refuse(new SetDoor(Segment.of(0, 0, 0, 1), Doors.State.OPEN), "no door");
    }

    @Test
    void openingASecretDoorRevealsIt() {
        Rehearsal game = TextMap.of("A.").wall(Wall.Kind.SECRET, 1, 0, 1, 1).play();
        game.accept(new SetDoor(DOOR, Doors.State.OPEN));
        assertEquals(Set.of(DOOR), game.now().layout().doors().revealed());
    }

    @Test
    void copiesAreNumberedOnAndFillTheRoomTheyAreDroppedIn() {
        Rehearsal game = TextMap.of(".#..", ".#..", ".#..").play();
        game.accept(new AddFigures(GOON, 2, new Cell(0, 0), false));
        game.accept(new AddFigures(GOON, 1, new Cell(0, 0), false));
        assertEquals(
                List.of("Goon 1", "Goon 2", "Goon 3"),
                game.now().figures().stream().map(Figure::name).toList());
        assertEquals(
                new Block(0, 0, 1, 3).cells(),
                game.now().figures().stream().map(Figure::at).toList());
        game.refuse(new AddFigures(GOON, 7, new Cell(0, 0), false), "no room");
        game.refuse(new AddFigures(GOON.withName(" "), 1, new Cell(2, 0), false), "needs a name");
    }

    @Test
    void anEditMustLeaveASoundSheetAndRoomToStand() {
        Rehearsal game = TextMap.of("Aa", "..").play();
        game.refuse(new EditFigure("A", GOON.withSheet(Values.of("physical", -1))), "Physical must be");
        game.refuse(
                new EditFigure("A", GOON.withSheet(Values.of("merits", Values.of("Blur", "often")))), "whole number");
        Profile giant = new Profile("Giant", Side.PARTY, 2, "", Values.NONE);
        game.refuse(new EditFigure("A", giant), "already there");
        game.accept(new CommandBatch(new RemoveFigures(List.of("a")), new EditFigure("A", giant)));
        assertEquals(
                List.of(giant),
                game.now().figures().stream().map(Figure::profile).toList());
    }

    @Test
    void aConditionReplacesItsNamesakeAndCanBeCleared() {
        Rehearsal game = TextMap.of("A").play();
        game.accept(new PinCondition("A", new Condition("Blind", 2, -4)));
        game.accept(new PinCondition("A", new Condition("Blind", 0, -2)));
        assertEquals(List.of(new Condition("Blind", 0, -2)), game.figure("A").conditions());
        game.accept(new ClearCondition("A", "Blind"));
        game.refuse(new ClearCondition("A", "Blind"), "has no condition");
    }

    @Test
    void hidingIsTheGmsSecretAndRevealingIsNot() {
        Rehearsal game = TextMap.of("Aa").play();
        assertEquals(
                Event.Audience.GM,
                game.accept(new HideFigures(List.of("a"), true))
                        .events()
                        .getFirst()
                        .audience());
        assertTrue(game.figure("a").hidden());
        assertEquals(
                Event.Audience.EVERYONE,
                game.accept(new HideFigures(List.of("a"), false))
                        .events()
                        .getFirst()
                        .audience());
    }

    @Test
    void houseRulesTakeEffectAtOnceAndAreChecked() {
        Rehearsal game = TextMap.of("A~B.").play();
        game.accept(new SetHouseRules(Values.of("rough", 3).with("passAllies", false)));
        assertEquals(3, game.meters("A", 1, 0));
        game.refuse(new Move("A", new Cell(3, 0)), "No way");
        game.refuse(new SetHouseRules(Values.of("rough", 0)), "must be from 1 to 4");
    }

    @Test
    void aVentureStopsOnTheLastFreeCellBeforeWhatWasUnknown() {
        Rehearsal game = TextMap.of("A.Ba.").play();
        List<Event> events =
                game.accept(new FollowRoute("A", new Block(0, 0, 5, 1).cells())).events();
        assertEquals(new Cell(1, 0), game.figure("A").at());
        assertTrue(events.getLast().text().contains("stops short"));
    }

    @Test
    void movesOffTheMapAndDiceThatNobodyWantsAreRefused() {
        Rehearsal game = TextMap.of("A.").play();
        game.refuse(new Move("A", new Cell(Integer.MAX_VALUE, 0)), "off the map");
        game.refuse(new Move("A", List.of(new Cell(0, -1)), new Cell(1, 0)), "off the map");
        game.refuse(new Move("nobody", new Cell(1, 0)), "no figure");
        game.refuse(new GiveDie(OptionalInt.of(3)), "No die");
    }
}
