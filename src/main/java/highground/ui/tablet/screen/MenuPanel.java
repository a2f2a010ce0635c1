package highground.ui.tablet.screen;

import highground.combat.Encounter;
import highground.combat.HouseRules;
import highground.combat.commands.SetHouseRules;
import highground.forms.Offer;
import highground.forms.Values;
import highground.ui.tablet.form.FormPanel;
import highground.ui.tablet.parts.Desk;
import highground.ui.tablet.parts.Panel;
import highground.ui.tablet.parts.Parts;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;

/** What the GM needs only now and then. */
final class MenuPanel implements Panel {
    private final Desk desk;
    private final OpenEncounter shelf;
    private final Runnable settingsChanged;
    private final VBox rows = new VBox(6);

    MenuPanel(Desk desk, OpenEncounter shelf, Runnable settingsChanged) {
        this.desk = desk;
        this.shelf = shelf;
        this.settingsChanged = settingsChanged;
    }

    @Override
    public void refresh() {
        Encounter seen = desk.encounter();
        rows.getChildren()
                .setAll(
                        Parts.row(
                                "Library",
                                "Your encounters, ready maps, and opening a file",
                                "mdi2b-bookshelf",
                                shelf::showLibrary),
                        Parts.row(
                                "New encounter",
                                "A blank map to sketch on",
                                "mdi2p-plus-box-outline",
                                shelf::askForNew),
                        Parts.row(
                                "Reuse this map",
                                "Without its figures, in either game",
                                "mdi2c-content-copy",
                                shelf::askForSameMap));
        seen.rules().offers(seen).stream()
                .filter(offer -> offer.place() == Offer.Placement.GM)
                .forEach(offer -> rows.getChildren().add(Parts.offerRow(desk, offer)));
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
                                () -> desk.openPanel(new SettingsPanel(desk, settingsChanged))),
                        Parts.row(
                                "Full screen",
                                "",
                                "mdi2f-fullscreen",
                                () -> window().setFullScreen(!window().isFullScreen())),
                        Parts.row("Quit", "Everything is saved as you play", "mdi2p-power", () -> window().close()));
    }

    private Stage window() {
        return (Stage) desk.map().getScene().getWindow();
    }

    private void editHouseRules() {
        Values before = desk.encounter().house();
        FormPanel panel = new FormPanel(desk, "House rules", _ -> HouseRules.fields(desk.encounter()), before);
        desk.openPanel(panel.with(Parts.button("Reset all", "mdi2r-restore", () -> panel.setDraft(Values.NONE)))
                .keeping(house -> house.equals(before) || desk.send(new SetHouseRules(house))));
    }

    @Override
    public String title() {
        return desk.encounter().name();
    }

    @Override
    public Node node() {
        return rows;
    }
}
