package highground.ui.tablet.figure;

import highground.combat.Profile;
import highground.table.Views;
import highground.ui.tablet.desk.Desk;
import highground.ui.tablet.form.FormPanel;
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

    /** Hands it over only at the button. */
    public static FormPanel creating(Desk desk, String title, Profile profile, String button, Predicate<Profile> take) {
        return form(desk, title, profile).finishing(button, values -> take.test(Profiles.profile(values, profile)));
    }

    private static FormPanel form(Desk desk, String title, Profile profile) {
        FormPanel panel = new FormPanel(
                desk,
                title,
                values -> Profiles.fields(desk.encounter(), Profiles.profile(values, profile)),
                Profiles.values(profile));
        return panel.above(new PortraitPicker(
                desk,
                () -> Views.portrait(Profiles.profile(panel.draft(), profile)),
                art -> panel.setDraft(panel.draft().with(Profiles.PORTRAIT, art))));
    }
}
