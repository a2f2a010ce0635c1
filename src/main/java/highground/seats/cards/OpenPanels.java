package highground.seats.cards;

import highground.combat.Encounter;
import highground.combat.Referee;
import highground.combat.commands.Act;
import highground.combat.commands.GiveDie;
import highground.combat.figure.Figure;
import highground.dice.Thrown;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Field;
import highground.forms.Phrases;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.seats.CommandSender;
import highground.seats.Permissions;
import highground.seats.Question;
import highground.seats.Seat;
import highground.table.Table;
import highground.table.views.Aftermath;
import highground.table.views.LogViews;
import highground.view.Viewer;
import highground.view.panels.AftermathView;
import highground.view.panels.CardView;
import highground.view.panels.PanelView;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What one seat has open beside the map: a panel that it asked for, and under that any question. */
public final class OpenPanels {
    private final CommandSender sender;
    private final Others others;
    private Optional<Page> page = Optional.empty();
    private Optional<OpenCard> card = Optional.empty();
    private Optional<Question> question = Optional.empty();

    /** What has been set so far on the question's card. */
    private Optional<OpenCard> answer = Optional.empty();

    /** Where a finger that has not lifted yet aims the card. */
    private Optional<Cell> hover = Optional.empty();

    /** The player's card of which the open one is the GM's copy. */
    private Optional<RulingRequest> request = Optional.empty();

    private Optional<Values> ruled = Optional.empty();
    private boolean gmSteppedIn;
    private String moment = "";
    private int cardsOpened;
    private int stepNumber = Integer.MAX_VALUE;

    private sealed interface Page {}

    private record Figures(List<String> ids) implements Page {}

    private record Actions() implements Page {}

    private record Targets() implements Page {}

    private record Suggested(Suggestion suggestion) implements Page {}

    /** Both are worked out once, since that goes through the whole fight. */
    private record FightOver(AftermathView own, Optional<AftermathView> forPlayers) implements Page {}

    /** What a seat needs of the rest of the table. */
    public interface Others {
        /** Refuses if no GM is there to hear it. */
        void requestRuling(RulingRequest request);

        /** The oldest that is still to be answered. */
        Optional<RulingRequest> waitingRequest();

        void answer(RulingRequest request, Optional<Values> ruling);

        /** Whether the figure has a player, whose device does not answer. */
        boolean isAway(String figure);

        /** The ids of the figures whose players are at other devices. */
        List<String> playedElsewhere();
    }

    public OpenPanels(CommandSender sender, Others others) {
        this.sender = sender;
        this.others = others;
    }

    public boolean isOpen() {
        return page.isPresent() || card.isPresent() || question.isPresent();
    }

    public void putAway() {
        dropHover();
        page = Optional.empty();
        card = Optional.empty();
        request = Optional.empty();
        ruled = Optional.empty();
        gmSteppedIn &= question.isPresent();
    }

    void askGm() {
        OpenCard asked = card.filter(_ -> !permissions().mayOverrule())
                .orElseThrow(() -> new Refusal("There is nothing to ask about."));
        String name = sender.seen().find(asked.asked().who()).map(Figure::name).orElse("The player");
        others.requestRuling(new RulingRequest(asked.asked(), name, () -> card.equals(Optional.of(asked)), ruling -> {
            if (ruling.isEmpty()) {
                sender.say("The " + sender.seen().gmTitle() + " closed your request without an answer.");
                return;
            }
            Values values = ruling.get();
            Refusal.unless(card.equals(Optional.of(asked)), name + " has changed the card since.");
            // The GM's copy may have fields that would tell a secret.
            Set<String> known = Stream.of(asked, asked.with(values))
                    .flatMap(each -> each.layOut(sender.seen()).stream())
                    .flatMap(laid -> laid.fields().stream())
                    .flatMap(Field::keys)
                    .collect(Collectors.toSet());
            ruled = Optional.of(values.keeping(
                    key -> known.contains(key) && !sender.permissions().mayChoose(asked.asked(), key)));
            sender.say("The " + sender.seen().gmTitle() + " has answered. Go on.");
        }));
        sender.say("The " + sender.seen().gmTitle() + " has been asked.");
    }

    /** A player's request that this seat could answer, and has not opened. */
    public Optional<RulingRequest> request() {
        return others.waitingRequest()
                .filter(waiting -> sender.permissions().mayOverrule() && !heard().equals(Optional.of(waiting)));
    }

