package highground.session;

import highground.campaign.Campaign;
import highground.campaign.Departure;
import highground.campaign.OpenCampaign;
import highground.combat.Encounter;
import highground.combat.figure.Profile;
import highground.combat.game.Ruleset;
import highground.combat.game.Rulesets;
import highground.dice.Dice;
import highground.forms.Values;
import highground.seats.EncounterEditor;
import highground.seats.Seat;
import highground.seats.SeatListener;
import highground.seats.Seats;
import highground.storage.Home;
import highground.storage.UnusableFile;
import highground.storage.library.Campaigns;
import highground.storage.library.Library;
import highground.storage.library.ReadyFigures;
import highground.storage.library.ReadyMaps;
import highground.table.Table;
import highground.view.LogLine;
import highground.view.ScreenView;
import highground.view.Viewer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Which encounter is on the table. There is always one. */
public final class OpenEncounter {
    /** Told when one encounter gives way to another. */
    public interface Listener {
        /** The last moment to hand a draft to the encounter that is on the table. */
        default void leaving() {}

        default void opened() {}

        /** Where there is no window. */
        Listener NONE = new Listener() {};
    }

    private final Listener listener;
    private final Consumer<String> say;
    private final Library library;
    private final Campaigns campaigns;
    private final Executor thread;
    private final List<Runnable> watchers = new ArrayList<>();
    private final ReadyMaps readyMaps;
    private final Notices notices;
    private Loaded open;
    private Loaded inPlay;
    private boolean wasInPlay = true;

    private Optional<String> onTrial = Optional.empty();
    private boolean resumed;

    private Optional<OnTv> onTv = Optional.empty();
    private boolean keepsTv;

    /** The encounter that the TV stays on while the GM prepares another. */
    public record OnTv(String id, String name) {}

    /** An encounter on a table, with its seats. */
    public record Loaded(String id, Table table, Seats seats, OpenCampaign campaign) {}

    OpenEncounter(
            Home home, Rulesets games, Executor thread, Listener listener, Consumer<String> say, Notices notices) {
        this.notices = notices;
        this.thread = thread;
        campaigns = home.campaigns();
        this.listener = listener;
        this.say = say;
        library = home.library();
        readyMaps = new ReadyMaps(games);
        home.notices().forEach(notices::report);
        open = load(last());
        inPlay = open;
        library.keepInPlay(open.id);
    }

    private Loaded load(Library.Opened opened) {
        Table table = new Table(opened.history(), opened.journal());
        Ruleset rules = table.truth().rules();
        campaigns.claim(campaigns.of(opened.id(), rules).id(), opened.id());
        Seats seats = new Seats(table, thread);
        Set<String> stock =
                ReadyFigures.heroes(rules).stream().map(Profile::name).collect(Collectors.toSet());
        return new Loaded(
                opened.id(),
                table,
                seats,
                new OpenCampaign(campaigns, opened.id(), table, seats.sit(Seat.spectator(), SeatListener.NONE), stock));
    }

    /** What was left open; failing that, the first ready map. What cannot be read stays as it is on disk. */
    private Library.Opened last() {
        try {
            Optional<String> last = library.lastOpened();
            if (last.isPresent()) {
                Library.Opened opened = library.open(last.get());
                opened.notice().ifPresent(notices::report);
                resumed = true;
                return opened;
            }
        } catch (UnusableFile unusable) {
            notices.report(unusable.getMessage() + " It is left as it was, and this is a ready map.");
        }
        try {
            return library.create(withOwnDice(readyMaps.read(readyMaps.names().getFirst())));
        } catch (UnusableFile broken) {
            throw new IllegalStateException(broken);
        }
    }

    /** Else every fight on one map would roll the same numbers. */
    private static Encounter withOwnDice(Encounter encounter) {
        return encounter.withDice(new Dice(ThreadLocalRandom.current().nextLong()));
    }

