package highground.ui.tablet.screen;

import highground.campaign.OpenCampaign;
import highground.forms.Action;
import highground.geometry.Point;
import highground.importers.OpenedMap;
import highground.pictures.PictureStore;
import highground.scenario.AnyFile;
import highground.seats.Intent;
import highground.seats.SeatListener;
import highground.storage.Home;
import highground.storage.UnusableFile;
import highground.ui.map.MapPane;
import highground.ui.map.input.MapInput;
import highground.ui.map.input.StrokeTool;
import highground.ui.tablet.card.GmHold;
import highground.ui.tablet.dock.Dock;
import highground.ui.tablet.editor.EditorBar;
import highground.ui.tablet.figure.HandBar;
import highground.ui.tablet.handouts.HandoutPresenter;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.MapTools;
import highground.ui.tablet.parts.Panel;
import highground.ui.tablet.parts.Settings;
import highground.ui.tablet.parts.ViewPanel;
import highground.ui.tablet.play.AimTool;
import highground.ui.tablet.play.Lesson;
import highground.ui.tablet.play.MapControl;
import highground.ui.tablet.play.SeatPanels;
import highground.ui.tablet.play.SpotPopup;
import highground.ui.tablet.sheet.FigureForms;
import highground.ui.tablet.strip.TurnStrip;
import highground.ui.touch.FxmlController;
import highground.view.ControlsView;
import highground.view.LiveView;
import highground.view.LogLine;
import highground.view.ScreenView;
import highground.view.Viewer;
import highground.view.map.MapView;
import highground.view.map.Token;
import highground.view.panels.CardView;
import highground.view.panels.MoveView;
import highground.view.panels.PanelView;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The game as the tablet shows it: the top bar, the map and the dock. It draws its seat's views. */
final class PlayScreen extends FxmlController implements SeatListener, MapTools {
    private final TabletSeat seat;
    private final Settings settings;
    private final PictureStore pictures;
    private final AnyFile files;
    private final MapPane map;
    private final MapControl control;
    private final MapInput input;
    private final Overlays overlays;
    private final SpotPopup spot;
    private final FirstTips tips;
    private final Dock dock;
    private final HandBar hand;
    private final TopBar top;
    private final MapFrame frame;
    private final FloorPicker floors;
    private final PanelFactory panelFactory;
    private final SeatPanels panels;
    private final TurnStrip strip;

    @FXML
    private StackPane withPage;

    @FXML
    private BorderPane root;

    @FXML
    private Node dockBar;

    private final VBox gmBanners = new VBox();
    private Optional<String> followed = Optional.empty();
    private LiveView live = LiveView.NONE;
    private final AimTool aim;
    private @Nullable StrokeTool barTool;
    private boolean aiming;

    PlayScreen(
            TabletSeat seat,
            Home home,
            AnyFile files,
            Supplier<OpenCampaign> campaign,
            HandoutPresenter presenter,
            Consumer<Viewer> switchTo,
            Runnable openMenu) {
        this.seat = seat;
        this.pictures = home.pictures();
        this.files = files;
        settings = new Settings(home.preferences());
        map = new MapPane(home.pictures());
        overlays = new Overlays(seat, map, settings, this::panelFor);
        tips = new FirstTips(settings, () -> switchTo.accept(Viewer.PLAYERS));
        control = new MapControl(seat, map.camera(), overlays::dismissForm, tips::learned);
        input = new MapInput(map, control);
        aim = new AimTool(map, seat);
        spot = new SpotPopup(map, seat);
        panelFactory = new PanelFactory(seat, overlays, this, home, campaign, presenter);
        FigureForms forms = panelFactory.figureForms();
        GmHold gm = new GmHold(
                () -> new PinCheck(overlays, settings).pass(() -> seat.own().gmStepsIn()), overlays::say);
        panels = new SeatPanels(seat, gm, forms, home.pictures(), overlays::say);
        hand = new HandBar(seat);
        // A form hands its draft over first, and that is then the step to undo.
        Consumer<Intent> afterForms = intent -> {
            overlays.dismissForm();
            seat.accept(intent);
        };
        dock = new Dock(afterForms, home.pictures());
        strip = new TurnStrip(home.pictures(), seat, () -> seat.own().mayReorder());
        top = new TopBar(
                afterForms, new ViewSwitch(overlays, settings, seat::viewer, switchTo), openMenu, panelFactory::editor);
        floors = new FloorPicker(home.pictures(), seat);
        frame = new MapFrame(map, seat, overlays, panelFactory, tips, floors);
        load(top, strip, frame, dock);
        frame.fill();
        withPage.getChildren().add(overlays.page());
        root.visibleProperty().bind(overlays.page().visibleProperty().not());
        overlays.bar().subscribe(bar -> {
            useTool(null);
            root.setBottom(bar.map(Panel::node).orElse(dockBar));
        });
        overlays.bar().subscribe((_, _) -> top.show(seat.own().controls(), isEditing()));
    }

