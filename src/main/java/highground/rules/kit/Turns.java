package highground.rules.kit;

import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.combat.figure.Side;
import highground.combat.game.ActionKind;
import highground.combat.game.Order;
import highground.forms.Action;
import highground.forms.Offer;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.geometry.Meters;
import highground.lists.Lists;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Passing the turn on, round after round. */
public final class Turns {
    /** In the turn's notes: its holder has moved or acted. */
    public static final String BEGUN = "begun";

    public static final String END_GROUP = "end-group";

    /** On a {@link Action#TURN}: the GM overrules the limit of one turn a round. */
    public static final String AGAIN = "again";

    /** On a {@link Action#TURN}: the figure was merely dragged, which is no overruling. */
    private static final String WOKEN = "woken";

    private static final String MOVED = "moved";

    public static final ActionKind ENDING = ActionKind.of(Action.END_TURN, Turns::end)
            .byPlayers()
            .onTurn((_, figure) -> List.of(Offer.at(Offer.Placement.NEXT, "End turn", "mdi2s-skip-next", "")));

    public static final ActionKind ENDING_GROUP = ActionKind.of(END_GROUP, Turns::endGroup)
            .byPlayers()
            .onTurn((encounter, figure) -> {
                int waiting = restOfGroup(encounter, figure).size();
                return Offer.dock("End group", "mdi2s-skip-forward", "this turn and " + waiting + " more")
                        .when(waiting > 0);
            });

    public static final ActionKind HANDING = ActionKind.of(Action.TURN, Turns::hand)
            .withSheet((encounter, figure) -> {
                Fight fight = Fight.of(encounter);
                boolean again = fight.isDone(figure.id());
                Offer offer = Offer.gm(again ? "Give another turn" : "Give the turn", "mdi2p-play", "");
                return (again ? offer.with(AGAIN, true) : offer)
                        .when(fight.on() && !fight.isTurnOf(figure.id()) && !figure.isOut());
            });

    private Turns() {}

    /** Why the figure may do nothing at all now. It never names whoever has the turn, who may be unseen. */
    public static Optional<String> whyIdle(Encounter encounter, Figure figure) {
        if (figure.isOut()) {
            return Optional.of(Game.of(encounter).whyOut(figure));
        }
        Fight fight = Fight.of(encounter);
        return !fight.isTurnOf(figure.id()) && fight.has(figure.id())
                ? Optional.of("It is not " + figure.name() + "’s turn.")
                : Optional.empty();
    }

    /** Anyone who is not in a fight may act at any time. */
    public static void checkMayAct(Encounter encounter, Figure figure) {
        whyIdle(encounter, figure).ifPresent(Refusal::ifAny);
    }

    /** For what can be done only in a fight. */
    public static void checkHasTurn(Encounter encounter, Figure figure) {
        checkMayAct(encounter, figure);
        Fight fight = Fight.of(encounter);
        Refusal.unless(fight.on(), "Start the fight first.");
        Refusal.unless(fight.isTurnOf(figure.id()), figure.name() + " is not in the fight. The GM can add them.");
    }

    /** Changes the notes on the figure's turn, if it has it, and marks it as begun. */
    public static void note(Play play, String id, UnaryOperator<Values> change) {
        Fight fight = Fight.of(play);
        if (fight.isTurnOf(id)) {
            fight.withTurn(change.apply(fight.turn()).with(BEGUN, true)).save(play);
        }
    }

    /** The notes on the figure's turn; none if it does not have it. */
    public static Values notes(Encounter encounter, String id) {
        Fight fight = Fight.of(encounter);
        return fight.isTurnOf(id) ? fight.turn() : Values.NONE;
    }

    public static Meters moved(Encounter encounter, String id) {
        return Meters.of(notes(encounter, id).decimal(MOVED, 0));
    }

    public static void addMove(Play play, String id, Meters length) {
        Meters total = moved(play.encounter(), id).plus(length);
        note(play, id, turn -> turn.with(MOVED, total.value()));
    }

    private static void end(Play play, Action action) {
        Figure figure = holder(play, action);
        play.tell(Event.by(figure, Event.Kind.TURN, " ends the turn"));
        finish(play, figure.id());
        passOn(play);
    }

