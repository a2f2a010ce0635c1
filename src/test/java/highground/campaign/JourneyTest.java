package highground.campaign;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.app.Games;
import highground.board.Landmark;
import highground.combat.Encounter;
import highground.combat.commands.Act;
import highground.combat.commands.AddFigures;
import highground.combat.commands.PinCondition;
import highground.combat.edits.SetLandmark;
import highground.combat.figure.Condition;
import highground.combat.figure.Figure;
import highground.combat.figure.Profile;
import highground.combat.figure.Side;
import highground.combat.game.Ruleset;
import highground.forms.Action;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.Point;
import highground.rules.cinematic.Cinematic;
import highground.seats.Seat;
import highground.seats.SeatController;
import highground.seats.SeatListener;
import highground.seats.Seats;
import highground.storage.Home;
import highground.storage.UnusableFile;
import highground.storage.format.EncounterValidator;
import highground.storage.library.Library;
import highground.storage.library.ReadyFigures;
import highground.storage.library.ReadyMaps;
import highground.table.Fights;
import highground.table.Table;
import highground.view.LogLine;
import highground.view.Viewer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A party on its way from map to map, through a real home and the GM's seat. */
class JourneyTest {
    @TempDir
    Path folder;

    private Home home;
    private String id;
    private Table table;
    private OpenCampaign open;
    private final List<String> told = new ArrayList<>();
    private SeatController gm;

    @BeforeEach
    void openHome() throws Exception {
        home = Home.open(folder, Games.all());
    }

    @AfterEach
    void closeHome() {
        home.close();
    }

    private static Encounter ready(String map) throws UnusableFile {
        return new ReadyMaps(Games.all()).read(map.endsWith(".json") ? map : map + ".json");
    }

    private void sit(Library.Opened opened) {
        id = opened.id();
        table = new Table(opened.history(), opened.journal());
        gm = new Seats(table, Runnable::run).sit(Seat.gm(), new SeatListener() {
            @Override
            public void tableChanged(List<LogLine> happened) {}

            @Override
            public void liveChanged() {}

            @Override
            public void pinged(Point at) {}

            @Override
            public void tell(String sentence, Optional<Point> at) {
                told.add(sentence);
            }
        });
        open = new OpenCampaign(
                home.campaigns(),
                id,
                table,
                gm,
                ReadyFigures.heroes(table.truth().rules()).stream()
                        .map(Profile::name)
                        .collect(Collectors.toSet()));
    }

    private void travel(Encounter to) {
        home.campaigns().keep(Departure.from(open.campaign(), id, table.truth(), home.campaigns()::newId));
        sit(home.library().create(to));
        assertTrue(open.bringParty(Optional.empty()), told::toString);
    }

