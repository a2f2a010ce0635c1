package highground.seats;

import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.board.Light;
import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.commands.Act;
import highground.combat.commands.PlaceFigures;
import highground.combat.commands.SetHouseRules;
import highground.combat.edits.SetLighting;
import highground.forms.Action;
import highground.forms.Values;
import highground.table.Fights;
import highground.table.Table;
import highground.view.LogLine;
import java.util.List;
import java.util.Optional;

/** One table with the GM, table mode and the TV seated at it. */
public abstract class TableRig {
    public static final String ODILE = "odile-varenne";
    public static final String TOBIAS = "tobias-crake";

    Table table;
    Seats seats;
    public Sitter gm;
    public Sitter players;
    Sitter tv;

    public void open(Encounter start, Command... first) {
        table = Sitter.table(Fights.play(start, first));
        seats = new Seats(table, Runnable::run);
        gm = new Sitter(seats, Seat.gm());
        players = new Sitter(seats, Seat.tableMode());
        tv = new Sitter(seats, Seat.spectator());
    }

    /** Odile has the turn. */
    public void openCanalStreet(String... fighting) {
        open(
                Sitter.ready("canal-street"),
                SetLighting.light(Light.DIM),
                new Act(Action.of(Action.START, "").with("who", List.of(fighting))));
    }

    /** Ana has the turn, and stands behind the archer, at the edge of a drop of 2 m. */
    void openLedge(Command... more) {
        Encounter terrace = Sitter.ready("terrace");
        Encounter placed = Fights.play(
                terrace, new PlaceFigures("ana", terrace.figure("archer").at().plus(0, -1)));
        open(placed, more);
    }

    void allowUsualAnswers() {
        assertTrue(gm.seat.send(new SetHouseRules(Values.of("usualAnswers", true))));
    }

    Optional<String> turn() {
        return gm.dock().acting();
    }

    public List<String> log() {
        return gm.seat.log().stream().map(LogLine::text).toList();
    }
}
