package highground.ui.tablet.screen;

import highground.campaign.OpenCampaign;
import highground.combat.game.Rulesets;
import highground.scenario.AnyFile;
import highground.seats.SeatController;
import highground.session.OpenEncounter;
import highground.session.Session;
import highground.session.TvSettings;
import highground.storage.Home;
import highground.table.Table;
import highground.ui.map.Fonts;
import highground.ui.tablet.files.FilePage;
import highground.ui.tablet.handouts.HandoutPresenter;
import highground.ui.tablet.invite.Invitations;
import highground.ui.tablet.keyboard.Keyboard;
import highground.ui.tablet.library.Exports;
import highground.ui.tablet.parts.FileRequest;
import highground.ui.tablet.parts.MapTools;
import highground.ui.tablet.parts.OffThread;
import highground.ui.tablet.parts.Panel;
import highground.ui.tablet.parts.Panels;
import highground.ui.tablet.parts.Settings;
import highground.ui.tablet.tv.TvControls;
import highground.ui.touch.FxmlController;
import highground.ui.touch.Touches;
import highground.ui.tv.TvWindow;
import highground.view.Viewer;
import highground.web.Addresses;
import highground.web.Hosting;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.stage.WindowEvent;

/** The tablet's window: it seats the screen of play and the TV at the open encounter. */
public final class Tablet extends FxmlController implements OpenEncounter.Listener {

    private final Home home;
    private final TvControls tv;
    private final TabletSeat seat;
    private final PlayScreen play;
    private final Session session;
    private final OpenEncounter open;
    private final Invitations invitations;
    private final EncounterChooser chooser;
    private final Exports exports;
    private final NoticeList notices;
    /** Files from a second copy, which wait for the GM. */
    private final Deque<Path> handed = new ArrayDeque<>();

    private final Keyboard keyboard = new Keyboard();
    private boolean tvWasOn;
    private Optional<Node> cover = Optional.empty();
    private Optional<FilePage> files = Optional.empty();

    @FXML
    private StackPane root;

    @FXML
    private VBox column;

    @FXML
    private StackPane pages;

    /** @param addresses where devices could reach this computer */
    public Tablet(Home home, Rulesets games, TvWindow window, Supplier<List<Addresses.Address>> addresses) {
        this.home = home;
        Fonts.load();
        seat = new TabletSeat(new Settings(home.preferences()));
        session = new Session(home, games, TabletSeat::onUiThread, this, sentence -> panels().say(sentence));
        open = session.open();
        HandoutPresenter presenter = new HandoutPresenter(this::isTvOn, home.pictures(), this::cover, session);
        play = new PlayScreen(
                seat,
                home,
                new AnyFile(games, home.pictures()),
                this::campaign,
                presenter,
                this::switchTo,
                this::openMenu);
        tv = new TvControls(play.overlays(), play.map(), session, seat::viewer, window);
        invitations = new Invitations(session, new Hosting(session, addresses), play.overlays(), seat::viewer);
        play.addBanner(invitations.node());
        chooser = new EncounterChooser(
                open,
                home,
                games,
                seat,
                play.overlays(),
                play,
                seat::viewer,
                this::isTvOn,
                tv::showLifeSize,
                this::cover);
        play.addGmBanner(chooser.gameQuestion());
        exports = new Exports(play.overlays(), home.pictures(), games);
        PictureRepair mender =
                new PictureRepair(session, seat, play.overlays(), new AnyFile(games, home.pictures()), () -> {
                    play.redraw();
                    tv.redraw();
                });
        notices = new NoticeList(session, seat, mender::ask);
        load();
        play.addBanner(notices);
        pages.getChildren().add(play.node());
        column.getChildren().add(keyboard);
        root.getChildren().addAll(play.overlays().progress(), play.overlays().toast());
    }

    /** Makes the scene, and opens the file if one is given, else whatever was left. */
    public Scene start(double width, double height, Optional<Path> file) {
        Scene scene = new Scene(root, width, height, Color.web("#14171d"));
        Touches.serve(scene);
        keyboard.serve(scene);
        play.overlays().fileRequest().subscribe(this::showFiles);
        play.listenForKeys(scene);
        play.top().addTvButtons(tv.node());
        scene.windowProperty().subscribe(window -> {
            if (window != null) {
                window.setOnCloseRequest(this::quit);
            }
        });
        home.campaigns().listen(() -> Platform.runLater(session::notifyListeners));
        tvWasOn = session.presentation().settings().is(TvSettings.ON);
        chooser.start(scene, file);
        tv.start();
        session.listen(notices::refresh);
        session.listen(this::askAboutMirror);
        invitations.resume();
        return scene;
    }

