package highground.seats.cards;

import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.combat.game.Feature;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Offer;
import highground.seats.Permissions;
import highground.view.panels.OffersView;
import highground.view.panels.PanelView;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Whom the figure that has the turn could attack: anyone, of any side (V12). */
final class AttackTargets {
    private static final int WEIGHED = 12;
    private static final int LISTED = 24;

    private AttackTargets() {}

    /** Whoever has the turn, if this seat plays them. */
    static Optional<Figure> attacker(Permissions permissions) {
        Encounter seen = permissions.seen();
        return seen.order()
                .turn()
                .filter(id -> permissions.owns(id) && seen.has(Feature.ATTACK_BUTTON))
                .flatMap(seen::find);
    }

    /**
     * The nearest enemy that can be attacked, or failing that the nearest in the fight, whose card says why not. It is
     * never an ally or a neutral.
     */
    static Optional<Action> likeliest(Encounter seen, Figure who) {
        List<Figure> enemies = nearestFirst(seen, who)
                .filter(other -> other.opposes(who) && !other.isOut() && !other.hidden())
                .limit(WEIGHED)
                .toList();
        List<String> fighting = seen.order().ids();
        List<Figure> inFight =
                enemies.stream().filter(enemy -> fighting.contains(enemy.id())).toList();
        return inFight.stream()
                .filter(enemy -> refusal(seen, who, enemy).isEmpty())
                .findFirst()
                .or(() -> inFight.stream().findFirst())
                .map(enemy -> seen.rules().attackOn(seen, who, enemy));
    }

    static OffersView list(Permissions permissions) {
        Encounter seen = permissions.seen();
        Optional<Figure> attacker = attacker(permissions);
        List<Offer> offers = attacker.stream()
                .flatMap(who ->
                        nearestFirst(seen, who).limit(LISTED).map(target -> offer(seen, who, target, target.name())))
                .sorted(Comparator.comparing(offer -> !offer.refusal().isEmpty()))
                .toList();
        String title =
                attacker.map(who -> "Whom does " + who.name() + " attack?").orElse("Nobody of yours has the turn");
        return new OffersView(
                new PanelView.Head(
                        "targets", title, attacker.map(Figure::id).stream().toList(), false),
                offers,
                false);
    }

    static Offer offer(Encounter seen, Figure who, Figure target, String label) {
        String price = seen.unit().show(seen.position(who, target).range())
                + warning(who, target).map(warning -> " · " + warning).orElse("");
        return new Offer(
                Action.attack(who.id(), target.id()),
                label,
                "mdi2s-sword",
                price,
                Offer.Placement.MORE,
                refusal(seen, who, target));
    }

    static Optional<String> warning(Figure who, Figure target) {
        if (who.opposes(target)) {
            return Optional.empty();
        }
        return Optional.of(target.name()
                + (who.side().equals(target.side()) ? " is on " + who.name() + "’s own side" : " is not an enemy"));
    }

    private static Stream<Figure> nearestFirst(Encounter seen, Figure who) {
        return seen.figures().stream()
                .filter(other -> !other.id().equals(who.id()))
                .sorted(Comparator.comparing(other -> seen.position(who, other).range()));
    }

    private static String refusal(Encounter seen, Figure who, Figure target) {
        return seen.card(Action.attack(who.id(), target.id()))
                .map(Card::refusal)
                .orElse("");
    }
}
