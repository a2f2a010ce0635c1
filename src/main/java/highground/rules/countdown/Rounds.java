package highground.rules.countdown;

import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.combat.game.ActionKind;
import highground.forms.Action;
import highground.forms.Offer;
import highground.forms.Phrases;
import highground.forms.Refusal;
import highground.rules.kit.Starts;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The count itself: whose turn it is, and what the end of a turn and of a round bring (V2, V3, V7). */
final class Rounds {
    static final String NO_DELAY = "Nobody may delay or hold an action: each acts on their own count.";

    static final ActionKind ENDING_TURN = ActionKind.of(Action.END_TURN, (play, action) -> endTurn(play, action.who()))
            .byPlayers()
            .forTable(Rounds::nextButton);

    static final ActionKind ENDING_FIGHT = ActionKind.of(Action.END_FIGHT, (play, _) -> endFight(play))
            .forTable(encounter -> Starts.endButton(Offer.Placement.GM)
                    .when(Fight.of(encounter).on()));

    static final ActionKind DELAYING = ActionKind.of(Action.TURN, (_, _) -> {
                throw new Refusal(NO_DELAY);
            })
            .alsoCalled("delay", "hold");

    private Rounds() {}

    /** Refuses anyone who is not in the order, saying how they could get into it. */
    static void checkInOrder(Fight fight, Fighter fighter) {
        fighter.checkAble();
        fight.checkOn();
        String why = switch (fighter.part().role()) {
            case FIGHTING -> "";
            case LEFT -> " has left this fight, and has no more combat actions unless re-engaged.";
            case JOINING ->
                " has announced, and enters the fight in round "
                        + fighter.part().joins() + ".";
            case BYSTANDER, BARRED -> " is a bystander, and must join the fight before acting in it.";
        };
        Refusal.unless(why.isEmpty(), fighter.name() + why);
    }

    /** It never says whose turn it is instead, since the players may not know of that figure. */
    static void checkTurn(Fight fight, Fighter fighter) {
        checkInOrder(fight, fighter);
        fight.checkNoQuestion();
        if (fight.isUp(fighter.id())) {
            return;
        }
        Refusal.unless(
                !fight.surprise(), fighter.name() + " must wait for round 1: the free action is the ambushers’.");
        throw new Refusal(
                fighter.waiting()
                        ? fighter.name() + "’s count has not come yet: each acts on their own Reaction."
                        : fighter.name() + "’s count has passed for this round, and unused actions are lost.");
    }

    static void checkHasAction(Fight fight, Fighter fighter) {
        checkTurn(fight, fighter);
        Refusal.unless(
                fight.surprise() || fighter.actionsLeft() > 0,
                fighter.name() + " has no action left; they are refilled when the next round begins.");
    }

    /** Charges for an action on one's turn. The free action is charged too, but round 1 refills it. */
    static void spend(Play play, String id) {
        play.set(Fighter.of(play, id).spendingAction());
        Fight.change(play, fight -> fight.withTurn(id).withBegun(true));
    }

    /** Initiative follows the free action (V6). */
    static void afterAction(Play play) {
        if (Fight.of(play).surprise()) {
            beginRound(play);
        }
    }

    /** @param who empty, or whose turn the one who taps believes it to be */
    static void endTurn(Play play, String who) {
        Fight fight = Fight.of(play);
        fight.checkOn();
        fight.checkNoQuestion();
        if (!who.isEmpty()) {
            checkTurn(fight, Fighter.of(play, who));
        }
        if (fight.surprise()) {
            play.tell(Event.of(
                    Event.Kind.ACTION,
                    "The ambushers give up their free action",
                    fight.ambushers().stream().map(play::figure).toArray(Figure[]::new)));
            beginRound(play);
            return;
        }
        if (!fight.turn().isEmpty()) {
            Fighter fighter = Fighter.of(play, fight.turn());
            if (fighter.actionsLeft() > 0) {
                play.tell(Event.by(fighter.figure(), Event.Kind.TURN, " ends the turn")
                        .withDetail(Phrases.count(fighter.actionsLeft(), "action") + " unused, and lost"));
            }
        }
        passOn(play);
    }

    /** Closes the turn under way, if its holder is still there, and counts on. */
    static void passOn(Play play) {
        Optional<Fighter> holder = play.encounter().find(Fight.of(play).turn()).map(Fighter::of);
        holder.filter(fighter -> !fighter.dead()).ifPresent(fighter -> {
            play.set(fighter.with(fighter.part().closed(Participation.Turn.HAD)));
            play.wearOffConditions(fighter.id());
        });
        if (!countOn(play)) {
            for (Fighter fighter : Fighter.all(play.encounter())) {
                if (fighter.part().turn() != Participation.Turn.HAD
                        && !fighter.figure().conditions().isEmpty()) {
                    play.wearOffConditions(fighter.id());
                }
            }
            beginRound(play);
        }
    }

