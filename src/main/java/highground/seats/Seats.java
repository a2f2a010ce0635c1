package highground.seats;

import highground.combat.Event;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.geometry.Point;
import highground.seats.cards.OpenPanels;
import highground.seats.cards.RulingRequest;
import highground.table.Table;
import highground.view.LiveView;
import highground.view.map.DragView;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Everyone at one table. Their intents queue for one thread, which then tells each screen what came of them. */
public final class Seats {
    private final Table table;
    private final Executor thread;
    private final Queue<Runnable> intents = new ConcurrentLinkedQueue<>();
    private final List<SeatController> seated = new ArrayList<>();
    private final List<Event> untold = new ArrayList<>();
    private final List<Point> pings = new ArrayList<>();
    /** Those who have a drag or a card for the TV to show, in the order in which they began. */
    private final List<SeatController> watchable = new ArrayList<>();

    /** Oldest first, each with the seat that asked. */
    private final Map<RulingRequest, SeatController> requests = new LinkedHashMap<>();

    private Optional<RulingRequest> toldRequest = Optional.empty();
    private Optional<SeatController> lastAtTheTable = Optional.empty();
    private int toldRevision;
    private boolean busy;

    /** Apart from {@link SeatController#send}, everything here is called on that thread. */
    public Seats(Table table, Executor thread) {
        this.table = table;
        this.thread = thread;
        toldRevision = table.revision();
        table.listen(events -> {
            untold.addAll(events);
            runQueue();
        });
    }

    public SeatController sit(Seat seat, SeatListener listener) {
        SeatController interaction = new SeatController(this, table, seat, listener);
        seated.add(interaction);
        return interaction;
    }

    public void leave(SeatController interaction) {
        seated.remove(interaction);
        watchable.remove(interaction);
        lastAtTheTable = lastAtTheTable.filter(seated::contains);
        runQueue();
    }

    void post(SeatController from, Runnable intent) {
        intents.add(() -> {
            if (seated.contains(from)) {
                lastAtTheTable = from.seat() instanceof Seat.Player ? lastAtTheTable : Optional.of(from);
                intent.run();
            }
        });
        thread.execute(this::runQueue);
    }

    /** The rest of the table, as one seat's panels need it. */
    OpenPanels.Others others(SeatController own) {
        return new OpenPanels.Others() {
            @Override
            public void requestRuling(RulingRequest request) {
                Refusal.unless(
                        seated.stream().anyMatch(each -> each.seat() instanceof Seat.Gm),
                        "No screen has the " + table.truth().gmTitle() + "’s view now. Ask them to open it.");
                requests.keySet()
                        .removeIf(earlier ->
                                earlier.asked().who().equals(request.asked().who()));
                requests.put(request, own);
            }

            @Override
            public Optional<RulingRequest> waitingRequest() {
                return Seats.this.waitingRequest();
            }

            @Override
            public void answer(RulingRequest request, Optional<Values> ruling) {
                Optional<SeatController> asker = Optional.ofNullable(requests.remove(request));
                request.answer().accept(ruling);
                asker.ifPresent(SeatController::refresh);
            }

            @Override
            public boolean isAway(String figure) {
                return played(SeatController::isAway).anyMatch(figure::equals);
            }

            @Override
            public List<String> playedElsewhere() {
                return played(each -> !each.equals(own)).sorted().toList();
            }
        };
    }

    /** The ids of the figures of some of the players. */
    private Stream<String> played(Predicate<SeatController> by) {
        return seated.stream()
                .filter(by)
                .flatMap(each ->
                        each.seat() instanceof Seat.Player(Set<String> figures) ? figures.stream() : Stream.empty());
    }

    private Optional<RulingRequest> waitingRequest() {
        requests.entrySet()
                .removeIf(asked -> !seated.contains(asked.getValue())
                        || !asked.getKey().isWanted().getAsBoolean());
        return requests.keySet().stream().findFirst();
    }

    void refreshAll() {
        seated.forEach(SeatController::refresh);
        runQueue();
    }

    void ping(Point at) {
        pings.add(at);
    }

    /** What a spectator follows, as the players know it: the drag or the card that began last, with any other drags. */
    LiveView watched() {
        return followed().map(seat -> seat.publicView().with(dragsBeside(seat))).orElse(LiveView.NONE);
    }

    /** The floor of that drag, if the players follow it there. */
    Optional<Integer> watchedFloor() {
        return seated.stream().noneMatch(SeatController::isMoving)
                ? Optional.empty()
                : followed().flatMap(SeatController::watchedFloor);
    }

    private Optional<SeatController> followed() {
        // Every seat is shown how a fight came out, and one that nobody looks at must not keep that on the TV.
        List<SeatController> now = seated.stream()
                .filter(seat -> !seat.publicView().equals(LiveView.NONE))
                .filter(seat -> seat.publicView().aftermath().isEmpty() || lastAtTheTable.equals(Optional.of(seat)))
                .toList();
        watchable.retainAll(now);
        now.stream().filter(seat -> !watchable.contains(seat)).forEach(watchable::add);
        return watchable.reversed().stream().findFirst();
    }

    List<DragView> dragsBeside(SeatController own) {
        return seated.stream()
                .filter(seat -> !seat.equals(own) && seat.isMoving())
                .flatMap(seat -> seat.publicView().drag().stream())
                .toList();
    }

    void floorPicked(SeatController picker) {
        seated.forEach(seat -> seat.watch(picker));
    }

    /** An intent that a screen sends while it is being told of another waits its turn. */
    void runQueue() {
        if (busy) {
            return;
        }
        busy = true;
        try {
            do {
                Optional.ofNullable(intents.poll()).ifPresent(Runnable::run);
                tellEveryone();
            } while (!intents.isEmpty() || toldRevision != table.revision());
        } finally {
            busy = false;
        }
    }

    private void tellEveryone() {
        boolean changed = toldRevision != table.revision();
        List<Event> events = List.copyOf(untold);
        List<Point> pinged = List.copyOf(pings);
        toldRevision = table.revision();
        untold.clear();
        pings.clear();
        List<SeatController> everyone = List.copyOf(seated);
        if (changed) {
            everyone.forEach(SeatController::followTable);
        }
        if (!waitingRequest().equals(toldRequest)) {
            toldRequest = waitingRequest();
            everyone.forEach(SeatController::refresh);
        }
        everyone.forEach(seat -> seat.notifyListener(changed, events, pinged));
    }
}
