package highground.seats.cards;

import highground.combat.Encounter;
import highground.dice.DieRequest;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Field;
import highground.forms.Offer;
import highground.forms.Option;
import highground.forms.Phrases;
import highground.forms.Values;
import highground.lists.Lists;
import highground.seats.Permissions;
import highground.seats.Question;
import highground.seats.Seat;
import highground.table.RealDice;
import highground.table.Table;
import highground.table.views.CardPreviews;
import highground.table.views.LogViews;
import highground.view.Viewer;
import highground.view.panels.CardView;
import highground.view.panels.DieView;
import highground.view.panels.PanelView;
import highground.view.panels.WaitView;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Cards and questions as one seat may see them. */
final class CardViews {
    private CardViews() {}

    static CardView of(
            Permissions permissions, OpenCard open, Card card, boolean question, List<String> playedElsewhere) {
        Encounter seen = permissions.seen();
        Values values = card.action().values();
        List<String> about = card.aim().isPresent()
                ? Lists.concat(List.of(card.action().who()), card.aim().get().nearby())
                : Lists.concat(
                        values.texts(Action.TARGETS),
                        List.of(
                                values.text(Action.TARGET, card.action().who()),
                                card.action().who()));
        List<Field> fields = Field.in(seen.unit(), permitted(permissions, card.action(), card.fields()));
        boolean possible = card.refusal().isEmpty();
        String ruling = possible ? permissions.awaitedRuling(card) : "";
        boolean ready = possible && ruling.isEmpty();
        Optional<RealDice> dice = ready && !card.sides().isEmpty()
                ? RealDice.of(seen, card.action().with(card.buttons().getFirst().values()))
                : Optional.empty();
        Optional<RealDice> later = dice.filter(real -> !permissions.mayThrow(real)
                && !playedElsewhere.contains(real.first().who()));
        return new CardView(
                new PanelView.Head(open.key(), card.title(), about, question),
                card.action(),
                possible ? CardPreviews.chance(seen, card, permissions.seat().viewer()) : "",
                facts(seen, card),
                card.sides().stream()
                        .map(side -> permissions.mayRead(side.who()) ? side : side.withoutBase())
                        .toList(),
                fields,
                values.with(open.asked().values()),
                asides(permissions, card),
                ready ? buttons(card, later) : List.of(),
                dice.filter(permissions::mayThrow).map(real -> DieView.Pad.of(real.first())),
                card.refusal(),
                ruling,
                possible
                        && !permissions.mayOverrule()
                        && !card.action().id().equals(Action.ROLL)
                        && card.fields().stream()
                                .flatMap(Field::keys)
                                .anyMatch(key -> !permissions.mayChoose(card.action(), key)),
                card.aim().isPresent());
    }

    /** A question that is no card of this seat's: a die to roll, or something to wait for. */
    static PanelView of(Permissions permissions, Question question, List<String> news) {
        Encounter seen = permissions.seen();
        String waiting = "Waiting for "
                + (question.addressee() instanceof Seat.Player(Set<String> figures)
                        ? seen.figure(figures.iterator().next()).name()
                        : "the " + seen.gmTitle())
                + ".";
        return switch (question) {
            case Question.ForDie asked -> {
                DieRequest request = asked.die().request();
                boolean mine = permissions.mayAnswer(question);
                PanelView.Head head = new PanelView.Head(
                        (mine ? "" : "waiting: ") + question.key(), request.prompt(), List.of(request.who()), true);
                yield mine
                        ? new DieView(
                                head,
                                Lists.concat(
                                                news,
                                                Phrases.nonEmpty(
                                                        cause(seen, asked.die().action()), request.words()))
                                        .stream()
                                        .filter(line -> !line.equals(head.title()))
                                        .toList(),
                                DieView.Pad.of(request))
                        : new WaitView(head, Lists.concat(news, List.of(request.words(), waiting)), List.of(), true);
            }
            case Question.OnCard asked -> {
                Action action = asked.open().action();
                Card card = seen.card(action).orElseThrow();
                List<String> about = Lists.plus(action.values().texts(Action.TARGETS), action.who());
                yield new WaitView(
                        new PanelView.Head("waiting: " + question.key(), card.title(), about, true),
                        Lists.plus(card.facts(), waiting),
                        asides(permissions, card),
                        true);
            }
        };
    }

    private static String cause(Encounter seen, Action action) {
        return seen.find(action.who())
                .flatMap(_ -> seen.card(action))
                .map(Card::title)
                .orElse("");
    }

    /** The players saw a step whose end they cannot see, as when a foe is shoved off a ledge and out of sight. */
    static Optional<PanelView> outOfSight(Table table, Viewer viewer) {
        boolean sawStep =
                !LogViews.lines(table.history().step().events(), viewer).isEmpty();
        String gm = table.truth().gmTitle();
        return Question.in(table.truth())
                .filter(_ -> sawStep)
                .map(_ -> new WaitView(
                        new PanelView.Head("out of sight", "Waiting for the " + gm, List.of(), true),
                        List.of("Something out of sight must be settled. It shows in the GM view."),
                        List.of(),
                        false));
    }

    private static List<String> facts(Encounter seen, Card card) {
        List<String> facts = new ArrayList<>(card.facts());
        Action action = card.action();
        if (action.id().equals(Action.START)) {
            List<String> landmarks = CardPreviews.scene(seen, card).landmarks();
            if (!landmarks.isEmpty()) {
                facts.add("Landmarks: " + String.join(", ", landmarks));
            }
        } else if (action.id().equals(Action.ATTACK)) {
            seen.find(action.who())
                    .flatMap(attacker ->
                            seen.find(action.target()).flatMap(target -> AttackTargets.warning(attacker, target)))
                    .ifPresent(facts::addFirst);
        }
        return facts;
    }

    private static List<Offer> asides(Permissions permissions, Card card) {
        return card.asides().stream()
                .filter(offer -> permissions.mayTake(offer.action()))
                .toList();
    }

    /** A real die that may not be needed is not asked for now: a second button asks for it once it is. */
    private static List<CardView.Button> buttons(Card card, Optional<RealDice> later) {
        List<CardView.Button> buttons = new ArrayList<>();
        for (Card.Answer answer : card.buttons()) {
            buttons.add(new CardView.Button(
                    answer.label(), buttons.size(), false, !answer.refusal().isEmpty()));
        }
        later.ifPresent(dice -> buttons.add(
                1,
                new CardView.Button("Roll, with a real die for " + dice.first().prompt(), 0, true, false)));
        return buttons;
    }

    private static List<Field> permitted(Permissions permissions, Action action, List<Field> fields) {
        if (permissions.mayOverrule()) {
            return fields;
        }
        List<Field> kept = new ArrayList<>();
        for (Field field : fields) {
            if (field instanceof Field.Section section) {
                List<Field> inside = permitted(permissions, action, section.fields());
                if (!inside.isEmpty()) {
                    kept.add(new Field.Section(section.label(), inside, section.folded()));
                }
            } else if (field.keys().allMatch(key -> permissions.mayChoose(action, key))) {
                kept.add(field instanceof Field.Choice choice ? permitted(permissions, action, choice) : field);
            }
        }
        return kept;
    }

    private static Field permitted(Permissions permissions, Action action, Field.Choice choice) {
        List<Option> options = choice.options().stream()
                .filter(option -> permissions.mayTake(action.with(choice.key(), option.id())))
                .toList();
        return new Field.Choice(choice.key(), choice.label(), options, choice.usual());
    }
}
