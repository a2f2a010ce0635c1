package highground.web;

import highground.evening.Claim;
import highground.evening.Errand;
import highground.evening.Errands;
import highground.evening.Evening;
import highground.evening.Guest;
import highground.forms.Field;
import highground.forms.Refusal;
import highground.forms.SheetText;
import highground.geometry.Point;
import highground.seats.Front;
import highground.seats.Intent;
import highground.seats.Interaction;
import highground.seats.Seat;
import highground.seats.Seats;
import highground.view.Blows;
import highground.view.CardView;
import highground.view.ControlsView;
import highground.view.FigureView;
import highground.view.LiveView;
import highground.view.LogLine;
import highground.view.MoveView;
import highground.view.ScreenView;
import highground.view.TvSetup;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One device's place at the evening. All of it is for the table's thread. */
final class Chair implements Front {
    /** A device that does not read gets no more than these. */
    private static final int MOST_NEWS = 32;

    private final Evening evening;
    private final String key;
    private final Runnable changed;
    private final Deque<News> news = new ArrayDeque<>();
    private @Nullable Seats seats;
    private @Nullable Interaction seat;
    private List<Claim> heroes = List.of();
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
    record Glance(Page frame, Optional<Seen> seen, List<News> news, Basis basis) {}

    Chair(Evening evening, String key, Runnable changed) {
        this.evening = evening;
        this.key = key;
        this.changed = changed;
    }

    Guest guest() {
        return evening.guests()
                .withKey(key)
                .orElseThrow(() -> Devices.unseated(evening.guests().farewellByKey(key)));
    }

    /** One who is away keeps their seat, and what they were told. What they missed is not acted out. */
    void setPresent(boolean next) {
        if (present != next) {
            present = next;
            news.removeIf(missed -> !(missed instanceof News.Told));
            evening.guests().withKey(key).ifPresent(guest -> evening.guests().setHere(guest, next));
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
                evening.guests().withKey(key).filter(_ -> !closed).flatMap(evening::seatOf);
        Seats inPlay = evening.open().seatsInPlay();
        Interaction before = seat;
        Seats left = seats;
        if (!inPlay.equals(left) || !wanted.equals(Optional.ofNullable(before).map(Interaction::seat))) {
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
        List<Claim> had = heroes;
        heroes = evening.guests()
                .withKey(key)
                .filter(Guest::admitted)
                .map(Guest::heroes)
                .orElse(List.of());
        had.stream()
                .filter(hero -> !heroes.isEmpty() && heroes.size() < had.size() && !heroes.contains(hero))
                .forEach(hero -> tell("Another device plays " + hero.name() + " now.", Optional.empty()));
        changed.run();
    }

    Interaction seat() {
        if (seat == null) {
            throw new Refusal(guest().admitted() ? "The curtain is down." : "The GM has not admitted this device.");
        }
        return seat;
    }

    Errands errands() {
        return new Errands(evening, guest(), this::seat, sentence -> tell(sentence, Optional.empty()));
    }

    /** Answers false for a message that was handled before. */
    boolean take(int number, Supplier<Object> deed, Optional<Basis> basis) {
        if (number <= done) {
            return false;
        }
        done = number;
        changed.run();
        setPresent(true);
        Object what = deed.get();
        if (what instanceof Errand errand) {
            errands().run(errand);
            return true;
        }
        Interaction own = seat();
        int revision = basis.filter(known -> known.sitting == sitting).orElseThrow(Denial::stale).revision;
        Optional<Intent> intent = what instanceof Touch touch
                ? touch.intent(own.screen().map(), fields(own))
                : Optional.of((Intent) what);
        intent.ifPresent(meant -> own.send(meant, revision));
        return true;
    }

    private static Optional<CardView> card(Interaction own) {
        return own.controls().panel().filter(CardView.class::isInstance).map(CardView.class::cast);
    }

    private static Stream<Field> fields(Interaction own) {
        return card(own).stream().flatMap(card -> unfolded(card.fields()));
    }

    private static Stream<Field> unfolded(List<Field> fields) {
        return fields.stream()
                .flatMap(field ->
                        field instanceof Field.Section section ? unfolded(section.fields()) : Stream.of(field));
    }

    Glance glance() {
        setPresent(true);
        evening.followHeroes(guest());
        Guest guest = guest();
        if (seat != null && !evening.seatOf(guest).equals(Optional.of(seat.seat()))) {
            // One of its heroes has come onto the map, or left it.
            follow();
        }
        Optional<Interaction> own = Optional.ofNullable(seat);
        List<News> told = List.copyOf(news);
        news.clear();
        Page frame = new Page(
                guest.role(),
                guest.name(),
                done,
                guest.admitted()
                        ? Optional.empty()
                        : Optional.of(new Page.Door(
                                guest.role() == Guest.Role.PLAYER ? evening.heroChoices() : List.of(), guest.knocks())),
                guest.admitted() ? Optional.of(Surroundings.stage(evening, guest)) : Optional.empty(),
                Optional.empty(),
                own.filter(_ -> guest.role() == Guest.Role.GM).map(gm -> Surroundings.desk(evening, guest, gm)));
        return new Glance(
                frame,
                own.map(this::seen),
                told,
                new Basis(sitting, own.map(Interaction::revision).orElse(0)));
    }

    private Seen seen(Interaction own) {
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
                evening.show().setup(false),
                evening.show().mirrored());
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
