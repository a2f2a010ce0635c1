package highground.ui.tablet.invite;

import highground.forms.Refusal;
import highground.lists.Lists;
import highground.session.Guest;
import highground.session.Session;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.OffThread;
import highground.ui.tablet.parts.Panel;
import highground.ui.tablet.parts.Panels;
import highground.ui.tablet.parts.Parts;
import highground.ui.touch.Touches;
import highground.view.Viewer;
import highground.web.Addresses;
import highground.web.Hosting;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** Opens the table to devices, and tells the GM over the map who asks to join. */
public final class Invitations {
    private static final Duration LOOK_AGAIN = Duration.ofSeconds(10);

    private final Session session;
    private final Hosting hosting;
    private final Panels panels;
    private final Supplier<Viewer> viewer;
    private final HBox bubble = new HBox(8);
    private Optional<InvitePanel> panel = Optional.empty();
    private List<Addresses.Address> addresses = List.of();
    private String shown = "";
    private boolean busy;
    private boolean strayed;
    private boolean watching;

    public Invitations(Session session, Hosting hosting, Panels panels, Supplier<Viewer> viewer) {
        this.session = session;
        this.hosting = hosting;
        this.panels = panels;
        this.viewer = viewer;
        bubble.setId("knock");
        bubble.getStyleClass().addAll("bubble", "coach");
        bubble.setAlignment(Pos.CENTER_LEFT);
        bubble.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        Layouts.show(bubble, false);
        session.listen(this::refresh);
    }

    public Node node() {
        return bubble;
    }

    /** Those who had a seat when the app was closed get it back. */
    public void resume() {
        if (hosting.wasLeftOpen()) {
            offThread(() -> strayed = !hosting.reopen());
        }
    }

    public void invite() {
        InvitePanel opened = new InvitePanel(this, session, panels);
        panels.openPanel(opened);
        panel = Optional.of(opened);
        session.presentation().invite(true);
        if (hosting.wasEverOpen() && (strayed || hosting.listensOn().isEmpty())) {
            open(Optional.empty());
        }
    }

    void panelClosed() {
        panel = Optional.empty();
        session.guests().withdrawGmCode();
        session.presentation().invite(false);
    }

    /** With no address, on the likeliest. */
    void open(Optional<String> address) {
        strayed = false;
        offThread(() -> {
            if (address.isPresent() || !hosting.reopen()) {
                hosting.invite(
                        address.or(() ->
                                        hosting.addresses().stream().findFirst().map(Addresses.Address::ip))
                                .orElseThrow(
                                        () -> new Refusal(
                                                "This computer is on no network. Join the Wi-Fi that the phones are on, or a phone’s hotspot.")));
            }
        });
    }

    void stop() {
        strayed = false;
        offThread(hosting::stop);
    }

    boolean isBusy() {
        return busy;
    }

    /** Other than the one in use. */
    List<Addresses.Address> otherAddresses() {
        return Lists.without(addresses, other -> other.ip().equals(hosting.listensOn()));
    }

    private void offThread(Runnable work) {
        busy = true;
        refresh();
        OffThread.run(
                () -> Refusal.of(work),
                refusal -> {
                    busy = false;
                    refusal.ifPresent(panels::say);
                    refresh();
                    if (!watching) {
                        watching = true;
                        watchTheNetwork();
                    }
                },
                panels::say);
    }

    /** A laptop that changes networks would otherwise go on showing an address that leads nowhere. */
    private void watchTheNetwork() {
        OffThread.run(
                hosting::addresses,
                now -> {
                    addresses = now;
                    String own = hosting.listensOn();
                    strayed = own.isEmpty()
                            ? strayed
                            : now.stream().noneMatch(address -> address.ip().equals(own));
                    refresh();
                    watching = !own.isEmpty();
                    if (watching) {
                        CompletableFuture.delayedExecutor(LOOK_AGAIN.toSeconds(), TimeUnit.SECONDS, Platform::runLater)
                                .execute(this::watchTheNetwork);
                    }
                },
                panels::say);
    }

    public void refresh() {
        panel.ifPresent(Panel::refresh);
        Optional<Guest> asking = session.guests().all().stream()
                .filter(guest -> guest.asksToJoin() && session.guests().isHere(guest))
                .findFirst();
        if (viewer.get() != Viewer.GM || panel.isPresent()) {
            show("");
        } else if (asking.isPresent()) {
            Guest guest = asking.get();
            show(
                    guest.role() == Guest.Role.TV
                            ? guest.name() + " asks to join."
                            : "A device asks to play " + guest.name() + ".",
                    Parts.button("Admit", "", () -> admit(guest), "primary"),
                    Parts.iconButton(
                            "Turn away", "mdi2c-close", () -> session.guests().unseat(guest.number())));
        } else if (strayed) {
            show(
                    "This computer’s address has changed, so no device can reach it.",
                    Parts.button("Invite anew", "", this::invite, "primary"),
                    Parts.iconButton("Stop sharing", "mdi2c-close", this::stop));
        } else {
            show("");
        }
    }

    void admit(Guest guest) {
        Refusal.of(() -> session.guests().admit(guest.number(), guest.name())).ifPresent(panels::say);
    }

    private void show(String sentence, Node... buttons) {
        String next = sentence.isEmpty()
                ? ""
                : sentence
                        + session.guests().all().stream()
                                .filter(Guest::asksToJoin)
                                .map(Guest::number)
                                .toList();
        if (!next.equals(shown)) {
            shown = next;
            bubble.getChildren().setAll(Parts.label(sentence, "strong"));
            bubble.getChildren().addAll(buttons);
            Layouts.show(bubble, !sentence.isEmpty());
            Touches.renewed(bubble);
        }
    }

    /** The app is ending. */
    public void close() {
        if (!hosting.listensOn().isEmpty()) {
            hosting.close();
        }
    }
}