    /** Announces the first encounter. If a file is about to replace it, a first launch's ready map is not kept. */
    public void start(boolean toStay) {
        onTrial = Optional.of(open.id).filter(_ -> !toStay && !resumed);
        announce();
        if (resumed && toStay) {
            say.accept(recap());
        }
    }

    /** From the players' view, since anyone may be looking when the app starts. */
    private String recap() {
        ScreenView view = open.table.screen(Viewer.PLAYERS);
        Encounter known = open.table.seenBy(Viewer.PLAYERS);
        String turn =
                known.acting().map(figure -> ", " + figure.name() + "’s turn").orElse("");
        List<String> lines = open.table.log(Viewer.PLAYERS).stream()
                .filter(line -> line.tone() != LogLine.Tone.TURN)
                .map(line -> "\n· " + line.text())
                .toList();
        return "Resumed: " + view.strip().title() + turn + "."
                + String.join("", lines.subList(Math.max(0, lines.size() - 3), lines.size()));
    }

    public Loaded loaded() {
        return open;
    }

    public Table table() {
        return open.table;
    }

    public String id() {
        return open.id;
    }

    public Seats seats() {
        return open.seats;
    }

    /** Its commands are given by that seat. */
    public OpenCampaign campaign(EncounterEditor seat) {
        return open.campaign.through(seat);
    }

    /** Where the TV and the guests sit. It is the open encounter, unless the GM is preparing another. */
    public Seats seatsInPlay() {
        return inPlay.seats;
    }

    public Loaded inPlay() {
        return inPlay;
    }

    /** Whether the players were at it before: at the last run, or before it was renamed. */
    boolean wasInPlay() {
        return wasInPlay;
    }

    /** The watcher is told whenever an encounter comes into play, before any screen is. */
    void watch(Runnable watcher) {
        watchers.add(watcher);
    }

    private void announce() {
        notices.opened(open);
        if (onTv.isEmpty()) {
            watchers.forEach(Runnable::run);
        }
        listener.opened();
    }

    /** The campaign with the party that would set out now. */
    public Campaign settingOut(Campaign wanted) {
        Campaign campaign = campaigns.ofGame(wanted.id(), wanted.rules());
        return whereTheyAre(campaign)
                .map(place -> Departure.from(campaign, place.getKey(), place.getValue(), campaigns::newId))
                .orElse(campaign);
    }

    /** Makes that the party. Gives a sentence about any who stay behind, or empty. */
    public String setOut(Campaign wanted) {
        String staying = whereTheyAre(campaigns.ofGame(wanted.id(), wanted.rules()))
                .map(place -> Departure.whoStays(place.getValue()))
                .orElse("");
        campaigns.keep(settingOut(wanted));
        return staying;
    }

    /**
     * The encounter that the heroes are in, or else the last played with anyone on the party's side. A map that was only
     * looked at, or is being prepared, comes last.
     */
    private Optional<Map.Entry<String, Encounter>> whereTheyAre(Campaign campaign) {
        List<String> own =
                campaigns.encountersOf(campaign).stream().map(Library.Entry::id).toList();
        Stream<String> byPlay = Stream.concat(Stream.of(inPlay.id), own.stream())
                .sorted(Comparator.comparing(id -> id.equals(open.id) && (isUntouched() || onTv.isPresent())));
        return Stream.concat(campaign.living().stream().map(hero -> hero.stay().encounter()), byPlay)
                .filter(own::contains)
                .distinct()
                .flatMap(id -> peek(id).map(encounter -> Map.entry(id, encounter)).stream())
                .filter(place -> place.getValue().figures().stream().anyMatch(Seat.tableMode()::owns))
                .findFirst();
    }

    private Optional<Encounter> peek(String id) {
        try {
            return Optional.of(library.peek(id));
        } catch (UnusableFile _) {
            // The library says so when it is opened.
            return Optional.empty();
        }
    }

    public Optional<OnTv> onTv() {
        return onTv;
    }

    public boolean keepsTv() {
        return keepsTv;
    }

    /** Whether the TV stays on its encounter when the next one is opened. */
    public void keepTv(boolean keep) {
        keepsTv = keep;
    }

