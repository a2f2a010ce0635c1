package highground.table;

import highground.board.Landmark;
import highground.combat.Arena;
import highground.combat.AwaitedDie;
import highground.combat.Encounter;
import highground.combat.Figure;
import highground.combat.Fog;
import highground.combat.PartySight;
import highground.combat.Side;
import highground.forms.Action;
import highground.geometry.Block;
import highground.geometry.CellSet;
import highground.geometry.Segment;
import highground.sight.Vision;
import highground.view.FogView;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the players know. Everything that they are shown comes from here. */
public final class Known {
    private Known() {}

    /** Gives what {@link Known#encounter} gives, but reuses whatever has not changed since it was last asked. */
    public static final class Memory {
        private @Nullable KnownMap map;

        public Encounter encounter(Encounter truth) {
            if (map == null || !map.fits(truth)) {
                map = new KnownMap(truth);
            }
            return on(map.arena(truth), truth);
        }
    }

    /** An encounter without secrets, built by adding what is known to nothing. */
    public static Encounter encounter(Encounter truth) {
        return new Memory().encounter(truth);
    }

    private static Encounter on(Arena arena, Encounter truth) {
        Fog fog = truth.fog();
        List<Figure> figures = figuresSeen(truth);
        Encounter visible = Encounter.on(truth.name(), truth.rules(), arena.layout())
                .withArena(arena)
                .withFigures(figures)
                .withFight(truth.fight())
                .withAwaited(truth.awaited().flatMap(die -> harmless(die, truth, figures)))
                .withMarks(truth.marks())
                .withLandmarks(landmarksFound(truth))
                .withFog(
                        fog.mode() == Fog.Mode.NONE
                                ? Fog.NONE
                                : new Fog(
                                        fog.mode(),
                                        explored(truth),
                                        arena.layout().doors()));
        return truth.rules().known(visible);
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

    /** Someone in sight may be asked for a die. What it is for is told only of the party's own deeds in sight. */
    private static Optional<AwaitedDie> harmless(AwaitedDie die, Encounter truth, List<Figure> seen) {
        Encounter visible = truth.withFigures(seen);
        if (visible.find(die.who()).isEmpty()) {
            return Optional.empty();
        }
        Action action = die.action();
        String target = action.values().text(Action.TARGET, action.who());
        boolean theirs = visible.find(action.who())
                        .filter(actor -> actor.side().equals(Side.PARTY))
                        .isPresent()
                && visible.find(target).isPresent();
        return Optional.of(theirs ? die : new AwaitedDie(Action.of("", ""), List.of(), die.prompt(), die.who()));
    }

    /** A map that was made smaller may have explored cells beyond its edge. */
    static CellSet explored(Encounter encounter) {
        CellSet explored = encounter.fog().explored();
        Block map = encounter.board().block();
        return map.contains(explored.block())
                ? explored
                : CellSet.where(explored.block().within(map), explored::contains);
    }

    /** Whether the players learned of any ground, figure, door or landmark between two true states. */
    public static boolean revealedAnything(Encounter before, Encounter after) {
        if (!after.fog().explored().minus(before.fog().explored()).isEmpty()
                || !landmarksFound(before).containsAll(landmarksFound(after))
                || !before.layout()
                        .doors()
                        .revealed()
                        .containsAll(after.layout().doors().revealed())) {
            return true;
        }
        // Seeing a door that this very step moved is no news.
        List<Segment> moved =
                Fog.doorsUnlike(before.layout().doors(), after.layout().doors());
        if (!moved.containsAll(
                Fog.doorsUnlike(before.fog().remembered(), after.fog().remembered()))) {
            return true;
        }
        Encounter knew = before.withFigures(figuresSeen(before));
        return figuresSeen(after).stream()
                .anyMatch(figure -> knew.find(figure.id()).isEmpty());
    }

    /** The fog to draw over an encounter, true or known. */
    public static Optional<FogView> fog(Encounter encounter) {
        CellSet explored = explored(encounter);
        return switch (encounter.fog().mode()) {
            case NONE -> Optional.empty();
            case BRUSH -> Optional.of(fog(encounter, explored, explored));
            case SIGHT -> {
                CellSet seen = encounter.arena().vision().withRims(new PartySight(encounter).cells());
                CellSet inSight = CellSet.where(seen.block(), (x, y) -> seen.contains(x, y) && explored.contains(x, y));
                yield Optional.of(fog(encounter, explored, inSight));
            }
        };
    }

    private static FogView fog(Encounter encounter, CellSet explored, CellSet inSight) {
        Vision vision = encounter.arena().vision();
        return new FogView(explored, inSight, vision.objectsWith(explored), vision.objectsWith(inSight));
    }
}
