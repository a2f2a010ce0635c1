package highground.combat.seen;

import highground.board.Floors;
import highground.board.Light;
import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.geometry.Block;
import highground.geometry.CellSet;
import highground.geometry.Segment;
import highground.sight.Eye;
import highground.sight.LightMap;
import highground.sight.WallFaces;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What the players can see of one state, under its kind of fog. */
public final class PartySight {
    private final Encounter encounter;
    private final Set<Eye> eyes = new LinkedHashSet<>();

    private final List<Figure> watchers;
    private final Visibility visibility;

    public PartySight(Encounter encounter) {
        this.encounter = encounter;
        visibility = new Visibility(encounter);
        watchers = encounter.figures().stream().filter(PartySight::watches).toList();
        if (encounter.fog().mode() == Fog.Mode.SIGHT) {
            watchers.forEach(figure -> eyes.addAll(eyesOf(figure)));
        }
    }

    /** Whether the players see through its eyes. */
    public static boolean watches(Figure figure) {
        return isTheirs(figure) && !figure.isOut();
    }

    /** Whether the players know where the figure is, in sight or not. */
    static boolean isTheirs(Figure figure) {
        return figure.inParty() && !figure.hidden();
    }

    /** One in each of its cells. They are where its head is, too. */
    List<Eye> eyesOf(Figure figure) {
        Block cells = figure.block().within(encounter.board().block());
        if (cells.isEmpty()) {
            return List.of();
        }
        return cells.cells().stream()
                .map(cell -> encounter.arena().eye(figure, cell))
                .toList();
    }

    /** The cells of a floor in which the players would see someone standing. */
    public CellSet cells(int floor) {
        CellSet lines = inLine(floor);
        if (encounter.fog().mode() != Fog.Mode.SIGHT
                || encounter.floors().get(floor).light() != Light.DARK) {
            return lines;
        }
        return lit(floor, lines, watchers);
    }

    /** Those of a dark floor's cells that some lamp lights, or that one of the viewers makes out without. */
    CellSet lit(int floor, CellSet cells, List<Figure> viewers) {
        CellSet lit = visibility.shine(floor).stream()
                .map(LightMap::lit)
                .map(cells::within)
                .reduce(CellSet.NONE, CellSet::plus);
        for (Figure viewer : viewers) {
            lit = visibility.withOwn(lit, viewer, floor, cells);
        }
        return lit.within(cells);
    }

    /** The cells that they would see by day. */
    public CellSet inLine(int floor) {
        return switch (encounter.fog().mode()) {
            case NONE -> CellSet.of(encounter.board().block());
            case BRUSH -> encounter.fog().part(floor).explored();
            case SIGHT -> encounter.arena().panorama().areas(eyes).get(floor);
        };
    }

    public boolean sees(Figure figure) {
        if (figure.hidden()) {
            return false;
        }
        if (isTheirs(figure)) {
            return true;
        }
        // The dark hides a figure even where there is no fog.
        return isInLine(figure)
                && (visibility.lightOn(figure) != Light.DARK
                        || watchers.stream().anyMatch(hero -> visibility.sees(hero, figure)));
    }

    private boolean isInLine(Figure figure) {
        if (encounter.fog().mode() == Fog.Mode.NONE) {
            return true;
        }
        CellSet cells = inLine(figure.at().floor());
        for (Eye head : eyesOf(figure)) {
            if (encounter.fog().mode() == Fog.Mode.BRUSH ? cells.contains(head.at()) : seesHead(head, cells)) {
                return true;
            }
        }
        return false;
    }

    private boolean seesHead(Eye head, CellSet cells) {
        Floors floors = encounter.floors();
        int aboveStanding = head.height()
                .compareTo(floors.head(
                        head.at(),
                        floors.height(head.at()),
                        encounter.arena().rules().eyes()));
        // With no floor overhead, what hides a head hides a lower one too.
        if (aboveStanding == 0 || (floors.count() == 1 && cells.contains(head.at()) == (aboveStanding > 0))) {
            return cells.contains(head.at());
        }
        return eyes.stream().anyMatch(eye -> encounter.arena().panorama().sees(eye, head));
    }

    public boolean seesDoor(int floor, Segment door) {
        return encounter.fog().mode() == Fog.Mode.NONE
                || WallFaces.showDoor(encounter.floors().get(floor).board(), cells(floor), door);
    }
}
