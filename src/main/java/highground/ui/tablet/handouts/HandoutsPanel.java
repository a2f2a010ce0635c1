package highground.ui.tablet.handouts;

import highground.campaign.OpenCampaign;
import highground.pictures.PictureStore;
import highground.storage.HandoutFiles;
import highground.ui.map.nodes.StoredPicture;
import highground.ui.tablet.parts.FileRequest;
import highground.ui.tablet.parts.FxmlPanel;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.OffThread;
import highground.ui.tablet.parts.Panels;
import highground.ui.tablet.parts.Parts;
import highground.view.tv.Handout;
import highground.view.tv.ShownHandout;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The campaign's handouts. A tap on one shows it. */
public final class HandoutsPanel extends FxmlPanel<Record> {
    private final OpenCampaign campaign;
    private final HandoutPresenter presenter;
    private final Panels panels;
    private final PictureStore pictures;
    private final Map<String, StoredPicture> thumbnails = new HashMap<>();
    private Optional<Handout> deleted = Optional.empty();

    @FXML
    private VBox rows;

    public HandoutsPanel(OpenCampaign campaign, HandoutPresenter presenter, Panels panels, PictureStore pictures) {
        super("Handouts");
        this.campaign = campaign;
        this.presenter = presenter;
        this.panels = panels;
        this.pictures = pictures;
        load();
    }

    @Override
    public void refresh() {
        List<Handout> handouts = campaign.campaign().handouts();
        rows.getChildren().clear();
        deleted.ifPresent(handout -> rows.getChildren()
                .add(Parts.row(
                        "Bring back "
                                + handout.label()
                                        .substring(
                                                0, Math.min(40, handout.label().length())),
                        "Deleted from the campaign",
                        "mdi2u-undo",
                        () -> {
                            deleted = Optional.empty();
                            add(handout);
                        })));
        rows.getChildren()
                .add(Parts.label(
                        handouts.isEmpty()
                                ? "A letter, a portrait, a map of the land: add it once, and it is two taps from the TV."
                                : presenter.hasTv()
                                        ? "Tap one to fill the TV with it, or Beside to keep the map in view."
                                        : "The TV is off, so a handout fills this screen.",
                        "dim"));
        handouts.forEach(handout -> rows.getChildren().add(row(handout)));
    }

    private Node row(Handout handout) {
        String label = handout.label();
        Button whole = Parts.button(label, "", () -> show(handout, false), "row");
        whole.setAccessibleText("Show " + label);
        whole.setGraphic(thumbnail(handout));
        whole.setGraphicTextGap(10);
        whole.setPrefWidth(0);
        Button beside = Parts.button("Beside", "", () -> show(handout, true), "chip");
        beside.setAccessibleText("Show beside the map: " + label);
        beside.setMinWidth(Region.USE_PREF_SIZE);
        Layouts.show(beside, presenter.hasTv());
        return Parts.across(
                6,
                Parts.wide(whole),
                beside,
                Parts.iconButton("Edit " + label, "mdi2p-pencil-outline", () -> edit(handout)));
    }

    private Node thumbnail(Handout handout) {
        Region face = handout.isPicture()
                ? thumbnails.computeIfAbsent(handout.picture(), name -> new StoredPicture(pictures, name, 88, true))
                : new StackPane(Parts.icon("mdi2s-script-text-outline"));
        face.setMinSize(44, 44);
        face.setPrefSize(44, 44);
        face.setMaxSize(44, 44);
        return face;
    }

    private void show(Handout handout, boolean beside) {
        panels.closePanel(this);
        presenter.show(new ShownHandout(handout, beside));
    }

    private void add(Handout handout) {
        // The same picture twice would be one row too many.
        replace(
                other -> other.equals(handout)
                        || (handout.isPicture() && other.picture().equals(handout.picture())),
                Optional.of(handout));
    }

    private void replace(Predicate<Handout> old, Optional<Handout> next) {
        List<Handout> handouts = new ArrayList<>(campaign.campaign().handouts());
        // A new one goes last, so that no row moves when its file has been read.
        int place = IntStream.range(0, handouts.size())
                .filter(index -> old.test(handouts.get(index)))
                .findFirst()
                .orElse(handouts.size());
        handouts.removeIf(old);
        next.ifPresent(handout -> handouts.add(place, handout));
        campaign.change(now -> now.withHandouts(handouts));
        presenter
                .shownHandout()
                .filter(up -> old.test(up.handout()))
                .ifPresent(up -> next.ifPresentOrElse(
                        handout -> presenter.show(new ShownHandout(handout, up.beside())), presenter::takeDown));
        refresh();
    }

    private void edit(Handout before) {
        panels.openPanel(new HandoutForm(
                before,
                after -> {
                    if (after.isEmpty() && campaign.campaign().handouts().contains(before)) {
                        deleted = Optional.of(before);
                    }
                    replace(before::equals, after);
                },
                () -> panels.openPanel(this)));
    }

    @FXML
    void addFile() {
        panels.chooseFile(new FileRequest(
                FileRequest.Kind.HANDOUT,
                file -> OffThread.run(
                        () -> HandoutFiles.read(file, pictures),
                        handout -> {
                            add(handout);
                            panels.say("The handout is in the list.");
                        },
                        panels::say)));
    }

    @FXML
    void addText() {
        edit(new Handout("", "", ""));
    }
}
