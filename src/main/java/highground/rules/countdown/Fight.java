package highground.rules.countdown;

import highground.combat.Encounter;
import highground.combat.Play;
import highground.combat.space.Alternation;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.rules.kit.Names;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * The fight as a whole. Each figure's own share of it is its {@link Participation}.
 *
 * @param round 0 while the ambushers have their free action
 * @param turn the id of whoever acts, or empty; in round 0, the ambusher put forward for the free action
 * @param begun whether anything was done in this turn
 * @param ties ids in the order that the Storyteller gave to figures of equal Reaction
 * @param blow the attack that still waits for an answer
 */
record Fight(
        boolean on,
        int round,
        String turn,
        boolean begun,
        List<String> ambushers,
        List<String> ties,
        Optional<Blow> blow) {
    static final Fight NONE = new Fight(false, 0, "", false, List.of(), List.of(), Optional.empty());

    /** An attack that was made, and waits for the defender's choice or for the Storyteller's outcome.
     *
     * @param discipline its name, or empty for a plain attack
     */
    record Blow(String attacker, String target, String discipline, Defense defense) {}

    enum Defense {
        ASKED,
        ACTIVE,
        DECLINED,
        IMPOSSIBLE
    }

    static Fight of(Encounter encounter) {
        Values values = encounter.fight();
        Values blow = values.group("blow");
        return new Fight(
                values.has("round"),
                values.number("round", 0),
                values.text("turn", ""),
                values.flag("begun", false),
                values.texts("ambushers"),
                values.texts("ties"),
                values.has("blow")
                        ? Optional.of(new Blow(
                                blow.text("attacker", ""),
                                blow.text("target", ""),
                                blow.text("discipline", ""),
                                Names.constant(blow, "defense", Defense.ASKED)))
                        : Optional.empty());
    }

    static Fight of(Play play) {
        return of(play.encounter());
    }

    static Fight ambush(List<String> ambushers, String first) {
        return new Fight(true, 0, first, false, ambushers, List.of(), Optional.empty());
    }

    Encounter into(Encounter encounter) {
        if (!on) {
            return encounter.withFight(Values.NONE);
        }
        Values values = Values.of("round", round)
                .with("turn", turn)
                .with("begun", begun)
                .with("ambushers", ambushers)
                .with("ties", ties)
                .with(Alternation.KEY, encounter.fight().text(Alternation.KEY, ""), "");
        return encounter.withFight(blow.map(open -> values.with(
                        "blow",
                        (open.discipline.isEmpty() ? Values.NONE : Values.of("discipline", open.discipline))
                                .with("attacker", open.attacker)
                                .with("target", open.target)
                                .with("defense", Names.of(open.defense))))
                .orElse(values));
    }

    static void change(Play play, UnaryOperator<Fight> change) {
        play.set(change.apply(of(play.encounter())).into(play.encounter()));
    }

    boolean surprise() {
        return on && round == 0;
    }

    /** Whether it is a surprise of which the players have seen nothing yet. For them there is no fight. */
    boolean isUnsprung(Predicate<String> seen) {
        return surprise()
                && ambushers.stream().noneMatch(seen)
                && blow.map(Blow::target).filter(seen).isEmpty();
    }

    /** Whether this figure may act now, as far as the order goes. */
    boolean isUp(String id) {
        return surprise() ? ambushers.contains(id) : on && turn.equals(id);
    }

    /** Who goes first (V2). It leaves equals alone, so a stable sort keeps them in the order of listing. */
    Comparator<Fighter> countdown() {
        return Comparator.comparingInt((Fighter fighter) -> -fighter.sheet().reaction())
                .thenComparingInt(fighter -> ties.contains(fighter.id()) ? ties.indexOf(fighter.id()) : ties.size())
                .thenComparingInt(fighter -> -fighter.sheet().physical());
    }

    /** Everyone on the map, by the count that they have or would have. */
    List<Fighter> ranking(Encounter encounter) {
        return Fighter.all(encounter).stream().sorted(countdown()).toList();
    }

    List<Fighter> order(Encounter encounter) {
        return ranking(encounter).stream().filter(Fighter::fighting).toList();
    }

    void checkOn() {
        Refusal.unless(on, "No fight is on. Start one, with its attackers and defenders.");
    }

    void checkNoQuestion() {
        Refusal.unless(blow.isEmpty(), "An attack is still open. Settle it first.");
    }

    Fight inRound(int next) {
        return new Fight(true, next, "", false, List.of(), ties, Optional.empty());
    }

    Fight withTurn(String next) {
        return new Fight(on, round, next, false, ambushers, ties, Optional.empty());
    }

    Fight withBegun(boolean next) {
        return new Fight(on, round, turn, next, ambushers, ties, blow);
    }

    Fight withAmbushers(List<String> next) {
        return new Fight(on, round, surprise() && !next.contains(turn) ? "" : turn, begun, next, ties, blow);
    }

    Fight withTies(List<String> next) {
        return new Fight(on, round, turn, begun, ambushers, next, blow);
    }

    Fight withBlow(Optional<Blow> next) {
        return new Fight(on, round, turn, begun, ambushers, ties, next);
    }
}
