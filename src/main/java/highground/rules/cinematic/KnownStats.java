package highground.rules.cinematic;

import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.combat.game.HouseRules;
import highground.forms.Values;
import highground.rules.cinematic.roll.SheetBonus;
import highground.rules.kit.Redaction;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * All that the players can tell of a stranger's sheet and life.
 *
 * @param melee its better defense against melee; unknown, like the other two, when hit chances are switched off
 */
record KnownStats(Health health, boolean disarmed, SheetBonus melee, SheetBonus dodge, SheetBonus notice) {
    static KnownStats of(Values values) {
        return new KnownStats(
                Health.valueOf(values.text("health", Health.UNHURT.name())),
                values.flag("disarmed", false),
                base(values, "melee"),
                base(values, "dodge"),
                base(values, "notice"));
    }

    /** The encounter with these in place of each stranger's sheet. */
    static Encounter over(Encounter visible) {
        Set<String> seen = visible.figures().stream().map(Figure::id).collect(Collectors.toSet());
        return Redaction.of(visible, figure -> {
            Fighter fighter = Fighter.of(visible, figure);
            String holder =
                    seen.contains(fighter.state().holder()) ? fighter.state().holder() : "";
            return figure.inParty()
                    ? fighter.with(
                            fighter.state().withHolder(holder).keepingBonuses(bonus -> seen.contains(bonus.target())))
                    : fighter.with(notes(fighter, HouseRules.showsChances(visible.house()))
                                    .withHolder(holder))
                            .withSheet(Values.NONE);
        });
    }

    private static FigureState notes(Fighter stranger, boolean chances) {
        SheetBonus melee = !chances || stranger.out()
                ? SheetBonus.UNKNOWN
                : stranger.prefersParry() ? stranger.parry() : stranger.dodge();
        FigureState state = FigureState.NONE
                .withStats(new KnownStats(
                        stranger.health(), stranger.disarmed(), melee, stranger.dodge(), stranger.notice()))
                .withGathered(stranger.state().gathered());
        for (Status status : Status.values()) {
            state = stranger.is(status) ? state.with(status) : state;
        }
        return state;
    }

    private static SheetBonus base(Values values, String key) {
        return values.has(key) ? new SheetBonus("", values.number(key, 0), true) : SheetBonus.UNKNOWN;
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
