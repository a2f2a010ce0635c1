package highground.rules.fifth;

import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.combat.figure.Posture;
import highground.combat.game.ActionKind;
import highground.combat.game.OpenQuestion;
import highground.dice.DiceTerm;
import highground.dice.Tally;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Offer;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.geometry.Meters;
import highground.geometry.Unit;
import highground.lists.Lists;
import highground.rules.fifth.sheet.Ability;
import highground.rules.fifth.sheet.Damage;
import highground.rules.kit.HitPoints;
import highground.rules.kit.Questions;
import highground.rules.kit.Turns;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;

/** Damage, dying, concentration and falls (F17, F18, F21, F22). */
final class Wounds {
    private static final String DEATH_SAVE = "death-save";
    private static final String CONCENTRATION = "concentration";
    private static final String DC = "dc";
    private static final Set<String> DYING = Set.of(Creature.SUCCESSES, Creature.FAILURES, Creature.STABLE);

    static final ActionKind SAVING_FROM_DEATH = ActionKind.of(DEATH_SAVE, Wounds::saveFromDeath)
            .withCheckedCard(Wounds::deathCard)
            .byPlayers(Attack.ADVANTAGE.key(), Attack.MODIFIER.key());

    static final ActionKind CONCENTRATING = ActionKind.of(CONCENTRATION, (play, action) -> {
                Save save = concentration(play.encounter(), action);
                Questions.answer(play, action);
                concentrate(play, save);
            })
            .withCheckedCard(Wounds::concentrationCard)
            .byPlayers(DC, Attack.ADVANTAGE.key(), Attack.MODIFIER.key());

    static final ActionKind STABILIZING = ActionKind.of("stabilize", (play, action) -> stabilize(play, action.who()))
            .atAnyTime()
            .withSheet((_, figure) ->
                    Offer.condition("Stable", "mdi2m-medical-bag", "").when(new Creature(figure).isDying()));

    private Wounds() {}

    /** Gives what is left after resistances. */
    static int take(Play play, String id, List<Damage.Rolled> parts, boolean critical, Event event) {
        Creature before = new Creature(play.figure(id));
        int amount = parts.stream().mapToInt(before.sheet()::taken).sum();
        int temporary = before.figure().state().number(Creature.TEMPORARY, 0);
        int through = Math.max(0, amount - temporary);
        Figure figure = before.figure()
                .withState(before.figure().state().with(Creature.TEMPORARY, Math.max(0, temporary - amount), 0));
        int full = HitPoints.full(figure);
        int over = through - HitPoints.left(figure);
        if (full == 0) {
            play.set(figure);
            HitPoints.change(play, id, -through, event);
        } else {
            HitPoints.save(play, HitPoints.withLeft(figure, -over));
            play.tell(HitPoints.describe(event, play.figure(id), -amount));
        }
        if (full > 0 && over >= 0 && through > 0 && !before.has(HitPoints.DEAD)) {
            drop(play, before, over >= full, critical);
        }
        if (amount > 0 && before.is("concentrating")) {
            shakeConcentration(play, play.figure(id), Math.clamp(amount / 2, 10, 30));
        }
        return amount;
    }

    private static void drop(Play play, Creature before, boolean outright, boolean critical) {
        if (outright || !before.isHero()) {
            die(play, before.id());
        } else if (before.isAtZero()) {
            Creature.note(play, before.id(), state -> state.without(Creature.STABLE));
            fail(play, before.id(), critical ? 2 : 1);
        } else {
            Creature.note(play, before.id(), state -> state.with(HitPoints.DOWN, true));
            play.tell(Event.by(before.figure(), Event.Kind.FALL, " falls unconscious")
                    .withFlash("Down"));
        }
    }

    private static void die(Play play, String id) {
        Creature.note(
                play, id, state -> state.keeping(key -> !DYING.contains(key)).with(HitPoints.DEAD, true));
        play.tell(Event.by(play.figure(id), Event.Kind.FALL, " dies").withFlash("Dead"));
    }

    private static void fail(Play play, String id, int times) {
        int failures = play.figure(id).state().number(Creature.FAILURES, 0) + times;
        Creature.note(play, id, state -> state.with(Creature.FAILURES, failures));
        if (failures >= 3) {
            die(play, id);
        }
    }

    private static void stabilize(Play play, String id) {
        Refusal.unless(new Creature(play.figure(id)).isDying(), play.figure(id).name() + " is not dying.");
        Creature.note(
                play, id, state -> state.keeping(key -> !DYING.contains(key)).with(Creature.STABLE, true));
        play.tell(Event.by(play.figure(id), Event.Kind.HEAL, " is stable").withFlash("Stable"));
    }

    static void heal(Play play, String id, int amount, Event event) {
        Refusal.unless(
                !new Creature(play.figure(id)).has(HitPoints.DEAD),
                play.figure(id).name() + " is dead. Condition can bring them back to life.");
        if (amount > 0) {
            Creature.note(play, id, state -> state.keeping(key -> !DYING.contains(key)));
        }
        HitPoints.change(play, id, amount, event);
    }

