package highground.storage;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.board.Doors;
import highground.board.Floor;
import highground.board.Floors;
import highground.board.Landmark;
import highground.board.Layout;
import highground.board.Wall;
import highground.combat.Arena;
import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.Outcome;
import highground.combat.Referee;
import highground.combat.figure.Figure;
import highground.combat.figure.Side;
import highground.combat.game.Order;
import highground.combat.game.Rulesets;
import highground.combat.seen.Fog;
import highground.combat.space.Position;
import highground.geometry.Cell;
import highground.geometry.Meters;
import highground.movement.Reach;
import highground.movement.Walker;
import highground.rules.cinematic.Cinematic;
import highground.rules.countdown.Countdown;
import highground.storage.library.ReadyMaps;
import highground.table.drag.Drag;
import highground.table.known.PlayerKnowledge;
import highground.view.Viewer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ShippedMapsTest {
    private static final Rulesets GAMES = new Rulesets(List.of(new Cinematic(), new Countdown()));
    private static final ReadyMaps MAPS = new ReadyMaps(GAMES);

    static List<String> names() {
        return MAPS.names();
    }

    @Test
    void theIndexListsEveryMapOnce() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("maps"))) {
            assertEquals(
                    files.map(file -> file.getFileName().toString())
                            .filter(name -> name.endsWith(".json"))
                            .sorted()
                            .toList(),
                    names().stream().sorted().toList());
        }
    }

    @ParameterizedTest
    @MethodSource("names")
    void aMapWithASecretHasFog(String name) throws UnusableFile {
        Encounter map = MAPS.read(name);
        boolean secret = map.figures().stream().anyMatch(Figure::hidden)
                || map.landmarks().stream().anyMatch(landmark -> landmark.hidden() && !landmark.entry())
                || map.floors().all().stream()
                        .flatMap(floor -> floor.board().walls().stream())
                        .anyMatch(wall -> wall.kind() == Wall.Kind.SECRET);
        assertEquals(secret ? Fog.Mode.SIGHT : Fog.Mode.NONE, map.fog().mode());
    }

    @ParameterizedTest
    @MethodSource("names")
    void everyoneHasRoomToStandAndAWayToEveryoneElse(String name) throws UnusableFile {
        Encounter map = MAPS.read(name);
        Floors floors = map.floors();
        for (int number = 0; number < floors.count(); number++) {
            Floor floor = floors.get(number);
            Doors open = Doors.CLOSED;
            for (Wall wall : floor.board().walls()) {
                open = wall.kind() == Wall.Kind.DOOR ? open.with(wall.line(), Doors.State.OPEN) : open;
            }
            floors = floors.with(number, floor.withLayout(new Layout(floor.board(), open)));
        }
        Arena arena = new Arena(floors, map.house());
        for (Figure figure : map.figures()) {
            assertTrue(arena.steps(figure.size()).fits(figure.at()), figure.name());
            Reach reach =
                    Reach.from(new Walker(arena.steps(figure.size()), true, List.of()), figure.at(), Meters.of(500));
            for (Figure other : map.figures()) {
                assertTrue(other.equals(figure) || !other.meets(figure), figure.name());
                if (figure.size() == 1) {
                    assertTrue(reach.cost(other.at()).isPresent(), figure.name() + " to " + other.name());
                }
            }
            assertTrue(
                    map.figures().stream()
                            .anyMatch(other -> other.side().equals(Side.PARTY)
                                    && reach.cost(other.at()).isPresent()),
                    figure.name() + " to the party");
        }
        assertTrue(map.figures().stream().anyMatch(figure -> figure.side().equals(Side.FOES)));
        assertFalse(map.landmarks().isEmpty());
    }

    @Test
    void onTheFirstMapTheFirstDragCanWinHighGroundAndABack() throws UnusableFile {
        Encounter terrace = MAPS.read(names().getFirst());
        Order order = terrace.rules().order(terrace);
        assertEquals(1, order.round());
        assertEquals(Optional.of("ana"), order.turn());
        Command drop = new Drag(terrace, "ana", Viewer.GM)
                .drop(new Cell(17, 7))
                .command()
                .orElseThrow();
        Encounter moved = ((Outcome.Accepted) Referee.resolve(terrace, drop)).next();
        Position position = new Position(moved.arena(), moved.figure("ana"), moved.figure("goon-1"));
        assertTrue(position.highGround() && position.behind());
        assertEquals(Optional.empty(), position.outOfReach(1));
    }

    @Test
    void theCryptKeepsItsSecretsFromThePlayers() throws UnusableFile {
        Encounter crypt = MAPS.read("crypt.json");
        Encounter known = PlayerKnowledge.encounter(crypt);
        assertTrue(crypt.board().walls().stream().anyMatch(wall -> wall.kind() == Wall.Kind.SECRET));
        assertTrue(crypt.landmarks().stream().anyMatch(Landmark::hidden));
        assertTrue(known.figures().stream().allMatch(figure -> figure.side().equals(Side.PARTY)));
    }

    @Test
    void onCanalStreetTheFoesStartUnseenBehindTheirVictims() throws UnusableFile {
        Encounter night = MAPS.read("canal-street.json");
        for (String ambusher : List.of("stalker", "ghoul")) {
            for (String victim : List.of("odile-varenne", "tobias-crake")) {
                assertTrue(
                        new Position(night.arena(), night.figure(ambusher), night.figure(victim)).behind(),
                        ambusher + " on " + victim);
            }
        }
    }
}
