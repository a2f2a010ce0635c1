package highground.rules.cinematic.sheet;

import highground.forms.Field;
import highground.forms.Option;
import highground.rules.kit.Names;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One of the Skills that the rules name, or any other that a sheet adds. */
public record Skill(String key, String label) {
    public static final Skill NONE = new Skill("none", "No Skill");

    /** C36: in place of a Skill, the Attribute counts twice. */
    public static final Skill DOUBLED = new Skill("doubled", "Attribute × 2");

    public static final Skill ACROBATICS = new Skill("acrobatics", "Acrobatics");
    public static final Skill BOW_FU = new Skill("bowFu", "Bow-fu");
    public static final Skill COMBAT = new Skill("combat", "Combat");
    static final Skill CRIME = new Skill("crime", "Crime");
    public static final Skill DOCTOR = new Skill("doctor", "Doctor");
    public static final Skill NOTICE = new Skill("notice", "Notice");
    static final List<Skill> STANDARD = List.of(ACROBATICS, BOW_FU, COMBAT, CRIME, DOCTOR, NOTICE);
    static final int HIGHEST = 20;

    private static final Map<String, Skill> BY_ID = Stream.concat(Stream.of(NONE, DOUBLED), STANDARD.stream())
            .collect(Collectors.toUnmodifiableMap(skill -> Names.id(skill.key), skill -> skill));

    public static Skill named(String name) {
        return Optional.ofNullable(BY_ID.get(Names.id(name)))
                .orElseGet(() -> name.isBlank() ? NONE : new Skill(name.strip(), name.strip()));
    }

    public static Field.Choice choice(List<Skill> skills, Skill usual) {
        List<Option> options = Stream.concat(Stream.of(NONE, DOUBLED), skills.stream())
                .distinct()
                .map(skill -> new Option(skill.key, skill.label))
                .toList();
        return new Field.Choice("skill", "Skill", options, usual.key);
    }

    Field.Count field() {
        return new Field.Count(key, label, 0, HIGHEST, 0);
    }
}
