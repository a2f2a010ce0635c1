package highground.evening;

import highground.campaign.Campaign;
import highground.campaign.OpenCampaign;
import highground.combat.Encounter;
import highground.combat.Profile;
import highground.combat.Ruleset;
import highground.combat.Rulesets;
import highground.dice.Dice;
import highground.forms.Values;
import highground.seats.Front;
import highground.seats.Preparation;
import highground.seats.Seat;
import highground.seats.Seats;
import highground.storage.Campaigns;
import highground.storage.Home;
import highground.storage.Library;
import highground.storage.ReadyFigures;
import highground.storage.ReadyMaps;
import highground.storage.UnusableFile;
import highground.table.Table;
import highground.view.LogLine;
import highground.view.ScreenView;
import highground.view.Viewer;
import java.util.ArrayList;
import java.util.List;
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
        void leaving();

        void opened();

        /** Where there is no window. */
        Listener NONE = new Listener() {
            @Override
            public void leaving() {}

            @Override
            public void opened() {}
        };
    }

    private final Listener listener;
    private final Consumer<String> say;
    private final Library library;
    private final Campaigns campaigns;
    private final Executor thread;
    private final List<Runnable> watchers = new ArrayList<>();
    private final ReadyMaps readyMaps;
    private final List<String> notices = new ArrayList<>();
    private Played open;
    private Played inPlay;
    private boolean wasInPlay = true;

    private Optional<String> onTrial = Optional.empty();
    private boolean resumed;

    /** The encounter that the players were last at, if it is not the open one. Its heroes are who would set out. */
    private Optional<OpenCampaign> lastPlayed = Optional.empty();

    private Optional<OnTv> onTv = Optional.empty();
    private boolean keepsTv;

    /** The encounter that the TV stays on while the GM prepares another. */
    public record OnTv(String id, String name) {}

    /** An encounter on a table, with its seats. */
    record Played(String id, Table table, Seats seats, OpenCampaign campaign) {}

    OpenEncounter(Home home, Rulesets games, Executor thread, Listener listener, Consumer<String> say) {
        this.thread = thread;
        campaigns = home.campaigns();
        this.listener = listener;
        this.say = say;
        library = home.library();
        readyMaps = new ReadyMaps(games);
        notices.addAll(home.notices());
        open = laidOut(last());
        inPlay = open;
        library.keepInPlay(open.id);
    }

    private Played laidOut(Library.Opened opened) {
        Table table = new Table(opened.history(), opened.journal());
        Ruleset rules = table.truth().rules();
        campaigns.claim(campaigns.of(opened.id(), rules).id(), opened.id());
        Seats seats = new Seats(table, thread);
        Set<String> stock =
                ReadyFigures.heroes(rules).stream().map(Profile::name).collect(Collectors.toSet());
        return new Played(
                opened.id(),
                table,
                seats,
                new OpenCampaign(campaigns, opened.id(), table, seats.sit(Seat.spectator(), Front.NONE), stock));
    }

    /** What was left open; failing that, the first ready map. What cannot be read stays as it is on disk. */
    private Library.Opened last() {
        try {
            Optional<String> last = library.lastOpened();
            if (last.isPresent()) {
                Library.Opened opened = library.open(last.get());
                opened.notice().ifPresent(notices::add);
                resumed = true;
                return opened;
            }
        } catch (UnusableFile unusable) {
            notices.add(unusable.getMessage() + " It is left as it was, and this is a ready map.");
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

    /** Announces the first encounter. A recap is of no use when a file is about to replace it. */
    public void start(boolean withRecap) {
        announce();
        if (resumed && withRecap) {
            notices.add(recap());
        }
    }

    /** From the players' view, since anyone may be looking when the app starts. */
    private String recap() {
        ScreenView view = open.table.screen(Viewer.PLAYERS);
        Encounter known = open.table.seenBy(Viewer.PLAYERS);
        String turn = known.rules()
                .order(known)
                .turn()
                .flatMap(known::find)
                .map(figure -> ", " + figure.name() + "’s turn")
                .orElse("");
        List<String> lines = open.table.log(Viewer.PLAYERS).stream()
                .filter(line -> line.tone() != LogLine.Tone.TURN)
                .map(line -> "\n· " + line.text())
                .toList();
        return "Resumed: " + view.strip().title() + turn + "."
                + String.join("", lines.subList(Math.max(0, lines.size() - 3), lines.size()));
    }

    /** Says what could not be read, and where play was left. */
    public void tellNotices() {
        if (!notices.isEmpty()) {
            say.accept(String.join("\n", notices));
            notices.clear();
        }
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
    public OpenCampaign campaign(Preparation seat) {
        return open.campaign.through(seat);
    }

    /** Where the TV and the guests sit. It is the open encounter, unless the GM is preparing another. */
    public Seats seatsInPlay() {
        return inPlay.seats;
    }

    Played inPlay() {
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
        if (onTv.isEmpty()) {
            watchers.forEach(Runnable::run);
        }
        listener.opened();
    }

    /** The campaign with the party that would set out now. A map that was only looked at, or is being prepared, has no say. */
    public Campaign settingOut(Campaign wanted) {
        Stream<OpenCampaign> sources = isUntouched() || onTv.isPresent()
                ? Stream.concat(lastPlayed.stream(), Stream.of(open.campaign))
                : Stream.concat(Stream.of(open.campaign), lastPlayed.stream());
        return sources.filter(source -> source.campaign().id().equals(wanted.id()))
                .map(OpenCampaign::settingOut)
                .filter(going -> !going.party().isEmpty())
                .findFirst()
                .orElseGet(() -> campaigns.suiting(wanted.id(), wanted.rules()));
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

    public void backToPlay() throws UnusableFile {
        if (onTv.isPresent()) {
            resume(onTv.get().id());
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
        if (!same
                && onTv.isEmpty()
                && !isUntouched()
                && !open.campaign.settingOut().party().isEmpty()) {
            lastPlayed = Optional.of(open.campaign);
        }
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
        open = laidOut(opened);
        if (onTv.isEmpty()) {
            inPlay = open;
            wasInPlay = onTvBefore;
            library.keepInPlay(open.id);
        }
        announce();
        opened.notice().ifPresent(notices::add);
        tellNotices();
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
        Values house = campaigns.suiting(wanted.id(), encounter.rules()).house();
        adopt(withOwnDice(encounter.house().equals(Values.NONE) ? encounter.withHouse(house) : encounter), wanted);
    }

    /** The copy is kept only if something is done on it. */
    public void tryOut(Encounter ready, Campaign wanted) {
        begin(ready, wanted);
        onTrial = Optional.of(open.id);
    }

    /** A fight that is under way keeps its dice and its rules, or saving and opening it would be a free re-roll. */
    public void takeFromFile(Encounter encounter, Campaign wanted) {
        if (encounter.rules().order(encounter).fighting()) {
            adopt(encounter, wanted);
        } else {
            begin(encounter, wanted);
        }
    }

    private void adopt(Encounter encounter, Campaign wanted) {
        listener.leaving();
        Library.Opened opened = library.create(encounter);
        campaigns.claim(campaigns.suiting(wanted.id(), encounter.rules()).id(), opened.id());
        put(opened);
    }

    /** After an encounter was renamed or deleted, or its campaign changed. */
    public void reload() {
        library.resumeWith(open.id);
        put(last());
    }
}
