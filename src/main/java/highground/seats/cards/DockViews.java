package highground.seats.cards;

import highground.combat.Arena;
import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.combat.game.Allowance;
import highground.combat.game.Feature;
import highground.combat.game.FigureStatus;
import highground.combat.game.Order;
import highground.combat.game.Ruleset;
import highground.combat.space.Flight;
import highground.forms.Action;
import highground.forms.Offer;
import highground.forms.Phrases;
import highground.geometry.Meters;
import highground.geometry.Unit;
import highground.lists.Lists;
import highground.seats.Permissions;
import highground.seats.Question;
import highground.seats.Seat;
import highground.table.views.Views;
import highground.view.panels.DockView;
import highground.view.panels.MoveView;
import highground.view.panels.OffersView;
import highground.view.panels.PanelView;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The dock, and the list under its More, as one seat may use them. */
public final class DockViews {
    private DockViews() {}

    /** Tells one turn from the next. */
    public static String moment(Order order) {
        return order.fighting() + " " + order.round() + " " + order.turn().orElse("");
    }

    /** The game's buttons that are this seat's to press. */
    public static List<Offer> offers(Permissions permissions) {
        Encounter seen = permissions.seen();
        return seen.rules().offers(seen).stream()
                .filter(offer -> permissions.mayTake(offer.action()))
                .toList();
    }

    public static DockView of(Permissions permissions, List<Offer> offers) {
        Encounter seen = permissions.seen();
        Order order = seen.order();
        Optional<Figure> acting = order.turn().flatMap(seen::find);
        Optional<Figure> own = acting.filter(permissions.seat()::owns);
        Optional<FigureStatus> status = own.map(seen::status);
        List<Offer> urgent = new ArrayList<>(open(offers, Offer.Placement.URGENT));
        offers.stream()
                .filter(offer -> offer.place() == Offer.Placement.GM
                        && offer.action().id().equals(Action.END_FIGHT)
                        && isWon(seen, order))
                .forEach(urgent::add);
        return new DockView(
                moment(order),
                acting.map(Figure::id),
                acting.map(figure -> Views.portrait(figure.profile())),
                acting.map(Figure::name).orElse(order.fighting() ? order.title() : seen.name()),
                own.map(figure -> summary(seen, figure)).orElseGet(() -> caption(permissions, order, acting)),
                own.isPresent() ? "" : standing(permissions),
                own.map(figure -> move(figure.id(), seen.allowance(figure), seen.unit())),
                status.flatMap(FigureStatus::actions)
                        .map(actions -> new DockView.Actions(words(actions), actions.note(), actions.tap())),
                own.filter(figure -> figure.canFlyNow()).map(flier -> altitude(seen.arena(), flier)),
                new DockView.Buttons(
                        offers.stream().anyMatch(DockViews::isListed),
                        urgent,
                        permissions.maySuggest(),
                        own.isPresent() && seen.has(Feature.ATTACK_BUTTON),
                        Stream.concat(
                                        open(offers, Offer.Placement.DOCK).stream(),
                                        // A player who waits has room for what is else under More.
                                        open(offers, Offer.Placement.MORE).stream()
                                                .filter(_ ->
                                                        own.isEmpty() && permissions.seat() instanceof Seat.Player))
                                .toList()),
                offers.stream()
                        .filter(offer -> offer.place() == Offer.Placement.NEXT
                                && (order.fighting() || !seen.figures().isEmpty()))
                        .findFirst(),
                Question.in(seen).isPresent(),
                status.map(FigureStatus::reminder).orElse(""),
                acting.map(figure -> Views.conditions(seen, figure)).orElse(""));
    }

    /** A tap changes it by a meter, or by 5 ft. At the ceiling, one more asks in vain, and is told why. */
    private static DockView.Altitude altitude(Arena arena, Figure flier) {
        Meters now = arena.altitude(flier);
        Meters highest = Flight.highest(arena, flier);
        Meters notch = Meters.of(arena.unit() == Unit.FEET ? 1.5 : 1);
        Meters up = now.plus(notch);
        return new DockView.Altitude(
                flier.isAloft() ? arena.unit().show(now) : "Ground",
                Optional.of(Flight.to(
                                flier.id(),
                                Meters.of(Math.max(0, now.minus(notch).value()))))
                        .filter(_ -> flier.isAloft()),
                Flight.to(flier.id(), up.atMost(highest) || highest.atMost(now) ? up : highest),
                Flight.asking(flier.id()));
    }