    static void knockProne(Play play, String id) {
        if (play.figure(id).posture() == Posture.UP) {
            HitPoints.setDown(play, id, true);
        }
    }

    static void fell(Play play, Figure figure, Meters fall) {
        int dice = Math.min(20, fall.ticks() / Unit.FEET.of(10).ticks());
        Event event = Event.by(
                figure, Event.Kind.FALL, " falls " + play.encounter().unit().show(fall));
        if (dice == 0 || new Creature(figure).has(HitPoints.DEAD)) {
            play.tell(event);
        } else if (take(
                        play,
                        figure.id(),
                        List.of(new Damage.Rolled(
                                play.roll(figure, DiceTerm.of(dice, 6), "fall", () -> "", false), "bludgeoning")),
                        false,
                        event)
                > 0) {
            knockProne(play, figure.id());
        }
    }

    static void askIfDying(Play play, Figure figure) {
        if (new Creature(figure).isDying()) {
            Questions.ask(play, Action.of(DEATH_SAVE, figure.id()));
        }
    }

    private static D20 deathRoll(Action action) {
        return new D20(
                0,
                Tally.NONE.plus(new D20.Because("Modifier"), Attack.MODIFIER.read(action.values())),
                Attack.ADVANTAGE.read(action.values()) ? List.of("given") : List.of(),
                List.of());
    }

    static String saves(Figure figure) {
        return figure.state().number(Creature.SUCCESSES, 0) + " saved, "
                + figure.state().number(Creature.FAILURES, 0) + " failed";
    }

    private static Card deathCard(Encounter encounter, Action action) {
        Figure figure = encounter.figure(action.who());
        D20 roll = deathRoll(action);
        return Card.roll(
                action,
                figure.name() + "’s death save",
                List.of(Attack.ADVANTAGE, Attack.MODIFIER),
                List.of(new Card.Roller(figure.id(), figure.name(), "d20", roll.tally(), false)),
                OptionalDouble.of(roll.chanceOf(Math.clamp(10 - roll.added(), 2, 20))),
                List.of(saves(figure), "A 20 wakes, and a 1 fails twice"));
    }

    /** The GM may have healed them while the question was open. */
    private static void saveFromDeath(Play play, Action action) {
        Questions.answer(play, action);
        Figure figure = play.figure(action.who());
        if (new Creature(figure).isDying()) {
            D20 roll = deathRoll(action);
            int die = roll.roll(play, figure, "death save", () -> D20.needs(10 - roll.added()));
            boolean saved = die > 1 && die + roll.added() >= 10;
            Event event = Event.by(figure, Event.Kind.ROLL, (saved ? " makes" : " fails") + " a death save")
                    .withDetail("Die " + die)
                    .withFlash(saved ? "Saved" : "Failed");
            if (die == 20) {
                heal(play, figure.id(), 1, event);
                return;
            }
            play.tell(event);
            int successes = figure.state().number(Creature.SUCCESSES, 0) + 1;
            if (!saved) {
                fail(play, figure.id(), die == 1 ? 2 : 1);
            } else if (successes == 3) {
                stabilize(play, figure.id());
            } else {
                Creature.note(play, figure.id(), state -> state.with(Creature.SUCCESSES, successes));
            }
        }
        Turns.note(play, figure.id(), notes -> notes);
    }

    /** A hero is asked, so that they can roll their own die. */
    private static void shakeConcentration(Play play, Figure figure, int dc) {
        if (new Creature(figure).isIncapacitated()) {
            loseConcentration(play, figure);
        } else if (figure.inParty()) {
            Questions.ask(play, Action.of(CONCENTRATION, figure.id()).with(DC, dc));
        } else {
            concentrate(play, Save.of(figure, Ability.CON, dc, 0, Values.NONE));
        }
    }

    private static Save concentration(Encounter encounter, Action action) {
        int dc = Questions.first(encounter)
                .map(OpenQuestion::action)
                .orElse(action)
                .values()
                .number(DC, 10);
        return Save.of(encounter.figure(action.who()), Ability.CON, dc, 0, action.values());
    }

    private static Card concentrationCard(Encounter encounter, Action action) {
        Save save = concentration(encounter, action);
        return Card.roll(
                action,
                save.who().name() + "’s concentration",
                List.of(Attack.ADVANTAGE, Attack.MODIFIER),
                List.of(save.side()),
                OptionalDouble.of(1 - save.chanceToFail()),
                List.of("Save against " + save.dc()));
    }

    private static void concentrate(Play play, Save save) {
        if (save.succeeds(play)) {
            play.tell(Event.by(save.who().figure(), Event.Kind.ROLL, " keeps concentrating"));
        } else {
            loseConcentration(play, play.figure(save.who().id()));
        }
    }

    private static void loseConcentration(Play play, Figure figure) {
        play.set(figure.withConditions(Lists.without(
                figure.conditions(), condition -> condition.name().equalsIgnoreCase(Creature.CONCENTRATING))));
        play.tell(Event.by(figure, Event.Kind.ROLL, " loses concentration").withFlash("Broken"));
    }
}
