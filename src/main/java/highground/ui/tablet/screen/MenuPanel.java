package highground.ui.tablet.screen;

import highground.combat.Encounter;
import highground.combat.HouseRules;
import highground.combat.commands.SetHouseRules;
import highground.forms.Offer;
import highground.forms.Values;
import highground.seats.Preparation;
import highground.ui.tablet.form.FormPanel;
import highground.ui.tablet.parts.Panel;
import highground.ui.tablet.parts.Panels;
import highground.ui.tablet.parts.Parts;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;

/** What the GM needs only now and then. */
final class MenuPanel implements Panel {
    private final Preparation preparation;
    private final Panels panels;
    private final EncounterChooser chooser;
    private final Supplier<List<Offer>> offers;
    private final Consumer<Offer> take;
    private final Supplier<Panel> settingsPanel;
    private final VBox rows = new VBox(6);

    MenuPanel(
            Preparation preparation,
            Panels panels,
            EncounterChooser chooser,
            Supplier<List<Offer>> offers,
            Consumer<Offer> take,
            Supplier<Panel> settingsPanel) {
        this.preparation = preparation;
        this.panels = panels;
        this.chooser = chooser;
        this.offers = offers;
        this.take = take;
        this.settingsPanel = settingsPanel;
    }

    @Override
    public void refresh() {
        Encounter seen = preparation.encounter();
        rows.getChildren()
                .setAll(
                        Parts.row(
                                "Library",
                                "Your encounters, ready maps, and opening a file",
                                "mdi2b-bookshelf",
                                chooser::showLibrary),
                        Parts.row(
                                "New encounter",
                                "A blank map to sketch on",
                                "mdi2p-plus-box-outline",
                                chooser::askForNew),
                        Parts.row(
                                "Reuse this map",
                                "Without its figures, in either game",
                                "mdi2c-content-copy",
                                chooser::askForSameMap));
        offers.get().forEach(offer -> rows.getChildren().add(Parts.offerRow(offer, take)));
        rows.getChildren()
                .addAll(
                        Parts.row(
                                "House rules",
                                seen.rules().name() + ", for this encounter",
                                "mdi2t-tune-variant",
                                this::editHouseRules),
                        Parts.row(
                                "This tablet",
                                "Hints, motion, PIN, mirroring",
                                "mdi2t-tablet",
                                () -> panels.openPanel(settingsPanel.get())),
                        Parts.row(
                                "Full screen",
                                "",
                                "mdi2f-fullscreen",
                                () -> window().setFullScreen(!window().isFullScreen())),
                        Parts.row("Quit", "Everything is saved as you play", "mdi2p-power", () -> window().close()));
    }

    private Stage window() {
        return (Stage) rows.getScene().getWindow();
    }

    private void editHouseRules() {
        Values before = preparation.encounter().house();
        FormPanel panel = new FormPanel(panels, "House rules", _ -> HouseRules.fields(preparation.encounter()), before);
        panels.openPanel(panel.with(Parts.button("Reset all", "mdi2r-restore", () -> panel.setDraft(Values.NONE)))
                .keeping(house -> house.equals(before) || preparation.send(new SetHouseRules(house))));
    }

    @Override
    public String title() {
        return preparation.encounter().name();
    }

    @Override
    public Node node() {
        return rows;
    }
}
