package highground.session;

import highground.campaign.Campaign;
import highground.combat.Encounter;
import highground.combat.game.Order;
import highground.forms.Refusal;
import highground.storage.UnusableFile;
import highground.storage.library.Campaigns;
import highground.storage.library.Library;
import highground.storage.library.ReadyMaps;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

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
        return () -> Stream.concat(
                        campaigns.all().stream()
                                .sorted(Comparator.comparing(
                                        campaign -> !campaign.id().equals(own)))
                                .flatMap(campaign -> campaigns.encountersOf(campaign).stream()
                                        .map(kept -> new Entry(
                                                kept.id(),
                                                campaign.title(),
                                                kept.name(),
                                                note(kept),
                                                kept.id().equals(inPlay)))),
                        readyMaps.names().stream()
                                .flatMap(file -> ready(file).stream()
                                        .map(map -> new Entry(
                                                file,
                                                "Ready maps",
                                                map.name(),
                                                map.rules().name(),
                                                false))))
                .toList();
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
