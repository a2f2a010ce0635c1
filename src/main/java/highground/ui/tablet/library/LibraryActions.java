package highground.ui.tablet.library;

import highground.campaign.Campaign;
import highground.combat.Encounter;
import java.util.Optional;

/** What the library asks of the table. Whatever is opened anew joins the given campaign, if it is of that game. */
public interface LibraryActions {
    /** The id of the encounter that is on the table. */
    String id();

    /** That encounter's campaign. */
    Campaign campaign();

    /** The campaign with the party that would set out now. */
    Campaign settingOut(Campaign campaign);

    void resume(String id);

    /** Begins on a ready map, whose copy is kept only if something is done on it. */
    void tryOut(Encounter ready, Campaign campaign);

    /** Opens an encounter in one of those ways, and brings the campaign's party there. */
    void takeParty(Campaign campaign, Runnable open);

    void rest(Campaign campaign);

    void askForHero(Campaign campaign);

    /** Makes a campaign of that name, once its game is chosen. */
    void askForGame(String name);

    void askForNew(Campaign campaign);

    /** A new encounter on the map that is on the table. */
    void askForSameMap();

    /** Prints the map that is on the table. */
    void print();

    void chooseFile(Campaign campaign);

    /** The name of the encounter that the TV shows, if it is on. */
    Optional<String> onTv();

    boolean keepsTv();

    /** Whether the TV stays as it is when another encounter is opened. */
    void keepTv(boolean keep);

    /** An encounter was renamed or deleted, and the one on the table must be fetched again. */
    void reload();

    void carryOn();
}
