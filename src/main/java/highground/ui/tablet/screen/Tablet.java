package highground.ui.tablet.screen;

import highground.combat.Allowance;
import highground.combat.Command;
import highground.combat.Event;
import highground.combat.Outcome;
import highground.combat.Rulesets;
import highground.combat.commands.Act;
import highground.forms.Action;
import highground.forms.Offer;
import highground.forms.Refusal;
import highground.geometry.Point;
import highground.pictures.PictureStore;
import highground.storage.Home;
import highground.storage.Roster;
import highground.table.Table;
import highground.ui.map.Fonts;
import highground.ui.map.MapInput;
import highground.ui.map.MapPane;
import highground.ui.map.StrokeTool;
import highground.ui.tablet.card.CardPanel;
import highground.ui.tablet.dock.Dock;
import highground.ui.tablet.figure.FigurePanel;
import highground.ui.tablet.figure.GroupPanel;
import highground.ui.tablet.figure.HandBar;
import highground.ui.tablet.keyboard.Keyboard;
import highground.ui.tablet.parts.Desk;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.Panel;
import highground.ui.tablet.parts.Parts;
import highground.ui.tablet.parts.Settings;
import highground.ui.tablet.parts.Tv;
import highground.ui.tablet.play.MapControl;
import highground.ui.tablet.play.Surroundings;
import highground.ui.tablet.roster.RosterPanel;
import highground.ui.tablet.strip.TurnStrip;
import highground.view.LiveView;
import highground.view.ScreenView;
import highground.view.Token;
import highground.view.Viewer;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.geometry.Insets;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import org.controlsfx.control.NotificationPane;
import org.jspecify.annotations.Nullable;

/** The tablet's screen. It holds the open table and who is looking, and redraws everything from them after each change. */
public final class Tablet implements Desk, Surroundings, OpenEncounter.Listener {
    private static final String TABLE_MODE = "tableMode";
    private static final double WARNING_HEIGHT = 48;

    private final Home home;
    private final Tv tv;
    private final MapPane map;
    private final MapControl control;
    private final MapInput input;
    private final Screens screens;
    private final OpenEncounter shelf;
    private final EncounterChooser chooser;
    private final Drawer drawer;
    private final Coach coach;
    private final Dock dock;
    private final TopBar top;
    private final MapFrame frame;
    private final Toast toast = new Toast();
    private final Keyboard keyboard = new Keyboard();
    private Optional<Panel> bar = Optional.empty();
    private Optional<String> followed = Optional.empty();
    private Viewer viewer;

    @FXML
    private StackPane root;

    @FXML
    private NotificationPane warning;

    @FXML
    private VBox column;

    @FXML
    private StackPane pages;

    @FXML
    private BorderPane game;

    public Tablet(Home home, Rulesets games, Tv tv) {
        this.home = home;
        this.tv = tv;
        Fonts.load();
        viewer = Settings.all(this).flag(TABLE_MODE, false) || Settings.isOn(this, Settings.MIRRORED)
                ? Viewer.PLAYERS
                : Viewer.GM;
        map = new MapPane(home.pictures());
        control = new MapControl(this, this);
        input = new MapInput(map, control);
        screens = new Screens(this, tv);
        drawer = new Drawer(this);
        coach = new Coach(this, () -> switchTo(Viewer.PLAYERS));
        dock = new Dock(this, this::openFigure);
        shelf = new OpenEncounter(home, games, this, this::say);
        chooser = new EncounterChooser(shelf, home, games, this, this, this, this::viewer, this::cover);
        top = new TopBar(
                this, new TurnStrip(this, this::openFigures), new ViewSwitch(this, this::switchTo), this::openMenu);
        frame = new MapFrame(this, coach, drawer.node());
        Layouts.load(this);
        game.setTop(top.node());
        game.setCenter(frame.node());
        game.setBottom(dock.node());
        column.getChildren().add(keyboard);
        root.getChildren().add(toast);
    }

    /** Makes the scene, and opens the file if one is given, else whatever was left. */
    public Scene start(double width, double height, Optional<Path> file) {
        Scene scene = new Scene(root, width, height, Color.web("#14171d"));
        highground.ui.touch.Touches.serve(scene);
        keyboard.serve(scene);
        Shortcuts.install(
                scene, top, frame, this::escape, () -> pages.getChildren().size() == 1);
        top.addTvButtons(tv.attach(this, map, home.preferences(), this::viewer));
        home.onWarning(lasting -> Platform.runLater(() -> warn(lasting.orElse(""))));
        chooser.start(scene, file);
        return scene;
    }

    /** Hands over any open draft. */
    public void stop() {
        drawer.close();
        tv.close();
    }

    /** After an unexpected exception: the state is as it was before the command, so only the screen needs tidying. */
    public void recover() {
        input.cancel();
        control.reset();
        say("Something went wrong, and that last step may not have happened. The fight is safe.");
    }

    /** Puts away whatever belongs to the encounter that is about to leave the table. */
    void clear() {
        input.cancel();
        control.reset();
        drawer.close();
        closeBar();
    }

    @Override
    public void leaving() {
        clear();
    }

    @Override
    public void opened(boolean resumed) {
        table().listen(this::redraw);
        followed = encounter().rules().order(encounter()).turn();
        tv.opened(shelf.id(), resumed);
        redraw(List.of());
        map.camera().fit();
    }

