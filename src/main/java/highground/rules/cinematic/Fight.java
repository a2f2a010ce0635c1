package highground.rules.cinematic;

import highground.combat.Encounter;
import highground.combat.Figure;
import highground.combat.Order;
import highground.combat.Play;
import highground.forms.Values;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The fight, as kept in {@link Encounter#fight}.
 *
 * @param round 0 when there is no fight
 * @param members highest first. The order is kept, not derived, because the players' view has no sheets to derive it from.
 * @param done those who have had their turn this round, even if they have left since
 * @param turn empty when nobody can act
 * @param offer the damage that a fall has just offered the GM, as the values of a {@link Action#HARM}
 */
record Fight(int round, List<String> members, Set<String> done, Optional<Turn> turn, Values offer) {
    /** In an offer, the one that comes after it: several fliers may fall at once. */
    static final String THEN = "then";

    static final Fight NONE = new Fight(0, List.of(), Set.of(), Optional.empty(), Values.NONE);

    static Fight of(Encounter encounter) {
        Values values = encounter.fight();
        return new Fight(
                values.number("round", 0),
                values.texts("members"),
                Set.copyOf(values.texts("done")),
                values.has("turn") ? Optional.of(Turn.of(values.group("turn"))) : Optional.empty(),
                values.group("offer"));
    }

    static Fight of(Play play) {
        return of(play.encounter());
    }

    Values values() {
        if (!on()) {
            return Values.NONE;
        }
        Values values = new Values(Map.of(
                "round",
                round,
                "members",
                members,
                "done",
                done.stream().sorted().toList()));
        values = offer.equals(Values.NONE) ? values : values.with("offer", offer);
        return turn.isEmpty() ? values : values.with("turn", turn.get().values());
    }

    void save(Play play) {
        play.set(play.encounter().withFight(values()));
    }

    boolean on() {
        return round > 0;
    }

    boolean has(String id) {
        return members.contains(id);
    }

    boolean isTurnOf(String id) {
        return turn.filter(now -> now.who().equals(id)).isPresent();
    }

    /** Whether the figure's turn this round is still to come. */
    boolean waits(Fighter fighter) {
        return has(fighter.id()) && !done.contains(fighter.id()) && !isTurnOf(fighter.id()) && !fighter.out();
    }

    List<Fighter> fighters(Encounter encounter) {
        Map<String, Figure> figures = new HashMap<>();
        encounter.figures().forEach(figure -> figures.put(figure.id(), figure));
        return members.stream()
                .flatMap(id -> Stream.ofNullable(figures.get(id)))
                .map(figure -> Fighter.of(encounter, figure))
                .toList();
    }

    Fight with(Turn next) {
        return new Fight(round, members, done, Optional.of(next), offer);
    }

    Fight withoutTurn() {
        return new Fight(round, members, done, Optional.empty(), offer);
    }

    Fight withOffer(Values next) {
        return new Fight(round, members, done, turn, next);
    }

    /** After any offers that are still open. */
    Fight offering(Values next) {
        return withOffer(queued(offer, next));
    }

    private static Values queued(Values first, Values last) {
        return first.equals(Values.NONE) ? last : first.with(THEN, queued(first.group(THEN), last));
    }

    Fight withNextOffer() {
        return withOffer(offer.group(THEN));
    }

    Fight withMembers(List<String> next) {
        return new Fight(round, next, done, turn, offer);
    }

    Fight joinedBy(String id) {
        return has(id)
                ? this
                : withMembers(Stream.concat(members.stream(), Stream.of(id)).toList());
    }

    Fight leftBy(String id) {
        return withMembers(members.stream().filter(member -> !member.equals(id)).toList());
    }

    Fight withDone(String id, boolean had) {
        Set<String> next = new HashSet<>(done);
        if (had) {
            next.add(id);
        } else {
            next.remove(id);
        }
        return new Fight(round, members, Set.copyOf(next), turn, offer);
    }

    /** Without any trace of those who are not on this map, but for the turn. */
    Fight among(Encounter encounter) {
        Set<String> ids = encounter.figures().stream().map(Figure::id).collect(Collectors.toSet());
        return new Fight(
                round,
                members.stream().filter(ids::contains).toList(),
                done.stream().filter(ids::contains).collect(Collectors.toUnmodifiableSet()),
                turn,
                offer);
    }

    /** C2, C3. The players' view keeps the order that it was given. */
    Fight ranked(Encounter encounter) {
        if (fighters(encounter).stream().anyMatch(Fighter::veiled)) {
            return this;
        }
        Set<String> ids = Set.copyOf(members);
        return withMembers(encounter.figures().stream()
                .filter(figure -> ids.contains(figure.id()))
                .sorted(Comparator.comparingInt((Figure figure) -> -new Sheet(figure.sheet()).initiative())
                        .thenComparingInt(figure -> -new Sheet(figure.sheet()).level(Attribute.DEXTERITY)))
                .map(Figure::id)
                .toList());
    }

    /**
     * Gives the turn to the highest who has not had one, in a new round if need be (C3). The hidden wait until the GM
     * hands them the turn, or the players would see the order pause for them.
     */
    Fight passedOn(Encounter encounter) {
        List<Fighter> able =
                fighters(encounter).stream().filter(fighter -> !fighter.out()).toList();
        List<Fighter> shown =
                able.stream().filter(fighter -> !fighter.figure().hidden()).toList();
        List<Fighter> queue = shown.isEmpty() ? able : shown;
        if (queue.isEmpty()) {
            return withoutTurn();
        }
        return queue.stream()
                .filter(fighter -> !done.contains(fighter.id()))
                .findFirst()
                .map(next -> with(Turn.fresh(next.id())))
                .orElseGet(() -> new Fight(
                        round + 1,
                        members,
                        Set.of(),
                        Optional.of(Turn.fresh(queue.getFirst().id())),
                        offer));
    }

    Order order(Encounter encounter) {
        if (!on()) {
            return Order.noFight();
        }
        int seconds = (round - 1) * 5;
        String clock = (seconds < 60 ? "" : seconds / 60 + " min ") + seconds % 60 + " s elapsed";
        List<Order.Entry> places = fighters(encounter).stream()
                .map(fighter -> new Order.Entry(fighter.id(), status(fighter), ""))
                .toList();
        return new Order(true, round, turn.map(Turn::who), "Round " + round, clock, places);
    }

    private Order.Status status(Fighter fighter) {
        if (fighter.out()) {
            return Order.Status.FALLEN;
        }
        if (isTurnOf(fighter.id())) {
            return Order.Status.ACTING;
        }
        return done.contains(fighter.id()) ? Order.Status.DONE : Order.Status.WAITING;
    }
}
