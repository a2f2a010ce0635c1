package highground.ui.tablet.screen;

import highground.seats.Intent;
import highground.ui.map.MapPane;
import highground.ui.tablet.parts.FileRequest;
import highground.ui.tablet.parts.OffThread;
import highground.ui.tablet.parts.Panel;
import highground.ui.tablet.parts.Panels;
import highground.ui.tablet.parts.Settings;
import highground.ui.tablet.parts.ViewPanel;
import highground.view.panels.PanelView;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;

/**
 * What lies over the map. The side panel shows the seat's own panel, unless one of the tablet's forms covers that; the
 * bar below shows the dock, unless a tool has taken its place.
 */
final class Overlays implements Panels {
    private final Consumer<Intent> intents;
    private final Drawer drawer;
    private final Toast toast = new Toast();
    private final ProgressBubble progress = new ProgressBubble();
    private final ObjectProperty<Optional<Panel>> bar = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<FileRequest>> fileRequest = new SimpleObjectProperty<>(Optional.empty());
    private Optional<PanelView> wanted = Optional.empty();
    private final Function<PanelView, ViewPanel<?>> panelFor;

    Overlays(Consumer<Intent> intents, MapPane map, Settings settings, Function<PanelView, ViewPanel<?>> panelFor) {
        this.intents = intents;
        this.panelFor = panelFor;
        drawer = new Drawer(map, settings, this::closePanel);
    }

    ObservableValue<Number> shift() {
        return drawer.shift();
    }

    Node drawer() {
        return drawer.beside();
    }

    Node page() {
        return drawer.page();
    }

    Node progress() {
        return progress.node();
    }

    @Override
    public <T> void read(String doing, OffThread.Work<T> work, Consumer<T> done) {
        progress.run(doing, work, done, this::say);
    }

    Toast toast() {
        return toast;
    }

    Optional<Panel> panel() {
        return drawer.panel();
    }

    ObservableValue<Optional<Panel>> bar() {
        return bar;
    }

    /** A panel that is new to the seat takes a form's place. One that a form has covered comes back when that closes. */
    void show(Optional<PanelView> view) {
        boolean isNew = !view.map(Overlays::key).equals(wanted.map(Overlays::key));
        wanted = view;
        boolean stays = drawer.panel()
                .filter(open -> open instanceof ViewPanel<?> own
                        ? view.filter(own::take).isPresent()
                        : view.isEmpty() || !isNew)
                .isPresent();
        if (stays) {
            drawer.refresh();
        } else if (view.isPresent()) {
            drawer.open(panelFor.apply(view.get()));
        } else if (drawer.panel().isPresent()) {
            drawer.close();
        }
    }

    private static String key(PanelView view) {
        return view.head().key();
    }

    /** Whether something is open that a stray key must not close. */
    boolean hasForm() {
        return drawer.panel().filter(open -> !open.staysDuringPlay()).isPresent();
    }

    private Optional<Panel> form() {
        return drawer.panel().filter(open -> !(open instanceof ViewPanel));
    }

    @Override
    public void openPanel(Panel panel) {
        intents.accept(new Intent.PutAway());
        cover(panel);
    }

    /** Opens a form, and leaves the seat's panel open beneath it. */
    void cover(Panel panel) {
        drawer.open(panel);
    }

    @Override
    public void closePanel() {
        if (form().isPresent()) {
            drawer.close();
            show(wanted);
        } else {
            intents.accept(new Intent.PutAway());
        }
    }

    @Override
    public void closePanel(Panel panel) {
        if (drawer.panel().equals(Optional.of(panel))) {
            closePanel();
        }
    }

    /** Closes a form, unless it is one that stays during play. Answers whether it closed one. */
    boolean dismissForm() {
        boolean inTheWay = form().filter(open -> !open.staysDuringPlay()).isPresent();
        if (inTheWay) {
            closePanel();
        }
        return inTheWay;
    }

    /** Puts away all but a question and the log. */
    void dismiss() {
        dismissForm();
        intents.accept(new Intent.PutAway());
    }

    /** Puts away all but a question. A form hands over its draft. */
    void clear() {
        closeFiles();
        form().ifPresent(this::closePanel);
        intents.accept(new Intent.PutAway());
        closeBar();
    }

    @Override
    public void openBar(Panel next) {
        dismiss();
        closeBar();
        bar.set(Optional.of(next));
        next.refresh();
    }

    @Override
    public void closeBar() {
        Optional<Panel> closing = bar.get();
        bar.set(Optional.empty());
        closing.ifPresent(Panel::closed);
    }

    ObservableValue<Optional<FileRequest>> fileRequest() {
        return fileRequest;
    }

    @Override
    public void chooseFile(FileRequest request) {
        fileRequest.set(Optional.of(request));
    }

    void closeFiles() {
        fileRequest.set(Optional.empty());
    }

    @Override
    public void say(String sentence) {
        toast.say(sentence, Optional.empty());
    }
}
