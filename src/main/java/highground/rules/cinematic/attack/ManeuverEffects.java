package highground.rules.cinematic.attack;

import highground.combat.Event;
import highground.combat.Play;
import highground.combat.space.Shove;
import highground.forms.Action;
import highground.geometry.Meters;
import highground.rules.cinematic.Fighter;
import highground.rules.cinematic.Harm;
import highground.rules.cinematic.Setting;
import highground.rules.cinematic.Status;
import highground.rules.kit.Questions;
import java.util.Optional;
import java.util.stream.Stream;

/** What a hit does besides damage (C30). */
public final class ManeuverEffects {
    private ManeuverEffects() {}

    static void apply(Play play, Attack attack, int levels) {
        Fighter attacker = attack.attacker();
        Fighter target = attack.target();
        switch (attack.maneuver().effect()) {
            case NONE -> {}
            case KNOCK_DOWN -> knockDown(play, target, target.name() + " is knocked down");
            case GRAPPLE ->
                // A net or a lasso holds from afar, with nobody to wrestle against.
                Fighter.note(
                        play,
                        target.id(),
                        state -> state.with(Status.HELD)
                                .withHolder(attack.maneuver().ranged() ? "" : attacker.id()));
            case DISARM -> disarm(play, target);
            case SHOVE ->
                Shove.of(play.encounter(), attacker.figure(), play.figure(target.id()))
                        .apply(play);
            case FEINT, AIM -> {
                AttackBonus bonus = new AttackBonus(attack.maneuver().name(), target.id(), levels);
                Fighter.note(
                        play,
                        attacker.id(),
                        state -> state.withBonuses(Stream.concat(
                                        state.bonuses().stream()
                                                .filter(old -> !old.label().equals(bonus.label())
                                                        || !old.target().equals(bonus.target())),
                                        Stream.of(bonus))
                                .toList()));
            }
        }
    }

    private static void knockDown(Play play, Fighter target, String text) {
        Fighter.note(play, target.id(), state -> state.with(Status.KNOCKED_DOWN));
        play.tell(Event.of(Event.Kind.FALL, text, target.figure())
                .withDetail("−4 on actions and defenses, and a quarter of the speed, until they get up")
                .withFlash("Down"));
    }

    private static void disarm(Play play, Fighter target) {
        Optional<String> weapon = Optional.of(target.state().wielded())
                .filter(wielded -> !wielded.isEmpty())
                .or(() -> target.weapons().stream().findFirst());
        if (weapon.isEmpty()) {
            play.tell(Event.by(target.figure(), Event.Kind.ACTION, " has no weapon to drop"));
            return;
        }
        Fighter.note(
                play,
                target.id(),
                state -> state.withWielded("")
                        .withDropped(Stream.concat(state.dropped().stream(), weapon.stream())
                                .toList()));
        Event event = Event.by(target.figure(), Event.Kind.ACTION, " drops a weapon");
        play.tell(event.withFact(
                target.figure(),
                target.arsenal().find(weapon.get()).map(Maneuver::name).orElse("")));
    }

    /** C30. */
    public static void fell(Play play, Fighter fallen, Meters fall) {
        if (isSafe(fallen, fall)) {
            return;
        }
        String text = fallen.name() + " falls " + play.encounter().unit().show(fall);
        if (fallen.out()) {
            play.tell(Event.of(Event.Kind.FALL, text, fallen.figure()));
        } else {
            knockDown(play, fallen, text);
        }
        if (!fallen.is(Status.DEAD) && !(fallen.out() && fallen.sheet().goon())) {
            Questions.ask(
                    play,
                    new Action(
                            Action.HARM,
                            "",
                            Harm.forFall(fallen, fall, fallen.figure().at())));
        }
    }

    public static boolean isSafe(Fighter fallen, Meters fall) {
        return fall.atMost(Meters.of(fallen.house().get(Setting.SAFE_FALL)));
    }
}
