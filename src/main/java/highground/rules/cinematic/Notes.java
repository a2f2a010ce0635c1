package highground.rules.cinematic;

import highground.forms.Values;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** What play has done to a figure, as kept in {@link Figure#state}. Whatever is as usual is left out. */
record Notes(Values values) {
    static final Notes NONE = new Notes(Values.NONE);

    boolean is(Status status) {
        return values.flag(status.id, false);
    }

    Notes with(Status status) {
        return set(status.id, true, false);
    }

    Notes without(Status status) {
        Notes next = set(status.id, false, false);
        return status == Status.HELD ? next.withHolder("") : next;
    }

    /** The Life Points lost. */
    int wounds() {
        return values.number("wounds", 0);
    }

    Notes withWounds(int wounds) {
        return set("wounds", wounds, 0);
    }

    int gathered() {
        return values.number("gathered", 0);
    }

    Notes withGathered(int essence) {
        return set("gathered", essence, 0);
    }

    /** The Essence that has left the pool. */
    int drawn() {
        return values.number("drawn", 0);
    }

    Notes withDrawn(int essence) {
        return set("drawn", essence, 0);
    }

    /** The id of whoever holds it; empty also when the GM said that it is held, or the holder is unseen. */
    String holder() {
        return values.text("holder", "");
    }

    Notes withHolder(String id) {
        return set("holder", id, "");
    }

    /** The weapon last used, which is the one that a disarm takes. */
    String wielded() {
        return values.text("wielded", "");
    }

    Notes withWielded(String weapon) {
        return set("wielded", weapon, "");
    }

    List<String> dropped() {
        return values.texts("dropped");
    }

    Notes withDropped(List<String> weapons) {
        return set("dropped", weapons, List.of());
    }

    List<String> unpacked() {
        return values.texts("unpacked");
    }

    Notes withUnpacked(List<String> items) {
        return set("unpacked", items, List.of());
    }

    List<Edge> edges() {
        return values.groups("edges").stream().map(Edge::of).toList();
    }

    Notes withEdges(List<Edge> edges) {
        return set("edges", edges.stream().map(Edge::values).toList(), List.of());
    }

    Notes keepingEdges(Predicate<Edge> kept) {
        return withEdges(edges().stream().filter(kept).toList());
    }

    /** The power that it has begun and not finished. */
    Optional<Progress> progress() {
        return values.has("casting") ? Optional.of(Progress.of(values.group("casting"))) : Optional.empty();
    }

    Notes withProgress(Progress progress) {
        return set("casting", progress.values(), Values.NONE);
    }

    Notes withoutProgress() {
        return set("casting", Values.NONE, Values.NONE);
    }

    /** Present only in what the players know, where it stands in for the sheet. */
    Optional<Glimpse> glimpse() {
        return values.has("glimpse") ? Optional.of(Glimpse.of(values.group("glimpse"))) : Optional.empty();
    }

    Notes withGlimpse(Glimpse glimpse) {
        return new Notes(values.with("glimpse", glimpse.values()));
    }

    /** C4: without what lasts until the figure's next turn. */
    Notes onNewTurn() {
        return without(Status.FULL_DEFENSE).without(Status.SPRINTED);
    }

    private Notes set(String key, Object value, Object usual) {
        return new Notes(values.with(key, value, usual));
    }
}
