package highground.seats.cards;

import highground.combat.Encounter;
import highground.combat.Referee;
import highground.combat.figure.Figure;
import highground.forms.Action;
import highground.forms.Phrases;
import highground.forms.Refusal;
import highground.seats.CommandSender;
import highground.table.views.CardPreviews;
import highground.table.views.Views;
import highground.tactics.Plan;
import highground.view.LiveView;
import highground.view.Viewer;
import highground.view.map.DragView;
import highground.view.map.Forecast;
import highground.view.panels.PanelView;
import highground.view.panels.SuggestionView;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The turns that were suggested for one state of the table, and how they are shown. */
public record Suggestion(Encounter fight, List<Plan> plans) {
    static Suggestion forSeat(CommandSender sender) {
        sender.permissions().require(sender.permissions().mayOverrule());
        Refusal.unless(sender.permissions().maySuggest(), "Turns are suggested for foes, in a game with dice.");
        Refusal.unless(sender.question().isEmpty(), Referee.ANSWER_FIRST);
        return new Suggestion(
                sender.seen(),
                sender.table()
                        .tactician()
                        .suggest(
                                sender.seen(),
                                sender.seen().acting().orElseThrow().id()));
    }

    private String ignoring(Figure figure) {
        List<String> ignored = fight.rules().playbook().orElseThrow().ignored(figure);
        return ignored.isEmpty() ? "" : ". Not counted: " + Phrases.list(ignored, 4);
    }

    SuggestionView view() {
        Figure first = plans.getFirst().after();
        List<String> about = Stream.concat(
                        plans.stream().flatMap(plan -> plan.blow().stream()).map(Plan.Blow::target),
                        plans.stream().map(Plan::who))
                .distinct()
                .toList();
        return new SuggestionView(
                new PanelView.Head(
                        "suggestion",
                        plans.size() == 1 ? first.name() + "’s turn" : first.group() + " ×" + plans.size(),
                        about,
                        false),
                plans.stream()
                        .map(plan -> new SuggestionView.Line(
                                plan.after().name(),
                                Views.portrait(plan.after().profile()),
                                plan.why() + ignoring(plan.after())))
                        .toList(),
                plans.size() == 1 ? "Play it" : plans.size() == 2 ? "Play both" : "Play all " + plans.size());
    }

    /** A ghost for each, and the area of the first power among them. */
    public LiveView live() {
        LiveView area =
                plans.stream().flatMap(plan -> area(plan).stream()).findFirst().orElse(LiveView.NONE);
        return area.with(plans.stream().map(Suggestion::ghost).toList());
    }

    private Optional<LiveView> area(Plan plan) {
        Encounter then = fight.rules().onTurnOf(fight, plan.after()).with(plan.after());
        return plan.blow()
                .map(Plan.Blow::action)
                .filter(action -> action.values().has(Action.AT))
                .flatMap(then::card)
                .map(card -> CardPreviews.live(then, card, Viewer.GM));
    }

    private static DragView ghost(Plan plan) {
        List<DragView.Step> steps = plan.way().stops().stream()
                .map(stop -> new DragView.Step(stop.cell(), 1, stop.bends()))
                .toList();
        return DragView.of(plan.who(), plan.after().at(), plan.after().facing())
                .withRoute(steps)
                .withRank(1)
                .withForecast(plan.blow().map(blow -> new Forecast(blow.target(), blow.with(), "", List.of())));
    }
}