    private Optional<RulingRequest> heard() {
        return request.filter(_ -> card.isPresent());
    }

    void hearRequest() {
        RulingRequest next = request().orElseThrow(() -> new Refusal("Nobody is asking any more."));
        take(next.asked());
        request = Optional.of(next);
    }

    void declineRequest() {
        request().ifPresent(waiting -> others.answer(waiting, Optional.empty()));
    }

    /** Puts the panel away for good, and so turns down a player's request that it showed. */
    void close() {
        heard().ifPresent(open -> others.answer(open, Optional.empty()));
        putAway();
    }

    public void inspect(List<String> ids) {
        open(new Figures(List.copyOf(ids)));
    }

    void listActions() {
        open(new Actions());
    }

    void listTargets() {
        open(new Targets());
    }

    void show(Suggestion suggestion) {
        open(new Suggested(suggestion));
    }

    public Optional<Suggestion> suggestion() {
        return page.flatMap(
                open -> open instanceof Suggested(Suggestion shown) ? Optional.of(shown) : Optional.empty());
    }

    private void open(Page next) {
        putAway();
        page = Optional.of(next);
    }

    /** It lasts for this card or question, and for the questions that follow from it. */
    public void gmStepsIn() {
        gmSteppedIn = page.isEmpty() && isOpen();
    }

    /** The view stays the players' even while the GM has stepped in. */
    private Permissions permissions() {
        return gmSteppedIn
                ? sender.permissions().withGm()
                : sender.permissions().withRuling(ruled.filter(_ -> card.isPresent()));
    }

    public void take(Action action) {
        Encounter seen = sender.seen();
        sender.permissions().require(sender.permissions().mayTake(action));
        Referee.checkNoQuestionOpen(seen, new Act(action));
        if (seen.card(action).isPresent()) {
            putAway();
            gmSteppedIn = false;
            card = Optional.of(new OpenCard("card " + ++cardsOpened, action, ""));
            return;
        }
        sender.send(new Act(action));
        // A card stays to show its new odds, and a figure's panel for the next ruling.
        boolean passesTurn = action.id().equals(Action.TURN) || action.id().equals(Action.END_TURN);
        page = page.filter(open -> open instanceof Figures && !passesTurn);
    }

    private Optional<OpenCard> frontCard() {
        return page.isPresent()
                ? Optional.empty()
                : card.map(open -> hover.map(open::aimedAt).orElse(open))
                        .map(open -> ruled.map(open::picking).orElse(open))
                        .or(() -> answer.filter(
                                _ -> question.filter(permissions()::mayAnswer).isPresent()));
    }

    void choose(Values values) {
        choose(values, OpenCard::with);
    }

    private void choose(Values values, BiFunction<OpenCard, Values, OpenCard> change) {
        frontCard().ifPresent(open -> {
            Permissions permissions = permissions();
            permissions.require(
                    values.entries().keySet().stream().allMatch(key -> permissions.mayChoose(open.asked(), key)));
            if (card.isPresent()) {
                card = card.map(own -> change.apply(own, values));
                // A ruling was about whom the card was aimed at.
                ruled = ruled.filter(_ -> !values.has(Action.TARGET) && !values.has(Action.AT));
            } else {
                answer = Optional.of(change.apply(open, values));
            }
        });
    }

    public boolean isAiming() {
        return card.isPresent() && currentCard().flatMap(Card::aim).isPresent();
    }

    public void aimOver(Cell cell) {
        hover = Optional.of(cell).filter(_ -> isAiming());
    }

    public void aimAt(Cell cell) {
        if (isAiming()) {
            card = card.map(open -> open.aimedAt(cell));
            ruled = Optional.empty();
        }
        dropHover();
    }

    public void dropHover() {
        hover = Optional.empty();
    }

    /** Answers whether the open card or question has taken this tap on a token. */
    public boolean pickOnCard(Figure figure) {
        Optional<Values> toggled = frontCard()
                .flatMap(
                        open -> open.layOut(sender.seen()).flatMap(laid -> open.toggling(sender.seen(), laid, figure)));
        toggled.ifPresent(values -> choose(values, OpenCard::picking));
        return toggled.isPresent() || question.isPresent();
    }

