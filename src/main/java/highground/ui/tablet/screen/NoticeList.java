package highground.ui.tablet.screen;

import highground.session.Notices;
import highground.session.Session;
import highground.ui.tablet.parts.Parts;
import highground.view.Viewer;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Shows the GM's lasting warnings. */
final class NoticeList extends VBox {
    private final Session session;
    private final TabletSeat seat;
    private final Runnable findPicture;
    private List<Object> shown = List.of();

    NoticeList(Session session, TabletSeat seat, Runnable findPicture) {
        this.session = session;
        this.seat = seat;
        this.findPicture = findPicture;
        setId("notices");
        setSpacing(6);
    }

    void refresh() {
        List<Notices.Notice> notices = session.notices().at(session.open().loaded(), seat).stream()
                .filter(notice -> seat.viewer() == Viewer.GM || notice.about().isForAnyone())
                .toList();
        if (!shown.equals(List.of(notices, seat.viewer()))) {
            shown = List.of(notices, seat.viewer());
            getChildren().setAll(notices.stream().map(this::row).toList());
        }
    }

    private Node row(Notices.Notice notice) {
        HBox buttons = new HBox(6);
        buttons.setMinWidth(USE_PREF_SIZE);
        // Only the GM may look through the files.
        if (notice.about() == Notices.Kind.PICTURES
                && seat.viewer() == Viewer.GM
                && session.notices().lostPictures(session.open().loaded()).hasMap()) {
            buttons.getChildren().add(Parts.button("Find the original", "", findPicture));
        }
        notice.choices()
                .forEach(choice -> buttons.getChildren()
                        .add(Parts.button(
                                choice,
                                "",
                                () -> session.notices()
                                        .choose(session.open().loaded(), seat, notice.about(), choice))));
        HBox row = Parts.across(8, Parts.wide(Parts.label(notice.text(), "strong")), buttons);
        row.getStyleClass().add(notice.about().isForAnyone() ? "picture-notice" : "reminders");
        return row;
    }
}
