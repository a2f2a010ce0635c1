package highground.ui.tablet.invite;

import highground.session.Guest;
import highground.session.Guests;
import highground.session.Session;
import highground.ui.map.nodes.QrSquare;
import highground.ui.tablet.parts.FxmlPanel;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.Panels;
import highground.ui.tablet.parts.Parts;
import highground.ui.touch.Touches;
import highground.view.tv.Invitation;
import java.util.List;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The code to join by, and who has joined. Guests are listed last, so that one who arrives moves no button. */
final class InvitePanel extends FxmlPanel<Record> {
    private final Invitations invitations;
    private final Guests guests;
    private final Panels panels;
    private Optional<Invitation> forGm = Optional.empty();
    private List<Object> shown = List.of();

    @FXML
    private StackPane square;

    @FXML
    private ToggleButton lock;

    @FXML
    private ToggleButton gm;

    @FXML
    private VBox rows;

    @FXML
    private VBox others;

    InvitePanel(Invitations invitations, Session session, Panels panels) {
        super("Invite");
        this.invitations = invitations;
        this.panels = panels;
        guests = session.guests();
        load();
    }

    @Override
    public void refresh() {
        forGm = forGm.filter(_ -> guests.gmInvitation().isPresent());
        Optional<Invitation> invitation = forGm.or(guests::invitation);
        List<Guest> all = guests.all();
        List<Object> next = List.of(
                invitation,
                all,
                all.stream().map(guests::isHere).toList(),
                guests.isLocked(),
                invitations.isBusy(),
                invitations.otherAddresses());
        if (next.equals(shown)) {
            return;
        }
        shown = next;
        bind("open", invitation.isPresent());
        bind("busy", invitations.isBusy());
        bind("start", invitations.isBusy() ? "One moment…" : "Let devices join");
        invitation.ifPresent(this::show);
        lock.setSelected(guests.isLocked());
        gm.setSelected(forGm.isPresent());
        Layouts.fill(rows, all, this::row);
        Touches.renewed(rows);
        bind("guests", all.stream().anyMatch(guests::isHere));
        Layouts.fill(
                others,
                invitations.otherAddresses(),
                other -> Parts.row(
                        "Use " + other.ip(),
                        other.adapter(),
                        "mdi2l-lan",
                        () -> invitations.open(Optional.of(other.ip()))));
    }

    private void show(Invitation invitation) {
        square.getChildren().setAll(new QrSquare(invitation, 175));
        bind(
                "how",
                forGm.isPresent()
                        ? "For your own tablet. It shows every secret, and works once. Scan it, or open"
                        : guests.isLocked()
                                ? "The table is locked, so nobody new can join at"
                                : "Players scan this, or open");
        bind("address", invitation.address() + (forGm.isPresent() ? "/gm" : ""));
        bind("code", invitation.code());
        bind("tv", forGm.isPresent() ? "" : "On a TV, open\n" + invitation.address() + "/tv");
    }

    private Node row(Guest guest) {
        String state = !guests.isHere(guest)
                ? "Away"
                : guest.asksToJoin() ? "Asks to join" : guest.admitted() ? "Here" : "Has scanned the code";
        VBox words = Parts.lines(
                0, Parts.line(guest.name(), "strong"), Parts.line(state, state.equals("Here") ? "good" : "dim"));
        words.setPrefWidth(0);
        Button admit = Parts.button("Admit", "", () -> invitations.admit(guest), "primary");
        admit.setAccessibleText("Admit " + guest.name());
        admit.setVisible(guest.asksToJoin());
        String icon = switch (guest.role()) {
            case PLAYER -> "mdi2c-cellphone";
            case GM -> "mdi2t-tablet";
            case TV -> "mdi2t-television";
        };
        return Parts.across(
                8,
                Parts.icon(icon),
                Parts.wide(words),
                admit,
                Parts.iconButton(
                        "Unseat " + guest.name(), "mdi2a-account-remove-outline", () -> guests.unseat(guest.number())));
    }

    @FXML
    void start() {
        invitations.open(Optional.empty());
    }

    @FXML
    void toggleLock() {
        guests.lock(lock.isSelected());
    }

    @FXML
    void renew() {
        guests.renewCode();
        panels.say("The old code no longer works. Those who are seated stay.");
    }

    @FXML
    void toggleGm() {
        guests.withdrawGmCode();
        forGm = gm.isSelected() ? Optional.of(guests.inviteGm()) : Optional.empty();
        refresh();
    }

    @FXML
    void stop() {
        invitations.stop();
    }

    @Override
    public void closed() {
        invitations.panelClosed();
    }
}
