package highground.web;

import highground.forms.Field;
import highground.forms.Refusal;
import highground.forms.SheetText;
import highground.geometry.Point;
import highground.seats.Intent;
import highground.seats.Seat;
import highground.seats.SeatController;
import highground.seats.SeatListener;
import highground.seats.Seats;
import highground.session.Guest;
import highground.session.HeroClaim;
import highground.session.Session;
import highground.session.SessionCommand;
import highground.session.SessionCommands;
import highground.view.ControlsView;
import highground.view.LiveView;
import highground.view.LogLine;
import highground.view.ScreenView;
import highground.view.panels.CardView;
import highground.view.panels.FigureView;
import highground.view.panels.MoveView;
import highground.view.tv.Blows;
import highground.view.tv.TvSetup;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The seat of one connected device. Call it on the table's thread. */
final class DeviceSeat implements SeatListener {
    /** A device that does not read gets no more than these. */
    private static final int MOST_NEWS = 32;

    private final Session session;
    private final String key;
    private final Runnable changed;
    private final Deque<News> news = new ArrayDeque<>();
    private @Nullable Seats seats;
    private @Nullable SeatController seat;
    private List<HeroClaim> heroes = List.of();
    private boolean present;
    private boolean closed;
    private int done;

    /** Counts the seats that it has had, since a revision means nothing at another. */
    private int sitting;

    /** The state of the table that a page showed. */
    record Basis(int sitting, int revision) {}

    /** What a seat sees, as it can be handed to another thread. */
    record Seen(
            ScreenView screen,
            LiveView live,
            Optional<ControlsView> controls,
            Optional<MoveView> total,
            Optional<SheetText> sheet,
            List<Page.Written> written,
            List<String> own,
            int ownFloor,
            TvSetup setup,
            Optional<TvSetup.Frame> mirrored) {}

    /** @param frame the page without its play */
    record SeatSnapshot(Page frame, Optional<Seen> seen, List<News> news, Basis basis) {}

    DeviceSeat(Session session, String key, Runnable changed) {
        this.session = session;
        this.key = key;
        this.changed = changed;
    }

    Guest guest() {
        return session.guests()
                .withKey(key)
                .orElseThrow(() -> Devices.unseated(session.guests().farewellByKey(key)));
    }

    /** One who is away keeps their seat, and what they were told. What they missed is not acted out. */
    void setPresent(boolean next) {
        if (present != next) {
            present = next;
            news.removeIf(missed -> !(missed instanceof News.Told));
            session.guests().withKey(key).ifPresent(guest -> session.guests().setHere(guest, next));
            follow();
            if (seat != null) {
                seat.setAway(!next);
            }
        }
    }

    /** The table is closing. */
    void leave() {
        closed = true;
        follow();
    }

    /** Takes whichever seat is now the guest's, if any. */
    void follow() {
        Optional<Seat> wanted =
                session.guests().withKey(key).filter(_ -> !closed).flatMap(session::seatOf);
        Seats inPlay = session.open().seatsInPlay();
        SeatController before = seat;
        Seats left = seats;
        if (!inPlay.equals(left) || !wanted.equals(Optional.ofNullable(before).map(SeatController::seat))) {
            seats = inPlay;
            seat = wanted.map(next -> inPlay.sit(next, this)).orElse(null);
            sitting++;
            if (before != null && left != null) {
                left.leave(before);
            }
            if (seat != null && !present) {
                seat.setAway(true);
            }
        }
        List<HeroClaim> had = heroes;
        heroes = session.guests()
                .withKey(key)
                .filter(Guest::admitted)
                .map(Guest::heroes)
                .orElse(List.of());
        had.stream()
                .filter(hero -> !heroes.isEmpty() && heroes.size() < had.size() && !heroes.contains(hero))
                .forEach(hero -> tell("Another device plays " + hero.name() + " now.", Optional.empty()));
        changed.run();
    }

    SeatController seat() {
        if (seat == null) {
            throw new Refusal(guest().admitted() ? "The curtain is down." : "The GM has not admitted this device.");
        }
        return seat;
    }

    SessionCommands commands() {
        return new SessionCommands(session, guest(), this::seat, sentence -> tell(sentence, Optional.empty()));
    }

