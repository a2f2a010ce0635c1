package highground.rules.cinematic;

import highground.forms.Values;
import highground.rules.cinematic.attack.AttackBonus;
import highground.rules.cinematic.power.CastProgress;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** What play has done to a figure, as kept in {@link Figure#state}. Whatever is as usual is left out. */
public record FigureState(Values values) {
    static final FigureState NONE = new FigureState(Values.NONE);

    boolean is(Status status) {
        return values.flag(status.id, false);
    }

    public FigureState with(Status status) {
        return set(status.id, true, false);
    }

    public FigureState without(Status status) {
        FigureState next = set(status.id, false, false);
        return status == Status.HELD ? next.withHolder("") : next;
    }

    /** The Life Points lost. */
    int wounds() {
        return values.number("wounds", 0);
    }

    FigureState withWounds(int wounds) {
        return set("wounds", wounds, 0);
    }

    public int gathered() {
        return values.number("gathered", 0);
    }

    public FigureState withGathered(int essence) {
        return set("gathered", essence, 0);
    }

    /** The Essence that has left the pool. */
    public int drawn() {
        return values.number("drawn", 0);
    }

    public FigureState withDrawn(int essence) {
        return set("drawn", essence, 0);
    }

    /** The id of whoever holds it; empty also when the GM said that it is held, or the holder is unseen. */
    public String holder() {
        return values.text("holder", "");
    }

    public FigureState withHolder(String id) {
        return set("holder", id, "");
    }

    /** The weapon last used, which is the one that a disarm takes. */
    public String wielded() {
        return values.text("wielded", "");
    }

    public FigureState withWielded(String weapon) {
        return set("wielded", weapon, "");
    }

    public List<String> dropped() {
        return values.texts("dropped");
    }

    public FigureState withDropped(List<String> weapons) {
        return set("dropped", weapons, List.of());
    }

    public List<String> unpacked() {
        return values.texts("unpacked");
    }

    public FigureState withUnpacked(List<String> items) {
        return set("unpacked", items, List.of());
    }

    public List<AttackBonus> bonuses() {
        return values.groups("edges").stream().map(AttackBonus::of).toList();
    }

    public FigureState withBonuses(List<AttackBonus> bonuses) {
        return set("edges", bonuses.stream().map(AttackBonus::values).toList(), List.of());
    }

    public FigureState keepingBonuses(Predicate<AttackBonus> kept) {
        return values.has("edges") ? withBonuses(bonuses().stream().filter(kept).toList()) : this;
    }

    /** The power that it has begun and not finished. */
    public Optional<CastProgress> progress() {
        return values.has("casting") ? Optional.of(CastProgress.of(values.group("casting"))) : Optional.empty();
    }

    public FigureState withProgress(CastProgress progress) {
        return set("casting", progress.values(), Values.NONE);
    }

    public FigureState withoutProgress() {
        return set("casting", Values.NONE, Values.NONE);
    }

    /** Present only in what the players know, where it stands in for the sheet. */
    Optional<KnownStats> stats() {
        return values.has("glimpse") ? Optional.of(KnownStats.of(values.group("glimpse"))) : Optional.empty();
    }

    FigureState withStats(KnownStats stats) {
        return new FigureState(values.with("glimpse", stats.values()));
    }

    /** C4: without what lasts until the figure's next turn. */
    public FigureState onNewTurn() {
        return without(Status.FULL_DEFENSE).without(Status.SPRINTED);
    }

    private FigureState set(String key, Object value, Object usual) {
        return new FigureState(values.with(key, value, usual));
    }
}
