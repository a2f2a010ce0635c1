package highground.ui.tablet.screen;

import highground.campaign.Campaign;
import highground.storage.Home;
import highground.storage.library.Library;
import highground.ui.tablet.library.Exports;
import highground.ui.tablet.parts.FxmlPanel;
import highground.ui.tablet.parts.Panels;
import highground.ui.tablet.parts.Parts;
import highground.ui.tablet.parts.Row;
import javafx.fxml.FXML;
import javafx.scene.layout.VBox;

/** Warns before quitting while some steps are not saved. */
final class QuitPanel extends FxmlPanel<Record> {
    private final Panels panels;
    private final Home home;
    private final Exports exports;
    private final Runnable close;

    @FXML
    private VBox encounters;

    QuitPanel(Panels panels, Home home, Exports exports, Runnable close) {
        super("Not everything is saved");
        this.panels = panels;
        this.home = home;
        this.exports = exports;
        this.close = close;
        load();
        home.library().unsaved().forEach(this::offer);
        home.campaigns().unsaved().forEach(this::offer);
    }

    private void offer(Library.Entry entry) {
        Row row = new Row();
        row.setTitle("Export “" + entry.name() + "”");
        row.setNote("As it stands now, to another disk or a stick");
        row.setIcon("mdi2e-export-variant");
        row.setOnAction(_ -> exports.export(
                entry.name(),
                () -> home.library().peek(entry.id()),
                () -> row.setNote("Exported. Open that file to play on.")));
        encounters.getChildren().add(row);
    }

    private void offer(Campaign campaign) {
        encounters
                .getChildren()
                .add(Parts.row(
                        "Export the campaign “" + campaign.title() + "”",
                        "With its party and all its encounters",
                        "mdi2e-export-variant",
                        () -> exports.export(home, campaign)));
    }

    @FXML
    void playOn() {
        panels.closePanel(this);
    }

    @FXML
    void quitAnyway() {
        close.run();
    }
}
