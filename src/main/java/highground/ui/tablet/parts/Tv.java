package highground.ui.tablet.parts;

import highground.evening.Evening;
import highground.geometry.Point;
import highground.ui.map.MapPane;
import highground.view.Curtain;
import highground.view.Invitation;
import highground.view.LiveView;
import highground.view.LogLine;
import highground.view.ScreenView;
import highground.view.Showing;
import highground.view.Viewer;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.Node;

/** The second screen, as the tablet drives it. It is given only the players' views. */
public interface Tv {
    /** Called once, before anything else. Gives the TV's buttons for the top bar, which table mode hides. */
    Node attach(Panels panels, MapPane map, Evening evening, Supplier<Viewer> viewer);

    /** An encounter has come into play. */
    void opened();

    /** Puts the code to join by over all else, or with nothing takes it down. */
    void invite(Optional<Invitation> invitation);

    /** Whether the players have it to look at. */
    boolean isOn();

    /** While it stands by, the tablet shows another map than the TV does, which stays as it is. */
    void standBy(boolean standingBy);

    /** What it shows whenever the map is hidden. */
    void hang(Curtain curtain);

    /** Puts a handout up, or with nothing takes it down. */
    void present(Optional<Showing> showing);

    void show(ScreenView players);

    void showLive(LiveView players);

    void play(List<LogLine> lines);

    void ping(Point at);

    /** The players' view could not be worked out. */
    void blackOut();

    /** The tablet now shows this viewer's map. */
    default void viewerChanged(Viewer viewer) {}

    void close();
}
