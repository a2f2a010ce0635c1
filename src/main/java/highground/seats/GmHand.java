package highground.seats;

import highground.combat.Encounter;
import highground.combat.Figure;
import highground.combat.commands.PlaceFigures;
import highground.geometry.Cell;
import highground.view.DragView;
import highground.view.HandView;
import highground.view.LiveView;
import highground.view.Viewer;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The GM's hand: while it is out, taps select tokens and drags put them anywhere, at no cost. */
final class GmHand {
    private final CommandSender sender;
    private final Set<String> held = new LinkedHashSet<>();
    private Optional<DragView> carried = Optional.empty();
    private boolean out;

    GmHand(CommandSender sender) {
        this.sender = sender;
    }

    boolean isOut() {
        return out;
    }

    void lift(List<String> figures) {
        Permissions permissions = sender.permissions();
        permissions.require(permissions.mayOverrule());
        putAway();
        out = true;
        held.addAll(figures);
        followTable();
    }

    void putAway() {
        out = false;
        held.clear();
        letGo();
    }

    void toggle(String id) {
        if (!held.remove(id)) {
            held.add(id);
        }
    }

    void addAlike() {
        Encounter seen = sender.seen();
        List<Figure> chosen = held.stream().map(seen::figure).toList();
        seen.figures().stream()
                .filter(figure -> chosen.stream()
                        .anyMatch(one ->
                                one.side().equals(figure.side()) && one.group().equals(figure.group())))
                .forEach(figure -> held.add(figure.id()));
    }

    void carry(String id, Cell over) {
        carried = Optional.of(new DragView(
                id, over, sender.seen().figure(id).facing(), List.of(), List.of(), "", "", 0, Optional.empty(), ""));
    }

    void letGo() {
        carried = Optional.empty();
    }

    /** Those selected with it come along. */
    void drop(String id, Cell cell) {
        letGo();
        if (!sender.seen().figure(id).at().equals(cell)) {
            sender.send(new PlaceFigures(
                    Stream.concat(Stream.of(id), held.contains(id) ? held.stream() : Stream.empty())
                            .distinct()
                            .toList(),
                    cell));
        }
    }

    /** Puts the selection on a tapped cell, for those who cannot drag. */
    void placeAt(Cell cell) {
        if (!held.isEmpty()) {
            sender.send(new PlaceFigures(List.copyOf(held), cell));
        }
    }

    void followTable() {
        held.removeIf(id -> sender.seen().find(id).isEmpty());
    }

    Optional<LiveView> live(Viewer viewer) {
        return carried.map(
                lifted -> viewer == Viewer.GM ? LiveView.ofDrag(Optional.empty(), Optional.of(lifted)) : LiveView.NONE);
    }

    Optional<HandView> view() {
        if (!out) {
            return Optional.empty();
        }
        List<Figure> figures = held.stream().map(sender.seen()::figure).toList();
        String title = figures.isEmpty()
                ? "By hand"
                : figures.size() == 1 ? figures.getFirst().name() : figures.size() + " selected";
        return Optional.of(new HandView(
                title, List.copyOf(held), !figures.isEmpty() && figures.stream().allMatch(Figure::hidden)));
    }
}
