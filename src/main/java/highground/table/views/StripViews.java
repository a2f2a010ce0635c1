package highground.table.views;

import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.combat.game.Order;
import highground.view.StripView;
import highground.view.map.Portrait;
import highground.view.map.Token;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The entries of the turn strip. Copies of one figure share an entry, and still act one by one. */
final class StripViews {
    private StripViews() {}

    static List<StripView.Entry> entries(Encounter encounter, List<Order.Entry> places) {
        Map<List<Object>, List<Order.Entry>> grouped = new LinkedHashMap<>();
        for (Order.Entry place : places) {
            Figure figure = encounter.figure(place.id());
            List<Object> key = figure.group().isEmpty()
                    ? List.of(figure.id())
                    : List.of(
                            figure.group(), figure.side(), place.status() == Order.Status.ASIDE ? place.note() : true);
            grouped.computeIfAbsent(key, _ -> new ArrayList<>()).add(place);
        }
        return grouped.values().stream()
                .map(members -> entry(encounter, members))
                .toList();
    }

    /** A group's are left to the dock, which has those of whichever member acts. */
    static StripView.Entry withConditions(StripView.Entry entry, List<Token.Badge> badges) {
        return badges.isEmpty() || entry.ids().size() > 1 || entry.status() == StripView.Status.FALLEN
                ? entry
                : new StripView.Entry(
                        entry.ids(),
                        entry.name(),
                        (entry.note().isEmpty() ? "" : entry.note() + " · ") + Views.words(badges),
                        entry.portrait(),
                        entry.status(),
                        entry.hidden());
    }

    private static StripView.Entry entry(Encounter encounter, List<Order.Entry> members) {
        List<Order.Entry> sorted = members.stream()
                .sorted(Comparator.comparing((Order.Entry place) -> place.status() != Order.Status.ACTING)
                        .thenComparing(Order.Entry::status))
                .toList();
        Order.Entry next = sorted.getFirst();
        Figure figure = encounter.figure(next.id());
        List<String> ids = sorted.stream().map(Order.Entry::id).toList();
        StripView.Status status = StripView.Status.valueOf(next.status().name());
        boolean hidden = ids.stream().allMatch(id -> encounter.figure(id).hidden());
        if (members.size() == 1) {
            return new StripView.Entry(
                    ids, figure.name(), next.note(), Views.portrait(figure.profile()), status, hidden);
        }
        long standing = members.stream()
                .filter(place -> place.status() != Order.Status.FALLEN)
                .count();
        long waiting = members.stream()
                .filter(place -> place.status() == Order.Status.WAITING)
                .count();
        String note = next.note().isEmpty() && waiting > 0 && waiting < standing ? waiting + " to go" : next.note();
        Portrait portrait = Views.portrait(
                status == StripView.Status.ACTING
                        ? figure.profile()
                        : figure.profile().withName(figure.group()));
        return new StripView.Entry(
                ids,
                figure.group() + " ×" + (standing == 0 ? members.size() : standing),
                note,
                portrait,
                status,
                hidden);
    }
}
