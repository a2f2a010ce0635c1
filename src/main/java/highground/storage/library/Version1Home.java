package highground.storage.library;

import highground.campaign.Campaign;
import highground.campaign.Hero;
import highground.campaign.HouseRuleMerger;
import highground.combat.figure.Profile;
import highground.combat.figure.Side;
import highground.combat.game.Ruleset;
import highground.forms.Values;
import highground.storage.SavedFile;
import highground.storage.Saver;
import highground.storage.UnusableFile;
import highground.storage.format.ProfileFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Makes the first campaign of a game from a home of format version 1. Only the roster has to move: encounters, pictures
 * and preferences are read as they lie. It is put aside once the campaign is on the disk, so a kill at any point either
 * leaves the work to be done again or leaves it done.
 */
final class Version1Home {
    private final Path roster;
    private final Ruleset rules;
    private final SavedFile file;

    Version1Home(Path home, Ruleset rules, Saver saver) {
        this.rules = rules;
        roster = home.resolve("roster-" + rules.id() + ".json");
        file = new SavedFile(roster, saver);
    }

    /** House rules were each encounter's own. The last played gives the settings, and all of them their weapons. */
    Campaign campaign(Library library, List<String> encounters, Supplier<String> ids) {
        Campaign campaign = Campaign.blank(rules.id(), "", rules).withEncounters(encounters);
        List<Profile> figures = file.read(ProfileFormat.Listing::read).orElse(List.of());
        for (Profile profile : figures) {
            campaign = profile.side().equals(Side.PARTY)
                    ? campaign.with(Hero.of(ids.get(), profile))
                    : campaign.with(profile);
        }
        Values house = Values.NONE;
        for (String id : encounters) {
            try {
                Values own = library.peek(id).house();
                house = house.equals(Values.NONE) ? own : HouseRuleMerger.joined(house, own);
            } catch (UnusableFile _) {
                // The library says so when it is opened.
            }
        }
        return campaign.withHouse(house);
    }

    boolean hasRoster() {
        return Files.exists(roster);
    }

    Optional<String> notice() {
        return file.notice();
    }

    void putRosterAside() throws IOException {
        if (hasRoster()) {
            Path folder = Files.createDirectories(roster.resolveSibling("version-1"));
            Path aside = folder.resolve(UnusableFile.nameOf(roster));
            for (int copy = 2; Files.exists(aside); copy++) {
                aside = folder.resolve("roster-" + rules.id() + "." + copy + ".json");
            }
            Files.move(roster, aside);
        }
    }
}
