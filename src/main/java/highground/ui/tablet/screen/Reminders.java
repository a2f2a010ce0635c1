package highground.ui.tablet.screen;

import highground.campaign.OpenCampaign;
import highground.combat.Figure;
import highground.evening.OpenEncounter;
import highground.ui.tablet.handouts.Easel;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.Parts;
import highground.view.Viewer;
import java.util.List;
import java.util.function.Supplier;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** One line above the map, for what the GM must not lose sight of: what the TV shows, and where the party is. */
final class Reminders {
    private final OpenEncounter open;
    private final EncounterChooser chooser;
    private final Supplier<OpenCampaign> campaign;
    private final Easel easel;
    private final Supplier<Viewer> viewer;
    private boolean memoriesDismissed;
    private String shown = "";

    @FXML
    private HBox root;

    @FXML
    private Label words;

    @FXML
    private HBox buttons;

    Reminders(
            OpenEncounter open,
            Supplier<OpenCampaign> campaign,
            EncounterChooser chooser,
            Easel easel,
            Supplier<Viewer> viewer) {
        this.campaign = campaign;
        this.open = open;
        this.chooser = chooser;
        this.easel = easel;
        this.viewer = viewer;
        Layouts.load(this);
        Layouts.show(root, false);
    }

    Node node() {
        return root;
    }

    void opened() {
        memoriesDismissed = false;
        open.table().listen(_ -> refresh());
        refresh();
    }

    void refresh() {
        List<Figure> memories = campaign.get().memories();
        if (viewer.get() != Viewer.GM) {
            show("");
        } else if (easel.showing().isPresent()) {
            show(
                    "On the TV: " + easel.showing().get().handout().label(),
                    Parts.button("Take it down", "mdi2c-close", easel::takeDown));
        } else if (open.onTv().isPresent()) {
            show(
                    "You are preparing. The TV stays on “" + open.onTv().get().name() + "”.",
                    Parts.button("Play this one", "", open::playThis),
                    Parts.button("Back to play", "mdi2a-arrow-left", chooser::backToPlay));
        } else if (!memories.isEmpty() && !memoriesDismissed) {
            show(
                    (memories.size() == 1 ? memories.getFirst().name() + " has" : "The party has")
                            + " moved on. This is how they left.",
                    Parts.button("Bring them here", "mdi2a-account-group", chooser::bringParty),
                    Parts.button("Go back to this", "", () -> campaign.get().carryOnFromHere()),
                    Parts.iconButton("Only look", "mdi2c-close", () -> {
                        memoriesDismissed = true;
                        refresh();
                    }));
        } else {
            show("");
        }
    }

    private void show(String sentence, Button... choices) {
        if (!sentence.equals(shown)) {
            shown = sentence;
            words.setText(sentence);
            buttons.getChildren().setAll(choices);
            Layouts.show(root, !sentence.isEmpty());
        }
    }
}
