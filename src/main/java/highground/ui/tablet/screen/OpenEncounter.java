package highground.ui.tablet.screen;

import highground.campaign.Campaign;
import highground.campaign.OpenCampaign;
import highground.combat.Encounter;
import highground.combat.Profile;
import highground.combat.Ruleset;
import highground.combat.Rulesets;
import highground.dice.Dice;
import highground.forms.Values;
import highground.seats.Preparation;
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
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;

/** Which encounter is on the table. There is always one. */
final class OpenEncounter {
    /** Told when one encounter gives way to another. */
    interface Listener {
        /** The last moment to hand a draft to the encounter that is on the table. */
        void leaving();

        /** Resumed means that it was on the table before: at the last run, or before it was renamed. */
        void opened(boolean resumed);
    }

    private final Listener listener;
    private final Consumer<String> say;
    private final Library library;
    private final Campaigns campaigns;
    private final Preparation seat;
    private final ReadyMaps readyMaps;
    private final List<String> notices = new ArrayList<>();
    private Table table;
    private String id;
    private Optional<String> onTrial = Optional.empty();
    private boolean resumed;
    private OpenCampaign campaign;

    /** The encounter that the players were last at, if it is not the open one. Its heroes are who would set out. */
    private Optional<OpenCampaign> lastPlayed = Optional.empty();

    private Optional<OnTv> onTv = Optional.empty();
    private boolean keepsTv;

    /** The encounter that the TV stays on while the GM prepares another. */
    record OnTv(String id, String name) {}

    OpenEncounter(Home home, Rulesets games, Preparation seat, Listener listener, Consumer<String> say) {
        this.seat = seat;
        campaigns = home.campaigns();
        this.listener = listener;
        this.say = say;
        library = home.library();
        readyMaps = new ReadyMaps(games);
        notices.addAll(home.notices());
        Library.Opened first = last();
        table = new Table(first.history(), first.journal());
        id = first.id();
        campaign = followed(table, id);
    }

    private OpenCampaign followed(Table played, String encounter) {
        Ruleset rules = played.truth().rules();
        campaigns.claim(campaigns.of(encounter, rules).id(), encounter);
        return new OpenCampaign(
                campaigns,
                encounter,
                played,
                seat,
                ReadyFigures.heroes(rules).stream().map(Profile::name).collect(Collectors.toSet()));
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
    void start(boolean withRecap) {
        listener.opened(true);
        if (resumed && withRecap) {
            notices.add(recap());
        }
        Platform.runLater(this::tellNotices);
    }

    /** From the players' view, since anyone may be looking when the app starts. */
    private String recap() {
        ScreenView view = table.screen(Viewer.PLAYERS);
        Encounter known = table.seenBy(Viewer.PLAYERS);
        String turn = known.rules()
                .order(known)
                .turn()
                .flatMap(known::find)
                .map(figure -> ", " + figure.name() + "’s turn")
                .orElse("");
        List<String> lines = table.log(Viewer.PLAYERS).stream()
                .filter(line -> line.tone() != LogLine.Tone.TURN)
                .map(line -> "\n· " + line.text())
                .toList();
        return "Resumed: " + view.strip().title() + turn + "."
                + String.join("", lines.subList(Math.max(0, lines.size() - 3), lines.size()));
    }

    private void tellNotices() {
        if (!notices.isEmpty()) {
            say.accept(String.join("\n", notices));
            notices.clear();
        }
    }

    Table table() {
        return table;
    }

    String id() {
        return id;
    }

    OpenCampaign campaign() {
        return campaign;
    }

    /** The campaign with the party that would set out now. A map that was only looked at, or is being prepared, has no say. */
    Campaign settingOut(Campaign wanted) {
        Stream<OpenCampaign> sources = isUntouched() || onTv.isPresent()
                ? Stream.concat(lastPlayed.stream(), Stream.of(campaign))
                : Stream.concat(Stream.of(campaign), lastPlayed.stream());
        return sources.filter(source -> source.campaign().id().equals(wanted.id()))
                .map(OpenCampaign::settingOut)
                .filter(going -> !going.party().isEmpty())
                .findFirst()
                .orElseGet(() -> campaigns.suiting(wanted.id(), wanted.rules()));
    }

    Optional<OnTv> onTv() {
        return onTv;
    }

    boolean keepsTv() {
        return keepsTv;
    }

    /** Whether the TV stays on its encounter when the next one is opened. */
    void keepTv(boolean keep) {
        keepsTv = keep;
    }

    void backToPlay() throws UnusableFile {
        if (onTv.isPresent()) {
            resume(onTv.get().id());
        }
    }

    /** Ends the preparing with the open encounter as the one in play. */
    void playThis() {
        keepsTv = false;
        listener.leaving();
        reload();
    }

    private boolean isUntouched() {
        return onTrial.equals(Optional.of(id)) && table.history().steps().size() == 1;
    }

    private void put(Library.Opened opened) {
        boolean same = opened.id().equals(id);
        boolean onTvBefore = onTv.map(OnTv::id).orElse(id).equals(opened.id());
        if (!same
                && onTv.isEmpty()
                && !isUntouched()
                && !campaign.settingOut().party().isEmpty()) {
            lastPlayed = Optional.of(campaign);
        }
        onTv = onTvBefore || !keepsTv
                ? Optional.empty()
                : onTv.or(() -> Optional.of(new OnTv(id, table.truth().name())));
        onTv = onTv.filter(
                shown -> library.entries().stream().anyMatch(entry -> entry.id().equals(shown.id())));
        keepsTv = onTv.isPresent() || (same && keepsTv);
        // The players may be looking at the next launch.
        onTv.ifPresent(shown -> library.resumeWith(shown.id()));
        if (!same
                && isUntouched()
                && onTv.filter(shown -> shown.id().equals(id)).isEmpty()) {
            try {
                library.delete(id);
            } catch (UnusableFile _) {
                // It was deleted already, or stays as one more copy.
            }
        }
        table = new Table(opened.history(), opened.journal());
        id = opened.id();
        campaign = followed(table, id);
        listener.opened(onTvBefore);
        opened.notice().ifPresent(notices::add);
        tellNotices();
    }

    void resume(String next) throws UnusableFile {
        if (!next.equals(id)) {
            listener.leaving();
            put(library.open(next));
        } else if (!keepsTv && onTv.isPresent()) {
            playThis();
        }
    }

    /** It joins the wanted campaign if that is of its game, and takes the house rules unless it has its own. */
    void begin(Encounter encounter, Campaign wanted) {
        Values house = campaigns.suiting(wanted.id(), encounter.rules()).house();
        adopt(withOwnDice(encounter.house().equals(Values.NONE) ? encounter.withHouse(house) : encounter), wanted);
    }

    /** The copy is kept only if something is done on it. */
    void tryOut(Encounter ready, Campaign wanted) {
        begin(ready, wanted);
        onTrial = Optional.of(id);
    }

    /** A fight that is under way keeps its dice and its rules, or saving and opening it would be a free re-roll. */
    void takeFromFile(Encounter encounter, Campaign wanted) {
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
    void reload() {
        library.resumeWith(id);
        put(last());
    }
}
