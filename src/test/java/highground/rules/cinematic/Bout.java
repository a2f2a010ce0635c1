package highground.rules.cinematic;

import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.board.Board;
import highground.board.Layout;
import highground.board.Material;
import highground.board.Terrain;
import highground.board.Tile;
import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.Outcome;
import highground.combat.Referee;
import highground.combat.commands.Act;
import highground.combat.commands.EditFigure;
import highground.combat.commands.Face;
import highground.combat.commands.Move;
import highground.combat.commands.PlaceFigures;
import highground.combat.commands.SetHouseRules;
import highground.combat.figure.Figure;
import highground.combat.figure.Profile;
import highground.combat.figure.Side;
import highground.combat.game.FigureStatus;
import highground.combat.game.Order;
import highground.dice.Thrown;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Offer;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.geometry.Meters;
import java.util.List;
import java.util.stream.Stream;

/** A small fight on cells of 1 m, played through the same commands as the tablet's. */
public final class Bout {
    public static final Cinematic RULES = new Cinematic();

    public Encounter now;
    public Outcome.Accepted last;

    /** A digit is a height in meters; {@code o} is a low obstacle and {@code #} is solid. */
    public Bout(String... rows) {
        Board board = Board.of(rows[0].length(), rows.length, (x, y) -> {
            char mark = rows[y].charAt(x);
            return Tile.of(Material.NONE)
                    .withGround(Character.isDigit(mark) ? 2 * (mark - '0') : 0)
                    .withTerrain(mark == 'o' ? Terrain.LOW_OBSTACLE : mark == '#' ? Terrain.SOLID : Terrain.OPEN);
        });
        now = Encounter.on("Bout", RULES, Layout.of(board.withCellWidth(Meters.of(1))));
    }

    /** Ana, who is quicker, stands east of the orc with a long way open behind her. They face each other. */
    public static Bout duel(Object... anasSheet) {
        return new Bout(".".repeat(80), ".".repeat(80))
                .hero("ana", 1, 0, Facing.W, anasSheet)
                .foe("orc", 0, 0, Facing.E)
                .start();
    }

    public static Values values(Object... pairs) {
        Values values = Values.NONE;
        for (int i = 0; i < pairs.length; i += 2) {
            values = values.with((String) pairs[i], pairs[i + 1]);
        }
        return values;
    }

    public static Action action(String id, String who, Object... pairs) {
        return new Action(id, who, values(pairs));
    }

    public static Action attack(String who, String target, String with, Object... pairs) {
        return action("attack", who, pairs).with("target", target).with("with", with);
    }

    public Bout hero(String id, int x, int y, Facing facing, Object... sheet) {
        return add(id, Side.PARTY, x, y, facing, sheet);
    }

    public Bout foe(String id, int x, int y, Facing facing, Object... sheet) {
        return add(id, Side.FOES, x, y, facing, sheet);
    }

    Bout add(String id, Side side, int x, int y, Facing facing, Object... sheet) {
        Figure figure = Figure.of(id, Profile.of(id, side, values(sheet)), new Cell(x, y))
                .withFacing(facing)
                .withGroup(id.startsWith("goon") ? "goon" : "");
        now = now.withFigures(
                Stream.concat(now.figures().stream(), Stream.of(figure)).toList());
        return this;
    }

    public Bout run(Command command) {
        Outcome outcome = Referee.resolve(now, command);
        last = assertInstanceOf(Outcome.Accepted.class, outcome, outcome::toString);
        now = last.next();
        return this;
    }

    public Bout take(Action action, Integer... dice) {
        return run(new Act(action, new Thrown(List.of(dice), Thrown.Rest.SCRIPTED)));
    }

    public Bout act(String id, String who, Object... pairs) {
        return take(action(id, who, pairs));
    }

    public Bout start() {
        return act("start", "");
    }

    public Bout endTurn() {
        return act("end-turn", "");
    }

    public Bout move(String who, int x, int y) {
        return run(new Move(who, new Cell(x, y)));
    }

    /** Turns Ana back to face the orc, whom a move east leaves behind her. */
    public Bout lookBack() {
        return run(new Face("ana", Facing.W));
    }

    public Bout place(String who, int x, int y) {
        return run(new PlaceFigures(who, new Cell(x, y)));
    }

    public Bout house(Object... pairs) {
        return run(new SetHouseRules(values(pairs)));
    }

    public Bout edit(String who, Object... pairs) {
        Profile profile = figure(who).profile();
        return run(new EditFigure(who, profile.withSheet(profile.sheet().with(values(pairs)))));
    }

    public Bout hurt(String who, int amount, Integer... dice) {
        return take(action("harm", "", "targets", List.of(who), "amount", amount), dice);
    }

    /** Ana's attack on the orc that is sure to miss. */
    public Bout miss() {
        return take(attack("ana", "orc", "punch"), 1, 10);
    }

    public void refuses(Command command, String part) {
        String reason = assertInstanceOf(Outcome.Refused.class, Referee.resolve(now, command))
                .reason();
        assertTrue(reason.contains(part), reason);
    }

    public void refuses(Action action, String part) {
        refuses(new Act(action), part);
    }

    public void refusesMove(String who, int x, int y, String part) {
        refuses(new Move(who, new Cell(x, y)), part);
    }

    public Figure figure(String id) {
        return now.figure(id);
    }

    Order order() {
        return RULES.order(now);
    }

    public String turn() {
        return order().turn().orElse("");
    }

    public FigureStatus status(String id) {
        return RULES.status(now, figure(id));
    }

    public int number(String id, String key) {
        return RULES.scripting().report(now, figure(id)).number(key, Integer.MIN_VALUE);
    }

    public List<String> conditions(String id) {
        return RULES.scripting().report(now, figure(id)).texts("conditions");
    }

    public int reported(String key) {
        return last.report().number(key, Integer.MIN_VALUE);
    }

    public List<String> log() {
        return last.events().stream().map(Event::text).toList();
    }

    public Values forecast(Action attack) {
        return RULES.scripting().forecast(RULES.onTurnOf(now, figure(attack.who())), attack);
    }

    public int attackModifier(String who, String target, String with) {
        return forecast(attack(who, target, with)).group("attack").number("modifier", Integer.MIN_VALUE);
    }

    public int defenseModifier(String who, String target) {
        return forecast(attack(who, target, "pistol")).group("defense").number("modifier", Integer.MIN_VALUE);
    }

    public Card card(Action action) {
        return now.card(action).orElseThrow();
    }

    public Offer offer(String label) {
        return RULES.offers(now).stream()
                .filter(offer -> offer.label().equals(label))
                .findFirst()
                .orElseThrow();
    }
}
