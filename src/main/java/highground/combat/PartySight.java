package highground.combat;

import highground.board.Floors;
import highground.geometry.Block;
import highground.geometry.CellSet;
import highground.geometry.Segment;
import highground.sight.Eye;
import highground.sight.WallFaces;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What the players can see of one state, under its kind of fog. */
public final class PartySight {
    private final Encounter encounter;
    private final Set<Eye> eyes = new LinkedHashSet<>();

    public PartySight(Encounter encounter) {
        this.encounter = encounter;
        if (encounter.fog().mode() == Fog.Mode.SIGHT) {
            for (Figure figure : encounter.figures()) {
                if (isTheirs(figure) && figure.posture() != Posture.OUT) {
                    eyes.addAll(eyesOf(figure));
                }
            }
        }
    }

    /** Whether the players know where the figure is, in sight or not. */
    static boolean isTheirs(Figure figure) {
        return figure.side().equals(Side.PARTY) && !figure.hidden();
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
        if (isTheirs(figure) || encounter.fog().mode() == Fog.Mode.NONE) {
            return true;
        }
        CellSet cells = cells(figure.at().floor());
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
