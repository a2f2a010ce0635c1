package highground.ui.tablet.sheet;

import highground.combat.Profile;
import highground.pictures.PictureStore;
import highground.seats.Preparation;
import highground.table.Views;
import highground.ui.tablet.form.FormPanel;
import highground.ui.tablet.parts.Panels;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The form for a figure's whole sheet, on the map or in the roster. */
public final class Sheets {
    private final Preparation preparation;
    private final Panels panels;
    private final PictureStore pictures;

    public Sheets(Preparation preparation, Panels panels, PictureStore pictures) {
        this.preparation = preparation;
        this.panels = panels;
        this.pictures = pictures;
    }

    /** Hands the profile over when the panel closes, if it changed. */
    public FormPanel editing(String title, Profile profile, Predicate<Profile> take) {
        return form(title, profile)
                .keeping(values -> Profiles.profile(values, profile).equals(profile)
                        || take.test(Profiles.profile(values, profile)));
    }

    /**
     * Hands it to the taker at the button.
     *
     * @param keep gets it instead if it was changed and the panel is closed in another way
     */
    public FormPanel creating(
            String title, Profile profile, String button, Predicate<Profile> take, Consumer<Profile> keep) {
        return form(title, profile)
                .finishing(button, values -> take.test(Profiles.profile(values, profile)))
                .leaving(values -> {
                    Optional.of(Profiles.profile(values, profile))
                            .filter(made -> !made.equals(profile))
                            .ifPresent(keep);
                    return true;
                });
    }

    private FormPanel form(String title, Profile profile) {
        FormPanel panel = new FormPanel(
                panels,
                title,
                values -> Profiles.fields(preparation.encounter(), Profiles.profile(values, profile)),
                Profiles.values(profile));
        PortraitPicker portrait = new PortraitPicker(
                pictures,
                panels,
                () -> Views.portrait(Profiles.profile(panel.draft(), profile)),
                art -> panel.setDraft(panel.draft().with(Profiles.PORTRAIT, art)));
        return panel.above(portrait.node()).whenRefreshed(portrait::draw);
    }
}