    private static void endGroup(Play play, Action action) {
        Figure figure = holder(play, action);
        List<Figure> rest = restOfGroup(play.encounter(), figure);
        Refusal.unless(!rest.isEmpty(), "Nobody else in " + figure.name() + "’s group is waiting.");
        play.tell(Event.of(Event.Kind.TURN, "The " + figure.group() + " group ends its turns", figure));
        finish(play, figure.id());
        for (Figure other : rest) {
            give(play, other.id());
            finish(play, other.id());
        }
        passOn(play);
    }

    private static List<Figure> restOfGroup(Encounter encounter, Figure figure) {
        Fight fight = Fight.of(encounter);
        return figure.group().isEmpty()
                ? List.of()
                : fight.figures(encounter).stream()
                        .filter(other -> other.group().equals(figure.group())
                                && other.side().equals(figure.side())
                                && other.hidden() == figure.hidden()
                                && !Game.of(encounter).isBusy(other)
                                && fight.waits(other))
                        .toList();
    }

    private static Figure holder(Play play, Action action) {
        Fight fight = Fight.of(play);
        Refusal.unless(fight.on(), "Start the fight first.");
        String holder = fight.holder().orElseThrow(() -> new Refusal("Nobody in the fight can act."));
        Figure figure = play.figure(action.who().isEmpty() ? holder : action.who());
        checkHasTurn(play.encounter(), figure);
        Game.of(play).checkMayEndTurn(play.encounter(), figure);
        return figure;
    }

    static void give(Play play, String id) {
        Fight.of(play).withFreshTurn(id).save(play);
        Game.of(play).turnBegins(play, id);
    }

    /** The figure has had its turn. */
    public static void finish(Play play, String id) {
        Game.of(play).turnEnds(play, id);
        play.wearOffConditions(id);
        Fight fight = Fight.of(play).withDone(id, true);
        (fight.isTurnOf(id) ? fight.withTurn(Values.NONE) : fight).save(play);
    }

    /** Gives the turn to the highest who has not had one, in a new round if need be. */
    static void passOn(Play play) {
        Game game = Game.of(play);
        Fight fight = Fight.of(play);
        List<Figure> able = fight.figures(play.encounter()).stream()
                .filter(game::takesTurns)
                .toList();
        List<Figure> called = Lists.without(able, game::waitsToBeCalled);
        List<Figure> queue = called.isEmpty() ? able : called;
        if (queue.isEmpty()) {
            fight.withTurn(Values.NONE).save(play);
            return;
        }
        Set<String> done = fight.done();
        Optional<Figure> next =
                queue.stream().filter(figure -> !done.contains(figure.id())).findFirst();
        if (next.isEmpty()) {
            fight.inRound(fight.round() + 1).save(play);
            play.tell(Event.of(Event.Kind.TURN, "Round " + (fight.round() + 1)));
        }
        give(play, next.orElse(queue.getFirst()).id());
    }

    private static void hand(Play play, Action action) {
        Game game = Game.of(play);
        Figure figure = play.figure(action.who());
        Fight fight = Fight.of(play);
        Refusal.unless(fight.on(), "Start the fight first.");
        Refusal.unless(!figure.isOut(), game.whyOut(figure));
        boolean again = action.values().flag(AGAIN, false);
        play.tell(
                action.values().flag(WOKEN, false)
                        ? Event.by(figure, Event.Kind.TURN, " takes the turn")
                        : Event.of(
                                Event.Kind.OVERRULE,
                                "The GM gives " + figure.name() + (again ? " another turn" : " the turn"),
                                figure));
        if (fight.isTurnOf(figure.id())) {
            return;
        }
        fight.holder().filter(_ -> game.hasBegun(fight.turn())).ifPresent(holder -> {
            game.checkMayEndTurn(play.encounter(), play.figure(holder));
            finish(play, holder);
            // If that was the round's last turn, someone who has had theirs can open the next round.
            if (fight.isDone(figure.id()) && !again) {
                passOn(play);
            }
        });
        Fight now = Fight.of(play);
        Refusal.unless(again || !now.isDone(figure.id()), figure.name() + " has already had a turn this round.");
        if (!now.isTurnOf(figure.id())) {
            now.joinedBy(figure.id()).withDone(figure.id(), false).save(play);
            give(play, figure.id());
        }
    }

