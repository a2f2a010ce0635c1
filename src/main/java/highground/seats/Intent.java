package highground.seats;

import highground.board.Mark;
import highground.combat.seen.Fog;
import highground.forms.Action;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.geometry.Point;
import highground.geometry.Segment;
import highground.view.map.Brush;
import highground.view.panels.SecretView;
import java.util.List;

/** What somebody did at a screen. These are plain records, so that JSON can carry them. */
public sealed interface Intent {
    /** What is done on the map itself. Its cells are columns: the seat knows which floor it shows. */
    sealed interface OnMap extends Intent {}

    /** What acts on the strength of what a panel showed, and so is refused if that has changed since. */
    sealed interface Decision extends Intent {}

    /** What the GM does to the fog and the secrets. */
    sealed interface OnFog extends Intent {}

    /** A finger came down on a token. */
    record Grab(String token) implements OnMap {}

    record DragOver(String token, List<Cell> waypoints, Cell cell) implements OnMap {}

    record Drop(String token, List<Cell> waypoints, Cell cell) implements OnMap {}

    /** The finger that drags a token has rested where its view offers a way to another floor. */
    record Rest(String token) implements OnMap {}

    /** A tap on the floor picker. A move in the making goes on, on that floor. */
    record ShowFloor(int floor) implements OnMap {}

    /** A grab ended without a drop. */
    record LetGo(String token) implements OnMap {}

    record Turn(String token, Facing facing) implements OnMap {}

    record TapToken(String token) implements OnMap {}

    record HoldToken(String token) implements OnMap {}

    record TapGround(Cell cell) implements OnMap {}

    record HoldGround(Point at) implements OnMap {}

    record TapDoor(Segment door, Point at) implements OnMap {}

    record HoldDoor(Segment door, Point at) implements OnMap {}

    record TapLandmark(Cell landmark, Point at) implements OnMap {}

    /** The finger that aims the open card is over this cell. {@link Cancel} puts the aim back where it was. */
    record AimOver(Cell cell) implements OnMap {}

    /** Aims the open card. It is then taken as any card is. */
    record AimAt(Cell cell) implements OnMap {}

    /** Shows a ruler or a mark on every screen, and with {@code keep} leaves it on the map. */
    record Draw(Mark.Shape shape, List<Point> points, boolean keep) implements Intent {}

    /** The GM clears all marks, and a player their own. */
    record WipeMarks() implements Intent {}

    /** Ends a move in the making, a ruler, or a door's choices. */
    record Cancel() implements Intent {}

    /** Opens one figure's panel, or a group's. */
    record Inspect(List<String> figures) implements Intent {}

    record ListActions() implements Intent {}

    record ListTargets() implements Intent {}

    record OpenDice() implements Intent {}

    /** Opens the likeliest attack of whoever has the turn. */
    record Attack() implements Intent {}

    /** Shows a good turn for the foe who acts, and for the rest of its group. */
    record Suggest() implements Intent {}

    record PlaySuggestion() implements Decision {}

    /** Closes the open panel, unless it is a question. */
    record PutAway() implements Intent {}

    /** Opens the action's card if it has one, and else takes it. */
    record Take(Action action) implements Decision {}

    /** Sets fields of the open card. */
    record Choose(Values values) implements Intent {}

    /** Puts the open card before the GM, who has a screen of their own. */
    record AskGm() implements Intent {}

    /** Opens the card that a player has put before the GM. */
    record HearRequest() implements Intent {}

    record DeclineRequest() implements Intent {}

    /** One of the open card's buttons. */
    record Answer(int answer, boolean realDice) implements Decision {}

    /** A real die, for the open card or for the action that waits for it. */
    record TapDie(int face) implements Decision {}

    record LetAppRoll() implements Decision {}

    /** One of a door's or a landmark's choices. */
    record Pick(int choice) implements Decision {}

    /** Whether a hero who is moved outside a fight takes the party along. */
    record MoveTogether(boolean on) implements Intent {}

    record Undo() implements Intent {}

    record Redo() implements Intent {}

    /** Takes the GM's hand out, holding these figures. */
    record Lift(List<String> figures) implements Intent {}

    /** Adds to the hand everyone of the same side and group as those in it. */
    record LiftAlike() implements Intent {}

    record PutHandAway() implements Intent {}

    record Hide(List<String> figures, boolean hidden) implements Intent {}

    record Remove(List<String> figures) implements Intent {}

    record Unpin(String figure, String condition) implements Intent {}

    record SetFog(Fog.Mode mode) implements OnFog {}

    /** A stroke on the shown floor. */
    record Sweep(Brush brush, List<Point> stroke, boolean reveal) implements OnFog {}

    record ForgetExplored() implements OnFog {}

    record Reveal(SecretView secret) implements OnFog {}
}
