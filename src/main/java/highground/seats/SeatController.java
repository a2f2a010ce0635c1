package highground.seats;

import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.figure.Figure;
import highground.combat.game.ActionBook;
import highground.combat.seen.Fog;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Refusal;
import highground.forms.SheetText;
import highground.geometry.Point;
import highground.seats.cards.OpenPanels;
import highground.seats.cards.PanelIntentHandler;
import highground.seats.cards.RulingRequest;
import highground.seats.cards.Suggestion;
import highground.seats.moves.GmHand;
import highground.seats.moves.MapIntentHandler;
import highground.seats.moves.MapMenu;
import highground.seats.moves.PendingMove;
import highground.seats.moves.ShownFloor;
import highground.table.Table;
import highground.table.views.CardPreviews;
import highground.table.views.FloorViews;
import highground.table.views.LogViews;
import highground.table.views.MarkViews;
import highground.view.ControlsView;
import highground.view.LiveView;
import highground.view.LogLine;
import highground.view.ScreenView;
import highground.view.Viewer;
import highground.view.map.DragView;
import highground.view.map.Forecast;
import highground.view.map.ReachView;
import highground.view.map.Token;
import highground.view.panels.HandView;
import highground.view.panels.MoveView;
import highground.view.panels.SecretView;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One seat at a table: its selection, its drag and its open card. A front end sends it intents and draws its views. */
public final class SeatController implements EncounterEditor {
    private final Seats seats;
    private final Table table;
    private final Seat seat;
    private final SeatListener listener;
    private final CommandSender sender;
    private final ShownFloor shown;
    private final PendingMove move;
    private final GmHand hand;
    private final OpenPanels opened;
    private final MapIntentHandler map;
    private final PanelIntentHandler panels;
    private @Nullable SeatActions buttons;
    private @Nullable ControlsView controls;
    private @Nullable ControlsView told;
    private @Nullable LiveView publicView;
    private @Nullable Encounter followed;
    private boolean acted;
    private boolean away;
    private List<Object> toldOutlook;
    private List<DragView> toldBeside = List.of();

    /** The revision at which a step last changed this seat's dock or panel. */
    private int changedAt;

