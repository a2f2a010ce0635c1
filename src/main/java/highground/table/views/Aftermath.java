package highground.table.views;

import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.combat.figure.Side;
import highground.combat.game.Order;
import highground.combat.seen.PartySight;
import highground.forms.Phrases;
import highground.lists.Lists;
import highground.table.History;
import highground.table.Table;
import highground.view.LogLine;
import highground.view.Viewer;
import highground.view.panels.AftermathView;
import highground.view.panels.PanelView;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Who won, who fell and how the party stands. It is read from the history, so nothing of it is stored. */
public final class Aftermath {
    private Aftermath() {}

    /** Present when the latest step ended a fight that the viewer knew of. */
    public static Optional<AftermathView> of(Table table, Viewer viewer) {
        History history = table.history();
        if (!history.canUndo() || history.encounter().order().fighting()) {
            return Optional.empty();
        }
        Order last = history.undone().encounter().order();
        boolean announced = LogViews.lines(history.step().events(), viewer).stream()
                .anyMatch(line -> line.tone() == LogLine.Tone.TURN);
        if (!last.fighting() || last.round() == 0 || !announced) {
            return Optional.empty();
        }
        Encounter seen = table.seenBy(viewer);
        List<Figure> fought =
                last.ids().stream().flatMap(id -> seen.find(id).stream()).toList();
        List<Figure> fallen = fallen(history, seen, fought, viewer);
        List<Figure> standing = Lists.without(fought, Figure::isOut);
        List<Figure> party = seen.figures().stream().filter(Figure::inParty).toList();
        return Optional.of(new AftermathView(
                new PanelView.Head("aftermath", verdict(party, standing, fallen), List.of(), false),
                "After " + Phrases.count(last.round(), "round"),
                party.stream().map(hero -> hero(seen, hero)).toList(),
                StripViews.entries(
                        seen.withFigures(fallen),
                        fallen.stream()
                                .filter(figure ->
                                        !figure.inParty() || seen.rules().isDead(figure))
                                .map(figure -> new Order.Entry(figure.id(), Order.Status.FALLEN, ""))
                                .toList())));
    }

    /** Those whom the viewer saw fall count even if they have since been left behind, or taken off the map. */
    private static List<Figure> fallen(History history, Encounter seen, List<Figure> fought, Viewer viewer) {
        Map<String, Figure> fallen = new LinkedHashMap<>();
        int first = history.current();
        while (first > 0 && history.steps().get(first - 1).encounter().order().fighting()) {
            first--;
        }
        if (first == 0) {
            // The fight is older than its history, as in a saved file: all who lay there then are taken to have fallen
            // in it.
            history.steps().getFirst().encounter().figures().stream()
                    .filter(figure -> figure.isOut() && seen.find(figure.id()).isPresent())
                    .forEach(figure -> fallen.put(figure.id(), figure));
        }
        for (int step = first + 1; step <= history.current(); step++) {
            Encounter before = history.steps().get(step - 1).encounter();
            Encounter after = history.steps().get(step).encounter();
            for (Figure figure : after.figures()) {
                if (figure.isOut()
                        && before.find(figure.id()).filter(was -> !was.isOut()).isPresent()
                        && (viewer == Viewer.GM
                                || new PartySight(after).sees(figure)
                                || new PartySight(before).sees(before.figure(figure.id())))) {
                    fallen.put(figure.id(), figure);
                }
            }
        }
        fought.stream().filter(Figure::isOut).forEach(figure -> fallen.putIfAbsent(figure.id(), figure));
        return fallen.values().stream()
                .map(figure -> seen.find(figure.id()).orElse(figure))
                .filter(Figure::isOut)
                .toList();
    }

    private static String verdict(List<Figure> party, List<Figure> standing, List<Figure> fallen) {
        if (party.stream().allMatch(Figure::isOut) && fallen.stream().anyMatch(party::contains)) {
            return "The party has fallen";
        }
        List<Side> sides = standing.stream()
                .map(Figure::side)
                .filter(side -> !side.equals(Side.NEUTRAL))
                .distinct()
                .toList();
        if (sides.size() != 1 || fallen.stream().map(Figure::side).noneMatch(sides.getFirst()::opposes)) {
            return "The fight is over";
        }
        Side winner = sides.getFirst();
        return winner.equals(Side.PARTY)
                ? "The party wins"
                : winner.equals(Side.FOES) ? "The foes win" : "Victory: " + winner.label();
    }

    private static AftermathView.Hero hero(Encounter seen, Figure hero) {
        String standing = Phrases.line(seen.rules().health(seen, hero), Views.conditions(seen, hero));
        return new AftermathView.Hero(
                hero.name(),
                Views.portrait(hero.profile()),
                standing,
                seen.status(hero).life());
    }
}
