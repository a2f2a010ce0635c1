package highground.session;

import highground.campaign.Campaign;
import highground.combat.Encounter;
import highground.combat.game.Order;
import highground.forms.Refusal;
import highground.storage.UnusableFile;
import highground.storage.library.Campaigns;
import highground.storage.library.Library;
import highground.storage.library.ReadyMaps;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The encounters that the GM can put into play: the library's, by campaign, and the ready maps. It reads the disk. */
public final class EncounterCatalog {
    private final Session session;
    private final Campaigns campaigns;
    private final ReadyMaps readyMaps;

    public record Entry(String encounter, String heading, String name, String note, boolean inPlay) {}

    public EncounterCatalog(Session session) {
        this.session = session;
        campaigns = session.home().campaigns();
        readyMaps = new ReadyMaps(session.games());
    }

    /** Gives what is left to do, which any thread may. */
    public Supplier<List<Entry>> entriesFor(Guest guest) {
        SessionCommands.requireGm(guest);
        String inPlay = session.open().inPlay().id();
        String own = session.campaign().id();
        return () -> entries(own, inPlay);
    }

    private List<Entry> entries(String ownCampaign, String inPlay) {
        List<Campaign> all = new ArrayList<>(campaigns.all());
        all.sort(Comparator.comparing(campaign -> !campaign.id().equals(ownCampaign)));
        List<Entry> entries = new ArrayList<>();
        for (Campaign campaign : all) {
            for (Library.Entry kept : campaigns.encountersOf(campaign)) {
                entries.add(new Entry(
                        kept.id(),
                        campaign.title(),
                        kept.name(),
                        note(kept),
                        kept.id().equals(inPlay)));
            }
        }
        for (String file : readyMaps.names()) {
            Encounter map = ready(file).orElseThrow();
            entries.add(new Entry(file, "Ready maps", map.name(), map.rules().name(), false));
        }
        return entries;
    }

    private String note(Library.Entry kept) {
        try {
            Encounter encounter = session.home().library().peek(kept.id());
            Order order = encounter.order();
            return (order.fighting() ? order.title() + " · " : "") + kept.when();
        } catch (UnusableFile _) {
            return "Cannot be read";
        }
    }

    Optional<Encounter> ready(String name) {
        try {
            return readyMaps.names().contains(name)
                    ? Optional.of(readyMaps.read(name, session.campaign().rules()))
                    : Optional.empty();
        } catch (UnusableFile broken) {
            throw new IllegalStateException(broken);
        }
    }

    /** The one that it belongs to, or that a ready map would join. */
    Campaign campaignOf(String encounter) {
        return ready(encounter)
                .map(map -> campaigns.ofGame(session.campaign().id(), map.rules()))
                .or(() -> campaigns.all().stream()
                        .filter(campaign -> campaigns.encountersOf(campaign).stream()
                                .anyMatch(kept -> kept.id().equals(encounter)))
                        .findFirst())
                .orElseThrow(() -> new Refusal("That encounter is no longer in the library."));
    }
}