    /** Covers the game with a page such as the library, or with nothing uncovers it. */
    void cover(Optional<Node> page) {
        page.ifPresent(_ -> clear());
        pages.getChildren().retainAll(List.of(game));
        page.ifPresent(pages.getChildren()::add);
        game.setVisible(page.isEmpty());
    }

    /** A warning that stays until it is replaced by an empty one. */
    void warn(String lasting) {
        if (lasting.isEmpty()) {
            warning.hide();
        } else {
            warning.show(lasting);
        }
        // It would lie over the top bar.
        column.setPadding(new Insets(lasting.isEmpty() ? 0 : WARNING_HEIGHT, 0, 0, 0));
    }

    private void redraw(List<Event> events) {
        map.setMotion(Settings.isOn(this, Settings.MOTION));
        ScreenView view = screens.show(events);
        control.reset();
        top.show(view.strip());
        frame.show(view.result());
        coach.refresh();
        bar.ifPresentOrElse(Panel::refresh, dock::refresh);
        drawer.askOrRefresh();
        Optional<Token> acting =
                view.map().tokens().stream().filter(Token::acting).findFirst();
        if (!acting.map(Token::id).equals(followed)) {
            followed = acting.map(Token::id);
            acting.ifPresent(token -> map.camera().bringIntoView(token.cells()));
        }
    }

    private void switchTo(Viewer next) {
        clear();
        toast.hide();
        viewer = next;
        Settings.set(this, TABLE_MODE, next == Viewer.PLAYERS);
        tv.viewerChanged(next);
        redraw(List.of());
    }

    private void escape() {
        input.cancel();
        control.reset();
        dismissPanel();
    }

    private void openMenu() {
        openPanel(new MenuPanel(
                this,
                this,
                chooser,
                () -> encounter().rules().offers(encounter()).stream()
                        .filter(offer -> offer.place() == Offer.Placement.GM)
                        .toList(),
                offer -> Parts.take(this, offer),
                () -> new SettingsPanel(this, settings(), () -> redraw(List.of()))));
    }

    Roster roster() {
        return home.roster();
    }

    void lift(List<String> figures) {
        openBar(new HandBar(this, figures));
    }

    private void openFigures(List<String> ids) {
        if (ids.size() == 1) {
            openFigure(ids.getFirst());
        } else {
            openPanel(new GroupPanel(this, ids, this::openFigure, this::lift));
        }
    }

    @Override
    public void openFigure(String id) {
        openPanel(new FigurePanel(this, id, this::lift, profile -> RosterPanel.keep(this, this, roster(), profile)));
    }

    @Override
    public Table table() {
        return shelf.table();
    }

    @Override
    public Viewer viewer() {
        return viewer;
    }

    @Override
    public MapPane map() {
        return map;
    }

    @Override
    public PictureStore pictures() {
        return home.pictures();
    }

    @Override
    public boolean send(Command command) {
        toast.hide();
        if (table().send(command, viewer) instanceof Outcome.Refused(String reason)) {
            say(reason);
            return false;
        }
        return true;
    }

    @Override
    public void perform(Action action) {
        if (action.id().equals(Action.ATTACK)) {
            coach.learned(Lesson.TAP);
        }
        Refusal.of(() -> encounter()
                        .rules()
                        .card(encounter(), action)
                        .ifPresentOrElse(card -> openPanel(new CardPanel(this, action, card, false)), () -> {
                            drawer.dismissFor(action);
                            send(new Act(action));
                        }))
                .ifPresent(this::say);
    }

    @Override
    public void say(String sentence) {
        toast.say(sentence, Optional.empty());
    }

    @Override
    public void say(String sentence, Point2D finger) {
        toast.say(sentence, Optional.of(finger));
    }

    @Override
    public Optional<Panel> panel() {
        return drawer.panel();
    }

    @Override
    public void openPanel(Panel panel) {
        control.reset();
        drawer.open(panel);
    }

    @Override
    public void closePanel() {
        drawer.putAway();
    }

    @Override
    public void closePanel(Panel panel) {
        if (drawer.panel().equals(Optional.of(panel))) {
            closePanel();
        }
    }

    @Override
    public void refreshPanel() {
        drawer.refresh();
    }

    @Override
    public void dismissPanel() {
        drawer.dismiss();
    }

    @Override
    public Optional<Panel> bar() {
        return bar;
    }

    @Override
    public void openBar(Panel next) {
        escape();
        closeBar();
        bar = Optional.of(next);
        game.setBottom(next.node());
        next.refresh();
        frame.show(Optional.empty());
    }

    @Override
    public void closeBar() {
        Optional<Panel> closing = bar;
        bar = Optional.empty();
        closing.ifPresent(panel -> {
            useTool(null);
            game.setBottom(dock.node());
            dock.refresh();
            panel.closed();
            frame.show(table().screen(viewer).result());
        });
    }

    @Override
    public void useTool(@Nullable StrokeTool tool) {
        input.use(tool);
    }

    @Override
    public void showLive(Function<Viewer, LiveView> live) {
        frame.explain(screens.showLive(live));
    }

    @Override
    public Settings settings() {
        return new Settings(home.preferences());
    }

    @Override
    public void showRunningTotal(String id, Optional<Allowance> allowance) {
        frame.hideRemarks(allowance.isPresent());
        encounter()
                .find(id)
                .ifPresent(figure -> dock.showDrag(
                        id, allowance.orElseGet(() -> encounter().rules().allowance(encounter(), figure))));
    }

    @Override
    public void ping(Point at) {
        screens.ping(at);
    }

    @Override
    public void learned(Lesson lesson) {
        coach.learned(lesson);
    }
}
