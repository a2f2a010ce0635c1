package highground.ui.tablet.sheet;

import highground.combat.Encounter;
import highground.combat.figure.Profile;
import highground.forms.Values;
import highground.pictures.PictureStore;
import highground.storage.library.ReadyFigures;
import highground.table.views.Views;
import highground.ui.tablet.form.FormPanel;
import highground.ui.tablet.parts.Panels;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.scene.layout.StackPane;

/** The form for a figure's whole sheet, on the map or in the roster. */
public final class Sheets {
    private final Supplier<Encounter> encounter;
    private final Panels panels;
    private final PictureStore pictures;

    public Sheets(Supplier<Encounter> encounter, Panels panels, PictureStore pictures) {
        this.encounter = encounter;
        this.panels = panels;
        this.pictures = pictures;
    }

    /** Hands the profile over when the panel closes, if it changed. */
    public FormPanel editing(String title, Profile profile, Predicate<Profile> take) {
        return form(title, profile)
                .keeping(values -> read(values, profile).equals(profile) || take.test(read(values, profile)));
    }

    /**
     * Hands it to the taker at the button.
     *
     * @param keep gets it instead if it was changed and the panel is closed in another way
     */
    public FormPanel creating(
            String title, Profile profile, String button, Predicate<Profile> take, Consumer<Profile> keep) {
        FormPanel panel = form(title, profile);
        Templates templates = new Templates(
                ReadyFigures.of(encounter.get().rules()),
                pictures,
                profile,
                () -> read(panel.draft(), profile),
                made -> panel.setDraft(Profiles.values(encounter.get().rules(), made)));
        return panel.above(templates)
                .finishing(button, values -> take.test(read(values, profile)))
                .leaving(values -> {
                    Optional.of(read(values, profile))
                            .filter(made -> !made.equals(profile))
                            .ifPresent(keep);
                    return true;
                });
    }

    private Profile read(Values values, Profile before) {
        return Profiles.profile(encounter.get().rules(), values, before);
    }

    private FormPanel form(String title, Profile profile) {
        StackPane corner = new StackPane();
        FormPanel panel = FormPanel.page(
                panels,
                title,
                values -> Profiles.fields(encounter.get(), read(values, profile)),
                Profiles.values(encounter.get().rules(), profile),
                corner);
        PortraitPicker portrait = new PortraitPicker(
                pictures,
                panels,
                () -> Views.portrait(read(panel.draft(), profile)),
                art -> panel.setDraft(panel.draft().with(Profiles.PORTRAIT, art)),
                panel::turnTo);
        corner.getChildren().add(portrait.node());
        return panel.whenRefreshed(portrait::draw);
    }
}