    private boolean isEditing() {
        return overlays.bar().getValue().filter(EditorBar.class::isInstance).isPresent();
    }

    private ViewPanel<?> panelFor(PanelView view) {
        if (view instanceof CardView card && card.action().id().equals(Action.ATTACK)) {
            tips.learned(Lesson.TAP);
        }
        return panels.of(view);
    }

    void askAboutMirror() {
        tips.askAgain();
    }

    void addBanner(Node banner) {
        frame.addBanner(banner);
    }

    /** For the GM's eyes, and only until play has begun. */
    void addGmBanner(Node banner) {
        gmBanners.getChildren().add(banner);
        frame.addBanner(gmBanners);
    }

    Overlays overlays() {
        return overlays;
    }

    PanelFactory panelFactory() {
        return panelFactory;
    }

    TopBar top() {
        return top;
    }

    void listenForKeys(Scene scene) {
        Shortcuts.install(
                scene, top, frame, panelFactory::toggleLog, this::escape, withPage::isVisible, overlays::hasForm);
    }

    void escape() {
        input.cancel();
        overlays.dismiss();
    }

    /** Puts away whatever belongs to the encounter or the viewer that is about to leave. */
    void clear() {
        input.cancel();
        overlays.clear();
    }

    /** Shows the whole of a map that was just opened. */
    void opened() {
        followed = seat.own().controls().dock().acting();
        redraw();
        map.camera().fit();
    }

    void redraw() {
        tableChanged(List.of());
        controlsChanged();
        liveChanged();
    }

    @Override
    public void tableChanged(List<LogLine> happened) {
        if (!happened.isEmpty()) {
            overlays.toast().hide();
        }
        map.setMotion(settings.isOn(Settings.MOTION));
        // If the players' view fails below, table mode must not go on showing the GM's.
        map.setVisible(seat.viewer() == Viewer.GM);
        ScreenView view = seat.own().screen();
        map.show(view.map());
        map.setVisible(true);
        map.play(happened);
        floors.show(view.map().floors());
        strip.show(view.strip());
        frame.showResult(view.result());
        tips.show(view.map());
        overlays.bar().getValue().ifPresent(Panel::refresh);
        Optional<Token> acting =
                view.map().tokens().stream().filter(Token::acting).findFirst();
        if (!acting.map(Token::id).equals(followed)) {
            followed = acting.map(Token::id);
            acting.ifPresent(token -> map.camera().bringIntoView(token.cells()));
        }
    }

    @Override
    public void viewChanged() {
        MapView view = seat.own().screen().map();
        map.show(view);
        floors.show(view.floors());
        overlays.bar().getValue().ifPresent(Panel::refresh);
        overlays.panel().filter(Panel::staysDuringPlay).ifPresent(Panel::refresh);
    }

    @Override
    public void controlsChanged() {
        ControlsView controls = seat.own().controls();
        control.allow(controls);
        map.select(controls.selected());
        top.show(controls, isEditing());
        frame.show(controls);
        Layouts.show(gmBanners, controls.prepares() && !controls.canUndo());
        dock.show(controls.dock(), controls.together());
        spot.show(controls.spot());
        boolean handShown = overlays.bar().getValue().equals(Optional.of(hand));
        controls.hand().ifPresent(hand::show);
        if (controls.hand().isPresent() && !handShown) {
            overlays.openBar(hand);
        } else if (controls.hand().isEmpty() && handShown) {
            overlays.closeBar();
        }
        overlays.show(controls.panel());
        aiming = controls.panel()
                .filter(panel -> panel instanceof CardView card && card.aimed())
                .isPresent();
        useTool(barTool);
    }

    @Override
    public void liveChanged() {
        Optional<MoveView> total = seat.own().runningTotal();
        dock.showDrag(total);
        LiveView next = seat.own().live();
        if (!next.equals(live)) {
            live = next;
            map.showLive(next);
        }
        frame.showDrag(total.isPresent(), next);
    }

    @Override
    public void tell(String sentence, Optional<Point> at) {
        overlays.toast().say(sentence, at.map(map.camera()::toScene));
    }

    @Override
    public void pinged(Point at) {
        map.ping(at);
    }

    @Override
    public PictureStore pictures() {
        return pictures;
    }

    @Override
    public MapPane map() {
        return map;
    }

    @Override
    public void useTool(@Nullable StrokeTool tool) {
        barTool = tool;
        input.use(aiming ? aim : tool);
    }

    @Override
    public OpenedMap read(Path file) throws UnusableFile {
        return files.open(file).measured(pictures);
    }
}
