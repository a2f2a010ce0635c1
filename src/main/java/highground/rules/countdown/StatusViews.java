package highground.rules.countdown;

import highground.combat.Encounter;
import highground.combat.game.FigureStatus;
import highground.combat.game.Order;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The turn strip, and each figure's line, badges and pips. */
final class StatusViews {

    private StatusViews() {}

    static Order order(Encounter encounter) {
        Fight fight = Fight.of(encounter);
        if (!fight.on()) {
            return Order.noFight();
        }
        List<Order.Entry> places = new ArrayList<>();
        String caption = fight.surprise() ? "One free action" : "Nobody can act";
        for (Fighter fighter : fight.order(encounter)) {
            places.add(place(fight, fighter));
            if (!fight.surprise() && fight.isUp(fighter.id())) {
                caption = "Count " + fighter.sheet().reaction();
            }
        }
        List<Fighter> all = Fighter.all(encounter);
        all.stream()
                .filter(fighter -> fighter.is(Participation.Role.JOINING))
                .forEach(joiner -> places.add(new Order.Entry(
                        joiner.id(),
                        Order.Status.ASIDE,
                        "joins round " + joiner.part().joins())));
        all.stream()
                .filter(fighter -> fighter.is(Participation.Role.LEFT))
                .forEach(leaver -> places.add(new Order.Entry(leaver.id(), Order.Status.ASIDE, "has left")));
        return new Order(
                true,
                fight.round(),
                Optional.of(fight.turn()).filter(id -> !id.isEmpty()),
                fight.surprise() ? "Surprise" : "Round " + fight.round(),
                caption,
                places);
    }

    private static Order.Entry place(Fight fight, Fighter fighter) {
        String count = fighter.sheet().reaction() + " · ";
        if (!fighter.able()) {
            return new Order.Entry(fighter.id(), Order.Status.FALLEN, count + (fighter.awake() ? "cannot act" : "out"));
        }
        Order.Status status = fight.turn().equals(fighter.id())
                ? Order.Status.ACTING
                : fighter.waiting() ? Order.Status.WAITING : Order.Status.DONE;
        String actions = fighter.actionsLeft() + " left";
        return new Order.Entry(
                fighter.id(), status, count + (fight.ambushers().contains(fighter.id()) ? "ambush" : actions));
    }

    static FigureStatus status(Encounter encounter, Fighter fighter) {
        Fight fight = Fight.of(encounter);
        double life = fighter.dead()
                ? 0
                : (double) fighter.boxesLeft() / Math.max(1, fighter.sheet().health());
        return new FigureStatus(
                summary(fighter), life, badges(fighter), actions(fight, fighter), reminder(fight, fighter));
    }

    private static String summary(Fighter fighter) {
        Sheet sheet = fighter.sheet();
        if (sheet.guessed()) {
            return fighter.fighting() ? "Reaction " + sheet.reaction() : "Not in the fight";
        }
        return "Reaction " + sheet.reaction() + " · " + health(fighter);
    }

    static String health(Fighter fighter) {
        return "Health " + fighter.boxesLeft() + "/" + fighter.sheet().health();
    }

    private static List<FigureStatus.Badge> badges(Fighter fighter) {
        String body = switch (fighter.body()) {
            case UP -> "";
            case KNOCKED_DOWN -> "down";
            case UNCONSCIOUS -> "unconscious";
            case DEAD -> "Final Death";
        };
        String role = switch (fighter.part().role()) {
            case BYSTANDER, FIGHTING -> "";
            case JOINING -> "joining";
            case BARRED -> "barred";
            case LEFT -> "has left";
        };
        return Stream.of(
                        new FigureStatus.Badge(body, false),
                        new FigureStatus.Badge(fighter.boxesLeft() == 0 && fighter.awake() ? "no health" : "", false),
                        new FigureStatus.Badge(role, fighter.is(Participation.Role.JOINING)))
                .filter(badge -> !badge.text().isEmpty())
                .toList();
    }

    private static Optional<FigureStatus.Actions> actions(Fight fight, Fighter fighter) {
        if (fight.surprise()) {
            return Optional.of(new FigureStatus.Actions(fight.blow().isPresent() ? 0 : 1, "free", Optional.empty()))
                    .filter(_ -> fight.isUp(fighter.id()));
        }
        return Optional.of(new FigureStatus.Actions(fighter.actionsLeft(), "", Optional.empty()))
                .filter(_ -> fighter.fighting());
    }

    private static String reminder(Fight fight, Fighter fighter) {
        return fight.surprise() && fight.isUp(fighter.id())
                ? "The ambushers may move, then one takes the free action."
                : "";
    }
}
