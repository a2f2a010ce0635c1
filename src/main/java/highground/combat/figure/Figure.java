package highground.combat.figure;

import highground.forms.Values;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.geometry.Point;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/**
 * Someone on the map.
 *
 * @param group the name shared by numbered copies, or empty
 * @param at its top left cell
 * @param hidden whether the GM keeps it from the players
 * @param state its ruleset's own notes, such as wounds
 * @param met whether it is one of a group that the players have seen, and so keeps its number
 */
@RecordBuilder
public record Figure(
        String id,
        Profile profile,
        String group,
        Cell at,
        Facing facing,
        Posture posture,
        boolean hidden,
        List<Condition> conditions,
        Values state,
        Membership membership,
        Elevation elevation,
        boolean met)
        implements FigureBuilder.With {
    public Figure {
        conditions = List.copyOf(conditions);
    }

    public static Figure of(String id, Profile profile, Cell at) {
        return new Figure(
                id,
                profile,
                "",
                at,
                Facing.S,
                Posture.UP,
                false,
                List.of(),
                Values.NONE,
                Membership.NONE,
                Elevation.ON_FOOT,
                false);
    }

    public String name() {
        return profile.name();
    }

    public Side side() {
        return profile.side();
    }

    public int size() {
        return profile.size();
    }

    public Values sheet() {
        return profile.sheet();
    }

    public Traits traits() {
        return profile.traits();
    }

    /** A hidden figure's lamp sheds none (B20). */
    public boolean shedsLight() {
        return traits().lampIsLit() && !hidden;
    }

    public Block block() {
        return Block.square(at, size());
    }

    /** Whether the two have a cell in common, at whatever altitude. */
    public boolean meets(Figure other) {
        return at.floor() == other.at.floor() && block().overlaps(other.block());
    }

    public boolean covers(Cell cell) {
        return at.floor() == cell.floor() && block().contains(cell);
    }

    public boolean isAloft() {
        return elevation.aloft().isPresent();
    }

    public boolean canFlyNow() {
        return traits().flies() && posture == Posture.UP;
    }

    /** Unconscious, dead, or down a pit. */
    public boolean isOut() {
        return posture == Posture.OUT;
    }

    public boolean inParty() {
        return side().equals(Side.PARTY);
    }

    public boolean hasFallen() {
        return elevation.fallen();
    }

    public boolean opposes(Figure other) {
        return side().opposes(other.side());
    }

    public Figure facingToward(Figure other) {
        Point from = block().center();
        Point to = other.block().center();
        return from.equals(to) ? this : withFacing(Facing.toward(from, to));
    }

    public Figure withSheet(Values next) {
        return withProfile(profile.withSheet(next));
    }
}
