package highground.rules.countdown;

import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.combat.game.OpenQuestion;
import highground.combat.seen.Visibility;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Field;
import highground.forms.Offer;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.rules.kit.Pools;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** An attack as it is laid out, and the two questions that follow it. */
final class AttackCards {
    private AttackCards() {}

    /** Asked on every frame of a drag, so it checks the attack without playing it. */
    static Card attack(Encounter encounter, Action action) {
        Fight fight = Fight.of(encounter);
        Fighter attacker = Fighter.of(encounter, action.who());
        Fighter target = Attacks.target(encounter, action);
        boolean inSight = new Visibility(encounter).sees(attacker.figure(), target.figure());
        boolean allowed = inSight || action.values().flag(Attacks.OVERRULE.key(), false);
        String refusal = Refusal.of(() -> Attacks.check(fight, attacker, target, allowed))
                .orElse("");
        List<Field> fields = new ArrayList<>();
        if (attacker.figure().hidden()) {
            fields.add(Attacks.STAY_HIDDEN);
        }
        if (!inSight && !target.sheet().guessed()) {
            fields.add(Attacks.OVERRULE);
        }
        List<String> facts = Attacks.facts(encounter, attacker, target);
        if (refusal.isEmpty() && !target.fighting()) {
            facts.add((target.is(Participation.Role.LEFT) ? "Re-engages " : "Draws in ") + target.name());
        }
        Card.Answer button = new Card.Answer("Attack · " + Rounds.price(encounter), Attacks.ASK, true);
        return Card.form(action, attacker.name() + " attacks " + target.name(), fields, facts, List.of(button))
                .withRefusal(refusal)
                .withAsides(Pools.asides(attacker.figure()));
    }

    static OpenQuestion question(Fight.Blow blow) {
        return blow.defense() == Fight.Defense.ASKED
                ? new OpenQuestion(
                        Action.of(Attacks.DEFEND, blow.target()), blow.target(), Values.of(Attacks.DEFEND, false))
                : new OpenQuestion(Action.of(Attacks.OUTCOME, blow.attacker()), "", Values.of(Attacks.HIT, true));
    }

    /** V12: while the attack is open, merits may be used, and its target may spend from a pool or get away. */
    static Card answer(Encounter encounter, Action action) {
        Card card = asking(encounter, action);
        Fight.Blow blow = Fight.of(encounter).blow().orElseThrow();
        Fighter target = Fighter.of(encounter, blow.target());
        List<Offer> asides = new ArrayList<>(NamedActions.merits(encounter, List.of(blow.attacker(), blow.target())));
        asides.addAll(Pools.asides(target.figure()));
        asides.addAll(Joining.gettingAway(target, target.name() + " gets away"));
        return card.withAsides(Actions.BOOK.tried(encounter, asides));
    }

    private static Card asking(Encounter encounter, Action action) {
        Fight fight = Fight.of(encounter);
        Fight.Blow blow = fight.blow()
                .filter(open -> question(open).action().id().equals(action.id()))
                .orElseThrow(() -> new Refusal("No attack is waiting for that answer."));
        // The players' view lacks an attacker whom they cannot see.
        Optional<Figure> seen = encounter.find(blow.attacker());
        String attacker = seen.map(Figure::name).orElse("something unseen");
        Fighter target = Fighter.of(encounter, blow.target());
        List<String> facts = seen.map(figure -> Attacks.facts(encounter, Fighter.of(figure), target))
                .orElseGet(ArrayList::new);
        facts.addAll(NamedActions.meritsUsed(encounter));
        boolean plain = blow.discipline().isEmpty();
        Optional<String> whyNot = Attacks.whyNoDefense(fight, target);
        if (blow.defense() == Fight.Defense.ASKED) {
            facts.add(whyNot.orElse(
                    "It costs 1 action, leaving " + (target.actionsLeft() - 1) + " for " + target.name() + "’s turn."));
            return Card.form(
                    action,
                    (seen.isPresent() ? attacker : "Something unseen")
                            + (plain ? " attacks" : " uses " + blow.discipline()) + ". Does " + target.name()
                            + " defend actively?",
                    List.of(),
                    facts,
                    List.of(
                            new Card.Answer("Defend · 1 action", Values.of(Attacks.DEFEND, true), whyNot.orElse("")),
                            new Card.Answer("Do not defend", Attacks.DEFEND, false)));
        }
        String passive = target.name() + " does not defend actively.";
        facts.add(
                switch (blow.defense()) {
                    case ACTIVE -> target.name() + " defends actively.";
                    case IMPOSSIBLE -> whyNot.orElse(passive);
                    case ASKED, DECLINED -> passive;
                });
        if (!target.sheet().guessed()) {
            facts.add(Health.line(target));
        }
        return Card.form(
                action,
                "Does " + attacker + (plain ? " hit " : "’s " + blow.discipline() + " work on ") + target.name() + "?",
                List.of(Attacks.boxes(blow)),
                facts,
                List.of(
                        new Card.Answer(plain ? "Hit" : "It works", Attacks.HIT, true),
                        new Card.Answer(plain ? "Miss" : "It fails", Attacks.HIT, false)));
    }
}
