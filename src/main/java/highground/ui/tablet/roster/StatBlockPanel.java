package highground.ui.tablet.roster;

import highground.campaign.OpenCampaign;
import highground.combat.Encounter;
import highground.combat.commands.AddFigures;
import highground.combat.figure.Figure;
import highground.combat.figure.Profile;
import highground.combat.game.StatBlocks;
import highground.forms.Phrases;
import highground.forms.Refusal;
import highground.geometry.Cell;
import highground.importers.MonsterFile;
import highground.ui.tablet.parts.FileRequest;
import highground.ui.tablet.parts.FxmlPanel;
import highground.ui.tablet.parts.MapTools;
import highground.ui.tablet.parts.OffThread;
import highground.ui.tablet.parts.Panels;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextArea;
import javafx.scene.input.Clipboard;
import javafx.util.Duration;

/** Shows what was understood of a pasted stat block, while a tap on the map places it. */
public final class StatBlockPanel extends FxmlPanel<StatBlockPanel.Reading> {
    private final OpenCampaign open;
    private final Panels panels;
    private final MapTools mapTools;
    private final StatBlocks reader;
    private final Runnable showRoster;
    private final PauseTransition typing = new PauseTransition(Duration.millis(400));

    @FXML
    private TextArea text;

    @FXML
    private Button file;

    record Reading(String refusal, String name, List<String> understood, List<String> leftOut) {}

    StatBlockPanel(OpenCampaign open, Panels panels, MapTools mapTools, StatBlocks reader, Runnable showRoster) {
        super("Stat block");
        this.open = open;
        this.panels = panels;
        this.mapTools = mapTools;
        this.reader = reader;
        this.showRoster = showRoster;
        load();
        typing.setOnFinished(_ -> read(text.getText()));
    }

    /** Begins with what was last copied. */
    void show() {
        panels.openPanel(this);
        String copied =
                Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
        if (read(copied)) {
            text.setText(copied);
        }
        text.textProperty().subscribe((_, _) -> typing.playFromStart());
    }

    /** Answers whether it is one creature. */
    private boolean read(String given) {
        // What was read before must not stay ready to be placed.
        panels.closeBar();
        try {
            List<StatBlocks.Creature> all = MonsterFile.read(given, reader);
            if (all.size() > 1) {
                keepAll(all);
                return false;
            }
            Profile foe = all.getFirst().profile();
            Encounter encounter = open.armed().encounter();
            List<String> understood =
                    encounter.rules().sheetToRead(encounter, Figure.of("", foe, new Cell(0, 0))).parts().stream()
                            .flatMap(part -> part.lines().stream())
                            .map(line -> line.label() + ": " + line.value())
                            .toList();
            bind(new Reading("", foe.name(), understood, all.getFirst().leftOut()));
            PlaceBar.show(panels, mapTools, foe.name(), (at, copies, hidden) -> place(foe, at, copies, hidden));
            panels.openPanel(this);
            return true;
        } catch (Refusal refusal) {
            bind(new Reading(given.isBlank() ? "" : refusal.reason(), "", List.of(), List.of()));
            return false;
        }
    }

    private boolean place(Profile foe, Cell at, int copies, boolean hidden) {
        boolean placed = open.armed().send(new AddFigures(foe, copies, at, hidden));
        if (placed) {
            Refusal.of(() -> open.change(campaign -> campaign.withFoes(List.of(foe))))
                    .ifPresent(panels::say);
            panels.closePanel(this);
        }
        return placed;
    }

    private void keepAll(List<StatBlocks.Creature> all) {
        panels.closeBar();
        panels.say(Refusal.of(() -> open.change(campaign -> campaign.withFoes(
                        all.stream().map(StatBlocks.Creature::profile).toList())))
                .orElse(Phrases.count(all.size(), "creature")
                        + " went into the bestiary. Traits lists what each leaves to you."));
        showRoster.run();
    }

    @FXML
    void openFile() {
        panels.chooseFile(new FileRequest(
                FileRequest.Kind.MONSTERS,
                chosen -> OffThread.run(() -> MonsterFile.read(chosen, reader), this::keepAll, panels::say)));
    }

    @Override
    public void closed() {
        typing.stop();
    }

    @Override
    public boolean staysDuringPlay() {
        return true;
    }

    @Override
    public Optional<Node> footer() {
        return Optional.of(file);
    }
}
