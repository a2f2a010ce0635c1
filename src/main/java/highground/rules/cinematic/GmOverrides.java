package highground.rules.cinematic;

import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.combat.game.ActionKind;
import highground.forms.Action;
import highground.forms.Offer;
import highground.forms.Refusal;
import java.util.ArrayList;
import java.util.List;

/** What the GM may do to one figure at any time, at no cost. */
final class GmOverrides {
    static final String KNOCK_DOWN = "knock-down";
    static final String CONDITION = "condition";
    static final String REFILL = "refill";
    static final String REARM = "rearm";

    private static final String ON = "on";

    static final ActionKind KNOCKING_DOWN = ActionKind.of(
                    KNOCK_DOWN, (play, action) -> set(play, action.who(), Status.KNOCKED_DOWN, true))
            .withSheet((encounter, figure) -> {
                Fighter fighter = Fighter.of(encounter, figure);
                return toggle(fighter, Status.KNOCKED_DOWN, "Knock down", "Stand up", "mdi2a-arrow-collapse-down")
                        .when(!fighter.out());
            });

    static final ActionKind RULING =
            ActionKind.of(CONDITION, GmOverrides::condition).atAnyTime().withSheet(GmOverrides::conditions);

    static final ActionKind REFILLING = ActionKind.of(REFILL, GmOverrides::refill)
            .atAnyTime()
            .withSheet((encounter, figure) -> {
                Fighter fighter = Fighter.of(encounter, figure);
                return Offer.gm("Refill Essence", "mdi2c-creation", fighter.pool() + " left")
                        .when(fighter.state().drawn() > 0);
            });

    static final ActionKind REARMING = ActionKind.of(REARM, GmOverrides::rearm)
            .atAnyTime()
            .withSheet((encounter, figure) -> Offer.gm("Give weapons back", "mdi2s-sword", "")
                    .when(Fighter.of(encounter, figure).disarmed()));

    private GmOverrides() {}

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
            Fighter.note(play, id, state -> on ? state.with(status) : state.without(status));
        } else if (on) {
            Harm.fall(play, id, status);
        } else {
            Harm.revive(play, id);
        }
        play.overrule(
                "rules that " + fighter.name() + (on ? " is " : " is no longer ") + status.words, fighter.figure());
    }

    static void refill(Play play, Action action) {
        Fighter fighter = Fighter.of(play, action.who());
        Fighter.note(play, fighter.id(), state -> state.withDrawn(0));
        play.tell(Event.of(Event.Kind.OVERRULE, "The GM refills " + fighter.name() + "’s Essence", fighter.figure())
                .forGmUnless(fighter.inParty()));
    }

    static void rearm(Play play, Action action) {
        Fighter fighter = Fighter.of(play, action.who());
        Refusal.unless(fighter.disarmed(), fighter.name() + " has dropped no weapon.");
        Fighter.note(play, fighter.id(), state -> state.withDropped(List.of()));
        play.overrule("gives " + fighter.name() + "’s weapons back", fighter.figure());
    }

    private static List<Offer> conditions(Encounter encounter, Figure figure) {
        Fighter fighter = Fighter.of(encounter, figure);
        List<Offer> offers = new ArrayList<>();
        if (!fighter.out()) {
            offers.add(toggle(fighter, Status.FULL_DEFENSE, "Set Full Defense", "End Full Defense", "mdi2s-shield"));
            offers.add(toggle(fighter, Status.SPRINTED, "Mark as sprinted", "Clear sprinted", "mdi2r-run-fast"));
            offers.add(toggle(fighter, Status.HELD, "Mark as held", "Set free", "mdi2l-link-variant"));
        }
        if (!fighter.is(Status.DEAD)) {
            offers.add(toggle(fighter, Status.UNCONSCIOUS, "Knock out", "Wake", "mdi2s-sleep"));
        }
        offers.add(toggle(fighter, Status.DEAD, "Mark as dead", "Bring back to life", "mdi2s-skull"));
        return offers;
    }

    private static Offer toggle(Fighter fighter, Status status, String set, String clear, String icon) {
        boolean has = fighter.is(status);
        return new Offer(setting(fighter.id(), status, !has), has ? clear : set, icon, "", Offer.Placement.CONDITION);
    }
}
