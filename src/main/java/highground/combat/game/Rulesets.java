package highground.combat.game;

import highground.forms.Refusal;
import highground.forms.Values;
import java.util.List;
import java.util.stream.Collectors;

/** The games on offer. The first is the one that a map from another program opens in. */
public record Rulesets(List<Ruleset> all) {
    public Rulesets {
        all = List.copyOf(all);
    }

    public Ruleset usual() {
        return all.getFirst();
    }

    /** The game for a table that wants only a map. */
    public Ruleset plainest() {
        return all().stream()
                .filter(game -> !game.has(Feature.ATTACK_BUTTON, Values.NONE))
                .findFirst()
                .orElse(all().getFirst());
    }

    /** Refuses a name that no game has. */
    public Ruleset named(String id) {
        return all.stream()
                .filter(rules -> rules.id().equalsIgnoreCase(id.strip()))
                .findFirst()
                .orElseThrow(() -> new Refusal("The rules must be "
                        + all.stream().map(Ruleset::id).collect(Collectors.joining(" or ")) + ", not “" + id + "”."));
    }
}
