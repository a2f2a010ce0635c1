package highground.ui.tablet.parts;

import highground.combat.Command;
import highground.combat.Encounter;
import highground.forms.Action;
import highground.forms.Values;
import highground.pictures.PictureStore;
import highground.table.Table;
import highground.ui.map.MapPane;
import highground.ui.map.StrokeTool;
import highground.view.LiveView;
import highground.view.Viewer;
import java.util.function.Function;
import javafx.geometry.Point2D;
import org.jspecify.annotations.Nullable;

/** The tablet, as its panels see it. */
public interface Desk extends highground.seats.Preparation, Panels, MapTools {
    Table table();

    /** The players in table mode, else the GM. */
    Viewer viewer();

    /** The encounter as the viewer knows it. A panel shows nothing that is not in here. */
    default Encounter encounter() {
        return table().seenBy(viewer());
    }

    MapPane map();

    PictureStore pictures();

    /** Gives a command as the viewer. If it is refused, says why and answers false. */
    boolean send(Command command);

    /** Opens the action's card if it has one, and else takes it. */
    void perform(Action action);

    /** Shows one sentence for a few seconds. */
    void say(String sentence);

    /** The same, beside a finger that is at this point of the scene. */
    void say(String sentence, Point2D finger);

    /** Slides a panel in at the side of the map, in place of any other. */
    void openPanel(Panel panel);

    void closePanel();

    /** Has the open panel, and its title, drawn anew. */
    void refreshPanel();

    /** Puts a panel's node in the dock's place. Its title and footer are not shown. */
    void openBar(Panel bar);

    void closeBar();

    /** Gives the map's strokes to a tool, or with null back to the usual gestures. */
    void useTool(@Nullable StrokeTool tool);

    /** Shows something passing on both screens, worked out for each viewer from what that viewer knows. */
    void showLive(Function<Viewer, LiveView> live);

    default void clearLive() {
        showLive(_ -> LiveView.NONE);
    }

    /** Opens the editor on its height tools. */
    void editHeights();

    /** Something that this machine remembers outside any encounter; no values if nothing was stored. */
    Values preference(String key);

    void remember(String key, Values values);

    /** Names the open encounter for good, so that a preference can be about it. */
    String encounterId();
}