    void answer(int index, Thrown thrown) {
        Card laid = currentCard()
                .filter(open -> index >= 0 && index < open.buttons().size())
                .orElseThrow(() -> new Refusal("That card is no longer open."));
        if (request.isPresent() && card.isPresent()) {
            others.answer(request.get(), Optional.of(card.get().asked().values()));
            putAway();
            return;
        }
        Card.Answer chosen = laid.buttons().get(index);
        Refusal.ifAny(chosen.refusal());
        // A player with a device of their own is asked for their own dice.
        List<String> asked = thrown.equals(Thrown.BY_APP) ? others.playedElsewhere() : List.of();
        sender.send(
                new Act(
                        laid.action().with(chosen.values()),
                        asked.isEmpty() ? thrown : new Thrown(List.of(), Thrown.Rest.ASK, asked)),
                permissions());
        card = Optional.empty();
    }

    /** Takes no face to let the app roll. */
    void giveDie(OptionalInt face) {
        if (sender.seen().awaited().isPresent()) {
            sender.send(new GiveDie(face), permissions());
        } else {
            answer(0, face.isPresent() ? new Thrown(List.of(face.getAsInt()), Thrown.Rest.ASK) : Thrown.BY_APP);
        }
    }

    /** A new question comes to the front. A card does not outlast the turn, nor a panel its figures. */
    public void followTable(boolean isNews) {
        page = page.filter(open -> !(open instanceof Suggested));
        Optional<Question> now = sender.question();
        if (!now.map(Question::key).equals(question.map(Question::key))) {
            answer = now.flatMap(open -> open instanceof Question.OnCard asked
                    ? Optional.of(new OpenCard(open.key(), asked.open().action(), ""))
                    : Optional.empty());
            if (now.isPresent()) {
                page = Optional.empty();
                card = Optional.empty();
            }
        }
        question = now;
        Encounter seen = sender.seen();
        String before = moment;
        moment = DockViews.moment(seen.order());
        card = card.filter(open -> before.equals(moment) && open.layOut(seen).isPresent());
        page = page.filter(open -> !(open instanceof Figures(List<String> ids))
                || ids.stream().anyMatch(id -> seen.find(id).isPresent()));
        gmSteppedIn &= card.isPresent() || question.isPresent();
        showAftermath(isNews);
    }

    /** It comes with the step that ends a fight and goes with any other. Undoing later steps does not bring it back. */
    private void showAftermath(boolean isNews) {
        Table table = sender.table();
        page = page.filter(open -> !(isNews && open instanceof FightOver));
        if (table.history().step().number() > stepNumber) {
            Aftermath.of(table, sender.viewer())
                    .ifPresent(own -> open(new FightOver(own, Aftermath.of(table, Viewer.PLAYERS))));
        }
        stepNumber = table.history().step().number();
    }

    /** What the players may see of the aftermath, while this seat has it open. */
    public Optional<AftermathView> aftermath() {
        return page.flatMap(open -> open instanceof FightOver over ? over.forPlayers() : Optional.empty());
    }

    public Optional<Card> currentCard() {
        return frontCard().flatMap(open -> open.layOut(sender.seen()));
    }

    public Optional<PanelView> view() {
        if (page.isPresent()) {
            return Optional.of(
                    switch (page.get()) {
                        case Figures(List<String> ids) -> FigurePanels.of(sender.permissions(), ids);
                        case Actions _ -> DockViews.actions(sender.permissions());
                        case FightOver over -> over.own();
                        case Suggested(Suggestion suggestion) -> suggestion.view();
                        case Targets _ -> AttackTargets.list(sender.permissions());
                    });
        }
        return frontCard()
                .flatMap(open -> open.layOut(sender.seen()).<PanelView>map(laid -> cardView(open, laid)))
                .or(() -> question.map(open -> CardViews.of(
                        permissions(),
                        open,
                        Phrases.nonEmpty(
                                awayNote().orElse(""),
                                LogViews.lastBlow(sender.table().history(), sender.viewer())))))
                .or(() -> CardViews.outOfSight(sender.table(), sender.viewer()));
    }

    private CardView cardView(OpenCard open, Card laid) {
        CardView view = CardViews.of(
                permissions(),
                open,
                awayNote().filter(_ -> card.isEmpty()).map(laid::startingWith).orElse(laid),
                card.isEmpty(),
                others.playedElsewhere());
        return heard().map(asked -> asked.over(view)).orElse(view);
    }

    private Optional<String> awayNote() {
        return question.stream()
                .flatMap(open -> open.addressee() instanceof Seat.Player(Set<String> figures)
                        ? figures.stream()
                        : Stream.empty())
                .filter(others::isAway)
                .findFirst()
                .map(id -> sender.seen().figure(id).name() + "’s phone is away");
    }
}
