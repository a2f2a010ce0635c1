package highground.rules.cinematic;

import highground.combat.Encounter;
import highground.combat.Figure;
import highground.combat.HouseRules;
import highground.forms.Values;
import highground.rules.kit.Redaction;
import java.util.Set;
import java.util.stream.Collectors;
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

    /** The encounter with a glimpse in place of each stranger's sheet. */
    static Encounter over(Encounter visible) {
        Set<String> seen = visible.figures().stream().map(Figure::id).collect(Collectors.toSet());
        return Redaction.of(visible, figure -> {
            Fighter fighter = Fighter.of(visible, figure);
            String holder =
                    seen.contains(fighter.notes().holder()) ? fighter.notes().holder() : "";
            return figure.inParty()
                    ? fighter.with(
                            fighter.notes().withHolder(holder).keepingEdges(edge -> seen.contains(edge.target())))
                    : fighter.with(notes(fighter, HouseRules.showsChances(visible.house()))
                                    .withHolder(holder))
                            .withSheet(Values.NONE);
        });
    }

    private static Notes notes(Fighter stranger, boolean chances) {
        Base melee = !chances || stranger.out()
                ? Base.UNKNOWN
                : stranger.prefersParry() ? stranger.parry() : stranger.dodge();
        Notes notes = Notes.NONE
                .withGlimpse(
                        new Glimpse(stranger.health(), stranger.disarmed(), melee, stranger.dodge(), stranger.notice()))
                .withGathered(stranger.notes().gathered());
        for (Status status : Status.values()) {
            notes = stranger.is(status) ? notes.with(status) : notes;
        }
        return notes;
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
