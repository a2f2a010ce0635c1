package highground.ui.tv;

import highground.pictures.PictureStore;
import highground.ui.map.nodes.HandoutSheet;
import highground.view.tv.Curtain;
import highground.view.tv.Invitation;
import highground.view.tv.ShownHandout;
import java.util.Optional;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.Region;

/** What lies over the TV's game: the curtain, a handout, the code to join by, and the bar for trimming true scale. */
final class Covers extends Group {
    private static final double MAP_BESIDE = 0.58;

    private final PictureStore pictures;
    private Curtain curtain = Curtain.PLAIN;
    private CurtainScreen curtainScreen;
    private Optional<ShownHandout> shownHandout = Optional.empty();
    private Optional<HandoutSheet> handout = Optional.empty();
    private Optional<Invitation> invitation = Optional.empty();

    /** The picture's size. */
    record Room(double across, double down, double scale) {}

    Covers(PictureStore pictures) {
        this.pictures = pictures;
        curtainScreen = new CurtainScreen(pictures, curtain);
    }

    /** Answers whether that changes anything. */
    boolean hang(Curtain nextCurtain, Optional<ShownHandout> nextShowing) {
        boolean changes = !nextCurtain.equals(curtain) || !nextShowing.equals(shownHandout);
        if (!nextCurtain.equals(curtain)) {
            curtainScreen = new CurtainScreen(pictures, nextCurtain);
        }
        if (!nextShowing.map(ShownHandout::handout).equals(shownHandout.map(ShownHandout::handout))) {
            handout = nextShowing.map(shown -> new HandoutSheet(pictures, shown.handout()));
        }
        curtain = nextCurtain;
        shownHandout = nextShowing;
        return changes;
    }

    void invite(Optional<Invitation> next) {
        invitation = next;
    }

    /** Gives the width that is left for the map. */
    double layOut(Room room, boolean curtained, Optional<Node> ruler) {
        boolean beside = !curtained && shownHandout.filter(ShownHandout::beside).isPresent();
        double mapWidth = beside ? Math.rint(room.across * MAP_BESIDE) : room.across;
        getChildren().clear();
        if (curtained) {
            place(curtainScreen, 0, 0, room.across, room.down);
        }
        if (beside) {
            place(handout.orElseThrow(), mapWidth, 0, room.across - mapWidth, room.down);
        } else {
            handout.ifPresent(sheet -> place(sheet, 0, 0, room.across, room.down));
        }
        invitation.ifPresent(
                shown -> getChildren().add(SetupOverlay.invitation(shown, room.across, room.down, room.scale)));
        ruler.ifPresent(getChildren()::add);
        return mapWidth;
    }

    private void place(Region region, double x, double y, double width, double height) {
        region.setManaged(false);
        region.resizeRelocate(x, y, width, height);
        getChildren().add(region);
    }
}
