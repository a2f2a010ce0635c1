package highground.session;

import highground.campaign.Campaign;
import highground.campaign.Hero;
import highground.combat.figure.Figure;
import highground.combat.game.Rulesets;
import highground.seats.Seat;
import highground.storage.Home;
import highground.table.views.Views;
import highground.view.Viewer;
import highground.view.map.Portrait;
import highground.view.tv.Curtain;
import highground.view.tv.Invitation;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** All that the app's window and the browsers share. Unless a method says otherwise, it is for the table's thread. */
public final class Session {
    private final Home home;
    private final Rulesets games;
    private final Executor thread;
    private final OpenEncounter open;
    private final Presentation presentation;
    private final Notices notices = new Notices(this);
    private final Guests guests;
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();

    /** A hero that a player may ask for. */
    public record HeroChoice(String id, String name, Portrait portrait, boolean taken) {}

    /** @param thread runs the table, and does so at once when it is asked on its own thread */
    public Session(Home home, Rulesets games, Executor thread, OpenEncounter.Listener listener, Consumer<String> say) {
        this.home = home;
        this.games = games;
        this.thread = thread;
        open = new OpenEncounter(home, games, thread, listener, say, notices);
        presentation = new Presentation(home.preferences());
        guests = new Guests(home.preferences());
        open.watch(() -> presentation.opened(open.inPlay().id(), open.wasInPlay()));
        presentation.listen(this::notifyListeners);
        guests.listen(this::notifyListeners);
        home.onWarning(trouble -> thread.execute(() -> notices.savingChanged(trouble)));
    }

    /** The listener hears when the encounter in play, its campaign, the show or the guests may have changed. */
    public void listen(Runnable listener) {
        listeners.add(listener);
    }

    public void removeListener(Runnable listener) {
        listeners.remove(listener);
    }

    public void notifyListeners() {
        listeners.forEach(Runnable::run);
    }

    public Executor thread() {
        return thread;
    }

    public Home home() {
        return home;
    }

    Rulesets games() {
        return games;
    }

    public OpenEncounter open() {
        return open;
    }

    public Notices notices() {
        return notices;
    }

    public Presentation presentation() {
        return presentation;
    }

    public Guests guests() {
        return guests;
    }

    public Campaign campaign() {
        return open.inPlay().campaign().campaign();
    }

    public Curtain curtain() {
        return campaign().onTv();
    }

    /** The code, while the TV is to show it. */
    public Optional<Invitation> invitationOnTv() {
        return guests.invitation().filter(_ -> presentation.isInviting());
    }

    /** Nothing until the GM has admitted the device, and nothing behind the curtain but for the GM. */
    public Optional<Seat> seatOf(Guest guest) {
        if (!guest.admitted() || (presentation.isCurtained() && guest.role() != Guest.Role.GM)) {
            return Optional.empty();
        }
        return Optional.of(
                switch (guest.role()) {
                    case GM -> Seat.gm();
                    case TV -> Seat.spectator();
                    case PLAYER ->
                        new Seat.Player(
                                party().filter(figure -> guest.heroes().stream().anyMatch(HeroClaim.of(figure)::isLike))
                                        .map(Figure::id)
                                        .collect(Collectors.toSet()));
                });
    }

    /** A seat goes with its heroes when they are renamed, or become part of the campaign. */
    public void followHeroes(Guest guest) {
        List<HeroClaim> now = guest.heroes().stream()
                .map(claim -> party().map(HeroClaim::of)
                        .filter(claim::isLike)
                        .filter(found -> claim.hero().isEmpty() || !found.hero().isEmpty())
                        .findFirst()
                        .orElse(claim))
                .toList();
        if (!now.equals(guest.heroes())) {
            guests.replace(guest, guest.with(now, guest.admitted()));
        }
    }

    private Stream<Figure> party() {
        return open.inPlay().table().seenBy(Viewer.PLAYERS).figures().stream().filter(Seat.tableMode()::owns);
    }

    /** Those on the map, and then any of the campaign's who are not. */
    private List<Figure> heroes() {
        List<Figure> here = party().toList();
        return Stream.concat(
                        here.stream(),
                        campaign().living().stream()
                                .map(Hero::figure)
                                .filter(away -> here.stream().map(HeroClaim::of).noneMatch(HeroClaim.of(away)::isLike)))
                .toList();
    }

    public List<HeroChoice> heroChoices() {
        return heroes().stream()
                .map(hero -> new HeroChoice(hero.id(), hero.name(), Views.portrait(hero.profile()), isTaken(hero)))
                .toList();
    }

    private boolean isTaken(Figure hero) {
        return guests.all().stream()
                .filter(Guest::admitted)
                .flatMap(guest -> guest.heroes().stream())
                .anyMatch(HeroClaim.of(hero)::isLike);
    }

    List<HeroClaim> claimsFor(List<String> ids) {
        return heroes().stream()
                .filter(hero -> ids.contains(hero.id()))
                .map(HeroClaim::of)
                .toList();
    }
}
