package highground.session;

import highground.forms.Values;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A device that has joined.
 *
 * @param key a hash of its token, so that the token itself is never stored
 * @param heroes whom a player plays, or asks to
 */
public record Guest(int number, String key, Role role, List<HeroClaim> heroes, boolean admitted) {
    public enum Role {
        PLAYER,
        GM,
        TV
    }

    /** Whether the GM is asked to let it in. */
    public boolean asksToJoin() {
        return !admitted && (role == Role.TV || !heroes.isEmpty());
    }

    /** "Ana, Bodo", "TV 3". */
    public String name() {
        return switch (role) {
            case GM -> "GM’s device " + number;
            case TV -> "TV " + number;
            case PLAYER ->
                heroes.isEmpty()
                        ? "Choosing a hero"
                        : heroes.stream().map(HeroClaim::name).collect(Collectors.joining(", "));
        };
    }

    Guest with(List<HeroClaim> nextHeroes, boolean nextAdmitted) {
        return new Guest(number, key, role, List.copyOf(nextHeroes), nextAdmitted);
    }

    Values values() {
        return Values.of("number", number)
                .with("key", key)
                .with("role", role.name())
                .with("heroes", heroes.stream().map(HeroClaim::values).toList());
    }

    /** Only those who were admitted are stored. */
    static Guest of(Values values) {
        Role role = Stream.of(Role.values())
                .filter(each -> each.name().equals(values.text("role", "")))
                .findFirst()
                .orElse(Role.PLAYER);
        return new Guest(
                values.number("number", 0),
                values.text("key", ""),
                role,
                values.groups("heroes").stream().map(HeroClaim::of).toList(),
                true);
    }
}
