package highground.table.known;

import highground.board.Floors;
import highground.board.Landmark;
import highground.board.Light;
import highground.combat.Arena;
import highground.combat.AwaitedDie;
import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.combat.seen.Fog;
import highground.combat.seen.PartySight;
import highground.combat.seen.Visibility;
import highground.dice.DieRequest;
import highground.forms.Action;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Segment;
import highground.sight.LightMap;
import highground.table.views.FogViews;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** What the players know. Everything that they are shown comes from here. */
public final class PlayerKnowledge {
    private PlayerKnowledge() {}

    /** Gives what {@link PlayerKnowledge#encounter} gives, but reuses whatever has not changed since it was last asked. */
    public static final class Memory {
        private final KnownFloors floors = new KnownFloors();
        private final LastSeen lastSeen = new LastSeen();

        public Encounter encounter(Encounter truth) {
            List<Figure> figures = figuresSeen(truth);
            return on(floors.arena(lastSeen.of(truth), figures), figures, truth);
        }
    }

    /** An encounter without secrets, built by adding what is known to nothing. */
    public static Encounter encounter(Encounter truth) {
        return new Memory().encounter(truth);
    }

    private static Encounter on(Arena arena, List<Figure> figures, Encounter truth) {
        Fog fog = truth.fog();
        Floors floors = arena.floors();
        IntPredicate isKnown = floor -> floors.has(floor) && floors.get(floor).isExplored();
        Encounter visible = Encounter.on(truth.name(), truth.rules(), arena.layout())
                .withArena(arena)
                .withFigures(figures)
                .withFight(truth.fight())
                .withAwaited(truth.awaited().flatMap(die -> withoutSecrets(die, truth, figures)))
                .withMarks(truth.marks().stream()
                        .filter(mark -> !mark.secret() && isKnown.test(mark.floor()))
                        .toList())
                .withLandmarks(landmarksFound(truth).stream()
                        .filter(landmark -> isKnown.test(landmark.at().floor()))
                        .toList())
                .withFog(
                        fog.mode() == Fog.Mode.NONE
                                ? Fog.NONE
                                : new Fog(
                                        fog.mode(),
                                        IntStream.range(0, floors.count())
                                                .mapToObj(floor -> isKnown.test(floor)
                                                        ? new Fog.Part(
                                                                explored(truth, floor),
                                                                floors.get(floor)
                                                                        .layout()
                                                                        .doors())
                                                        : Fog.Part.NONE)
                                                .toList()));
        return truth.rules()
                .asPlayersKnow(
                        floors.isAllBright()
                                ? visible
                                : visible.withFog(visible.fog().withLight(lightSeen(truth, floors, figures))));
    }

    /** Only where they see it fall, so that a lamp or a door out of sight tells them nothing. */
    private static List<LightMap> lightSeen(Encounter truth, Floors known, List<Figure> figures) {
        PartySight sight = new PartySight(truth);
        Visibility visibility = new Visibility(truth);
        return IntStream.range(0, known.count())
                .mapToObj(floor -> known.get(floor).light() == Light.BRIGHT
                        ? LightMap.NONE
                        : visibility.othersShine(floor, sight.cells(floor), figures))
                .toList();
    }

    private static List<Figure> figuresSeen(Encounter truth) {
        return truth.figures().stream().filter(new PartySight(truth)::sees).toList();
    }

    private static List<Landmark> landmarksFound(Encounter truth) {
        return truth.landmarks().stream()
                .filter(landmark -> !landmark.hidden() && truth.fog().shows(landmark.at()))
                .map(landmark -> new Landmark(landmark.name(), landmark.at(), false, ""))
                .toList();
    }

    /** Someone in sight may be asked for a die. Of a stranger's action they are told only who attacks whom, if both are in sight. */
    private static Optional<AwaitedDie> withoutSecrets(AwaitedDie die, Encounter truth, List<Figure> seen) {
        Encounter visible = truth.withFigures(seen);
        DieRequest request = die.request();
        if (visible.find(request.who()).isEmpty()) {
            return Optional.empty();
        }
        Action action = die.action();
        String target = action.values().text(Action.TARGET, action.who());
        boolean theirs = visible.find(action.who()).filter(Figure::inParty).isPresent()
                && visible.find(target).isPresent();
        boolean attack = action.id().equals(Action.ATTACK)
                && visible.find(action.who()).isPresent()
                && visible.find(target).isPresent();
        Action shown = theirs ? action : attack ? Action.attack(action.who(), target) : Action.of("", "");
        // What a stranger needs would tell its sheet.
        String needs = visible.figure(request.who()).inParty() ? request.needs() : "";
        return Optional.of(new AwaitedDie(
                shown,
                theirs ? die.faces() : List.of(),
                new DieRequest(request.who(), request.prompt(), needs, request.least(), request.most()),
                List.of(),
                List.of()));
    }

    /** A map that was made smaller may have explored cells beyond its edge. */
    static CellSet explored(Encounter encounter, int floor) {
        CellSet explored = encounter.fog().part(floor).explored();
        Block map = encounter.board().block();
        return map.contains(explored.block()) ? explored : explored.within(map);
    }

    /** Whether the players learned of any ground, figure, door or landmark between two true states. */
    public static boolean revealedAnything(Encounter before, Encounter after) {
        if (!landmarksFound(before).containsAll(landmarksFound(after))
                || before.floors().count() != after.floors().count()
                || after.floors().upward().stream()
                        .anyMatch(floor -> revealedGround(before.onFloor(floor), after.onFloor(floor)))) {
            return true;
        }
        Encounter knew = before.withFigures(figuresSeen(before));
        return figuresSeen(after).stream()
                .anyMatch(figure -> knew.find(figure.id()).isEmpty());
    }

    private static boolean revealedGround(Encounter before, Encounter after) {
        // Seeing a door that this very step moved is no news.
        List<Segment> moved =
                Fog.doorsUnlike(before.layout().doors(), after.layout().doors());
        return !after.fog().explored().minus(before.fog().explored()).isEmpty()
                || !before.layout()
                        .doors()
                        .revealed()
                        .containsAll(after.layout().doors().revealed())
                || !moved.containsAll(
                        Fog.doorsUnlike(before.fog().remembered(), after.fog().remembered()));
    }

    /** Whether the players see a place now. */
    public static Predicate<Cell> inSight(Encounter known) {
        Map<Integer, CellSet> seen = new HashMap<>();
        return cell -> known.floors().has(cell.floor())
                && (known.fog().mode() == Fog.Mode.NONE
                        || seen.computeIfAbsent(cell.floor(), floor -> FogViews.inSight(known, floor))
                                .contains(cell));
    }
}
