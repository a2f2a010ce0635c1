package highground.ui.tablet.screen;

import highground.lists.Lists;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.Parts;
import highground.ui.tablet.parts.Settings;
import highground.ui.tablet.play.Lesson;
import highground.view.Viewer;
import highground.view.map.MapView;
import highground.view.map.Token;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.stage.Screen;

/** The few hints of a first launch, each gone for good once its gesture was made, and the question about mirroring. */
final class FirstTips extends HBox {
    private static final String LEARNED = "learned";

    private final Settings settings;
    private final Runnable toTableMode;
    private final Label label = Parts.label("");
    private Optional<MapView> map = Optional.empty();
    private boolean asksAgain;

    FirstTips(Settings settings, Runnable toTableMode) {
        super(10);
        this.settings = settings;
        this.toTableMode = toTableMode;
        setId("coach");
        getStyleClass().addAll("bubble", "coach");
        setAlignment(Pos.CENTER_LEFT);
        setMaxWidth(USE_PREF_SIZE);
        label.setMaxWidth(400);
    }

    void learned(Lesson lesson) {
        List<String> learned = settings.all().texts(LEARNED);
        if (!learned.contains(lesson.name())) {
            settings.set(LEARNED, Lists.plus(learned, lesson.name()));
            refresh();
        }
    }

    void show(MapView view) {
        map = Optional.of(view);
        refresh();
    }

    void askAgain() {
        asksAgain = true;
        refresh();
    }

    private void refresh() {
        List<String> learned = settings.all().texts(LEARNED);
        Optional<Lesson> lesson = Stream.of(Lesson.values())
                .filter(each -> !learned.contains(each.name()) && (each != Lesson.TAP || someoneActs()))
                .findFirst();
        boolean neverAsked = !settings.all().has(Settings.MIRRORED.key());
        boolean asks = (asksAgain
                        || (neverAsked
                                && (lesson.isEmpty()
                                        || map.filter(FirstTips::hasSecrets).isPresent())))
                && map.filter(view -> view.viewer() == Viewer.GM).isPresent()
                && Screen.getScreens().size() == 1;
        Optional<Lesson> taught = lesson.filter(
                _ -> !asks && map.filter(view -> !view.tokens().isEmpty()).isPresent());
        String words = asks
                ? "Does a TV mirror this screen? Then the players see all that you see."
                : taught.map(this::hint).orElse("");
        if (!words.equals(label.getText())) {
            label.setText(words);
            getChildren().setAll(Parts.icon(taught.map(FirstTips::icon).orElse("mdi2m-monitor-multiple")), label);
            taught.ifPresentOrElse(each -> addButton("Got it", () -> learned(each)), () -> {
                addButton("Yes", () -> mirrored(true));
                addButton("No", () -> mirrored(false));
            });
        }
        if (words.isEmpty()) {
            getChildren().clear();
        }
        Layouts.show(this, !words.isEmpty());
    }

    private void addButton(String text, Runnable tap) {
        Button button = Parts.button(text, "", tap);
        button.setMinWidth(USE_PREF_SIZE);
        getChildren().add(button);
    }

    private static boolean hasSecrets(MapView view) {
        return view.fog().isPresent() || view.tokens().stream().anyMatch(Token::hidden);
    }

    private void mirrored(boolean yes) {
        asksAgain = false;
        settings.set(Settings.MIRRORED.key(), yes);
        if (yes) {
            toTableMode.run();
        }
        refresh();
    }

    /** Outside a fight, as on a map that was just imported, no token glows. */
    private boolean someoneActs() {
        return map.stream().flatMap(view -> view.tokens().stream()).anyMatch(Token::acting);
    }

    private String hint(Lesson lesson) {
        return switch (lesson) {
            case DRAG ->
                someoneActs()
                        ? "Drag the glowing token. You see what the move costs and wins before you let go."
                        : "Drag a token. You see how far it goes before you let go.";
            case TAP -> "Tap an enemy for the attack card, or drag onto one to close in first.";
            case HOLD -> "Hold a token for its sheet and conditions. Undo takes back anything.";
        };
    }

    private static String icon(Lesson lesson) {
        return switch (lesson) {
            case DRAG -> "mdi2g-gesture-swipe";
            case TAP -> "mdi2g-gesture-tap";
            case HOLD -> "mdi2g-gesture-tap-hold";
        };
    }
}
