package highground.ui.tablet.library;

import highground.combat.Encounter;
import highground.combat.Rulesets;
import highground.pictures.PictureStore;
import highground.storage.Bundle;
import highground.storage.LostPictures;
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
        export(name, read, () -> {});
    }

    /** The same, for a caller that must know when the file is on the disk. */
    public void export(String name, OffThread.Work<Encounter> read, Runnable written) {
        panels.chooseSaveFile(
                "Export " + name,
                name + "." + Bundle.EXTENSION,
                file -> OffThread.run(
                        () -> {
                            Encounter encounter = read.run();
                            new Bundle(games, pictures).write(encounter, file);
                            return "Exported as " + file.getFileName()
                                    + LostPictures.of(encounter, pictures).inExport();
                        },
                        sentence -> {
                            written.run();
                            panels.say(sentence);
                        },
                        panels::say));
    }
}
