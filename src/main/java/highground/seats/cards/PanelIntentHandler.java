package highground.seats.cards;

import highground.board.Mark;
import highground.combat.Referee;
import highground.combat.commands.Act;
import highground.combat.commands.ClearCondition;
import highground.combat.commands.HideFigures;
import highground.combat.commands.RemoveFigures;
import highground.combat.edits.AddMark;
import highground.combat.edits.ClearMarks;
import highground.dice.Thrown;
import highground.forms.Action;
import highground.forms.Offer;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.geometry.Point;
import highground.seats.CommandSender;
import highground.seats.FogIntentHandler;
import highground.seats.Intent;
import highground.seats.Seat;
import highground.seats.moves.GmHand;
import highground.seats.moves.MapIntentHandler;
import highground.seats.moves.MapMenu;
import highground.seats.moves.PendingMove;
import highground.seats.moves.ShownFloor;
import highground.table.views.MarkViews;
import highground.tactics.PlanRunner;
import highground.view.ControlsView;
import highground.view.Viewer;
import highground.view.panels.FigureView;
import highground.view.panels.OffersView;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What a tap on the dock, a panel or a bar means. Each ends any move in the making. */
public final class PanelIntentHandler {
    private final CommandSender sender;
    private final ShownFloor floor;
    private final PendingMove move;
    private final GmHand hand;
    private final OpenPanels panels;
    private final MapIntentHandler map;
    private final Supplier<ControlsView> controls;
    private Optional<Mark> drawing = Optional.empty();

    public PanelIntentHandler(
            CommandSender sender,
            ShownFloor shown,
            PendingMove move,
            GmHand hand,
            OpenPanels panels,
            MapIntentHandler map,
            Supplier<ControlsView> controls) {
        this.sender = sender;
        this.floor = shown;
        this.move = move;
        this.hand = hand;
        this.panels = panels;
        this.map = map;
        this.controls = controls;
    }

    /** The ruler or mark that is being drawn. */
    public Optional<Mark> drawing() {
        return drawing;
    }

    public void handle(Intent intent) {
        Optional<MapMenu> menu = map.menu();
        map.closeSpot();
        move.reset();
        drawing = Optional.empty();
        panels.dropHover();
        switch (intent) {
            case Intent.OnMap _, Intent.Cancel _ -> hand.letGo();
            case Intent.Draw(Mark.Shape shape, List<Point> points, boolean keep) -> {
                Refusal.unless(!points.isEmpty(), "Drag to draw.");
                Mark placed = new Mark(
                        shape, points, floor.get(), false, sender.permissions().signature());
                placed = placed.withSecret(
                        sender.viewer() == Viewer.GM && MarkViews.wouldTellSecret(sender.table(), placed));
                if (keep) {
                    sender.send(new AddMark(placed));
                } else {
                    drawing = Optional.of(placed);
                }
            }
            case Intent.WipeMarks _ -> {
                if (!sender.seen().marks().isEmpty()) {
                    sender.send(new ClearMarks(sender.permissions().signature()));
                }
            }
            case Intent.Inspect(List<String> figures) -> panels.inspect(figures);
            case Intent.ListActions _ -> panels.listActions();
            case Intent.ListTargets _ -> panels.listTargets();
            case Intent.OpenDice _ ->
                panels.take(Action.of(
                        Action.ROLL,
                        sender.permissions().seat() instanceof Seat.Player
                                ? sender.permissions().signature().getFirst()
                                : ""));
            case Intent.Attack _ ->
                AttackTargets.attacker(sender.permissions())
                        .flatMap(who -> AttackTargets.likeliest(sender.seen(), who))
                        .ifPresentOrElse(panels::take, panels::listTargets);
            case Intent.Suggest _ -> panels.show(Suggestion.forSeat(sender));
            case Intent.PlaySuggestion _ ->
                sender.send(PlanRunner.of(
                        panels.suggestion()
                                .orElseThrow(() -> new Refusal("That suggestion is no longer open."))
                                .plans(),
                        sender.table().tactician()));
            case Intent.PutAway _ -> panels.close();
            case Intent.Take(Action action) -> take(action);
            case Intent.AskGm _ -> panels.askGm();
            case Intent.HearRequest _ -> panels.hearRequest();
            case Intent.DeclineRequest _ -> panels.declineRequest();
            case Intent.Choose(Values values) -> panels.choose(values);
            case Intent.Answer(int answer, boolean realDice) ->
                panels.answer(answer, realDice ? new Thrown(List.of(), Thrown.Rest.ASK) : Thrown.BY_APP);
            case Intent.TapDie(int face) -> panels.giveDie(OptionalInt.of(face));
            case Intent.LetAppRoll _ -> panels.giveDie(OptionalInt.empty());
            case Intent.Pick(int choice) ->
                menu.map(MapMenu::choices)
                        .filter(choices -> choice >= 0 && choice < choices.size())
                        .ifPresent(choices -> sender.send(choices.get(choice).command()));
            case Intent.MoveTogether(boolean on) -> move.moveTogether(on);
            case Intent.Undo _ -> {
                panels.putAway();
                sender.say("Undone: " + sender.table().undo(sender.viewer()));
            }
            case Intent.Redo _ -> {
                panels.putAway();
                sender.say("Redone: " + sender.table().redo(sender.viewer()));
            }
            case Intent.Lift(List<String> figures) -> {
                hand.lift(figures);
                panels.putAway();
            }
            case Intent.LiftAlike _ -> hand.addAlike();
            case Intent.PutHandAway _ -> hand.putAway();
            case Intent.Hide(List<String> figures, boolean hidden) -> sender.send(new HideFigures(figures, hidden));
            case Intent.Remove(List<String> figures) -> sender.send(new RemoveFigures(figures));
            case Intent.OnFog fog -> FogIntentHandler.handle(fog, sender, floor.get());
            case Intent.Unpin(String figure, String condition) -> sender.send(new ClearCondition(figure, condition));
        }
    }

    /** A button that is shown as refused says why. Only an attack still opens its card, which may offer a way round. */
    private void take(Action action) {
        Referee.checkNoQuestionOpen(sender.seen(), new Act(action));
        ControlsView shown = controls.get();
        List<Offer> listed = switch (shown.panel().orElse(null)) {
            case OffersView list -> list.offers();
            case FigureView figure -> figure.offers();
            case null, default -> List.of();
        };
        Stream.concat(shown.dock().next().stream(), listed.stream())
                .filter(offer -> offer.action().equals(action) && !action.id().equals(Action.ATTACK))
                .forEach(offer -> Refusal.unless(offer.refusal().isEmpty(), offer.refusal()));
        panels.take(action);
    }
}
