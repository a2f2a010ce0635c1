package highground.rules.cinematic;

import highground.forms.Values;
import java.util.stream.Stream;

/**
 * All that the players can tell of a stranger's sheet and life.
 *
 * @param melee its better defense against melee; unknown, like the other two, when hit chances are switched off
 */
record Glimpse(Health health, boolean disarmed, Base melee, Base dodge, Base notice) {
    static Glimpse of(Values values) {
        String health = values.text("health", "");
        return new Glimpse(
                Stream.of(Health.values())
                        .filter(each -> each.name().equals(health))
                        .findFirst()
                        .orElse(Health.UNHURT),
                values.flag("disarmed", false),
                base(values, "melee"),
                base(values, "dodge"),
                base(values, "notice"));
    }

    private static Base base(Values values, String key) {
        return values.has(key) ? new Base("", values.number(key, 0), true) : Base.UNKNOWN;
    }

    Values values() {
        Values values = Values.of("health", health.name()).with("disarmed", disarmed);
        return melee.known()
                ? values.with("melee", melee.value())
                        .with("dodge", dodge.value())
                        .with("notice", notice.value())
                : values;
    }
}
