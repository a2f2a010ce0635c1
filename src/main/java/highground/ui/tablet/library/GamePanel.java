package highground.ui.tablet.library;

import highground.combat.game.Ruleset;
import highground.combat.game.Rulesets;
import highground.forms.Values;
import highground.ui.tablet.form.FormPanel;
import highground.ui.tablet.parts.FxmlPanel;
import highground.ui.tablet.parts.Panels;
import highground.ui.tablet.parts.Parts;
import java.util.function.BiConsumer;
import javafx.fxml.FXML;
import javafx.scene.layout.VBox;

/** Asks what the table plays. */
public final class GamePanel extends FxmlPanel<Record> {
    private final Runnable justAMap;

    @FXML
    private VBox rows;

    /** Hands over the game with the house settings that were chosen for it. */
    public GamePanel(Rulesets games, Panels panels, BiConsumer<Ruleset, Values> chosen, Runnable justAMap) {
        super("What do you play?");
        this.justAMap = justAMap;
        load();
        for (Ruleset game : games.all()) {
            rows.getChildren().add(Parts.row(game.name(), game.pitch(), "mdi2d-dice-multiple-outline", () -> {
                if (game.firstChoices().isEmpty()) {
                    chosen.accept(game, Values.NONE);
                } else {
                    panels.openPanel(new FormPanel(panels, game.name(), _ -> game.firstChoices(), Values.NONE)
                            .finishing("Start the campaign", house -> {
                                chosen.accept(game, house);
                                return true;
                            }));
                }
            }));
        }
    }

    @FXML
    void justAMap() {
        justAMap.run();
    }
}