    static Optional<Action> turnForDragged(Encounter encounter, Figure figure) {
        return Game.of(encounter).takesTurnWhenDragged(figure)
                        && Fight.of(encounter).waits(figure)
                ? Optional.of(Action.of(Action.TURN, figure.id()).with(WOKEN, true))
                : Optional.empty();
    }

    static Encounter onTurnOf(Encounter encounter, Figure figure) {
        Fight fight = Fight.of(encounter);
        return !fight.has(figure.id()) || fight.isTurnOf(figure.id()) || figure.isOut()
                ? encounter
                : encounter.withFight(fight.withDone(figure.id(), false)
                        .withFreshTurn(figure.id())
                        .values());
    }

    /** Keeps the fight whole after any command, such as one that adds or removes figures. */
    public static void settle(Play play, Encounter before) {
        Questions.dropOrphans(play);
        if (!Fight.of(play).on()) {
            return;
        }
        if (!hasSameMembers(before, play.encounter())) {
            Fight fight =
                    Fight.of(before).on() ? withNewcomers(Fight.of(play), before, play.encounter()) : Fight.of(play);
            fight.among(play.encounter()).save(play);
            Game.of(play).rank(play);
        }
        keepTurn(play);
    }

    /** The same figures, with the same sheets and sides, in a fight that was on. Most steps change none of that. */
    private static boolean hasSameMembers(Encounter before, Encounter now) {
        List<Figure> were = before.figures();
        List<Figure> are = now.figures();
        return Fight.of(before).on()
                && were.size() == are.size()
                && Fight.of(before).members().equals(Fight.of(now).members())
                && IntStream.range(0, are.size())
                        .allMatch(i -> are.get(i).id().equals(were.get(i).id())
                                && Objects.equals(
                                        are.get(i).profile(), were.get(i).profile()));
    }

    /** Whoever is added or takes a side joins; whoever turns neutral leaves (B7). */
    private static Fight withNewcomers(Fight fight, Encounter before, Encounter now) {
        Set<String> partisans = before.figures().stream()
                .filter(figure -> !figure.side().equals(Side.NEUTRAL))
                .map(Figure::id)
                .collect(Collectors.toSet());
        Fight next = fight;
        for (Figure figure : now.figures()) {
            boolean partisan = !figure.side().equals(Side.NEUTRAL);
            if (partisan != partisans.contains(figure.id())) {
                next = partisan ? next.joinedBy(figure.id()) : next.leftBy(figure.id());
            }
        }
        return next;
    }

    /** The turn passes on when its holder falls, leaves the fight or is taken off the map. */
    private static void keepTurn(Play play) {
        Game game = Game.of(play);
        Fight fight = Fight.of(play);
        Optional<Figure> holder = fight.holder().flatMap(play.encounter()::find);
        if (holder.isPresent()) {
            Figure figure = holder.get();
            boolean begun = game.hasBegun(fight.turn());
            if (fight.has(figure.id()) && game.takesTurns(figure) && !(figure.isOut() && begun)) {
                return;
            }
            if (begun) {
                finish(play, figure.id());
            }
        }
        passOn(play);
    }

    static Order order(Encounter encounter) {
        Fight fight = Fight.of(encounter);
        if (!fight.on()) {
            return Order.noFight();
        }
        int length = Game.of(encounter).secondsPerRound();
        int seconds = (fight.round() - 1) * length;
        String clock = length == 0 ? "" : (seconds < 60 ? "" : seconds / 60 + " min ") + seconds % 60 + " s elapsed";
        Set<String> done = fight.done();
        List<Order.Entry> places = fight.figures(encounter).stream()
                .map(figure ->
                        new Order.Entry(figure.id(), status(fight, figure, done), Initiative.note(fight, figure)))
                .toList();
        return new Order(true, fight.round(), fight.holder(), "Round " + fight.round(), clock, places);
    }

    private static Order.Status status(Fight fight, Figure figure, Set<String> done) {
        if (fight.isTurnOf(figure.id())) {
            return Order.Status.ACTING;
        }
        return figure.isOut()
                ? Order.Status.FALLEN
                : done.contains(figure.id()) ? Order.Status.DONE : Order.Status.WAITING;
    }
}
