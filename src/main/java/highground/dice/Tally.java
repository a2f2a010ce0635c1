package highground.dice;

import highground.lists.Lists;
import java.util.List;
import java.util.stream.Collectors;

/** A number as its list of reasons, so that the total and its explanation cannot disagree. */
public record Tally(List<Modifier> modifiers) {
    public static final Tally NONE = new Tally(List.of());

    public Tally {
        modifiers = List.copyOf(modifiers);
    }

    /** An amount of zero is no reason, and is left out. */
    public Tally plus(Reason reason, int amount) {
        return amount == 0 ? this : plus(new Tally(List.of(new Modifier(reason, amount))));
    }

    public Tally plus(Tally other) {
        if (modifiers.isEmpty() || other.modifiers.isEmpty()) {
            return modifiers.isEmpty() ? other : this;
        }
        return new Tally(Lists.concat(modifiers, other.modifiers));
    }

    public int total() {
        return modifiers.stream().mapToInt(Modifier::amount).sum();
    }

    @Override
    public String toString() {
        return modifiers.stream().map(Modifier::toString).collect(Collectors.joining(", "));
    }
}
