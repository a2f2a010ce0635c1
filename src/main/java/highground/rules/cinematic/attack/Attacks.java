package highground.rules.cinematic.attack;

import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.combat.game.ActionKind;
import highground.forms.Action;
import highground.forms.Field;
import highground.forms.Phrases;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.rules.cinematic.Fighter;
import highground.rules.cinematic.Harm;
import highground.rules.cinematic.attack.Maneuver.Effect;
import highground.rules.cinematic.roll.Check;
import highground.rules.cinematic.roll.Roll;
import highground.rules.cinematic.turn.ActionBudget;
import highground.rules.kit.Fight;
import highground.rules.kit.Game;
import highground.rules.kit.Redaction;
import highground.rules.kit.Turns;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Resolves an attack, and those of the goons who join in. */
public final class Attacks {
    static final String JOINED = "joined";

    /** On the attack of a goon who joins in: the id of the one who leads it. */
    private static final String LEADER = "leader";

    public static final ActionKind ATTACKING = ActionKind.of(Action.ATTACK, Attacks::resolve)
            .withCheckedCard(AttackCard::of)
            .byPlayers(new ActionKind.ForPlayers("", Attacks::playersChoices));

    private Attacks() {}

    static void check(Attack attack) {
        ActionBudget.requireTurn(attack.sides().encounter, attack.attacker());
        attack.check();
    }

    static Field.Toggle staysHidden(Attack attack) {
        return new Field.Toggle(
                "staysHidden",
                attack.attacker().name() + " stays hidden",
                attack.maneuver().effect() == Effect.AIM);
    }

    /** The waiting goons of the attacker's side who can strike its target from where they stand. */
    static List<Fighter> comrades(Attack attack) {
        Fighter leader = attack.attacker();
        if (!leader.sheet().goon() || !attack.maneuver().harms()) {
            return List.of();
        }
        Encounter encounter = attack.sides().encounter;
        Fight fight = Fight.of(encounter);

        return fight.figures(encounter).stream()
                .filter(figure -> fight.waits(figure) && !Game.of(encounter).isBusy(figure))
                .map(figure -> Fighter.of(encounter, figure))
                .filter(goon -> goon.sheet().goon()
                        && goon.figure().side().equals(leader.figure().side())
                        && goon.figure().hidden() == leader.figure().hidden()
                        && !goon.id().equals(leader.id())
                        && !goon.id().equals(attack.target().id()))
                .filter(goon -> {
                    Engagement sides =
                            new Engagement(encounter, goon.id(), attack.target().id());
                    return goon.maneuvers().stream()
                            .anyMatch(
                                    each -> each.harms() && sides.obstacle(each).isEmpty());
                })
                .toList();
    }

    static void resolve(Play play, Action action) {
        if (action.values().has(LEADER)) {
            join(play, action);
            return;
        }
        Attack attack = Attack.of(play.encounter(), action);
        check(attack);
        List<String> joined = action.values().texts(JOINED).stream().distinct().toList();
        if (!joined.isEmpty()) {
            List<String> able = comrades(attack).stream().map(Fighter::id).toList();
            joined.forEach(
                    id -> Refusal.unless(able.contains(id), play.figure(id).name() + " cannot join this attack."));
        }
        play.report(strike(play, attack));
        for (String id : joined) {
            play.then(new Action(
                    Action.ATTACK,
                    id,
                    action.values().without(JOINED).without(Attack.WITH).with(LEADER, action.who())));
        }
    }

    /** A whole turn of one action, slipped into the leader's. A goon who is no longer needed keeps its turn. */
    private static void join(Play play, Action action) {
        String id = action.who();
        Values choices = action.values();
        Fight fight = Fight.of(play);
        Encounter onTurn = Game.of(play).onTurnOf(play.encounter(), play.figure(id));
        Engagement sides = new Engagement(onTurn, id, choices.text(Action.TARGET, ""));
        Maneuver maneuver = sides.best();
        if (sides.target.out() || sides.obstacle(maneuver).isPresent()) {
            return;
        }
        play.set(onTurn);
        strike(play, new Attack(sides, maneuver, maneuver.ranged() ? choices.without(Attack.DEFENSE) : choices));
        Turns.finish(play, id);
        Fight.of(play).withTurn(fight.turn()).save(play);
    }

