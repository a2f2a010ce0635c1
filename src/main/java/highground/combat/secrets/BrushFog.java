package highground.combat.secrets;

import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.Fog;
import highground.combat.PartySight;
import highground.combat.Play;
import highground.forms.Refusal;
import highground.geometry.CellSet;

/** Brushes the fog away from cells, or back over them. What the party sees now is explored again at once. */
public record BrushFog(CellSet cells, boolean reveal) implements Command {
    @Override
    public void apply(Play play) {
        Encounter encounter = play.encounter();
        Fog fog = encounter.fog();
        Refusal.unless(fog.mode() != Fog.Mode.NONE, "This map has no fog. Choose a kind of fog first.");
        CellSet onMap = CellSet.where(cells.block().within(encounter.board().block()), cells::contains);
        Refusal.unless(!onMap.isEmpty(), "That is off the map.");
        Fog next = reveal
                ? fog.withExplored(fog.explored().plus(onMap)).rememberingDoors(encounter.layout(), onMap)
                : fog.withExplored(fog.explored().minus(onMap));
        Refusal.unless(!next.equals(fog), reveal ? "That is already revealed." : "That is already covered.");
        if (!reveal && fog.mode() == Fog.Mode.SIGHT) {
            CellSet inSight = encounter.arena().vision().withRims(new PartySight(encounter).cells());
            Refusal.unless(
                    !fog.explored().minus(next.explored()).minus(inSight).isEmpty(),
                    "The party sees that now, so it cannot be covered.");
        }
        play.set(encounter.withFog(next));
        play.tell(Event.of(Event.Kind.EDIT, reveal ? "Brushed fog away" : "Brushed fog back")
                .forGm());
    }
}
