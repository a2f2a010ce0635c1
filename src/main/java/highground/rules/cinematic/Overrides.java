package highground.rules.cinematic;

import highground.combat.Event;
import highground.combat.Play;
import highground.forms.Action;
import highground.forms.Refusal;
import java.util.List;

/** What the GM may do to one figure at any time, at no cost. */
final class Overrides {
    static final String KNOCK_DOWN = "knock-down";
    static final String CONDITION = "condition";
    static final String REFILL = "refill";
    static final String REARM = "rearm";
    static final String JOIN = "join";
    static final String LEAVE = "leave";

    private static final String ON = "on";

    private Overrides() {}

    static Action setting(String who, Status status, boolean on) {
        return Action.of(CONDITION, who).with(CONDITION, status.id).with(ON, on);
    }

    static void condition(Play play, Action action) {
        set(
                play,
                action.who(),
                Status.named(action.values().text(CONDITION, "")),
                action.values().flag(ON, true));
    }

    static void set(Play play, String id, Status status, boolean on) {
        Fighter fighter = Fighter.of(play, id);
        Refusal.unless(on || fighter.is(status), fighter.name() + " is not " + status.words + ".");
        if (status != Status.UNCONSCIOUS && status != Status.DEAD) {
            Fighter.note(play, id, notes -> on ? notes.with(status) : notes.without(status));
        } else if (on) {
            Harm.fall(play, id, status);
        } else {
            Harm.revive(play, id);
        }
        tell(play, fighter, "The GM rules that " + fighter.name() + (on ? " is " : " is no longer ") + status.words);
    }

    static void refill(Play play, Action action) {
        Fighter fighter = Fighter.of(play, action.who());
        Fighter.note(play, fighter.id(), notes -> notes.withDrawn(0));
        Event event =
                Event.of(Event.Kind.OVERRULE, "The GM refills " + fighter.name() + "’s Essence", fighter.figure());
        play.tell(fighter.inParty() ? event : event.forGm());
    }

    static void rearm(Play play, Action action) {
        Fighter fighter = Fighter.of(play, action.who());
        Refusal.unless(fighter.disarmed(), fighter.name() + " has dropped no weapon.");
        Fighter.note(play, fighter.id(), notes -> notes.withDropped(List.of()));
        tell(play, fighter, "The GM gives " + fighter.name() + "’s weapons back");
    }

    static void join(Play play, Action action) {
        Fighter fighter = Fighter.of(play, action.who());
        Fight fight = Fight.of(play);
        Refusal.unless(fight.on(), "Start the fight first.");
        Refusal.unless(!fight.has(fighter.id()), fighter.name() + " is already in the fight.");
        fight.joinedBy(fighter.id()).save(play);
        tell(play, fighter, "The GM adds " + fighter.name() + " to the fight");
    }

    static void leave(Play play, Action action) {
        Fighter fighter = Fighter.of(play, action.who());
        Fight fight = Fight.of(play);
        Refusal.unless(fight.has(fighter.id()), fighter.name() + " is not in the fight.");
        Fighter.note(play, fighter.id(), Notes::onNewTurn);
        fight.leftBy(fighter.id()).save(play);
        tell(play, fighter, "The GM takes " + fighter.name() + " out of the fight");
    }

    private static void tell(Play play, Fighter fighter, String text) {
        play.tell(Event.of(Event.Kind.OVERRULE, text, fighter.figure()));
    }
}
