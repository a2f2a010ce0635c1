package highground.ui.tablet.parts;

import highground.combat.Encounter;
import highground.forms.Action;
import highground.pictures.PictureStore;
import highground.seats.Preparation;
import highground.table.Table;
import highground.view.LiveView;
import highground.view.Viewer;
import java.util.function.Function;
import javafx.geometry.Point2D;

/** The tablet, as its panels see it. */
public interface Desk extends Preparation, Panels, MapTools {
    Table table();

    /** The players in table mode, else the GM. */
    Viewer viewer();

    /** The encounter as the viewer knows it. A panel shows nothing that is not in here. */
    @Override
    default Encounter encounter() {
        return table().seenBy(viewer());
    }

    PictureStore pictures();

    /** Opens the action's card if it has one, and else takes it. */
    void perform(Action action);

    /** Shows one sentence beside a finger that is at this point of the scene. */
    void say(String sentence, Point2D finger);

    /** Has the open panel, and its title, drawn anew. */
    void refreshPanel();

    /** Shows something passing on both screens, worked out for each viewer from what that viewer knows. */
    void showLive(Function<Viewer, LiveView> live);

    default void clearLive() {
        showLive(_ -> LiveView.NONE);
    }

    Settings settings();
}
