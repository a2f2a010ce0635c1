package highground.rules.cinematic;

import highground.combat.ActionKind;
import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.Figure;
import highground.combat.Play;
import highground.forms.Action;
import highground.forms.Offer;
import highground.forms.Refusal;
import java.util.List;
import java.util.Optional;

/** Passing the turn on (C2 to C4). */
final class Turns {
    static final String END_GROUP = "end-group";

    /** On a {@link Action#TURN}: the GM overrules the limit of one turn a round. */
    static final String AGAIN = "again";

    /** On a {@link Action#TURN}: the figure was merely dragged, which is no overruling. */
    private static final String WOKEN = "woken";

    static final ActionKind ENDING = ActionKind.of(Action.END_TURN, Turns::end)
            .byPlayers()
            .onTurn((_, figure) -> List.of(new Offer(
                    Action.of(Action.END_TURN, figure.id()), "End turn", "mdi2s-skip-next", "", Offer.Placement.NEXT)));

    static final ActionKind ENDING_GROUP = ActionKind.of(END_GROUP, Turns::endGroup)
            .byPlayers()
            .onTurn((encounter, figure) -> {
                int waiting =
                        restOfGroup(encounter, Fighter.of(encounter, figure)).size();
                return new Offer(
                                Action.of(END_GROUP, figure.id()),
                                "End group",
                                "mdi2s-skip-forward",
                                "this turn and " + waiting + " more",
                                Offer.Placement.DOCK)
                        .when(waiting > 0);
            });

    static final ActionKind HANDING = ActionKind.of(Action.TURN, Turns::hand).withSheet((encounter, figure) -> {
        Fight fight = Fight.of(encounter);
        boolean again = fight.done().contains(figure.id());
        Action turn = Action.of(Action.TURN, figure.id());
        return new Offer(
                        again ? turn.with(AGAIN, true) : turn,
                        again ? "Give another turn" : "Give the turn",
                        "mdi2p-play",
                        "",
                        Offer.Placement.GM)
                .when(fight.on()
                        && !fight.isTurnOf(figure.id())
                        && !Fighter.of(encounter, figure).out());
    });

    private Turns() {}

    static void end(Play play, Action action) {
        Fighter fighter = holder(play, action);
        play.tell(Event.of(Event.Kind.TURN, fighter.name() + " ends the turn", fighter.figure()));
        finish(play, fighter.id());
        passOn(play);
    }

    static void endGroup(Play play, Action action) {
        Fighter fighter = holder(play, action);
        List<Fighter> rest = restOfGroup(play.encounter(), fighter);
        Refusal.unless(!rest.isEmpty(), "Nobody else in " + fighter.name() + "’s group is waiting.");
        play.tell(Event.of(
                Event.Kind.TURN, "The " + fighter.figure().group() + " group ends its turns", fighter.figure()));
        finish(play, fighter.id());
        rest.forEach(other -> finish(play, other.id()));
        passOn(play);
    }

    /** Whoever holds Essence is left out, having a duty to see to (C25). */
    static List<Fighter> restOfGroup(Encounter encounter, Fighter fighter) {
        Fight fight = Fight.of(encounter);
        Figure figure = fighter.figure();
        return fight.fighters(encounter).stream()
                .filter(other -> !figure.group().isEmpty()
                        && other.figure().group().equals(figure.group())
                        && other.figure().side().equals(figure.side())
                        && other.figure().hidden() == figure.hidden()
                        && other.notes().gathered() == 0
                        && other.notes().progress().isEmpty()
                        && fight.waits(other))
                .toList();
    }

    private static Fighter holder(Play play, Action action) {
        Fight fight = Fight.of(play);
        Refusal.unless(fight.on(), "Start the fight first.");
        Turn turn = fight.turn().orElseThrow(() -> new Refusal("Nobody in the fight can act."));
        Fighter fighter = Fighter.of(play, action.who().isEmpty() ? turn.who() : action.who());
        Budget.requireTurn(play.encounter(), fighter);
        Essence.checkTended(play.encounter(), fighter);
        return fighter;
    }

    /** The figure has had its turn. */
    static void finish(Play play, String id) {
        if (Turn.of(play.encounter(), id)
                .filter(turn -> turn.has(Turn.Deed.BEGUN))
                .isEmpty()) {
            Fighter.note(play, id, Notes::onNewTurn);
        }
        Progress.endTurn(play, id);
        play.wearOffConditions(id);
        Fight fight = Fight.of(play).withDone(id, true);
        (fight.isTurnOf(id) ? fight.withoutTurn() : fight).save(play);
    }

    static void passOn(Play play) {
        Fight before = Fight.of(play);
        Fight after = before.passedOn(play.encounter());
        after.save(play);
        if (after.round() > before.round()) {
            play.tell(Event.of(Event.Kind.TURN, "Round " + after.round()));
        }
    }

    static void hand(Play play, Action action) {
        Fighter fighter = Fighter.of(play, action.who());
        Fight fight = Fight.of(play);
        Refusal.unless(fight.on(), "Start the fight first.");
        Refusal.unless(!fighter.out(), fighter.whyOut());
        boolean again = action.values().flag(AGAIN, false);
        play.tell(
                action.values().flag(WOKEN, false)
                        ? Event.of(Event.Kind.TURN, fighter.name() + " takes the turn", fighter.figure())
                        : Event.of(
                                Event.Kind.OVERRULE,
                                "The GM gives " + fighter.name() + (again ? " another turn" : " the turn"),
                                fighter.figure()));
        if (fight.isTurnOf(fighter.id())) {
            return;
        }
        Optional<Turn> begun = fight.turn().filter(turn -> turn.has(Turn.Deed.BEGUN));
        if (begun.isPresent()) {
            Essence.checkTended(play.encounter(), Fighter.of(play, begun.get().who()));
            finish(play, begun.get().who());
            // If that was the round's last turn, someone who has had theirs can open the next round.
            if (fight.done().contains(fighter.id()) && !again) {
                passOn(play);
            }
        }
        Fight now = Fight.of(play);
        Refusal.unless(
                again || !now.done().contains(fighter.id()), fighter.name() + " has already had a turn this round.");
        now.joinedBy(fighter.id())
                .withDone(fighter.id(), false)
                .with(Turn.fresh(fighter.id()))
                .save(play);
    }

    static Optional<Action> wake(Encounter encounter, Fighter fighter) {
        return (fighter.sheet().goon() || fighter.figure().hidden())
                        && Fight.of(encounter).waits(fighter)
                ? Optional.of(Action.of(Action.TURN, fighter.id()).with(WOKEN, true))
                : Optional.empty();
    }

    static Encounter onTurnOf(Encounter encounter, Fighter fighter) {
        Fight fight = Fight.of(encounter);
        return !fight.has(fighter.id()) || fight.isTurnOf(fighter.id()) || fighter.out()
                ? encounter
                : encounter.withFight(fight.withDone(fighter.id(), false)
                        .with(Turn.fresh(fighter.id()))
                        .values());
    }
}
