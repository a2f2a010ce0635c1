package highground.rules.cinematic;

import highground.forms.Field;
import highground.forms.Values;
import highground.rules.cinematic.attack.Arsenal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** This game's house settings in one encounter. */
public record House(Values values) {
    private static final Field.Toggle WARY =
            new Field.Toggle("wary", "Wary defenders: walking round a foe in plain view earns nothing", false);
    private static final Field.Toggle TIES = new Field.Toggle("tiesDefend", "A tie goes to the defender", true);
    private static final Field.Toggle STRICT_PLAN =
            new Field.Toggle("anyActionFixesPlan", "Any finished action fixes the plan, not only a roll", false);
    private static final List<Setting> LEVELS = List.of(
            Setting.TWO_LEVELS, Setting.THREE_LEVELS, Setting.FOUR_LEVELS, Setting.FIVE_LEVELS, Setting.SIX_LEVELS);

    static List<Field> fields() {
        List<Field> sections = new ArrayList<>();
        for (Setting.Topic topic : Setting.Topic.values()) {
            List<Field> fields = new ArrayList<>(
                    switch (topic) {
                        case ATTACKS -> List.of(WARY, TIES);
                        case ROLLS -> List.of(STRICT_PLAN);
                        case LIFE, ESSENCE -> List.of();
                    });
            Stream.of(Setting.values())
                    .filter(setting -> setting.topic == topic)
                    .forEach(setting -> fields.add(setting.field));
            sections.add(new Field.Section(topic.label, fields, true));
        }
        sections.addAll(Arsenal.fields());
        return sections;
    }

    public int get(Setting setting) {
        return setting.field.read(values);
    }

    /** B12. */
    public boolean wary() {
        return WARY.read(values);
    }

    /** C9. */
    public boolean anyActionFixesPlan() {
        return STRICT_PLAN.read(values);
    }

    /** C27: none for a failure. */
    public int levels(int total) {
        if (total < get(Setting.SUCCESS)) {
            return 0;
        }
        int levels = 1;
        for (Setting level : LEVELS) {
            levels += total >= get(level) ? 1 : 0;
        }
        return levels + Math.max(0, total - get(Setting.SIX_LEVELS)) / get(Setting.MORE_LEVELS);
    }

    /** C28. */
    public boolean beats(int attack, int defense) {
        return attack > defense || (attack == defense && !TIES.read(values));
    }

    public Arsenal arsenal() {
        return Arsenal.of(values);
    }
}