    public void backToPlay() {
        try {
            if (onTv.isPresent()) {
                resume(onTv.get().id());
            }
        } catch (UnusableFile unusable) {
            say.accept(unusable.getMessage());
            playThis();
        }
    }

    /** Ends the preparing with the open encounter as the one in play. */
    public void playThis() {
        keepsTv = false;
        listener.leaving();
        reload();
    }

    private boolean isUntouched() {
        return onTrial.equals(Optional.of(open.id))
                && open.table.history().steps().size() == 1;
    }

    private void put(Library.Opened opened) {
        boolean same = opened.id().equals(open.id);
        boolean onTvBefore = onTv.map(OnTv::id).orElse(open.id).equals(opened.id());
        onTv = onTvBefore || !keepsTv
                ? Optional.empty()
                : onTv.or(() -> Optional.of(new OnTv(open.id, open.table.truth().name())));
        onTv = onTv.filter(
                shown -> library.entries().stream().anyMatch(entry -> entry.id().equals(shown.id())));
        keepsTv = onTv.isPresent() || (same && keepsTv);
        // The players may be looking at the next launch.
        onTv.ifPresent(shown -> library.resumeWith(shown.id()));
        if (!same
                && isUntouched()
                && onTv.filter(shown -> shown.id().equals(open.id)).isEmpty()) {
            try {
                library.delete(open.id);
            } catch (UnusableFile _) {
                // It was deleted already, or stays as one more copy.
            }
        }
        open = load(opened);
        if (onTv.isEmpty()) {
            inPlay = open;
            wasInPlay = onTvBefore;
            library.keepInPlay(open.id);
        }
        opened.notice().ifPresent(notices::report);
        announce();
    }

    public void resume(String next) throws UnusableFile {
        if (!next.equals(open.id)) {
            listener.leaving();
            put(library.open(next));
        } else if (!keepsTv && onTv.isPresent()) {
            playThis();
        }
    }

    /** It joins the wanted campaign if that is of its game, and takes the house rules unless it has its own. */
    public void begin(Encounter encounter, Campaign wanted) {
        adopt(withOwnDice(withHouse(encounter, wanted)), wanted);
    }

    private Encounter withHouse(Encounter encounter, Campaign wanted) {
        return encounter.house().equals(Values.NONE)
                ? encounter.withHouse(
                        campaigns.ofGame(wanted.id(), encounter.rules()).house())
                : encounter;
    }

    /** The copy is kept only if something is done on it, and one that nothing was done on serves again. */
    public void tryOut(Encounter ready, Campaign wanted) {
        Encounter fresh = withHouse(ready, wanted);
        Optional<String> unplayed = campaigns.encountersOf(campaigns.ofGame(wanted.id(), ready.rules())).stream()
                .filter(entry -> entry.name().equals(ready.name()))
                .map(Library.Entry::id)
                .filter(id -> peek(id).filter(
                                copy -> copy.withDice(fresh.dice()).equals(fresh))
                        .isPresent())
                .findFirst();
        try {
            if (unplayed.isPresent()) {
                resume(unplayed.get());
                return;
            }
        } catch (UnusableFile _) {
            // A new copy takes its place.
        }
        begin(ready, wanted);
        onTrial = Optional.of(open.id);
    }

    /** A fight that is under way keeps its dice and its rules, or saving and opening it would be a free re-roll. */
    public void takeFromFile(Encounter encounter, Campaign wanted) {
        if (encounter.order().fighting()) {
            adopt(encounter, wanted);
        } else {
            begin(encounter, wanted);
        }
    }

    private void adopt(Encounter encounter, Campaign wanted) {
        listener.leaving();
        Library.Opened opened = library.create(encounter);
        campaigns.claim(campaigns.ofGame(wanted.id(), encounter.rules()).id(), opened.id());
        put(opened);
    }

    /** After an encounter was renamed or deleted, or its campaign changed. */
    public void reload() {
        library.resumeWith(open.id);
        put(last());
    }
}