    SeatController(Seats seats, Table table, Seat seat, SeatListener listener) {
        this.seats = seats;
        this.table = table;
        this.seat = seat;
        this.listener = listener;
        sender = new CommandSender(table, seat);
        shown = new ShownFloor(sender);
        move = new PendingMove(sender, shown);
        hand = new GmHand(sender);
        opened = new OpenPanels(sender, seats.others(this));
        map = new MapIntentHandler(sender, shown, move, hand, opened, seats::ping);
        panels = new PanelIntentHandler(sender, shown, move, hand, opened, map, this::controls);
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
            move.reset();
            hand.letGo();
            opened.dropHover();
        }
        seats.refreshAll();
    }

    boolean isAway() {
        return away;
    }

    /** The floor that shows this seat's first figure. */
    public int ownFloor() {
        return shown.own().orElseGet(shown::get);
    }

    /** For a screen that changes seats or tables: the party goes on moving as it did. */
    public void carryOnFrom(SeatController before) {
        move.moveTogether(before.move.movesTogether());
        controls = null;
    }

    public void showHints(boolean on) {
        move.showHints(on);
    }

    @Override
    public Encounter encounter() {
        return sender.seen();
    }

    @Override
    public boolean send(Command command) {
        move.reset();
        boolean accepted = attempt(() -> sender.send(command));
        seats.runQueue();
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
        Set<String> guests = shownFromOtherFloors();
        return guests.isEmpty()
                ? view
                : new ScreenView(view.map().showing(guests), view.strip(), view.result(), view.party());
    }

    /** Those on other floors who show because the move or the card in the making is about them. */
    private Set<String> shownFromOtherFloors() {
        List<Token> elsewhere = sender.seen().floors().count() == 1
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
        return move.watchedFloor();
    }

    /** The TV goes along to a floor that the players picked, or that the GM picked and a hero is on. */
    void watch(SeatController picker) {
        Encounter known = sender.seen();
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
        return sender.seen()
                .find(id)
                .filter(_ -> sender.permissions().mayRead(id))
                .map(figure -> sender.seen().rules().sheetToRead(sender.seen(), figure));
    }

    /** What the players have not been shown. Only the GM's seat knows of any. */
    public List<SecretView> secrets() {
        return FogIntentHandler.secrets(sender).stream().map(Secret::view).toList();
    }

    /** The ids of the figures that are this seat's own. */
    public List<String> own() {
        return sender.seen().figures().stream()
                .filter(seat::owns)
                .map(Figure::id)
                .toList();
    }

    public Fog.Mode fog() {
        return sender.seen().fog().mode();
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
        return move.runningTotal();
    }

    public ControlsView controls() {
        if (buttons == null || buttons.revision() != table.revision()) {
            buttons = SeatActions.of(sender);
        }
        if (controls == null) {
            Permissions permissions = sender.permissions();
            Optional<HandView> held = hand.view();
            controls = new ControlsView(
                    buttons.dock(),
                    opened.view(),
                    map.menu().map(MapMenu::view),
                    held,
                    selected(held),
                    buttons.movable(),
                    hand.isOut() ? buttons.movable() : buttons.turnable(),
                    buttons.menu(),
                    permissions.mayUndo() && table.canUndo(seat.viewer()),
                    permissions.mayUndo() && table.canRedo(seat.viewer()),
                    permissions.mayOverrule(),
                    opened.request().map(RulingRequest::sentence),
                    permissions.party().size() > 1 ? Optional.of(move.movesTogether()) : Optional.empty());
        }
        return controls;
    }

    private Set<String> selected(Optional<HandView> held) {
        Optional<Card> start =
                opened.currentCard().filter(card -> card.action().id().equals(Action.START));
        Stream<String> starting = start.stream().flatMap(CardPreviews::picked);
        return Stream.of(starting, move.armed().stream(), held.stream().flatMap(view -> view.held().stream()))
                .flatMap(ids -> ids)
                .collect(Collectors.toUnmodifiableSet());
    }

    private LiveView ownLive() {
        return seat.viewer() == Viewer.GM ? liveFor(Viewer.GM) : publicView();
    }

    /** What the players may watch of this seat's drag or card. */
    LiveView publicView() {
        if (publicView == null) {
            publicView = isSpectator() ? LiveView.NONE : liveFor(Viewer.PLAYERS);
        }
        return publicView;
    }

    boolean isMoving() {
        return move.who().isPresent();
    }

    private LiveView liveFor(Viewer viewer) {
        Encounter seen = table.seenBy(viewer);
        return move.live(viewer)
                .or(() -> hand.live(viewer))
                .or(() -> opened.suggestion().filter(_ -> viewer == Viewer.GM).map(Suggestion::live))
                .or(() -> panels.drawing()
                        .filter(mark -> viewer == Viewer.GM || !mark.secret())
                        .filter(mark -> FloorViews.mayShow(seen, mark.floor()))
                        .map(mark -> LiveView.NONE.withMark(Optional.of(MarkViews.view(seen, mark)))))
                .or(() -> opened.currentCard()
                        .map(card -> viewer == seat.viewer()
                                ? CardPreviews.live(seen, card, viewer)
                                : CardPreviews.watched(seen, card)))
                .orElse(LiveView.NONE.withAftermath(opened.aftermath()));
    }

    private boolean isSpectator() {
        return seat instanceof Seat.Spectator;
    }

    private boolean attempt(Runnable step) {
        acted = true;
        try {
            Optional<String> refusal = Refusal.of(step);
            refusal.ifPresent(sender::say);
            return refusal.isEmpty();
        } finally {
            controls = null;
            publicView = null;
        }
    }

    private void handle(Intent intent, int revision) {
        Permissions permissions = sender.permissions();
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
            move.followTable();
        }
        shown.followTable(move.who().isEmpty());
        if (!isSpectator()) {
            hand.followTable();
            // A panel that closed at a step which the players cannot see would tell them of it.
            boolean isNews = seat.viewer() == Viewer.GM || !sender.seen().equals(followed);
            followed = sender.seen();
            opened.followTable(isNews);
            if (isNews) {
                map.closeSpot();
            }
        }
        controls = null;
        publicView = null;
    }

    /** The table comes first: a map that still knows of the drag does not glide the dropped token there again. */
    void notifyListener(boolean tableChanged, List<Event> events, List<Point> pings) {
        boolean didSomething = acted;
        acted = false;
        List<Object> outlook = List.of(floor(), shownFromOtherFloors());
        boolean looksElsewhere = !outlook.equals(toldOutlook);
        toldOutlook = outlook;
        if (tableChanged) {
            listener.tableChanged(LogViews.lines(events, seat.viewer()));
        } else if (looksElsewhere) {
            listener.viewChanged();
        }
        List<DragView> beside = seats.dragsBeside(this);
        boolean othersDrag = !beside.equals(toldBeside);
        toldBeside = beside;
        if (isSpectator()) {
            listener.liveChanged();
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
                listener.controlsChanged();
            }
            listener.liveChanged();
        }
        pings.forEach(listener::pinged);
        sender.takeRemarks().forEach(remark -> listener.tell(remark.sentence(), remark.at()));
    }

    /** Whether entries of the turn strip can be dragged to other places. */
    public boolean mayReorder() {
        ActionBook actions = encounter().rules().actions();
        return seat.viewer() == Viewer.GM
                && actions.find(Action.of(Action.REORDER, "")).isPresent();
    }
}
