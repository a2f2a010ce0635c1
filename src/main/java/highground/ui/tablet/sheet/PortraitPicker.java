package highground.ui.tablet.sheet;

import highground.pictures.PictureStore;
import highground.ui.map.PortraitNode;
import highground.ui.tablet.parts.FileRequest;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.OffThread;
import highground.ui.tablet.parts.Panels;
import highground.ui.tablet.parts.Parts;
import highground.view.Portrait;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.StackPane;

/** Initials, an icon, or a picture of the user's own. */
final class PortraitPicker {
    private static final List<String> ICONS = List.of(
            "mdi2s-sword",
            "mdi2s-shield",
            "mdi2b-bow-arrow",
            "mdi2a-axe-battle",
            "mdi2k-knife-military",
            "mdi2p-pistol",
            "mdi2w-wizard-hat",
            "mdi2a-auto-fix",
            "mdi2c-crown",
            "mdi2n-ninja",
            "mdi2i-incognito",
            "mdi2k-karate",
            "mdi2f-face-man",
            "mdi2f-face-woman",
            "mdi2p-police-badge",
            "mdi2m-medical-bag",
            "mdi2f-fire",
            "mdi2e-emoticon-devil",
            "mdi2s-skull",
            "mdi2g-ghost",
            "mdi2b-bat",
            "mdi2s-spider",
            "mdi2p-paw",
            "mdi2r-robot");

    private final PictureStore pictures;
    private final Panels panels;
    private final Supplier<Portrait> portrait;
    private final Consumer<String> chosen;
    private final Parent node;

    @FXML
    private StackPane preview;

    @FXML
    private FlowPane icons;

    PortraitPicker(PictureStore pictures, Panels panels, Supplier<Portrait> portrait, Consumer<String> chosen) {
        this.pictures = pictures;
        this.panels = panels;
        this.portrait = portrait;
        this.chosen = chosen;
        node = Layouts.load(this);
        ICONS.forEach(icon -> icons.getChildren()
                .add(Parts.iconButton(icon.substring(icon.indexOf('-') + 1), icon, () -> choose(icon))));
        draw();
    }

    Parent node() {
        return node;
    }

    @FXML
    void toggleIcons() {
        Layouts.show(icons, !icons.isVisible());
    }

    @FXML
    void useInitials() {
        choose("");
    }

    void draw() {
        preview.getChildren().setAll(new PortraitNode(pictures, portrait.get(), 56));
    }

    private void choose(String art) {
        chosen.accept(art);
        Layouts.show(icons, false);
        draw();
    }

    @FXML
    void browse() {
        panels.chooseFile(new FileRequest(
                FileRequest.Kind.PORTRAIT,
                file -> OffThread.run(() -> PortraitPictures.add(pictures, file), this::choose, panels::say)));
    }
}
