package highground.storage.library;

import com.google.gson.JsonObject;
import highground.campaign.Campaign;
import highground.campaign.CampaignStore;
import highground.combat.game.Ruleset;
import highground.combat.game.Rulesets;
import highground.lists.Lists;
import highground.storage.Disk;
import highground.storage.SavedFile;
import highground.storage.Saver;
import highground.storage.UnusableFile;
import highground.storage.format.CampaignFormat;
import highground.storage.format.FormatVersion;
import highground.storage.format.LongNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The user's campaigns, a file for each. Every game has a first one, named by the game's id, which takes whatever
 * encounter no other lists: so nobody has to make a campaign, and no encounter is ever without one.
 */
public final class Campaigns implements CampaignStore {
    private static final Pattern FILE = Pattern.compile("([0-9a-z]+)\\.json");

    /** What it takes to bring a deleted campaign back. */
    public record Deleted(Campaign campaign, List<String> encounters) {}

    private final Path home;
    private final Path folder;
    /** A second copy of each file, for when the first is lost. */
    private final Path backups;

    private final Rulesets games;
    private final Library library;
    private final Saver saver;
    private final Map<String, Campaign> campaigns = new LinkedHashMap<>();
    private final Map<String, SavedFile> files = new HashMap<>();
    private final List<String> notices = new ArrayList<>();
    private Runnable listener = () -> {};

    public Campaigns(Path home, Rulesets games, Library library, Saver saver) {
        this.home = home;
        this.folder = home.resolve("campaigns");
        backups = home.resolve("backups");
        this.games = games;
        this.library = library;
        this.saver = saver;
        games.all().forEach(rules -> campaigns.put(rules.id(), Campaign.blank(rules.id(), "", rules)));
    }

    /** Only once the home is held, since it may migrate. */
    public synchronized void read() {
        try {
            Stream.concat(Disk.list(folder).stream(), Disk.list(backups).stream())
                    .map(file -> FILE.matcher(UnusableFile.nameOf(file)))
                    .filter(Matcher::matches)
                    .map(name -> name.group(1))
                    .distinct()
                    .forEach(this::read);
        } catch (IOException failure) {
            notices.add(new UnusableFile(folder, failure).getMessage());
            return;
        }
        games.all().forEach(this::migrate);
    }

    private void read(String id) {
        Function<JsonObject, Campaign> reader = values -> CampaignFormat.read(id, values, games);
        Optional<Campaign> read = fileOf(id).read(reader);
        Optional<Campaign> recovered = read.isPresent() || fileOf(id).isForeign()
                ? Optional.empty()
                : new SavedFile(backupOf(id), saver).read(reader);
        read.or(() -> recovered).ifPresent(campaign -> campaigns.put(id, campaign));
        if (recovered.isPresent()) {
            notices.add("The file of the campaign “" + recovered.get().title() + "” was "
                    + (Files.exists(path(id)) ? "damaged" : "missing") + ", so this is its last good copy.");
            save(recovered.get());
            saver.flush();
        } else if (read.isEmpty()) {
            notices.add("The campaign in "
                    + fileOf(id).notice().orElse(id + ".json is missing, and its copy cannot be read."));
        } else if (!Files.exists(backupOf(id))) {
            saver.save(fileOf(id), () -> write(backupOf(id), read.get()));
        }
    }

    private void save(Campaign campaign) {
        fileOf(campaign.id()).save(CampaignFormat.of(campaign), () -> {
            Files.createDirectories(backups);
            Disk.write(backupOf(campaign.id()), Files.readAllBytes(path(campaign.id())));
        });
    }

    void writeNow(Campaign campaign) throws IOException {
        write(path(campaign.id()), campaign);
    }

    private static void write(Path file, Campaign campaign) throws IOException {
        Files.createDirectories(file.resolveSibling(".").normalize());
        Disk.write(file, FormatVersion.bytes(CampaignFormat.of(campaign)));
    }

    private Path backupOf(String id) {
        return backups.resolve(id + ".json");
    }

    /** Takes the ids of encounters that are deleted for good. */
    public synchronized void unlist(List<String> encounters) {
        for (Campaign campaign : List.copyOf(campaigns.values())) {
            keep(campaign.withEncounters(Lists.without(campaign.encounters(), encounters::contains)));
        }
    }

    private void migrate(Ruleset rules) {
        Version1Home old = new Version1Home(home, rules, saver);
        if (Files.exists(path(rules.id()))) {
            if (old.hasRoster() && fileOf(rules.id()).notice().isEmpty()) {
                saver.save(old, old::putRosterAside);
            }
            return;
        }
        List<String> encounters = encountersOf(first(rules)).stream()
                .filter(entry -> entry.rules().equals(rules.id()))
                .map(Library.Entry::id)
                .toList();
        if (old.hasRoster() || !encounters.isEmpty()) {
            Campaign campaign = old.campaign(library, encounters, this::newId);
            old.notice().ifPresent(notices::add);
            campaigns.put(rules.id(), campaign);
            fileOf(rules.id()).save(CampaignFormat.of(campaign), old::putRosterAside);
            saver.flush();
        }
    }