    private static Values strike(Play play, Attack attack) {
        Fighter target = attack.target();
        Check check = attack.roll();
        Optional<Check> possible = attack.defense();
        commit(play, attack);

        Optional<Roll> notice = attack.notice().map(each -> each.roll(play));
        Optional<Check> defense =
                possible.filter(_ -> notice.map(Roll::succeeds).orElse(true));
        Roll roll = check.rollFirst(play, defense);
        // An attack that fails by itself needs no defense, which spares the table a die.
        Optional<Roll> answer = defense.filter(_ -> roll.succeeds()).map(each -> each.rollAgainst(play, roll));
        boolean hit = answer.map(roll::beats).orElse(roll.succeeds());
        int damage = hit ? attack.damage(roll.levels()) : 0;

        Event event = headline(attack, hit);
        event = notice.isPresent() ? notice.get().explain(event) : event;
        event = hit ? roll.explainLevels(event) : roll.explain(event);
        event = answer.isPresent() ? answer.get().explain(event) : event;
        if (defense.isEmpty() && attack.resisted()) {
            event = event.withDetail(Phrases.line(event.detail(), target.name() + " did not see it coming"));
        }
        boolean harms = hit && attack.maneuver().harms();
        play.tell(harms ? Harm.describe(event, target, damage) : event);

        if (hit) {
            ManeuverEffects.apply(play, attack, roll.levels());
            Harm.injure(play, target.id(), damage, Values.NONE);
        }
        Values report = Values.of("attack", check.report())
                .with("hit", hit)
                .with("damage", damage)
                .with("levels", roll.levels());
        return defense.map(each -> report.with(Attack.DEFENSE, each.report())).orElse(report);
    }

    /** What attacking does to the attacker, hit or miss. */
    private static void commit(Play play, Attack attack) {
        String id = attack.attacker().id();
        Maneuver maneuver = attack.maneuver();
        ActionBudget.spend(play, id, 1, true);
        Fighter.note(
                play,
                id,
                state -> (maneuver.weapon() ? state.withWielded(maneuver.id()) : state)
                        .keepingBonuses(bonus -> !attack.usesUp(bonus)));
        play.set(play.figure(id).facingToward(attack.target().figure()));
        if (!staysHidden(attack).read(attack.choices())) {
            Redaction.reveal(play, id);
        }
    }

    private static Event headline(Attack attack, boolean hit) {
        Maneuver maneuver = attack.maneuver();
        String verb = switch (maneuver.effect()) {
            case NONE, KNOCK_DOWN -> hit ? "hits" : "misses";
            case GRAPPLE -> hit ? "grabs" : "fails to grab";
            case DISARM -> hit ? "disarms" : "fails to disarm";
            case SHOVE -> hit ? "shoves" : "fails to shove";
            case FEINT -> hit ? "fools" : "fails to fool";
            case AIM -> hit ? "takes aim at" : "fails to take aim at";
        };
        Event.Kind kind = maneuver.effect().prepares() ? Event.Kind.ROLL : hit ? Event.Kind.HIT : Event.Kind.MISS;
        Figure attacker = attack.attacker().figure();
        Figure target = attack.target().figure();
        return Event.of(kind, attacker.name() + " " + verb + " " + target.name(), attacker, target)
                .withDetail(maneuver.name())
                .withFlash(!hit ? "Miss" : maneuver.harms() ? "Hit" : maneuver.name());
    }

    /** How a stranger defends is the GM's to say. */
    private static Set<String> playersChoices(Encounter encounter, Action attack) {
        boolean friendly =
                encounter.find(attack.target()).filter(Figure::inParty).isPresent();
        return friendly
                ? Set.of(Action.TARGET, Attack.WITH, JOINED, Attack.DEFENSE)
                : Set.of(Action.TARGET, Attack.WITH, JOINED);
    }
}
