package highground.seats;

import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.Figure;
import highground.combat.Fog;
import highground.forms.Action;
import highground.forms.Refusal;
import highground.forms.SheetText;
import highground.forms.Values;
import highground.geometry.Point;
import highground.table.Cards;
import highground.table.FloorViews;
import highground.table.Logs;
import highground.table.Marks;
import highground.table.Table;
import highground.view.ControlsView;
import highground.view.DragView;
import highground.view.Forecast;
import highground.view.HandView;
import highground.view.LiveView;
import highground.view.LogLine;
import highground.view.MoveView;
import highground.view.ReachView;
import highground.view.ScreenView;
import highground.view.SecretView;
import highground.view.Token;
import highground.view.Viewer;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One seat at a table: its selection, its drag and its open card. A front end sends it intents and draws its views. */
public final class Interaction implements Preparation {
    private final Seats seats;
    private final Table table;
    private final Seat seat;
    private final Front front;
    private final Voice voice;
    private final ShownFloor shown;
    private final Moving moving;
    private final Hand hand;
    private final Opened opened;
    private final MapPlay map;
    private final PanelPlay panels;
    private @Nullable Buttons buttons;
    private @Nullable ControlsView controls;
    private @Nullable ControlsView told;
    private @Nullable LiveView forTheRoom;
    private @Nullable Encounter followed;
    private boolean acted;
    private boolean away;
    private List<Object> toldOutlook;
    private List<DragView> toldBeside = List.of();

    /** The revision at which a step last changed this seat's dock or panel. */
    private int changedAt;

    Interaction(Seats seats, Table table, Seat seat, Front front) {
        this.seats = seats;
        this.table = table;
        this.seat = seat;
        this.front = front;
        voice = new Voice(table, seat);
        shown = new ShownFloor(voice);
        moving = new Moving(voice, shown);
        hand = new Hand(voice);
        opened = new Opened(voice, new Opened.Others() {
            @Override
            public void plead(Plea plea) {
                seats.plead(new Plea(
                        plea.asked(),
                        plea.name(),
                        () -> seats.has(Interaction.this) && plea.isWanted().getAsBoolean(),
                        ruling -> {
                            plea.answer().accept(ruling);
                            refresh();
                        }));
            }

            @Override
            public Optional<Plea> waitingPlea() {
                return seats.waitingPlea();
            }

            @Override
            public void answer(Plea plea, Optional<Values> ruling) {
                seats.answer(plea, ruling);
            }

            @Override
            public boolean isAway(String figure) {
                return seats.isAway(figure);
            }

            @Override
            public List<String> playedElsewhere() {
                return seats.playedBeside(Interaction.this);
            }
        });
        map = new MapPlay(voice, shown, moving, hand, opened, seats::ping);
        panels = new PanelPlay(voice, shown, moving, hand, opened, map, this::controls);
        followTable();
        toldOutlook = List.of(shown.get(), Set.of());
    }

    public Seat seat() {
        return seat;
    }

    /** What an intent names as the state that it was based on. */
    public int revision() {
        return table.revision();
    }

    /** May be called from any thread. */
    public void send(Intent intent, int revision) {
        seats.post(this, () -> attempt(() -> handle(intent, revision)));
    }

    /**
     * Gives the GM's say to the card or question on this seat's screen. It is no intent, because only a front end that has
     * seen the GM in person may call it.
     */
    public void gmStepsIn() {
        seats.post(this, () -> attempt(opened::gmStepsIn));
    }

    /** Something has changed that is not on the table. */
    void refresh() {
        attempt(() -> {});
    }

    /** A device that does not answer lets go of its drag. Its card and its questions wait for it. */
    public void setAway(boolean next) {
        away = next;
        if (away) {
            moving.reset();
            hand.letGo();
            opened.dropHover();
        }
        seats.refreshAll();
    }

    boolean isAway() {
        return away;
    }

    /** "Ana’s player asks for your word.", until this seat opens that card. */
    private Optional<String> request() {
        return opened.request().map(Plea::sentence);
    }

    /** The floor that shows this seat's first figure. */
    public int ownFloor() {
        return shown.own().orElseGet(shown::get);
    }

    /** For a screen that changes seats or tables: the party goes on moving as it did. */
    public void carryOnFrom(Interaction before) {
        moving.moveTogether(before.moving.movesTogether());
        controls = null;
    }

    public void showHints(boolean on) {
        moving.showHints(on);
    }

    @Override
    public Encounter encounter() {
        return voice.seen();
    }

