package highground.combat.secrets;

import highground.board.Floor;
import highground.board.Floors;
import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.Play;
import highground.combat.seen.Fog;
import highground.combat.seen.PartySight;
import highground.forms.Refusal;
import highground.geometry.CellSet;
import highground.lists.Lists;
import java.util.List;

/** Brushes the fog away from cells, or back over them. What the party sees now is explored again at once. */
public record BrushFog(CellSet cells, boolean reveal, int floor) implements Command {
    public BrushFog(CellSet cells, boolean reveal) {
        this(cells, reveal, 0);
    }

    @Override
    public void apply(Play play) {
        Encounter encounter = play.encounter();
        Fog fog = encounter.fog();
        Refusal.unless(fog.mode() != Fog.Mode.NONE, "This map has no fog. Choose a kind of fog first.");
        CellSet onMap = cells.within(encounter.board().block());
        Refusal.unless(!onMap.isEmpty() && encounter.floors().has(floor), "That is off the map.");
        Fog next = brushed(encounter, onMap);
        Refusal.unless(!next.equals(fog), reveal ? "That is already revealed." : "That is already covered.");
        if (!reveal && fog.mode() == Fog.Mode.SIGHT) {
            PartySight sight = new PartySight(encounter);
            Refusal.unless(
                    encounter.floors().upward().stream()
                            .anyMatch(each -> !fog.part(each)
                                    .explored()
                                    .minus(next.part(each).explored())
                                    .minus(encounter.arena().vision(each).withRims(sight.cells(each)))
                                    .isEmpty()),
                    "The party sees that now, so it cannot be covered.");
        }
        play.set(encounter.withFog(next));
        play.edited(reveal ? "Brushed fog away" : "Brushed fog back");
    }

    /** The brush takes what the screen shows: this floor, and through its air those below. */
    private Fog brushed(Encounter encounter, CellSet columns) {
        Floors floors = encounter.floors();
        Fog fog = encounter.fog();
        CellSet through = columns;
        for (int each : Lists.concat(List.of(floor), floors.below(floor))) {
            fog = fog.with(each, brushed(fog.on(each), floors.get(each), through));
            through = through.within(floors.get(each).board().summary().air());
        }
        // Whoever is shown the ground also sees that nothing lies over it.
        through = reveal ? columns : CellSet.NONE;
        for (int each : floors.above(floor)) {
            through = through.within(floors.get(each).board().summary().air());
            fog = fog.with(each, brushed(fog.on(each), floors.get(each), through));
        }
        return fog;
    }

    private Fog brushed(Fog fog, Floor on, CellSet columns) {
        return reveal
                ? fog.withExplored(fog.explored().plus(columns)).rememberingDoors(on.layout(), columns)
                : fog.withExplored(fog.explored().minus(columns));
    }
}
