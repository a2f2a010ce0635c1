package highground.seats.moves;

import highground.combat.Encounter;
import highground.combat.commands.PlaceFigures;
import highground.combat.figure.Figure;
import highground.geometry.Cell;
import highground.seats.CommandSender;
import highground.seats.Permissions;
import highground.view.LiveView;
import highground.view.Viewer;
import highground.view.map.DragView;
import highground.view.panels.HandView;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The GM's Hand tool. While it is on, taps select tokens and drags put them anywhere, at no cost. */
public final class GmHand {
    private final CommandSender sender;
    private final Set<String> held = new LinkedHashSet<>();
    private Optional<DragView> carried = Optional.empty();
    private boolean out;

    public GmHand(CommandSender sender) {
        this.sender = sender;
    }

    public boolean isOut() {
        return out;
    }

    public void lift(List<String> figures) {
        Permissions permissions = sender.permissions();
        permissions.require(permissions.mayOverrule());
        putAway();
        out = true;
        held.addAll(figures);
        followTable();
    }

    public void putAway() {
        out = false;
        held.clear();
        letGo();
    }

    void toggle(String id) {
        if (!held.remove(id)) {
            held.add(id);
        }
    }

    public void addAlike() {
        Encounter seen = sender.seen();
        List<Figure> chosen = held.stream().map(seen::figure).toList();
        seen.figures().stream()
                .filter(figure -> chosen.stream()
                        .anyMatch(one ->
                                one.side().equals(figure.side()) && one.group().equals(figure.group())))
                .forEach(figure -> held.add(figure.id()));
    }

    void carry(String id, Cell over) {
        carried = Optional.of(DragView.of(id, over, sender.seen().figure(id).facing()));
    }

    public void letGo() {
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

    public void followTable() {
        held.removeIf(id -> sender.seen().find(id).isEmpty());
    }

    public Optional<LiveView> live(Viewer viewer) {
        return carried.map(
                lifted -> viewer == Viewer.GM ? LiveView.ofDrag(Optional.empty(), Optional.of(lifted)) : LiveView.NONE);
    }

    public Optional<HandView> view() {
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
