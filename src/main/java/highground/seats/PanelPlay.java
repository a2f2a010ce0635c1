package highground.seats;

import highground.board.Mark;
import highground.combat.Command;
import highground.combat.Condition;
import highground.combat.Referee;
import highground.combat.commands.Act;
import highground.combat.commands.ClearCondition;
import highground.combat.commands.HideFigures;
import highground.combat.commands.PinCondition;
import highground.combat.commands.RemoveFigures;
import highground.combat.commands.Together;
import highground.combat.edits.AddMark;
import highground.combat.edits.ClearMarks;
import highground.dice.Thrown;
import highground.forms.Action;
import highground.forms.Offer;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.geometry.Point;
import highground.table.Marks;
import highground.tactics.Performance;
import highground.view.ControlsView;
import highground.view.FigureView;
import highground.view.OffersView;
import highground.view.Viewer;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What a tap on the dock, a panel or a bar means. Each ends any move in the making. */
final class PanelPlay {
    private final Voice voice;
    private final ShownFloor floor;
    private final Moving moving;
    private final Hand hand;
    private final Opened opened;
    private final MapPlay map;
    private final Supplier<ControlsView> controls;
    private Optional<Mark> drawing = Optional.empty();

    PanelPlay(
            Voice voice,
            ShownFloor shown,
            Moving moving,
            Hand hand,
            Opened opened,
            MapPlay map,
            Supplier<ControlsView> controls) {
        this.voice = voice;
        this.floor = shown;
        this.moving = moving;
        this.hand = hand;
        this.opened = opened;
        this.map = map;
        this.controls = controls;
    }

    /** The ruler or mark that is being drawn. */
    Optional<Mark> drawing() {
        return drawing;
    }

    void handle(Intent intent) {
        Optional<Spot> spot = map.spot();
        map.closeSpot();
        moving.reset();
        drawing = Optional.empty();
        opened.dropHover();
        switch (intent) {
            case Intent.OnMap _, Intent.Cancel _ -> hand.letGo();
            case Intent.Draw(Mark.Shape shape, List<Point> points, boolean keep) -> {
                Refusal.unless(!points.isEmpty(), "Drag to draw.");
                Mark placed = new Mark(
                        shape, points, floor.get(), false, voice.permissions().signature());
                placed = placed.withSecret(voice.viewer() == Viewer.GM && Marks.wouldTellSecret(voice.table(), placed));
                if (keep) {
                    voice.send(new AddMark(placed));
                } else {
                    drawing = Optional.of(placed);
                }
            }
            case Intent.WipeMarks _ -> {
                if (!voice.seen().marks().isEmpty()) {
                    voice.send(new ClearMarks(voice.permissions().signature()));
                }
            }
            case Intent.Inspect(List<String> figures) -> opened.inspect(figures);
            case Intent.ListActions _ -> opened.listActions();
            case Intent.ListTargets _ -> opened.listTargets();
            case Intent.Attack _ ->
                Victims.attacker(voice.permissions())
                        .flatMap(who -> Victims.likeliest(voice.seen(), who))
                        .ifPresentOrElse(opened::take, opened::listTargets);
            case Intent.Suggest _ -> opened.show(Suggestion.forSeat(voice));
            case Intent.PlaySuggestion _ ->
                voice.send(Performance.of(
                        opened.suggestion()
                                .orElseThrow(() -> new Refusal("That suggestion is no longer open."))
                                .plans(),
                        voice.table().tactician()));
            case Intent.PutAway _ -> opened.close();
            case Intent.Take(Action action) -> take(action);
            case Intent.AskGm _ -> opened.askGm();
            case Intent.HearRequest _ -> opened.hearRequest();
            case Intent.DeclineRequest _ -> opened.declineRequest();
            case Intent.Choose(Values values) -> opened.choose(values);
            case Intent.Answer(int answer, boolean realDice) ->
                opened.answer(answer, realDice ? new Thrown(List.of(), Thrown.Rest.ASK) : Thrown.BY_APP);
            case Intent.TapDie(int face) -> opened.giveDie(OptionalInt.of(face));
            case Intent.LetAppRoll _ -> opened.giveDie(OptionalInt.empty());
            case Intent.Pick(int choice) ->
                spot.map(Spot::choices)
                        .filter(choices -> choice >= 0 && choice < choices.size())
                        .ifPresent(choices -> voice.send(choices.get(choice).command()));
            case Intent.MoveTogether(boolean on) -> moving.moveTogether(on);
            case Intent.Undo _ -> {
                opened.putAway();
                voice.say("Undone: " + voice.table().undo(voice.viewer()));
            }
            case Intent.Redo _ -> {
                opened.putAway();
                voice.say("Redone: " + voice.table().redo(voice.viewer()));
            }
            case Intent.Lift(List<String> figures) -> {
                hand.lift(figures);
                opened.putAway();
            }
            case Intent.LiftAlike _ -> hand.addAlike();
            case Intent.PutHandAway _ -> hand.putAway();
            case Intent.Hide(List<String> figures, boolean hidden) -> voice.send(new HideFigures(figures, hidden));
            case Intent.Remove(List<String> figures) -> voice.send(new RemoveFigures(figures));
            case Intent.OnFog fog -> FogPlay.handle(fog, voice, floor.get());
            case Intent.Harm(List<String> figures) ->
                take(Action.of(Action.HARM, "").with(Action.TARGETS, figures));
            case Intent.Pin(List<String> figures, String name, int rounds, int modifier) ->
                voice.send(new Together(figures.stream()
                        .<Command>map(id -> new PinCondition(id, new Condition(name.strip(), rounds, modifier)))
                        .toList()));
            case Intent.Unpin(String figure, String condition) -> voice.send(new ClearCondition(figure, condition));
        }
    }

    /** A button that is shown as refused says why. Only an attack still opens its card, which may offer a way round. */
    private void take(Action action) {
        Referee.checkNeedNotWait(voice.seen(), new Act(action));
        ControlsView shown = controls.get();
        List<Offer> listed = switch (shown.panel().orElse(null)) {
            case OffersView list -> list.offers();
            case FigureView figure -> figure.offers();
            case null, default -> List.of();
        };
        Stream.concat(shown.dock().next().stream(), listed.stream())
                .filter(offer -> offer.action().equals(action) && !action.id().equals(Action.ATTACK))
                .forEach(offer -> Refusal.unless(offer.refusal().isEmpty(), offer.refusal()));
        opened.take(action);
    }
}