    private Figure named(String name) {
        return table.truth().figures().stream()
                .filter(figure -> figure.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private Hero hero(String name) {
        return open.campaign().party().stream()
                .filter(hero -> hero.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private double life(String name) {
        return table.truth().rules().status(table.truth(), named(name)).life();
    }

    private void hurt(String name, int amount) {
        assertTrue(
                gm.send(new Act(Action.of(Action.HARM, "")
                        .with(Action.TARGETS, List.of(named(name).id()))
                        .with("amount", amount))),
                told::toString);
    }

    private List<String> partyOnMap() {
        return table.truth().figures().stream()
                .filter(figure -> figure.side().equals(Side.PARTY))
                .map(Figure::name)
                .sorted()
                .toList();
    }

    @Test
    void woundsAndLastingConditionsTravelAndStockHeroesMakeWay() throws Exception {
        sit(home.library().create(ready("crypt")));
        hurt("Ana", 14);
        double hurt = life("Ana");
        gm.send(new PinCondition("ana", new Condition("Cursed", 0, -1)));
        gm.send(new PinCondition("ana", new Condition("Dazed", 2, -2)));
        Cell cleos = ready("bridge").figure("cleo").at();

        travel(ready("bridge"));

        assertEquals(List.of("Ana", "Bodo", "Ilvar"), partyOnMap());
        assertEquals(cleos, named("Ilvar").at());
        assertTrue(hurt < 1);
        assertEquals(hurt, life("Ana"));
        assertEquals(List.of(new Condition("Cursed", 0, -1)), named("Ana").conditions());
        assertTrue(open.rest());
        assertEquals(1, life("Ana"));
        table.undo(Viewer.GM);
        assertEquals(hurt, open.campaign().status(hero("Ana")).life());
    }

    @Test
    void anOlderEncounterChangesThePartyOnlyAtTheGmsWord() throws Exception {
        sit(home.library().create(ready("terrace")));
        travel(ready("crypt"));
        String crypt = id;
        travel(ready("bridge"));
        String bridge = id;
        hurt("Bodo", 9);
        Hero newer = hero("Bodo");

        sit(home.library().open(crypt));
        assertEquals(3, open.outdatedFigures().size());
        hurt("Bodo", 2);
        assertEquals(newer, hero("Bodo"));

        open.carryOnFromHere();
        assertEquals(life("Bodo"), open.campaign().status(hero("Bodo")).life());
        sit(home.library().open(bridge));
        open.carryOnFromHere();
        assertEquals(newer.state(), hero("Bodo").state());

        sit(home.library().open(crypt));
        Cell left = named("Bodo").at();
        assertTrue(open.bringParty(Optional.empty()));
        assertEquals(List.of(), open.outdatedFigures());
        assertEquals(left, named("Bodo").at());
        assertEquals(newer.state(), named("Bodo").state());
    }

    @Test
    void aHeroWhoIsRenamedAndRestedElsewhereCatchesUp() throws Exception {
        sit(home.library().create(ready("crypt")));
        travel(ready("bridge"));
        String bridge = id;
        hurt("Ana", 7);
        sit(home.library().create(ready("ridge")));
        open.edit(hero("Ana").id(), hero("Ana").profile().withName("Anneke"));
        assertTrue(open.rest());
        home.close();
        openHome();

        sit(home.library().open(bridge));

        assertEquals(List.of("Anneke", "Bodo", "Ilvar"), partyOnMap());
        assertEquals(1, life("Anneke"));
        assertEquals(List.of(), open.outdatedFigures());
    }

    @Test
    void theDeadStayBehindAndNobodyRestsInAFight() throws Exception {
        sit(home.library().create(ready("terrace")));
        assertFalse(open.rest());
        assertEquals(List.of("Nobody rests in a fight. End it first."), told);
        hurt("Bodo", 500);
        travel(ready("crypt"));
        assertEquals(List.of("Ana", "Ilvar"), partyOnMap());
        assertTrue(open.campaign().isDead(hero("Bodo")));
    }

    @Test
    void aMapWithoutHeroesAsksAndAnEntryAnswers() throws Exception {
        sit(home.library().create(ready("crypt")));
        home.campaigns().keep(Departure.from(open.campaign(), id, table.truth(), home.campaigns()::newId));
        sit(home.library().create(Encounter.on("Yard", new Cinematic(), Fights.yard())));
        assertFalse(open.hasEntry());
        gm.send(new SetLandmark(new Landmark("Gate", new Cell(20, 2), false, "", true)));
        gm.send(new SetLandmark(new Landmark("Corner", new Cell(1, 10), false, "", true)));

        assertTrue(open.bringParty(Optional.empty()));

        // The corner is walled in, and nobody is put on the other side.
        assertTrue(table.truth().figures().stream().allMatch(figure -> new Block(0, 8, 4, 4).contains(figure.at())));
        assertEquals(
                3, table.truth().figures().stream().map(Figure::at).distinct().count());
    }

    @Test
    void houseRulesAndTheirWeaponsGoAlongAndUndoReachesTheCampaign() throws Exception {
        sit(home.library().create(ready("crypt")));
        Values house = Values.of("diagonal", "1").with("maneuvers", List.of(Values.of("name", "Glaive")));
        assertTrue(open.setHouse(house));
        table.undo(Viewer.GM);
        assertEquals(Values.NONE, open.campaign().house());
        table.redo(Viewer.GM);
        Profile guard = Profile.of("Warden", Side.FOES, Values.of("weapons", List.of("glaive")));
        open.keep(guard);
        assertThrows(Refusal.class, () -> open.setHouse(Values.NONE));

        sit(home.library().create(ready("ridge")));
        assertTrue(open.armed().send(new AddFigures(guard, 2, new Cell(10, 10), false)), told::toString);
        travel(ready("bridge"));
        assertEquals(house, table.truth().house());
    }

    @Test
    void onEveryReadyMapAnOwnPartyCanArriveFightLeaveAndReturn() throws Exception {
        for (String map : new ReadyMaps(Games.all()).names()) {
            sit(home.library().create(ready(map)));
            String first = id;
            Ruleset rules = table.truth().rules();
            List<String> names = List.of("Una", "Vic", "Wes", "Xan", "Yve");
            open.change(campaign -> campaign.withParty(List.of()));
            names.forEach(
                    name -> open.recruit(ReadyFigures.heroes(rules).getFirst().withName(name)));
            assertTrue(open.bringParty(Optional.empty()), map);
            assertEquals(names, partyOnMap(), map);
            if (!rules.order(table.truth()).fighting()) {
                assertTrue(
                        gm.send(new Act(Action.of(Action.START, "")
                                .with(
                                        "who",
                                        table.truth().figures().stream()
                                                .map(Figure::id)
                                                .toList()))),
                        told::toString);
            }
            travel(ready(map));
            sit(home.library().open(first));
            assertTrue(open.bringParty(Optional.empty()), map);
            EncounterValidator.checked(table.truth());
            for (int turn = 0; turn < 20 && rules.order(table.truth()).turn().isPresent(); turn++) {
                assertTrue(
                        gm.send(new Act(Action.of(
                                Action.END_TURN,
                                rules.order(table.truth()).turn().orElseThrow()))),
                        map + told);
            }
            assertEquals(names, partyOnMap(), map);
        }
    }
}