    /** Opens a file that a second copy of the app was started with. Only the GM may put another map on the table. */
    public void openHanded(Path file) {
        if (seat.viewer() == Viewer.GM) {
            chooser.open(file);
        } else {
            handed.add(file);
            play.overlays().say("A file is waiting, and opens in the GM view.");
        }
    }

    private void quit(WindowEvent request) {
        request.consume();
        tv.setQuitting(true);
        play.clear();
        Runnable close = this::closeOnceWritten;
        OffThread.run(
                home::flush,
                saved -> {
                    if (saved) {
                        close.run();
                    } else {
                        tv.setQuitting(false);
                        cover(Optional.empty());
                        play.overlays().openPanel(new QuitPanel(play.overlays(), home, exports, close));
                    }
                },
                play.overlays()::say);
    }

    private void closeOnceWritten() {
        if (OffThread.isWriting()) {
            play.overlays().say("Highground quits as soon as your file is written.");
        }
        OffThread.run(
                () -> {
                    OffThread.finishWriting();
                    return true;
                },
                _ -> root.getScene().getWindow().hide(),
                play.overlays()::say);
    }

    /** Hands over any open draft. */
    public void stop() {
        play.clear();
        tv.close();
        invitations.close();
    }

    /** After an unexpected exception: the state is as it was before the command, so only the screen needs tidying. */
    public void recover() {
        play.overlays().say("Something went wrong, and that last step may not have happened. The fight is safe.");
        play.escape();
    }

    @Override
    public void leaving() {
        play.clear();
    }

    @Override
    public void opened() {
        seat.sitAt(open.seats(), play);
        open.table().listen(_ -> notices.refresh());
        notices.refresh();
        play.opened();
        tv.refresh();
    }

    private boolean isTvOn() {
        return tv.isShowing();
    }

    /** What was true of last week's TV says nothing of this one. */
    private void askAboutMirror() {
        boolean on = session.presentation().settings().is(TvSettings.ON);
        if (on && !tvWasOn) {
            play.askAboutMirror();
        }
        tvWasOn = on;
    }

    public Session session() {
        return session;
    }

    public OpenCampaign campaign() {
        return open.campaign(seat);
    }

    /** Covers the game with a page such as the library, or with nothing uncovers it. */
    private void cover(Optional<Node> page) {
        page.ifPresent(_ -> play.clear());
        cover = page;
        stackPages();
    }

    private void showFiles(Optional<FileRequest> request) {
        files.ifPresent(FilePage::stop);
        files = request.map(wanted -> new FilePage(
                wanted, new Settings(home.preferences()), play.overlays()::say, play.overlays()::closeFiles));
        stackPages();
        // That puts the keyboard away, and lets Escape close the page.
        files.ifPresent(page -> page.node().requestFocus());
    }

    /** Only the top one shows. Those beneath stay in the scene, and so keep what was typed and how far it was scrolled. */
    private void stackPages() {
        List<Node> stack = Stream.of(Optional.of(play.node()), cover, files.map(FilePage::node))
                .<Node>flatMap(Optional::stream)
                .toList();
        pages.getChildren().retainAll(stack);
        for (Node page : stack) {
            if (page.getParent() == null) {
                pages.getChildren().add(page);
            }
            page.setVisible(page.equals(stack.getLast()));
        }
    }

    private void switchTo(Viewer next) {
        // The players must not be handed what is being prepared.
        open.backToPlay();
        play.clear();
        play.overlays().toast().hide();
        seat.switchTo(next);
        tv.refresh();
        play.redraw();
        notices.refresh();
        invitations.refresh();
        while (next == Viewer.GM && !handed.isEmpty()) {
            chooser.open(handed.removeFirst());
        }
    }

    private void openMenu() {
        play.panelFactory().menu(chooser, invitations::invite, play::redraw);
    }

    public Table table() {
        return open.table();
    }

    /** The tablet's own seat at that table. */
    public SeatController seat() {
        return seat.own();
    }

    public MapTools mapTools() {
        return play;
    }

    public Panels panels() {
        return play.overlays();
    }

    public Optional<Panel> panel() {
        return play.overlays().panel();
    }
}