    @Override
    public boolean send(Command command) {
        moving.reset();
        boolean accepted = attempt(() -> voice.send(command));
        seats.work();
        return accepted;
    }

    @Override
    public int floor() {
        return isSpectator() ? seats.watchedFloor().orElse(shown.get()) : shown.get();
    }

    @Override
    public void showFloor(int floor) {
        send(new Intent.ShowFloor(floor), revision());
    }

    public ScreenView screen() {
        ScreenView view = table.screen(seat.viewer(), floor());
        Set<String> guests = guests();
        return guests.isEmpty()
                ? view
                : new ScreenView(view.map().showing(guests), view.strip(), view.result(), view.party());
    }

    /** Those on other floors who show because the move or the card in the making is about them. */
    private Set<String> guests() {
        List<Token> elsewhere = voice.seen().floors().count() == 1
                ? List.of()
                : table.screen(seat.viewer(), floor()).map().elsewhere();
        if (elsewhere.isEmpty()) {
            return Set.of();
        }
        LiveView live = live();
        Set<String> named = Stream.of(
                        live.reach().map(ReachView::who),
                        live.drag().map(DragView::who),
                        live.drag().flatMap(DragView::forecast).map(Forecast::target),
                        live.card().map(Forecast::target))
                .flatMap(Optional::stream)
                .collect(Collectors.toCollection(HashSet::new));
        live.area().ifPresent(area -> area.covered().forEach(each -> named.add(each.id())));
        return elsewhere.stream().map(Token::id).filter(named::contains).collect(Collectors.toSet());
    }

    Optional<Integer> watchedFloor() {
        return moving.watchedFloor();
    }

    /** The TV goes along to a floor that the players picked, or that the GM picked and a hero is on. */
    void watch(Interaction picker) {
        Encounter known = voice.seen();
        int floor = picker.floor();
        if (isSpectator()
                && (picker.seat.viewer() == Viewer.PLAYERS
                        || known.figures().stream()
                                .anyMatch(figure -> Seat.tableMode().owns(figure)
                                        && known.arena().viewOf(figure) == floor))) {
            shown.show(floor);
        }
    }

    /** Nothing for a figure whose sheet is not this seat's to read. */
    public Optional<SheetText> sheet(String id) {
        return voice.seen()
                .find(id)
                .filter(_ -> voice.permissions().mayRead(id))
                .map(figure -> voice.seen().rules().sheetToRead(voice.seen(), figure));
    }

    /** What the players have not been shown. Only the GM's seat knows of any. */
    public List<SecretView> secrets() {
        return FogPlay.secrets(voice).stream().map(Secret::view).toList();
    }

    /** The ids of the figures that are this seat's own. */
    public List<String> own() {
        return voice.seen().figures().stream()
                .filter(seat::owns)
                .map(Figure::id)
                .toList();
    }

    public Fog.Mode fog() {
        return voice.seen().fog().mode();
    }

    /** Oldest first. */
    public List<LogLine> log() {
        return table.log(seat.viewer());
    }

    public LiveView live() {
        return isSpectator() ? seats.watched() : ownLive().with(seats.dragsBeside(this));
    }

    /** Present while a token is over a cell that it could be dropped on. */
    public Optional<MoveView> runningTotal() {
        return moving.runningTotal();
    }

    public ControlsView controls() {
        if (buttons == null || buttons.revision() != table.revision()) {
            buttons = Buttons.of(voice);
        }
        if (controls == null) {
            Permissions permissions = voice.permissions();
            Optional<HandView> held = hand.view();
            controls = new ControlsView(
                    buttons.dock(),
                    opened.view(),
                    map.spot().map(Spot::view),
                    held,
                    selected(held),
                    buttons.movable(),
                    hand.isOut() ? buttons.movable() : buttons.turnable(),
                    buttons.menu(),
                    permissions.mayUndo() && table.canUndo(seat.viewer()),
                    permissions.mayUndo() && table.canRedo(seat.viewer()),
                    permissions.mayOverrule(),
                    request(),
                    permissions.party().size() > 1 ? Optional.of(moving.movesTogether()) : Optional.empty());
        }
        return controls;
    }

    private Set<String> selected(Optional<HandView> held) {
        Stream<String> starting = opened
                .laidOut()
                .filter(card -> card.action().id().equals(Action.START))
                .stream()
                .flatMap(card -> Cards.picked(card.fields(), card.action().values()));
        return Stream.of(starting, moving.armed().stream(), held.stream().flatMap(view -> view.held().stream()))
                .flatMap(ids -> ids)
                .collect(Collectors.toUnmodifiableSet());
    }

