package highground.rules.countdown;

import highground.board.Light;
import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.combat.game.ActionKind;
import highground.combat.seen.Visibility;
import highground.combat.space.Position;
import highground.forms.Action;
import highground.forms.Field;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.rules.kit.Redaction;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** An attack, the active defense against it, and its outcome (V4, V6, V10). */
final class Attacks {
    /** The defender's answer, and an attack's value when it is given beforehand. */
    static final String DEFEND = "defend";
    /** The Storyteller's answer. */
    static final String OUTCOME = "outcome";
    /** Has the attack open its questions, where a scenario's is whole in one step. */
    static final String ASK = "ask";

    static final String HIT = "hit";
    static final Field.Count BOXES = new Field.Count("boxes", "Health boxes, on a hit", 0, 40, 1);
    static final Field.Toggle STAY_HIDDEN = new Field.Toggle("stayHidden", "Stays hidden", false);
    static final Field.Toggle OVERRULE = new Field.Toggle("overrule", "The Storyteller allows it unseen", false);

    static final ActionKind ATTACKING = ActionKind.of(Action.ATTACK, (play, action) -> attack(play, action, ""))
            .withCheckedCard(AttackCards::attack)
            .byPlayers(Action.TARGET, ASK);
    static final ActionKind DEFENDING = ActionKind.of(DEFEND, Attacks::defend)
            .withCheckedCard(AttackCards::answer)
            .byPlayers(DEFEND);
    static final ActionKind DECIDING = ActionKind.of(OUTCOME, Attacks::outcome).withCheckedCard(AttackCards::answer);

    private Attacks() {}

    static Fighter target(Encounter encounter, Action attack) {
        return Fighter.of(encounter, attack.target());
    }

    static void check(Fight fight, Fighter attacker, Fighter target, boolean inSight) {
        Rounds.checkHasAction(fight, attacker);
        Refusal.unless(!target.id().equals(attacker.id()), attacker.name() + " needs someone else to attack.");
        target.checkAlive();
        Refusal.unless(
                target.fighting() || target.is(Participation.Role.LEFT) || fight.round() >= 2,
                target.name() + " is a bystander: round 1 belongs to the first clash alone.");
        Refusal.unless(
                !fight.ambushers().contains(target.id()),
                target.name() + " is one of the ambushers: the free action is against a victim.");
        Refusal.unless(inSight, target.name() + " is out of " + attacker.name() + "’s sight, and an attack needs it.");
    }

    /** @param discipline its name, or empty for a plain attack */
    static void attack(Play play, Action action, String discipline) {
        Encounter encounter = play.encounter();
        Values values = action.values();
        Fight fight = Fight.of(encounter);
        Fighter attacker = Fighter.of(encounter, action.who());
        Fighter target = target(encounter, action);
        Position position = encounter.position(attacker.figure(), target.figure());
        boolean inSight = new Visibility(encounter).sees(attacker.figure(), target.figure());
        check(fight, attacker, target, inSight || values.flag(OVERRULE.key(), false));

        Figure striking = attacker.figure().facingToward(target.figure());
        play.set(striking);
        if (!STAY_HIDDEN.read(values)) {
            Redaction.reveal(play, striking.id());
        }
        Rounds.spend(play, attacker.id());
        if (!inSight) {
            play.overrule("allows an attack without sight", striking, target.figure());
        }
        play.tell(Event.of(
                        Event.Kind.ACTION,
                        attacker.name()
                                + (discipline.isEmpty() ? " attacks " : " uses " + discipline + " on ")
                                + target.name(),
                        striking,
                        target.figure())
                .withDetail(String.join(" · ", facts(encounter, attacker, target))
                        + (fight.surprise() ? " · the free action" : "")));
        play.report(report(position));
        Fighter engaged = Joining.engaged(encounter, attacker, target);
        if (!target.fighting()) {
            play.set(engaged.figure());
            play.tell(Joining.engagement(target, engaged));
        }

        boolean possible = whyNoDefense(fight, engaged).isEmpty();
        Fight.Blow blow = new Fight.Blow(
                attacker.id(), target.id(), discipline, possible ? Fight.Defense.ASKED : Fight.Defense.IMPOSSIBLE);
        open(play, blow);
        if (values.flag(ASK, false)) {
            return;
        }
        if (values.flag(DEFEND, false)) {
            defendActively(play, engaged);
        }
        if (values.has(HIT) || values.has(BOXES.key())) {
            tellOutcome(play, blow, values);
        }
        close(play);
    }

