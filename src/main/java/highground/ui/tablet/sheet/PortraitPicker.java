package highground.ui.tablet.sheet;

import highground.pictures.PictureStore;
import highground.ui.map.nodes.PortraitNode;
import highground.ui.tablet.parts.FileRequest;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.OffThread;
import highground.ui.tablet.parts.Panels;
import highground.ui.tablet.parts.Parts;
import highground.ui.touch.FxmlController;
import highground.view.map.Portrait;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.StackPane;

/** Initials, an icon, or a picture of the user's own. */
final class PortraitPicker extends FxmlController {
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
    private final Function<Node, Runnable> turnTo;
    /** The whole pictures that portraits were cut from on this sheet, so that a crop can be widened again. */
    private final Map<String, PortraitPictures.Source> sources = new HashMap<>();

    private Runnable back = () -> {};

    @FXML
    private Button crop;

    @FXML
    private StackPane preview;

    @FXML
    private FlowPane icons;

    PortraitPicker(
            PictureStore pictures,
            Panels panels,
            Supplier<Portrait> portrait,
            Consumer<String> chosen,
            Function<Node, Runnable> turnTo) {
        this.turnTo = turnTo;
        this.pictures = pictures;
        this.panels = panels;
        this.portrait = portrait;
        this.chosen = chosen;
        load();
        ICONS.forEach(icon -> icons.getChildren()
                .add(Parts.iconButton(icon.substring(icon.indexOf('-') + 1), icon, () -> choose(icon))));
        draw();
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
        Layouts.show(crop, pictures.file(portrait.get().art()).isPresent());
    }

    private void choose(String art) {
        chosen.accept(art);
        Layouts.show(icons, false);
        draw();
    }

    @FXML
    void browse() {
        panels.chooseFile(new FileRequest(FileRequest.Kind.PORTRAIT, this::open));
    }

    @FXML
    void cropAgain() {
        String art = portrait.get().art();
        Optional.ofNullable(sources.get(art))
                .ifPresentOrElse(this::crop, () -> pictures.file(art).ifPresent(this::open));
    }

    private void open(Path file) {
        OffThread.run(() -> PortraitPictures.open(pictures, file), this::crop, panels::say);
    }

    private void crop(PortraitPictures.Source source) {
        goBack();
        back = turnTo.apply(new Cropper(source, chosenCrop -> cut(source.with(chosenCrop)), this::goBack).node());
    }

    private void cut(PortraitPictures.Source source) {
        OffThread.run(
                () -> PortraitPictures.cut(pictures, source),
                art -> {
                    sources.put(art, source);
                    goBack();
                    choose(art);
                },
                sentence -> {
                    goBack();
                    panels.say(sentence);
                });
    }

    private void goBack() {
        back.run();
        back = () -> {};
    }
}
