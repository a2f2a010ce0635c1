package highground.ui.tablet.screen;

import highground.combat.Encounter;
import highground.combat.Figure;
import highground.combat.Fog;
import highground.ui.tablet.parts.Desk;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.Parts;
import highground.ui.tablet.parts.Settings;
import highground.ui.tablet.play.Surroundings;
import highground.view.Viewer;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.stage.Screen;

/** The few hints of a first launch, each gone for good once its gesture was made, and the one question about mirroring. */
final class Coach extends HBox {
    private static final String LEARNED = "learned";

    private final Desk desk;
    private final Runnable toTableMode;

    Coach(Desk desk, Runnable toTableMode) {
        super(10);
        this.desk = desk;
        this.toTableMode = toTableMode;
        setId("coach");
        getStyleClass().addAll("bubble", "coach");
        setAlignment(Pos.CENTER_LEFT);
        setMaxWidth(USE_PREF_SIZE);
    }

    void learned(Surroundings.Lesson lesson) {
        List<String> learned = Settings.all(desk).texts(LEARNED);
        if (!learned.contains(lesson.name())) {
            Settings.set(
                    desk,
                    LEARNED,
                    Stream.concat(learned.stream(), Stream.of(lesson.name())).toList());
            refresh();
        }
    }

    void refresh() {
        List<String> learned = Settings.all(desk).texts(LEARNED);
        Optional<Surroundings.Lesson> lesson = Stream.of(Surroundings.Lesson.values())
                .filter(each -> !learned.contains(each.name()))
                .findFirst();
        getChildren().clear();
        boolean asks = (lesson.isEmpty() || hasSecrets(desk.encounter()))
                && desk.viewer() == Viewer.GM
                && Screen.getScreens().size() == 1
                && !Settings.all(desk).has(Settings.MIRRORED.key());
        if (!asks && lesson.isPresent() && !desk.encounter().figures().isEmpty()) {
            getChildren()
                    .addAll(
                            Parts.icon(icon(lesson.get())),
                            words(hint(lesson.get())),
                            Parts.button("Got it", "", () -> learned(lesson.get())));
        } else if (asks) {
            getChildren()
                    .addAll(
                            Parts.icon("mdi2m-monitor-multiple"),
                            words("Does a TV mirror this screen? Then the players see all that you see."),
                            Parts.button("Yes", "", () -> mirrored(true)),
                            Parts.button("No", "", () -> mirrored(false)));
        }
        getChildren().stream()
                .filter(Button.class::isInstance)
                .forEach(button -> ((Button) button).setMinWidth(USE_PREF_SIZE));
        Layouts.show(this, !getChildren().isEmpty());
    }

    private static boolean hasSecrets(Encounter encounter) {
        return encounter.fog().mode() != Fog.Mode.NONE
                || encounter.figures().stream().anyMatch(Figure::hidden);
    }

    private void mirrored(boolean yes) {
        Settings.set(desk, Settings.MIRRORED.key(), yes);
        if (yes) {
            toTableMode.run();
        }
        refresh();
    }

    private static Label words(String text) {
        Label label = Parts.label(text);
        label.setMaxWidth(400);
        return label;
    }

    private static String hint(Surroundings.Lesson lesson) {
        return switch (lesson) {
            case DRAG -> "Drag the glowing token. You see what the move costs and wins before you let go.";
            case TAP -> "Tap an enemy for the attack card, or drag onto one to close in first.";
            case HOLD -> "Hold a token for its sheet and conditions. Undo takes back anything.";
        };
    }

    private static String icon(Surroundings.Lesson lesson) {
        return switch (lesson) {
            case DRAG -> "mdi2g-gesture-swipe";
            case TAP -> "mdi2g-gesture-tap";
            case HOLD -> "mdi2g-gesture-tap-hold";
        };
    }
}
