package highground.combat.space;

import highground.combat.Arena;
import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.Play;
import highground.combat.figure.Elevation;
import highground.combat.figure.Figure;
import highground.combat.figure.Posture;
import highground.combat.game.ActionKind;
import highground.combat.game.Allowance;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Field;
import highground.forms.Offer;
import highground.forms.Refusal;
import highground.geometry.Cell;
import highground.geometry.Meters;
import highground.movement.Route;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BinaryOperator;

/** Taking off, climbing and landing (B18). Both games have it. */
public final class Flight {
    public static final String FLY = "fly";
    public static final String ALTITUDE = "altitude";
    /** Keeps the card open once an altitude has been chosen on it. */
    private static final String ASK = "ask";

    private static final Meters PASSING = Meters.of(2);
    private static final Meters NOTCH = Meters.of(0.5);

    /** The dock has a control of its own for it. This button is for a flier that does not have the dock. */
    public static final ActionKind FLYING = ActionKind.of(FLY, Flight::fly)
            .withCardIfNeeded((encounter, action) ->
                    action.values().has(ALTITUDE) && !action.values().has(ASK)
                            ? Optional.empty()
                            : Optional.of(card(encounter, action)))
            .withTrial((play, action) -> checkAble(play.encounter(), play.figure(action.who())))
            .byPlayers(ALTITUDE, ASK)
            .withSheet((_, figure) -> Offer.more(
                            figure.isAloft() ? "Change altitude" : "Take off", "mdi2b-bird", "up costs movement")
                    .with(ASK, true)
                    .when(figure.canFlyNow()));

    private Flight() {}

    public static Action to(String who, Meters altitude) {
        return Action.of(FLY, who).with(ALTITUDE, altitude.value());
    }

    /** Opens the card. */
    public static Action asking(String who) {
        return Action.of(FLY, who).with(ASK, true);
    }

    private static Card card(Encounter encounter, Action action) {
        Figure figure = encounter.figure(action.who());
        Meters now = encounter.arena().altitude(figure);
        double usual = now.ticks() > 0
                ? 0
                : Math.min(2, highest(encounter.arena(), figure).value());
        Field.Measure wanted = new Field.Measure(
                ALTITUDE, "Altitude", 0, highest(encounter.arena(), figure).value(), NOTCH.value(), usual, "m");
        return Card.form(
                action.with(ALTITUDE, action.values().decimal(ALTITUDE, usual)),
                figure.name() + " flies",
                List.of(wanted),
                List.of("Rising costs its height in movement. Down is free."),
                "Fly");
    }

    private static void checkAble(Encounter encounter, Figure figure) {
        Refusal.unless(figure.traits().flies(), figure.name() + " cannot fly.");
        Allowance allowance = encounter.allowance(figure);
        Refusal.unless(!allowance.limited() || !allowance.gaits().isEmpty(), allowance.beyond());
        Refusal.unless(figure.posture() == Posture.UP, figure.name() + " must get up first.");
    }

    /** The greatest altitude that leaves a figure under the ceiling. */
    public static Meters highest(Arena arena, Figure figure) {
        Meters ground = arena.ground(figure);
        return figure.block().within(arena.floors().block()).cells().stream()
                .flatMap(cell -> arena.floors().ceiling(cell.on(figure.at().floor()), ground).stream())
                .map(ceiling -> Collections.max(
                        List.of(Meters.ZERO, ceiling.minus(ground).minus(NOTCH))))
                .reduce(Elevation.HIGHEST_FLIGHT, BinaryOperator.minBy(Meters::compareTo));
    }

    private static void fly(Play play, Action action) {
        Encounter encounter = play.encounter();
        Arena arena = encounter.arena();
        Figure figure = encounter.figure(action.who());
        checkAble(encounter, figure);
        Refusal.unless(action.values().has(ALTITUDE), "“altitude” is missing.");
        Meters altitude = Meters.of(action.values().decimal(ALTITUDE, 0));
        Meters rise = altitude.minus(arena.altitude(figure));
        Refusal.unless(
                altitude.ticks() >= 0 && altitude.atMost(Elevation.HIGHEST_FLIGHT),
                "An altitude is 0 to " + arena.unit().show(Elevation.HIGHEST_FLIGHT) + ".");
        Refusal.unless(
                altitude.atMost(highest(arena, figure)) || rise.ticks() < 0,
                "The ceiling is in the way: " + figure.name() + " can fly at most "
                        + arena.unit().show(highest(arena, figure)) + " high here.");
        boolean lands = altitude.ticks() == 0;
        Refusal.unless(
                rise.ticks() != 0 || (lands && figure.isAloft()),
                figure.name() + (lands ? " is on the ground already." : " is at that altitude already."));
        Refusal.unless(!lands || arena.steps(figure.size()).fits(figure.at()), "There is nothing to land on here.");
        Allowance allowance = encounter.allowance(figure);
        Refusal.unless(rise.ticks() <= 0 || allowance.covers(rise), allowance.beyond());
        Figure flown = figure.withElevation(
                lands
                        ? Elevation.ON_FOOT
                        : Elevation.flyingAt(arena.ground(figure).plus(altitude)));
        play.set(flown);
        play.tell(Event.of(
                Event.Kind.MOVE,
                figure.name()
                        + (lands
                                ? " lands"
                                : (rise.ticks() > 0 ? " rises to " : " sinks to ")
                                        + arena.unit().show(altitude)),
                flown));
        if (rise.ticks() > 0) {
            encounter
                    .rules()
                    .moved(
                            play,
                            flown,
                            new Route(List.of(
                                    new Route.Stop(figure.at(), Meters.ZERO, List.of()),
                                    new Route.Stop(figure.at(), rise, List.of()))));
        }
    }

    /** Whether one of the two flies so far above the other that neither is in the way. */
    static boolean passes(Arena arena, Figure mover, Figure other) {
        if (!mover.isAloft()) {
            return other.isAloft() && !arena.altitude(other).atMost(PASSING);
        }
        return Math.abs(arena.height(mover).minus(arena.height(other)).ticks()) > PASSING.ticks();
    }

    /** A flier that comes over ground at its own height stands on it. */
    public static Figure landedIfLevel(Arena arena, Figure figure) {
        return figure.isAloft()
                        && arena.altitude(figure).ticks() <= 0
                        && arena.steps(figure.size()).fits(figure.at())
                ? figure.withElevation(Elevation.ON_FOOT)
                : figure;
    }

    /** The figure where the GM's hand puts it: out of any pit, and at the same altitude if there is room. */
    public static Figure carried(Arena arena, Figure figure, Cell to) {
        Figure there = figure.withAt(to).withElevation(Elevation.ON_FOOT);
        if (!figure.isAloft() || !arena.floors().contains(to)) {
            return there;
        }
        Meters altitude = Collections.min(List.of(arena.altitude(figure), highest(arena, there)));
        return landedIfLevel(
                arena,
                there.withElevation(Elevation.flyingAt(arena.ground(there).plus(altitude))));
    }
}
