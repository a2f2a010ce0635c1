package highground.storage.library;

import highground.campaign.Campaign;
import highground.campaign.Hero;
import highground.combat.Encounter;
import highground.combat.game.Rulesets;
import highground.forms.Phrases;
import highground.forms.Refusal;
import highground.storage.Archive;
import highground.storage.Home;
import highground.storage.PictureLinks;
import highground.storage.UnusableFile;
import highground.storage.format.CampaignFormat;
import highground.storage.format.EncounterFormat;
import highground.storage.format.EncounterValidator;
import highground.storage.format.FormatVersion;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A whole campaign in one zip file: its party, rules and handouts, every encounter as it stands, and their pictures. */
public final class CampaignBundle {
    public static final String CAMPAIGN = "campaign.json";
    private static final long LARGEST = 4096L << 20;
    private static final int MOST_ENCOUNTERS = 1000;

    /** A campaign that was added, and the encounter that its party is in, or else the last played. */
    public record Opened(Campaign campaign, Optional<String> resumeWith) {}

    private final Rulesets games;
    private final Home home;

    public CampaignBundle(Rulesets games, Home home) {
        this.games = games;
        this.home = home;
    }

    /** A file that cannot be read is none; whoever tries it as a map will say what is wrong. */
    public static boolean isOne(Path file) {
        try {
            return Archive.read(file, archive -> archive.has(CAMPAIGN));
        } catch (UnusableFile _) {
            return false;
        }
    }

    /** Gives the sentence that tells what the file holds, and what it lacks. */
    public String write(Campaign campaign, Path file) throws UnusableFile {
        Map<String, Path> pictures = new TreeMap<>();
        Set<String> lost = new HashSet<>();
        PictureLinks.Naming asFiles = PictureLinks.asFiles("picture", home.pictures(), pictures);
        PictureLinks.Naming naming = name -> {
            Optional<String> renamed = asFiles.rename(name);
            renamed.filter(name::equals).ifPresent(lost::add);
            return renamed;
        };
        Map<String, byte[]> texts = new LinkedHashMap<>();
        List<String> held = new ArrayList<>();
        List<String> lacks = new ArrayList<>();
        try {
            for (Library.Entry entry : home.campaigns().encountersOf(campaign).reversed()) {
                try {
                    texts.put(
                            entryOf(entry.id()),
                            EncounterFormat.bytes(
                                    PictureLinks.renamed(home.library().peek(entry.id()), naming)));
                    held.add(entry.id());
                } catch (UnusableFile _) {
                    lacks.add("“" + entry.name() + "”, which cannot be read");
                }
            }
            int gone = (int) campaign.encounters().stream()
                    .filter(home.library()::isLost)
                    .count();
            if (gone > 0) {
                lacks.add(Phrases.count(gone, "encounter") + " whose folder is gone");
            }
            if (held.size() > MOST_ENCOUNTERS) {
                throw new UnusableFile(
                        file,
                        "it would hold more than " + MOST_ENCOUNTERS + " encounters, which is the most that opens");
            }
            texts.put(
                    CAMPAIGN,
                    FormatVersion.bytes(
                            CampaignFormat.of(PictureLinks.renamed(campaign.withEncounters(held), naming))));
        } catch (IOException failure) {
            throw UnusableFile.unwritable(file, failure);
        }
        Archive.write(file, texts, pictures, LARGEST);
        if (!lost.isEmpty()) {
            lacks.add(Phrases.count(lost.size(), "missing or damaged picture"));
        }
        return "Exported “" + campaign.title() + "” as " + UnusableFile.nameOf(file) + ", with "
                + Phrases.count(held.size(), "encounter") + " and " + Phrases.count(pictures.size(), "picture")
                + (lacks.isEmpty() ? "" : ", but without " + String.join(", and without ", lacks)) + ".";
    }

    /** Always makes a new campaign, so that nothing newer is overwritten. A file with any fault adds none of it. */
    public Opened open(Path file) throws UnusableFile {
        Set<String> had = new HashSet<>();
        try {
            had.addAll(home.pictures().names());
            return add(file);
        } catch (IOException failure) {
            dropPicturesBut(had);
            throw UnusableFile.notTakenIn(file, failure);
        } catch (UnusableFile unusable) {
            dropPicturesBut(had);
            throw unusable;
        }
    }

    /** They would keep a full disk full. */
    private void dropPicturesBut(Set<String> had) {
        try {
            UnusedPictures.delete(home.folder(), home.pictures(), had);
        } catch (IOException _) {
            // They go when the trash is next emptied.
        }
    }

    private Opened add(Path file) throws UnusableFile, IOException {
        Map<String, Encounter> encounters = new LinkedHashMap<>();
        Campaign read = Archive.read(file, archive -> {
            Refusal.unless(archive.has(CAMPAIGN), "it is not a campaign that Highground exported");
            archive.checkSize(LARGEST);
            Campaign campaign = CampaignFormat.read("", archive.json(CAMPAIGN), games);
            Refusal.unless(
                    campaign.encounters().size() <= MOST_ENCOUNTERS,
                    "it has more than " + MOST_ENCOUNTERS + " encounters");
            for (String id : campaign.encounters()) {
                encounters.put(
                        id, EncounterValidator.checked(EncounterFormat.read(archive.json(entryOf(id)), id, games)));
            }
            PictureLinks.Naming naming = archive.takingInto(home.pictures());
            for (Map.Entry<String, Encounter> entry : encounters.entrySet()) {
                entry.setValue(PictureLinks.renamed(entry.getValue(), naming));
            }
            return PictureLinks.renamed(campaign, naming);
        });
        Map<String, String> ids = new LinkedHashMap<>();
        encounters.keySet().forEach(id -> ids.put(id, Library.newId()));
        List<Hero> party = read.party().stream()
                .map(hero -> hero.withStay(new Hero.Stay(
                        ids.getOrDefault(hero.stay().encounter(), ""),
                        hero.stay().visit(),
                        hero.stay().outdated())))
                .toList();
        Map<String, Encounter> added = new LinkedHashMap<>();
        ids.forEach((old, id) -> added.put(id, Objects.requireNonNull(encounters.get(old))));
        Campaign campaign = home.campaigns().asNew(read.withParty(party).withEncounters(List.copyOf(ids.values())));
        // The campaign first: after a crash, its encounters must not fall to another.
        home.library().addAll(added, () -> home.campaigns().writeNow(campaign));
        home.campaigns().keep(campaign);
        return new Opened(
                campaign,
                Stream.concat(
                                campaign.living().stream()
                                        .map(hero -> hero.stay().encounter()),
                                campaign.encounters().reversed().stream())
                        .filter(id -> !id.isEmpty())
                        .findFirst());
    }

    private static String entryOf(String id) {
        return "encounters/" + id + ".json";
    }
}
