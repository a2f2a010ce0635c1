package highground.session;

import highground.forms.Refusal;
import highground.forms.Values;
import highground.storage.Preferences;
import highground.view.tv.Handout;
import highground.view.tv.ShownHandout;
import highground.view.tv.TvSetup;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What the players are shown beside the game: the curtain, a handout, the code to join by, and the TV's settings. */
public final class Presentation {
    private static final String KEY = "tv";
    private static final String HANDOUT = "handout";

    private final Preferences preferences;
    private final List<Runnable> listeners = new ArrayList<>();
    private TvSettings settings;
    private String encounter = "";
    private Optional<ShownHandout> shownHandout = Optional.empty();
    private Optional<TvSetup.Frame> mirrored = Optional.empty();
    private boolean inviting;

    public Presentation(Preferences preferences) {
        this.preferences = preferences;
        settings = new TvSettings(preferences.group(KEY));
        // What cannot be read is not shown.
        Refusal.of(() -> shownHandout = Optional.of(preferences.group(HANDOUT))
                .filter(up -> up.has("title"))
                .map(up -> new ShownHandout(
                        new Handout(up.text("title", ""), up.text("text", ""), up.text("picture", "")),
                        up.flag("beside", false))));
    }

    public void listen(Runnable listener) {
        listeners.add(listener);
    }

    /** A map that was not on the table before waits behind the curtain. */
    public void opened(String encounterId, boolean resumed) {
        encounter = encounterId;
        change(resumed ? settings : settings.with(TvSettings.CURTAIN.key(), true));
    }

    public TvSettings settings() {
        return settings;
    }

    public void change(TvSettings next) {
        settings = next;
        preferences.put(KEY, next.values());
        tell();
    }

    /** With the ruler, the bar for trimming true scale shows. */
    public TvSetup setup(boolean ruler) {
        return settings.setup(encounter, ruler);
    }

    public boolean isCurtained() {
        return settings.is(TvSettings.CURTAIN);
    }

    public void curtain(boolean drawn) {
        change(settings.with(TvSettings.CURTAIN.key(), drawn));
    }

    /** The settings with this frame for the encounter in play. */
    public TvSettings framing(TvSetup.Frame frame) {
        return settings.withFrame(encounter, frame);
    }

    public Optional<ShownHandout> shownHandout() {
        return shownHandout;
    }

    /** Puts a handout up, or with nothing takes it down. */
    public void present(Optional<ShownHandout> next) {
        shownHandout = next;
        preferences.put(
                HANDOUT,
                next.map(up -> Values.of("title", up.handout().title())
                                .with("text", up.handout().text())
                                .with("picture", up.handout().picture())
                                .with("beside", up.beside()))
                        .orElse(Values.NONE));
        tell();
    }

    /** What the tablet shows, for a camera that mirrors it. */
    public Optional<TvSetup.Frame> mirrored() {
        return mirrored;
    }

    public void mirror(TvSetup.Frame frame) {
        mirrored = Optional.of(frame);
        if (setup(false).aim() == TvSetup.Aim.MIRROR) {
            tell();
        }
    }

    /** Whether the TV shows the code to join by. */
    public boolean isInviting() {
        return inviting;
    }

    public void invite(boolean on) {
        inviting = on;
        tell();
    }

    private void tell() {
        List.copyOf(listeners).forEach(Runnable::run);
    }
}
