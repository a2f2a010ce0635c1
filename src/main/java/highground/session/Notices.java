package highground.session;

import highground.campaign.OpenCampaign;
import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.seats.EncounterEditor;
import highground.storage.library.LostPictures;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Lasting warnings for the GM, such as that saving has failed. The tablet, the GM's page and the terminal all show this one list. */
public final class Notices {
    public enum Kind {
        NOT_SAVED,
        FILES,
        PICTURES,
        HANDOUT,
        PREPARING,
        PARTY_MOVED_ON;

        /** Whether it names no secret, and the players had better know of it too. */
        public boolean isForAnyone() {
            return this == NOT_SAVED || this == FILES || this == PICTURES;
        }
    }

    /** A sentence, and the labels of its buttons. */
    public record Notice(Kind about, String text, List<String> choices) {}

    private record Choice(String label, Runnable take) {}

    private record Entry(Kind kind, String text, List<Choice> choices) {}

    private final Session session;
    private final List<String> files = new ArrayList<>();
    private final Map<String, LostPictures> lostPictures = new ConcurrentHashMap<>();
    private Optional<String> notSaved = Optional.empty();
    private String onlyLookedAt = "";

    Notices(Session session) {
        this.session = session;
    }

    /** For the seat at that encounter, the gravest first. */
    public List<Notice> at(OpenEncounter.Loaded loaded, EncounterEditor seat) {
        return entries(loaded, seat)
                .map(entry -> new Notice(
                        entry.kind,
                        entry.text,
                        entry.choices.stream().map(Choice::label).toList()))
                .toList();
    }

    /** Presses a button, if it is still there. */
    public void choose(OpenEncounter.Loaded loaded, EncounterEditor seat, Kind about, String label) {
        entries(loaded, seat)
                .filter(entry -> entry.kind == about)
                .flatMap(entry -> entry.choices.stream())
                .filter(choice -> choice.label.equals(label))
                .findFirst()
                .ifPresent(choice -> choice.take.run());
        session.notifyListeners();
    }

    private Stream<Entry> entries(OpenEncounter.Loaded loaded, EncounterEditor seat) {
        OpenEncounter open = session.open();
        OpenCampaign campaign = loaded.campaign().through(seat);
        List<Figure> memories = loaded.id().equals(onlyLookedAt) ? List.of() : campaign.outdatedFigures();
        return Stream.of(
                        entry(Kind.NOT_SAVED, notSaved.orElse("")),
                        entry(Kind.FILES, String.join(" ", files), new Choice("OK", files::clear)),
                        entry(
                                Kind.PICTURES,
                                lostPictures(loaded).sentences(),
                                new Choice("Play without", () -> lostPictures.remove(loaded.id()))),
                        entry(
                                Kind.HANDOUT,
                                session.presentation()
                                        .shownHandout()
                                        .map(up -> "On the TV: " + up.handout().label())
                                        .orElse(""),
                                new Choice(
                                        "Take it down",
                                        () -> session.presentation().present(Optional.empty()))),
                        entry(
                                Kind.PREPARING,
                                open.onTv()
                                        .filter(shown -> !shown.id().equals(loaded.id()))
                                        .map(shown -> "You are preparing. The TV stays on “" + shown.name() + "”.")
                                        .orElse(""),
                                new Choice("Play this one", open::playThis),
                                new Choice("Back to play", open::backToPlay)),
                        entry(
                                Kind.PARTY_MOVED_ON,
                                memories.isEmpty()
                                        ? ""
                                        : (memories.size() == 1
                                                        ? memories.getFirst().name() + " has"
                                                        : "The party has")
                                                + " moved on. This is how they left, and nothing here reaches them.",
                                new Choice("Bring them here", () -> campaign.bringParty(Optional.empty())),
                                new Choice("Go back to this", campaign::carryOnFromHere),
                                new Choice("Only look", () -> onlyLookedAt = loaded.id())))
                .filter(entry -> !entry.text.isEmpty());
    }

    private static Entry entry(Kind kind, String text, Choice... choices) {
        return new Entry(kind, text, List.of(choices));
    }

    public LostPictures lostPictures(OpenEncounter.Loaded loaded) {
        return lostPictures.getOrDefault(loaded.id(), LostPictures.NONE);
    }

    void savingChanged(Optional<String> trouble) {
        notSaved = trouble;
        session.notifyListeners();
    }

    /** A sentence about a file that could not be read, or was recovered. */
    void report(String sentence) {
        files.add(sentence);
    }

    void opened(OpenEncounter.Loaded loaded) {
        onlyLookedAt = "";
        checkPictures(loaded);
    }

    /** Reads every picture, and so answers later. */
    public void checkPictures(OpenEncounter.Loaded loaded) {
        Encounter encounter = loaded.table().truth();
        var _ = CompletableFuture.supplyAsync(
                        () -> LostPictures.of(encounter, session.home().pictures()))
                .thenAccept(found -> {
                    if (!found.isEmpty() || lostPictures.containsKey(loaded.id())) {
                        session.thread().execute(() -> {
                            lostPictures.put(loaded.id(), found);
                            session.notifyListeners();
                        });
                    }
                });
    }
}