    /** Answers false for a message that was handled before. */
    boolean take(int number, Supplier<Object> body, Optional<Basis> basis) {
        if (number <= done) {
            return false;
        }
        done = number;
        changed.run();
        setPresent(true);
        Object what = body.get();
        if (what instanceof SessionCommand command) {
            commands().run(command);
            return true;
        }
        SeatController own = seat();
        int revision = basis.filter(known -> known.sitting == sitting).orElseThrow(HttpError::stale).revision;
        Optional<Intent> intent = what instanceof Touch touch
                ? touch.intent(own.screen().map(), fields(own))
                : Optional.of((Intent) what);
        intent.ifPresent(meant -> own.send(meant, revision));
        return true;
    }

    private static Optional<CardView> card(SeatController own) {
        return own.controls().panel().filter(CardView.class::isInstance).map(CardView.class::cast);
    }

    private static Stream<Field> fields(SeatController own) {
        return card(own).stream().flatMap(card -> unfolded(card.fields()));
    }

    private static Stream<Field> unfolded(List<Field> fields) {
        return fields.stream()
                .flatMap(field ->
                        field instanceof Field.Section section ? unfolded(section.fields()) : Stream.of(field));
    }

    SeatSnapshot snapshot() {
        setPresent(true);
        session.followHeroes(guest());
        Guest guest = guest();
        if (seat != null && !session.seatOf(guest).equals(Optional.of(seat.seat()))) {
            // One of its heroes has come onto the map, or left it.
            follow();
        }
        Optional<SeatController> own = Optional.ofNullable(seat);
        List<News> told = List.copyOf(news);
        news.clear();
        Page frame = new Page(
                guest.role(),
                guest.name(),
                done,
                guest.admitted()
                        ? Optional.empty()
                        : Optional.of(new Page.Door(
                                guest.role() == Guest.Role.PLAYER ? session.heroChoices() : List.of(),
                                guest.asksToJoin())),
                guest.admitted() ? Optional.of(SessionViews.stage(session, guest)) : Optional.empty(),
                Optional.empty(),
                own.filter(_ -> guest.role() == Guest.Role.GM).map(gm -> SessionViews.gmView(session, guest, gm)));
        return new SeatSnapshot(
                frame,
                own.map(this::seen),
                told,
                new Basis(sitting, own.map(SeatController::revision).orElse(0)));
    }

    private Seen seen(SeatController own) {
        boolean plays = !(own.seat() instanceof Seat.Spectator);
        Optional<ControlsView> controls = plays ? Optional.of(own.controls()) : Optional.empty();
        List<Page.Written> written = !plays
                ? List.of()
                : fields(own)
                        .filter(Field.Words.class::isInstance)
                        .map(Field.Words.class::cast)
                        .map(words -> new Page.Written(
                                words.key(), card(own).orElseThrow().values().text(words.key(), words.usual())))
                        .toList();
        return new Seen(
                own.screen(),
                own.live(),
                controls,
                own.runningTotal(),
                controls.flatMap(ControlsView::panel)
                        .flatMap(panel ->
                                panel instanceof FigureView figure ? own.sheet(figure.id()) : Optional.empty()),
                written,
                own.seat() instanceof Seat.Player ? own.own() : List.of(),
                own.ownFloor(),
                session.presentation().setup(false),
                session.presentation().mirrored());
    }

    @Override
    public void tableChanged(List<LogLine> happened) {
        if (happened.isEmpty()) {
            changed.run();
        } else {
            add(new News.Happened(happened));
            Optional.of(Blows.of(happened))
                    .filter(blows -> seat != null
                            && seat.seat() instanceof Seat.Spectator
                            && !blows.lines().isEmpty())
                    .map(News.Struck::new)
                    .ifPresent(this::add);
        }
    }

    @Override
    public void liveChanged() {
        changed.run();
    }

    @Override
    public void tell(String sentence, Optional<Point> at) {
        add(new News.Told(sentence));
    }

    @Override
    public void pinged(Point at) {
        add(new News.Pinged(at));
    }

    private void add(News next) {
        if (!present && !(next instanceof News.Told)) {
            return;
        }
        if (news.size() >= MOST_NEWS) {
            news.removeFirst();
        }
        news.add(next);
        changed.run();
    }
}