    private static String caption(Permissions permissions, Order order, Optional<Figure> acting) {
        if (!order.fighting()) {
            return permissions.seen().figures().isEmpty() ? "" : "No fight yet: tokens move freely";
        }
        Optional<Figure> friend = acting.filter(Seat.tableMode()::owns);
        return permissions.mayOverrule()
                ? order.caption()
                : "Waiting for "
                        + friend.map(Figure::name)
                                .orElse("the " + permissions.seen().gmTitle());
    }

    /** With what it has to spend, unless a button shows that. */
    private static String summary(Encounter seen, Figure figure) {
        Ruleset rules = seen.rules();
        List<String> reserves = rules.pools(figure).isEmpty() ? rules.reserves(seen, figure) : List.of();
        return String.join(" · ", Lists.concat(List.of(seen.status(figure).summary()), reserves));
    }

    private static String words(FigureStatus.Actions actions) {
        return (actions.left() == 0 ? "No action" : Phrases.count(actions.left(), "action")) + " left";
    }

    private static String standing(Permissions permissions) {
        Encounter seen = permissions.seen();
        return seen.figures().stream()
                .filter(figure -> permissions.seat() instanceof Seat.Player player && player.owns(figure))
                .findFirst()
                .map(hero -> Phrases.line(
                        hero.name() + ": " + summary(seen, hero),
                        seen.status(hero).actions().map(DockViews::words).orElse("")))
                .orElse("");
    }

    static OffersView actions(Permissions permissions) {
        return new OffersView(
                new PanelView.Head("actions", "Actions", List.of(), false),
                offers(permissions).stream()
                        .filter(DockViews::isListed)
                        .sorted(Comparator.comparing(offer -> !offer.refusal().isEmpty()))
                        .toList(),
                AttackTargets.attacker(permissions).isPresent());
    }

    private static boolean isListed(Offer offer) {
        return offer.place() != Offer.Placement.NEXT && offer.place() != Offer.Placement.GM;
    }

    private static List<Offer> open(List<Offer> offers, Offer.Placement place) {
        return offers.stream()
                .filter(offer -> offer.place() == place && offer.refusal().isEmpty())
                .toList();
    }

    /** Someone has fallen, and nobody who still fights has an enemy left. */
    private static boolean isWon(Encounter fight, Order order) {
        List<Figure> standing = order.ids().stream()
                .map(fight::figure)
                .filter(figure -> !figure.isOut())
                .toList();
        // The dead may have left the order, and nobody fights alone.
        boolean anyFallen = standing.size() < Math.max(2, order.ids().size())
                || fight.figures().stream()
                        .anyMatch(figure -> figure.isOut() && standing.stream().anyMatch(figure::opposes));
        return anyFallen && standing.stream().noneMatch(one -> standing.stream().anyMatch(one::opposes));
    }

    public static MoveView move(String who, Allowance allowance, Unit unit) {
        List<MoveView.Stretch> stretches = new ArrayList<>();
        double from = 0;
        for (Allowance.Gait gait : allowance.gaits()) {
            double to = gait.total().value();
            stretches.add(new MoveView.Stretch(
                    gait.label().toLowerCase(Locale.ROOT),
                    Math.clamp((allowance.used().value() - from) / Math.max(to - from, 0.01), 0, 1)));
            from = to;
        }
        String total = allowance.gaits().stream()
                .filter(gait -> allowance.used().atMost(gait.total()))
                .findFirst()
                .or(() -> allowance.gaits().stream().reduce((_, last) -> last))
                .map(gait -> unit.number(allowance.used()) + " of " + unit.show(gait.total()))
                .orElse(allowance.limited() ? "cannot move" : unit.show(allowance.used()) + ", no limit");
        return new MoveView(who, stretches, total);
    }
}