    private LiveView ownLive() {
        return seat.viewer() == Viewer.GM ? liveFor(Viewer.GM) : forTheRoom();
    }

    /** What the players may watch of this seat's drag or card. */
    LiveView forTheRoom() {
        if (forTheRoom == null) {
            forTheRoom = isSpectator() ? LiveView.NONE : liveFor(Viewer.PLAYERS);
        }
        return forTheRoom;
    }

    boolean isMoving() {
        return moving.who().isPresent();
    }

    private LiveView liveFor(Viewer viewer) {
        Encounter seen = table.seenBy(viewer);
        return moving.live(viewer)
                .or(() -> hand.live(viewer))
                .or(() -> opened.suggestion().filter(_ -> viewer == Viewer.GM).map(Suggestion::live))
                .or(() -> panels.drawing()
                        .filter(mark -> viewer == Viewer.GM || !mark.secret())
                        .filter(mark -> FloorViews.mayShow(seen, mark.floor()))
                        .map(mark -> LiveView.ofMark(Marks.view(seen, mark))))
                .or(() -> opened.laidOut()
                        .map(card ->
                                viewer == seat.viewer() ? Cards.live(seen, card, viewer) : Cards.watched(seen, card)))
                .or(() -> opened.aftermath().map(LiveView::ofAftermath))
                .orElse(LiveView.NONE);
    }

    private boolean isSpectator() {
        return seat instanceof Seat.Spectator;
    }

    private boolean attempt(Runnable step) {
        acted = true;
        try {
            Optional<String> refusal = Refusal.of(step);
            refusal.ifPresent(voice::say);
            return refusal.isEmpty();
        } finally {
            controls = null;
            forTheRoom = null;
        }
    }

    private void handle(Intent intent, int revision) {
        Permissions permissions = voice.permissions();
        Refusal.unless(permissions.takesPart(), "This screen only watches.");
        if (intent instanceof Intent.OnMap touch) {
            map.handle(touch, revision);
            if (touch instanceof Intent.ShowFloor) {
                seats.floorPicked(this);
            }
            return;
        }
        if (intent instanceof Intent.Undo || intent instanceof Intent.Redo) {
            permissions.require(permissions.mayUndo());
        }
        int newestNeeded = switch (intent) {
            case Intent.Undo _, Intent.Redo _ -> table.revision();
            case Intent.Decision _ -> changedAt;
            default -> 0;
        };
        Refusal.unless(revision >= newestNeeded, "The table has moved on. Look again.");
        panels.handle(intent);
    }

    void followTable() {
        // A move in the making keeps the screen where it is.
        if (!isSpectator()) {
            moving.followTable();
        }
        shown.followTable(moving.who().isEmpty());
        if (!isSpectator()) {
            hand.followTable();
            // A panel that closed at a step which the players cannot see would tell them of it.
            boolean isNews = seat.viewer() == Viewer.GM || !voice.seen().equals(followed);
            followed = voice.seen();
            opened.followTable(isNews);
            if (isNews) {
                map.closeSpot();
            }
        }
        controls = null;
        forTheRoom = null;
    }

    /** The table comes first: a map that still knows of the drag does not glide the dropped token there again. */
    void tellFront(boolean tableChanged, List<Event> events, List<Point> pings) {
        boolean didSomething = acted;
        acted = false;
        List<Object> outlook = List.of(floor(), guests());
        boolean looksElsewhere = !outlook.equals(toldOutlook);
        toldOutlook = outlook;
        if (tableChanged) {
            front.tableChanged(Logs.lines(events, seat.viewer()));
        } else if (looksElsewhere) {
            front.viewChanged();
        }
        List<DragView> beside = seats.dragsBeside(this);
        boolean othersDrag = !beside.equals(toldBeside);
        toldBeside = beside;
        if (isSpectator()) {
            front.liveChanged();
        } else if (tableChanged || didSomething || othersDrag) {
            ControlsView before = told;
            ControlsView now = controls();
            told = now;
            if (tableChanged
                    && (before == null
                            || !before.dock().equals(now.dock())
                            || !before.panel().equals(now.panel())
                            || !before.spot().equals(now.spot()))) {
                changedAt = table.revision();
            }
            if (tableChanged || !now.equals(before)) {
                front.controlsChanged();
            }
            front.liveChanged();
        }
        pings.forEach(front::pinged);
        voice.takeRemarks().forEach(remark -> front.tell(remark.sentence(), remark.at()));
    }
}
