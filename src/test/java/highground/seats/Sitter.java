package highground.seats;

import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import highground.app.Games;
import highground.combat.Encounter;
import highground.forms.Field;
import highground.forms.Offer;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.geometry.Point;
import highground.geometry.Segment;
import highground.storage.UnusableFile;
import highground.storage.library.ReadyMaps;
import highground.table.History;
import highground.table.Table;
import highground.view.LogLine;
import highground.view.map.Token;
import highground.view.panels.CardView;
import highground.view.panels.DockView;
import highground.view.panels.PanelView;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Someone at a screen, with no JavaFX. Like a real front end, it has only its views to go by. */
public final class Sitter implements SeatListener {
    public final SeatController seat;
    final List<String> told = new ArrayList<>();

    Sitter(Seats seats, Seat seat) {
        this.seat = seats.sit(seat, this);
    }

    static Table table(Encounter start) {
        return new Table(History.of(start), _ -> {});
    }

    public static Encounter ready(String map) {
        try {
            return new ReadyMaps(Games.all()).read(map + ".json");
        } catch (UnusableFile broken) {
            throw new IllegalStateException(broken);
        }
    }

    @Override
    public void tableChanged(List<LogLine> happened) {}

    @Override
    public void liveChanged() {}

    @Override
    public void pinged(Point at) {}

    @Override
    public void tell(String sentence, Optional<Point> at) {
        told.add(sentence);
    }

    /** Gives what it was told in answer, which is empty when all went well. */
    public String does(Intent intent) {
        told.clear();
        seat.send(intent, seat.revision());
        return String.join("\n", told);
    }

    public String drags(String token, Cell to) {
        does(new Intent.Grab(token));
        does(new Intent.DragOver(token, List.of(), to));
        return does(new Intent.Drop(token, List.of(), to));
    }

    String tapsDoor(Segment door) {
        return does(new Intent.TapDoor(door, door.at(0.5)));
    }

    public String movesOn() {
        return does(new Intent.Take(dock().next().orElseThrow().action()));
    }

    public String answers(String label) {
        CardView.Button button = card().buttons().stream()
                .filter(each -> each.label().startsWith(label))
                .findFirst()
                .orElseThrow(() -> new AssertionError(label + " is not on " + card()));
        return does(new Intent.Answer(button.answer(), button.realDice()));
    }

    String chooses(String key, Object value) {
        return does(new Intent.Choose(Values.of(key, value)));
    }

    public String takes(List<Offer> offers, String label) {
        return does(new Intent.Take(offer(offers, label).action()));
    }

    static Offer offer(List<Offer> offers, String label) {
        return offers.stream()
                .filter(each -> each.label().contains(label))
                .findFirst()
                .orElseThrow(() -> new AssertionError(label + " is not in " + offers));
    }

    public DockView dock() {
        return seat.controls().dock();
    }

    Optional<PanelView> panel() {
        return seat.controls().panel();
    }

    public <V extends PanelView> V panel(Class<V> type) {
        return assertInstanceOf(type, panel().orElse(null));
    }

    public CardView card() {
        return panel(CardView.class);
    }

    List<String> fieldKeys() {
        return card().fields().stream().flatMap(Field::keys).toList();
    }

    List<Token> tokens() {
        return seat.screen().map().tokens();
    }
}