    static Optional<String> whyNoDefense(Fight fight, Fighter target) {
        return Refusal.of(() -> {
            Refusal.unless(!fight.surprise(), "There is no active defense against the free action of a surprise.");
            target.checkAble();
            Refusal.unless(
                    target.waiting(),
                    target.name()
                            + "’s count has passed, and active defense is only for those whose turn is still to come.");
            Refusal.unless(
                    target.actionsLeft() > 0, target.name() + " has no action left to spend on an active defense.");
        });
    }

    static void defend(Play play, Action action) {
        Fight.Blow blow = Fight.of(play)
                .blow()
                .filter(open -> open.defense() == Fight.Defense.ASKED)
                .orElseThrow(() -> new Refusal("No attack is waiting for a defense."));
        boolean active = action.values().flag(DEFEND, false);
        Fighter target = Fighter.of(play, blow.target());
        if (active) {
            defendActively(play, target);
        } else {
            play.tell(Event.by(target.figure(), Event.Kind.ACTION, " does not defend actively"));
        }
        open(
                play,
                new Fight.Blow(
                        blow.attacker(),
                        blow.target(),
                        blow.discipline(),
                        active ? Fight.Defense.ACTIVE : Fight.Defense.DECLINED));
    }

    private static void defendActively(Play play, Fighter target) {
        whyNoDefense(Fight.of(play), target).ifPresent(Refusal::ifAny);
        play.set(target.spendingAction());
        play.tell(Event.by(target.figure(), Event.Kind.ACTION, " defends actively")
                .withDetail("1 action · " + (target.actionsLeft() - 1) + " left")
                .withFlash("Defends"));
    }

    static void outcome(Play play, Action action) {
        Fight.Blow blow = Fight.of(play).blow().orElseThrow(() -> new Refusal("No attack is waiting for its outcome."));
        Refusal.unless(blow.defense() != Fight.Defense.ASKED, "The defender first chooses whether to defend actively.");
        tellOutcome(play, blow, action.values());
        close(play);
    }

    /** A Discipline does no harm unless the Storyteller says so. */
    static Field.Count boxes(Fight.Blow blow) {
        return blow.discipline().isEmpty()
                ? BOXES
                : new Field.Count(BOXES.key(), "Health boxes, if it works", 0, BOXES.max(), 0);
    }

    private static void tellOutcome(Play play, Fight.Blow blow, Values values) {
        Figure attacker = play.figure(blow.attacker());
        Figure target = play.figure(blow.target());
        boolean hit = values.flag(HIT, true);
        boolean plain = blow.discipline().isEmpty();
        Event.Kind kind = hit ? Event.Kind.HIT : Event.Kind.MISS;
        String deed = plain
                ? (hit ? " hits " : " misses ")
                : "’s " + blow.discipline() + (hit ? " works on " : " fails against ");
        // The players still see the blow land when they may not know whose it was.
        Event event = attacker.hidden()
                ? Event.by(target, kind, hit ? " is hit" : " is missed")
                : Event.of(kind, attacker.name() + deed + target.name(), attacker, target);
        if (hit) {
            Health.mark(play, target.id(), boxes(blow).read(values), event);
        } else {
            play.tell(event.withFlash(plain ? "Miss" : "Fails"));
        }
    }

    private static void open(Play play, Fight.Blow blow) {
        Fight.change(play, fight -> fight.withBlow(Optional.of(blow)));
    }

    private static void close(Play play) {
        Fight.change(play, fight -> fight.withBlow(Optional.empty()));
        Rounds.afterAction(play);
    }

    /** This game has no position modifiers, so these are only told. */
    static List<String> facts(Encounter encounter, Fighter attacker, Fighter target) {
        Position position = encounter.position(attacker.figure(), target.figure());
        List<String> facts = new ArrayList<>(List.of(encounter.unit().show(position.range())));
        if (position.highGround()) {
            facts.add("High ground");
        }
        if (position.lowGround()) {
            facts.add("Target has the high ground");
        }
        if (position.behind()) {
            facts.add("From behind");
        }
        Visibility visibility = new Visibility(encounter);
        Light light = visibility.lightFor(attacker.figure(), target.figure());
        if (light != Light.BRIGHT) {
            facts.add(light == Light.DIM ? "Target in dim light" : "Target in the dark");
        }
        if (!visibility.hasLightToSee(target.figure(), attacker.figure())) {
            facts.add("Out of the dark");
        }
        return facts;
    }

    static Values report(Position position) {
        return Values.of("distance", position.range().value())
                .with("highGround", position.highGround())
                .with("behind", position.behind());
    }
}