    public List<String> notices() {
        return List.copyOf(notices);
    }

    /** The listener hears of every change, on the thread that made it. */
    public synchronized void listen(Runnable next) {
        listener = next;
    }

    /** Leaves out the first campaign of a game that was never played. */
    public synchronized List<Campaign> all() {
        List<Library.Entry> entries = library.entries();
        return campaigns.values().stream()
                .filter(campaign -> !campaign.withEncounters(List.of())
                                .equals(Campaign.blank(campaign.rules().id(), "", campaign.rules()))
                        || entries.stream().anyMatch(entry -> owns(campaign, entry)))
                .toList();
    }

    /** Those that the disk has not taken yet, or has not taken an encounter of. */
    public synchronized List<Campaign> unsaved() {
        List<Library.Entry> waiting = library.unsaved();
        return all().stream()
                .filter(campaign -> saver.isWaiting(fileOf(campaign.id()))
                        || waiting.stream().anyMatch(entry -> owns(campaign, entry)))
                .toList();
    }

    public synchronized Optional<Campaign> find(String id) {
        return Optional.ofNullable(campaigns.get(id));
    }

    @Override
    public synchronized Campaign of(String encounterId, Ruleset rules) {
        return campaigns.values().stream()
                .filter(campaign -> campaign.rules().id().equals(rules.id())
                        && campaign.encounters().contains(encounterId))
                .findFirst()
                .orElseGet(() -> first(rules));
    }

    /** The wanted campaign if it is of this game, and else the game's first. */
    public synchronized Campaign ofGame(String wanted, Ruleset rules) {
        return find(wanted)
                .filter(campaign -> campaign.rules().id().equals(rules.id()))
                .orElseGet(() -> first(rules));
    }

    private Campaign first(Ruleset rules) {
        return Objects.requireNonNull(campaigns.get(rules.id()));
    }

    /** The last played comes first. */
    public synchronized List<Library.Entry> encountersOf(Campaign campaign) {
        return library.entries().stream().filter(entry -> owns(campaign, entry)).toList();
    }

    /** One that cannot be read is shown where it is listed, or else with the usual game. */
    private boolean owns(Campaign campaign, Library.Entry entry) {
        Ruleset rules = games.all().stream()
                .filter(game -> game.id().equals(entry.rules()))
                .findFirst()
                .or(() -> campaigns.values().stream()
                        .filter(other -> other.encounters().contains(entry.id()))
                        .map(Campaign::rules)
                        .findFirst())
                .orElse(games.usual());
        return of(entry.id(), rules).id().equals(campaign.id());
    }

    public synchronized void claim(String campaignId, String encounterId) {
        find(campaignId)
                .ifPresent(campaign -> keep(
                        campaign.withEncounters(Stream.concat(campaign.encounters().stream(), Stream.of(encounterId))
                                .distinct()
                                .toList())));
    }

    public synchronized Campaign add(Campaign campaign) {
        Campaign added = asNew(campaign);
        keep(added);
        return added;
    }

    /** With an id of its own. A name that another campaign has gets a number. */
    synchronized Campaign asNew(Campaign campaign) {
        Set<String> taken = all().stream().map(Campaign::title).collect(Collectors.toSet());
        Campaign added = campaign.withId(newId());
        for (int number = 2; taken.contains(added.title()); number++) {
            added = added.withName(LongNames.fitted(campaign.title() + " (" + number + ")"));
        }
        return added;
    }

    @Override
    public synchronized void keep(Campaign campaign) {
        if (!campaign.equals(campaigns.put(campaign.id(), campaign))) {
            save(campaign);
            listener.run();
        }
    }

    /** Moves it and its encounters to the trash. A game's first campaign starts afresh. */
    public synchronized Deleted delete(Campaign campaign) throws UnusableFile {
        List<String> encounters =
                encountersOf(campaign).stream().map(Library.Entry::id).toList();
        for (String id : encounters) {
            library.delete(id);
        }
        saver.forget(fileOf(campaign.id()));
        try {
            write(library.trash().resolve("campaign-" + newId() + ".json"), campaign);
            Files.deleteIfExists(backupOf(campaign.id()));
            Files.deleteIfExists(path(campaign.id()));
        } catch (IOException failure) {
            throw new UnusableFile(campaign.title(), "it cannot be deleted (" + UnusableFile.describe(failure) + ")");
        }
        campaigns.remove(campaign.id());
        campaigns.putIfAbsent(
                campaign.rules().id(), Campaign.blank(campaign.rules().id(), "", campaign.rules()));
        return new Deleted(campaign, encounters);
    }

    public synchronized void restore(Deleted deleted) throws UnusableFile {
        keep(deleted.campaign().withEncounters(deleted.encounters()));
        for (String id : deleted.encounters()) {
            library.restore(id);
        }
    }

    @Override
    public String newId() {
        return Library.newId();
    }

    private Path path(String id) {
        return folder.resolve(id + ".json");
    }

    private SavedFile fileOf(String id) {
        return files.computeIfAbsent(id, _ -> new SavedFile(path(id), saver));
    }
}
