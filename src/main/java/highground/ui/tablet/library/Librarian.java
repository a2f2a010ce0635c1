package highground.ui.tablet.library;

import highground.combat.Encounter;

/** What the library asks of the table. */
public interface Librarian {
    /** The id of the encounter that is on the table. */
    String id();

    void resume(String id);

    void begin(Encounter encounter);

    /** Begins on a ready map, whose copy is kept only if something is done on it. */
    void tryOut(Encounter ready);

    void askForNew();

    void chooseFile();

    /** The encounter on the table was renamed or deleted, and must be fetched again. */
    void reload();

    void hideLibrary();
}
