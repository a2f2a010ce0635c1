package highground.ui.tablet.figure;

import highground.combat.Profile;
import highground.table.Views;
import highground.ui.tablet.form.FormPanel;
import highground.ui.tablet.parts.Desk;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The form for a figure's whole sheet, on the map or in the roster. */
public final class Sheets {
    private Sheets() {}

    /** Hands the profile over when the panel closes, if it changed. */
    public static FormPanel editing(Desk desk, String title, Profile profile, Predicate<Profile> take) {
        return form(desk, title, profile)
                .keeping(values -> Profiles.profile(values, profile).equals(profile)
                        || take.test(Profiles.profile(values, profile)));
    }

    /**
     * Hands it to the taker at the button.
     *
     * @param keep gets it instead if it was changed and the panel is closed in another way
     */
    public static FormPanel creating(
            Desk desk, String title, Profile profile, String button, Predicate<Profile> take, Consumer<Profile> keep) {
        return form(desk, title, profile)
                .finishing(button, values -> take.test(Profiles.profile(values, profile)))
                .leaving(values -> {
                    Optional.of(Profiles.profile(values, profile))
                            .filter(made -> !made.equals(profile))
                            .ifPresent(keep);
                    return true;
                });
    }

    private static FormPanel form(Desk desk, String title, Profile profile) {
        FormPanel panel = new FormPanel(
                desk,
                title,
                values -> Profiles.fields(desk.encounter(), Profiles.profile(values, profile)),
                Profiles.values(profile));
        PortraitPicker portrait = new PortraitPicker(
                desk,
                () -> Views.portrait(Profiles.profile(panel.draft(), profile)),
                art -> panel.setDraft(panel.draft().with(Profiles.PORTRAIT, art)));
        return panel.above(portrait).whenRefreshed(portrait::draw);
    }
}