    static void beginRound(Play play) {
        int round = Fight.of(play).round() + 1;
        List<Fighter> before = Fighter.all(play.encounter());
        Predicate<Fighter> enters = fighter ->
                fighter.is(Participation.Role.JOINING) && fighter.part().joins() <= round;
        play.set(Fighter.withEveryPart(
                play.encounter(),
                fighter -> (enters.test(fighter) ? fighter.part().as(Participation.Role.FIGHTING) : fighter.part())
                        .refilled()));
        Fight.change(play, fight -> fight.inRound(round));
        announce(play, Event.of(Event.Kind.TURN, "Round " + round));
        before.stream()
                .filter(enters)
                .forEach(joiner -> play.tell(Event.by(joiner.figure(), Event.Kind.ACTION, " enters the fight")));
        countOn(play);
    }

    /** Gives the turn to the highest who still has one to come, and says whether there was anyone. */
    static boolean countOn(Play play) {
        for (Fighter fighter : Fight.of(play).order(play.encounter())) {
            if (fighter.waiting() && fighter.able()) {
                Fight.change(play, fight -> fight.withTurn(fighter.id()));
                play.tell(Event.by(fighter.figure(), Event.Kind.TURN, "’s turn")
                        .withDetail("Count " + fighter.sheet().reaction()));
                return true;
            }
            if (fighter.waiting()) {
                play.set(fighter.with(fighter.part().closed(Participation.Turn.MISSED)));
            }
        }
        Fight.change(play, fight -> fight.withTurn(""));
        return false;
    }

    static void endFight(Play play) {
        Fight.of(play).checkOn();
        announce(play, Event.of(Event.Kind.TURN, "The fight is over"));
        play.set(Fight.NONE.into(Fighter.withEveryPart(play.encounter(), _ -> Participation.NONE)));
    }

    /** What an action costs just now. */
    static String price(Encounter encounter) {
        return Fight.of(encounter).surprise() ? "the free action" : "1 action";
    }

    /** The players hear nothing of an ambush that was never sprung. */
    private static void announce(Play play, Event event) {
        play.tell(Fight.of(play).surprise() ? event.forGm() : event);
    }

    /** Makes the fight whole again after anyone in it fell, left or was taken off the map. */
    static void repair(Play play) {
        Fight fight = Fight.of(play);
        if (!fight.on()) {
            return;
        }
        Encounter encounter = play.encounter();
        Predicate<String> able =
                id -> inOrder(encounter, id).filter(Fighter::able).isPresent();
        boolean blowLost = fight.blow()
                .filter(blow -> !able.test(blow.attacker())
                        || inOrder(encounter, blow.target()).isEmpty())
                .isPresent();
        Fight next = fight.withAmbushers(fight.ambushers().stream().filter(able).toList())
                .withTies(fight.ties().stream()
                        .filter(id -> encounter.find(id).isPresent())
                        .toList())
                .withBlow(blowLost ? Optional.empty() : fight.blow());
        play.set(next.into(encounter));
        List<Fighter> all = Fighter.all(encounter);
        if (all.stream().noneMatch(fighter -> fighter.fighting() || fighter.is(Participation.Role.JOINING))
                || (next.surprise() && next.ambushers().isEmpty())) {
            endFight(play);
        } else if (next.surprise()) {
            if (blowLost) {
                beginRound(play);
            }
        } else if (next.turn().isEmpty()) {
            countOn(play);
        } else if (!able.test(next.turn())) {
            passOn(play);
        }
    }

    private static Optional<Fighter> inOrder(Encounter encounter, String id) {
        return encounter.find(id).map(Fighter::of).filter(Fighter::fighting);
    }

    private static List<Offer> nextButton(Encounter encounter) {
        Fight fight = Fight.of(encounter);
        Action end = Action.of(Action.END_TURN, fight.turn());
        if (fight.surprise()) {
            return List.of(
                    new Offer(end, "Give up free action", "mdi2s-skip-next", "round 1 begins", Offer.Placement.NEXT));
        }
        Optional<Fighter> acting = encounter.find(fight.turn()).map(Fighter::of);
        String price = acting.map(Fighter::actionsLeft)
                .filter(unused -> unused > 0)
                .map(unused -> Phrases.count(unused, "action") + " lost")
                .orElse("");
        return new Offer(
                        end,
                        acting.isPresent() ? "End turn" : "Next round",
                        "mdi2s-skip-next",
                        price,
                        Offer.Placement.NEXT)
                .when(fight.on());
    }
}
