package highground.scenario;

import highground.board.Doors;
import highground.board.Floors;
import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.OnFloor;
import highground.combat.Outcome;
import highground.combat.Referee;
import highground.combat.commands.Act;
import highground.combat.commands.CommandBatch;
import highground.combat.commands.Face;
import highground.combat.commands.Move;
import highground.combat.commands.PlaceFigures;
import highground.combat.commands.SetDoor;
import highground.combat.game.Allowance;
import highground.combat.space.MoveOptions;
import highground.forms.Action;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.geometry.Meters;
import highground.movement.Route;
import highground.rules.kit.Game;
import highground.storage.json.Keys;
import highground.table.Table;
import highground.tactics.Plan;
import highground.view.Viewer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Takes a scenario's steps at a table, as the GM. Whatever is not a step of the board goes to the ruleset. */
final class Steps {
    private static final String WHO = "who";

    /** A refused step may still report, as a move that is too long does. */
    record Result(Optional<String> refusal, Values report, List<Event> events) {
        static Result of(Values report) {
            return new Result(Optional.empty(), report, List.of());
        }

        static Result refused(String reason, Values report) {
            return new Result(Optional.of(reason), report, List.of());
        }
    }

    private final Table table;

    Steps(Table table) {
        this.table = table;
    }

    Result take(Values step) {
        try {
            String id = Keys.text(step, "do").strip().toLowerCase(Locale.ROOT);
            return switch (id) {
                case "move" -> move(step);
                case "measure" -> Result.of(measure(step));
                case "forecast" -> Result.of(forecast(step));
                case "suggest" -> Result.of(suggestion(step));
                case "face" -> send(new Face(who(step), facing(step)), step);
                case "place" -> send(new PlaceFigures(who(step), Keys.cell(step, "at")), step);
                case "door" -> send(door(step), step);
                case "undo" -> Result.of(Values.of("undone", table.undo(Viewer.GM)));
                case "redo" -> Result.of(Values.of("redone", table.redo(Viewer.GM)));
                default -> send(new Act(action(id, step)), step);
            };
        } catch (Refusal refusal) {
            return Result.refused(refusal.reason(), Values.NONE);
        }
    }

    private Result send(Command command, Values step) {
        return switch (table.send(new ScenarioStep(command, step.numbers("dice")), Viewer.GM)) {
            case Outcome.Accepted accepted -> new Result(Optional.empty(), accepted.report(), accepted.events());
            case Outcome.Refused refused -> Result.refused(refused.reason(), Values.NONE);
        };
    }

    private Result move(Values step) {
        Result result = send(new Move(who(step), Keys.cell(step, "to")), step);
        if (result.refusal().isEmpty()) {
            return result;
        }
        try {
            return Result.refused(result.refusal().get(), measure(step));
        } catch (Refusal _) {
            return result;
        }
    }

    private Values measure(Values step) {
        Encounter encounter = onTurnOf(who(step));
        MoveOptions ways = new MoveOptions(encounter, encounter.figure(who(step)));
        Route route = ways.routeTo(Keys.cell(step, "to"));
        Meters cost = route.cost();
        Values report = Values.of("meters", cost.value())
                .with(Game.of(encounter).scripting().move(encounter, encounter.figure(who(step)), route));
        return ways.allowance().limited()
                ? report.with(
                        "gait",
                        ways.allowance().gaitFor(cost).map(Allowance.Gait::id).orElse("too-far"))
                : report;
    }

    private Values forecast(Values step) {
        String who = who(step);
        Encounter encounter = onTurnOf(who);
        if (step.has("from")
                && !Keys.cell(step, "from").equals(encounter.figure(who).at())) {
            encounter = switch (Referee.resolve(
                    encounter, new ScenarioStep(new Move(who, Keys.cell(step, "from")), List.of()))) {
                case Outcome.Accepted moved -> moved.next();
                case Outcome.Refused refused -> throw new Refusal(refused.reason());
            };
        }
        return Game.of(encounter).scripting().forecast(encounter, action(Action.ATTACK, step.without("from")));
    }

    private Values suggestion(Values step) {
        Plan plan = table.tactician().alone(table.truth(), who(step));
        Cell to = plan.after().at();
        return Values.of(
                "suggestion",
                Values.of("to", to.flat().numbers())
                        .with("floor", to.floor())
                        .with("why", plan.why())
                        .with(plan.blow()
                                .map(blow -> Values.of("target", blow.target())
                                        .with("with", blow.action().values().text("with", blow.with())))
                                .orElse(Values.NONE)));
    }

    private Encounter onTurnOf(String who) {
        Encounter now = table.truth();
        return now.rules().onTurnOf(now, now.figure(who));
    }

    private Command door(Values step) {
        String id = Keys.text(step, "id");
        Keys.required(step, "open");
        Doors.State state = step.flag("open", true) ? Doors.State.OPEN : Doors.State.CLOSED;
        Floors floors = table.truth().floors();
        List<Command> leaves = floors.upward().stream()
                .flatMap(floor -> floors.get(floor).board().walls().stream()
                        .filter(wall ->
                                wall.isDoor() && !id.isEmpty() && wall.id().equals(id))
                        .<Command>map(wall -> new OnFloor(floor, new SetDoor(wall.line(), state))))
                .toList();
        Refusal.unless(!leaves.isEmpty(), "There is no door “" + id + "” on the map.");
        return new CommandBatch(leaves);
    }

    private Action action(String id, Values step) {
        Values values = step.without("do").without("dice").without("expect").without("about");
        boolean several = id.equals(Action.START) || step.entries().get(WHO) instanceof List;
        return Game.of(table.truth())
                .scripting()
                .filled(several ? new Action(id, "", values) : new Action(id, step.text(WHO, ""), values.without(WHO)));
    }

    private static String who(Values step) {
        return Keys.text(step, WHO);
    }

    private static Facing facing(Values step) {
        Keys.required(step, "facing");
        return Keys.choice(step, "facing", Facing.S);
    }
}
