package highground.seats.moves;

import highground.board.Floors;
import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.combat.game.Order;
import highground.geometry.Cell;
import highground.geometry.Segment;
import highground.seats.CommandSender;
import highground.seats.Seat;
import highground.seats.cards.DockViews;
import highground.table.views.FloorViews;
import highground.table.views.LogViews;
import highground.view.Viewer;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The floor that one seat's screen shows. It follows whoever acts, and on a phone outside a fight its own hero. */
public final class ShownFloor {
    private final CommandSender sender;
    private Encounter followed;
    private int floor;

    public ShownFloor(CommandSender sender) {
        this.sender = sender;
        followed = sender.seen();
        floor = usual();
    }

    private int usual() {
        Encounter seen = sender.seen();
        return own().filter(_ -> seen.order().turn().isEmpty()).orElseGet(() -> FloorViews.usual(seen));
    }

    /** Where a player's first figure is. */
    public Optional<Integer> own() {
        return sender.seen().figures().stream()
                .filter(this::isPlayersOwn)
                .findFirst()
                .map(sender.seen().arena()::viewOf);
    }

    private boolean isPlayersOwn(Figure figure) {
        return sender.permissions().seat() instanceof Seat.Player player && player.owns(figure);
    }

    public int get() {
        return floor;
    }

    /** A floor that the seat does not know of is passed over. */
    public void show(int next) {
        floor = FloorViews.mayShow(sender.seen(), next) ? next : floor;
    }

    /** The surface that shows in a column. */
    Cell surface(Cell column) {
        return sender.seen().floors().seenFrom(floor, column);
    }

    /** Of this floor and those below, the first on which the door hangs. */
    int floorOf(Segment door) {
        Floors floors = sender.seen().floors();
        return Stream.concat(Stream.of(floor), floors.below(floor).stream())
                .filter(each -> floors.get(each).board().hasDoor(door))
                .findFirst()
                .orElse(floor);
    }

    public void followTable(boolean free) {
        Encounter before = followed;
        Encounter now = sender.seen();
        followed = now;
        if (now.floors().count() == 1 || !FloorViews.mayShow(now, floor)) {
            floor = usual();
            return;
        }
        // An edit may number the floors anew, and shift everyone with them.
        boolean edited = sender.viewer() == Viewer.GM
                && now.floors().count() != before.floors().count();
        Order order = now.order();
        Optional<Figure> acting = order.turn().flatMap(now::find);
        Predicate<Figure> moved = figure -> !edited
                && before.find(figure.id())
                        .filter(was ->
                                was.at().equals(figure.at()) && was.elevation().equals(figure.elevation()))
                        .isEmpty();
        Optional<Figure> focus = acting.filter(
                figure -> moved.test(figure) || !DockViews.moment(order).equals(DockViews.moment(before.order())));
        if (own().isPresent()) {
            boolean fightEnded = !order.fighting() && before.order().fighting();
            Optional<Figure> actor = focus;
            focus = now.figures().stream()
                    .filter(this::isPlayersOwn)
                    .filter(moved.or(_ -> fightEnded))
                    .findFirst()
                    .or(() -> actor);
        } else if (!order.fighting()) {
            List<Figure> movers = now.figures().stream()
                    .filter(figure -> Seat.tableMode().owns(figure)
                            || (sender.viewer() == Viewer.GM
                                    && before.find(figure.id()).isPresent()))
                    .filter(moved)
                    .toList();
            focus = leader(now)
                    .filter(movers::contains)
                    .or(() -> movers.stream().findFirst());
        }
        focus.filter(_ -> free).ifPresent(figure -> floor = now.arena().viewOf(figure));
    }

    /** When the party moves together, it is the first to have moved. */
    private Optional<Figure> leader(Encounter now) {
        return LogViews.lines(sender.table().history().step().events(), sender.viewer()).stream()
                .filter(line -> !line.route().isEmpty() && !line.about().isEmpty())
                .findFirst()
                .flatMap(line -> now.find(line.about().getFirst()));
    }
}
