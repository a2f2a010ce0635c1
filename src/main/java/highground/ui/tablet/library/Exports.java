package highground.ui.tablet.library;

import highground.combat.Encounter;
import highground.combat.Rulesets;
import highground.pictures.PictureStore;
import highground.storage.Bundle;
import highground.ui.tablet.parts.OffThread;
import highground.ui.tablet.parts.Panels;

/** Takes an encounter out of the app as a file. */
public final class Exports {
    private final Panels panels;
    private final PictureStore pictures;
    private final Rulesets games;

    public Exports(Panels panels, PictureStore pictures, Rulesets games) {
        this.panels = panels;
        this.pictures = pictures;
        this.games = games;
    }

    /** Asks where to put it. The encounter is read off the UI thread. */
    public void export(String name, OffThread.Work<Encounter> read) {
        panels.chooseSaveFile(
                "Export " + name,
                name + "." + Bundle.EXTENSION,
                file -> OffThread.run(
                        () -> {
                            new Bundle(games, pictures).write(read.run(), file);
                            return "Exported as " + file.getFileName() + ", with its pictures.";
                        },
                        panels::say,
                        panels::say));
    }
}
