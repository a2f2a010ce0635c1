package highground.rules.fifth.sheet;

import highground.rules.kit.Names;
import java.util.Optional;
import java.util.stream.Stream;

public enum Ability {
    STR("Strength"),
    DEX("Dexterity"),
    CON("Constitution"),
    INT("Intelligence"),
    WIS("Wisdom"),
    CHA("Charisma");

    private final String label;

    Ability(String label) {
        this.label = label;
    }

    /** By its name, or the first three letters of it. */
    public static Optional<Ability> named(String name) {
        return Stream.of(values())
                .filter(ability ->
                        ability.name().equalsIgnoreCase(name.strip()) || ability.label.equalsIgnoreCase(name.strip()))
                .findFirst();
    }

    public String key() {
        return Names.of(this);
    }

    public String label() {
        return label;
    }
}
