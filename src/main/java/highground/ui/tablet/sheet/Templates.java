package highground.ui.tablet.sheet;

import highground.combat.figure.Profile;
import highground.combat.figure.Side;
import highground.pictures.PictureStore;
import highground.table.views.Views;
import highground.ui.map.nodes.PortraitNode;
import highground.ui.tablet.parts.Parts;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;

/** The ready figures that a new one can start from. */
final class Templates extends FlowPane {
    private final List<Profile> ready;
    private final Supplier<Profile> draft;
    private final Consumer<Profile> use;
    private final List<ToggleButton> chips = new ArrayList<>();
    /** What the user made before trying a template, so that a stray tap loses nothing. */
    private Profile own;

    Templates(List<Profile> all, PictureStore pictures, Profile start, Supplier<Profile> draft, Consumer<Profile> use) {
        super(6, 6);
        this.draft = draft;
        this.use = use;
        own = start;
        ready = all.stream()
                .filter(profile ->
                        profile.side().equals(Side.PARTY) == start.side().equals(Side.PARTY))
                .toList();
        getChildren().add(Parts.line("Start from", "block-title"));
        chip("Your own", () -> own).setSelected(true);
        for (Profile template : ready) {
            chip(template.name(), () -> template).setGraphic(new PortraitNode(pictures, Views.portrait(template), 32));
        }
    }

    private ToggleButton chip(String name, Supplier<Profile> template) {
        ToggleButton chip = new ToggleButton(name);
        chip.setMnemonicParsing(false);
        chip.setAccessibleText("Start from " + name);
        chip.setOnAction(_ -> {
            chips.forEach(other -> other.setSelected(other.equals(chip)));
            Profile now = draft.get();
            if (ready.stream().noneMatch(other -> other.sheet().equals(now.sheet()))) {
                own = now;
            }
            use.accept(copy(template.get(), now));
        });
        chips.add(chip);
        getChildren().add(chip);
        return chip;
    }

    /** The name, the side and a portrait that the user chose all stay. */
    private Profile copy(Profile template, Profile now) {
        boolean chosen = !now.portrait().isEmpty()
                && ready.stream().noneMatch(other -> other.portrait().equals(now.portrait()));
        return new Profile(
                now.name(),
                now.side(),
                template.size(),
                chosen ? now.portrait() : template.portrait(),
                template.sheet(),
                template.traits());
    }
}
