package highground.rules.countdown;

import highground.combat.Encounter;
import highground.combat.Play;
import highground.combat.game.ActionKind;
import highground.forms.Action;
import highground.forms.Offer;
import highground.forms.Refusal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The Storyteller's say among equal Reactions (V2). */
final class Ties {
    static final String SWAP = "swap";

    static final ActionKind SWAPPING = ActionKind.of(SWAP, Ties::swap)
            .atAnyTime()
            .withSheet((encounter, figure) -> beside(encounter, Fighter.of(figure)).stream()
                    .map(other -> Offer.gm(
                                    "Swap with " + other.name(),
                                    "mdi2s-swap-horizontal",
                                    "tied at " + other.sheet().reaction())
                            .with(Action.TARGET, other.id()))
                    .toList());

    private Ties() {}

    /** Those next to the figure in the order who have its Reaction. */
    static List<Fighter> beside(Encounter encounter, Fighter fighter) {
        List<Fighter> order = Fight.of(encounter).order(encounter);
        int place = order.stream().map(Fighter::id).toList().indexOf(fighter.id());
        return IntStream.of(place - 1, place + 1)
                .filter(other -> place >= 0 && other >= 0 && other < order.size())
                .mapToObj(order::get)
                .filter(other -> other.sheet().reaction() == fighter.sheet().reaction())
                .toList();
    }

    static void swap(Play play, Action action) {
        Encounter encounter = play.encounter();
        Fight fight = Fight.of(encounter);
        fight.checkOn();
        Fighter one = Fighter.of(encounter, action.who());
        Fighter other = Attacks.target(encounter, action);
        int reaction = one.sheet().reaction();
        Refusal.unless(
                one.fighting()
                        && other.fighting()
                        && !one.id().equals(other.id())
                        && other.sheet().reaction() == reaction,
                "Only two in the fight who have the same Reaction can be swapped.");
        // Bystanders too, so that one who joins later still finds its place by Physical.
        List<String> tied = fight.ranking(encounter).stream()
                .filter(fighter -> fighter.sheet().reaction() == reaction)
                .map(Fighter::id)
                .collect(Collectors.toCollection(ArrayList::new));
        Collections.swap(tied, tied.indexOf(one.id()), tied.indexOf(other.id()));
        Fight.change(
                play,
                now -> now.withTies(Stream.concat(now.ties().stream().filter(id -> !tied.contains(id)), tied.stream())
                        .toList()));
        play.overrule("swaps " + one.name() + " and " + other.name(), one.figure(), other.figure());
        if (!fight.surprise() && !fight.begun() && (fight.isUp(one.id()) || fight.isUp(other.id()))) {
            Rounds.countOn(play);
        }
    }

    /** A place in a tie means nothing at another Reaction. */
    static void forgetChanged(Play play, Encounter before) {
        Fight.change(
                play,
                fight -> fight.withTies(fight.ties().stream()
                        .filter(id -> reaction(before, id).equals(reaction(play.encounter(), id)))
                        .toList()));
    }

    private static Optional<Integer> reaction(Encounter encounter, String id) {
        return encounter.find(id).map(figure -> Sheet.of(figure.sheet()).reaction());
    }
}
