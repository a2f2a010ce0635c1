package highground.rules.fifth;

import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.combat.figure.Posture;
import highground.combat.game.ActionKind;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Field;
import highground.forms.Offer;
import highground.forms.Refusal;
import highground.geometry.Meters;
import highground.geometry.Unit;
import highground.rules.fifth.sheet.Sheet;
import highground.rules.kit.HitPoints;
import highground.rules.kit.Turns;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** The actions that roll no dice, and the taps that give a turn more than the app knows of. */
final class TurnActions {
    static final String DODGE = "dodge";

    private static final String BONUS = "bonusAction";
    private static final Field.Count TEMPORARY = new Field.Count("amount", "Temporary hit points", 0, 999, 0);

    static final ActionKind STANDING_UP = ActionKind.of(HitPoints.STAND, TurnActions::stand)
            .byPlayers()
            .onTurn((_, figure) -> standUp(figure, Offer.Placement.URGENT))
            .withSheet((_, figure) -> standUp(figure, Offer.Placement.CONDITION));

    static final List<ActionKind> ALL = List.of(
            STANDING_UP,
            action(
                    "disengage",
                    "Disengage",
                    "mdi2r-run-fast",
                    "disengages",
                    Offer.Placement.DOCK,
                    (play, id) -> Turns.note(play, id, notes -> notes.with(Budget.DISENGAGED, true))),
            action(
                    DODGE,
                    "Dodge",
                    "mdi2s-shield-outline",
                    "dodges",
                    Offer.Placement.DOCK,
                    (play, id) -> Creature.note(play, id, state -> state.with(Creature.DODGING, true))),
            action(
                    "dash",
                    "Dash",
                    "mdi2r-run",
                    "dashes",
                    Offer.Placement.MORE,
                    (play, id) -> Budget.add(play, id, Budget.DASHES, 1)),
            action("act", "Other action", "mdi2f-flash-outline", "takes an action", Offer.Placement.MORE, (_, _) -> {}),
            gift("another-action", _ -> "Another action", "mdi2p-plus-circle-outline", (play, id) -> {
                Budget.add(play, id, Budget.EXTRA_ACTIONS, 1);
                Budget.regainBonusAction(play, id);
            }),
            gift(
                    "more-feet",
                    unit -> unit.show(Unit.FEET.of(10)) + " more",
                    "mdi2s-shoe-print",
                    (play, id) -> Budget.add(play, id, Budget.EXTRA_FEET, 10)),
            ActionKind.of("temporary", TurnActions::giveTemporary)
                    .byPlayers(TEMPORARY.key())
                    .atAnyTime()
                    .withCard((encounter, action) -> Card.form(
                            action,
                            encounter.figure(action.who()).name(),
                            List.of(TEMPORARY),
                            List.of("They are lost first, and take the place of any before."),
                            "Set"))
                    .withSheet((_, figure) -> List.of(Offer.more(TEMPORARY.label(), "mdi2h-heart-plus-outline", ""))),
            ActionKind.of("traits", (_, _) -> {})
                    .atAnyTime()
                    .withCheckedCard(TurnActions::traitsCard)
                    .onTurn((_, figure) -> traits(figure, Offer.Placement.DOCK))
                    .withSheet((_, figure) -> traits(figure, Offer.Placement.GM)));

    private TurnActions() {}

    private static ActionKind action(
            String id, String label, String icon, String deed, Offer.Placement place, BiConsumer<Play, String> effect) {
        return ActionKind.of(id, (play, action) -> {
                    Figure figure = play.figure(action.who());
                    Turns.checkHasTurn(play.encounter(), figure);
                    Budget.spendAction(play, figure, action.values().flag(BONUS, false));
                    effect.accept(play, figure.id());
                    play.tell(Event.by(figure, Event.Kind.ACTION, " " + deed).withFlash(label));
                })
                .byPlayers(BONUS)
                .onTurn((_, figure) -> List.of(Offer.at(place, label, icon, "the action")));
    }

    private static ActionKind gift(
            String id, Function<Unit, String> label, String icon, BiConsumer<Play, String> effect) {
        return ActionKind.of(id, (play, action) -> {
                    Figure figure = play.figure(action.who());
                    Turns.checkHasTurn(play.encounter(), figure);
                    effect.accept(play, figure.id());
                    play.tell(Event.by(
                            figure,
                            Event.Kind.OVERRULE,
                            " gets " + label.apply(play.encounter().unit()).toLowerCase(Locale.ROOT)));
                })
                .byPlayers()
                .onTurn((encounter, figure) ->
                        List.of(Offer.more(label.apply(encounter.unit()), icon, "from a feature or a spell")));
    }

    private static List<Offer> standUp(Figure figure, Offer.Placement place) {
        return Offer.at(place, "Stand up", "mdi2h-human-handsup", "half of Speed")
                .when(figure.posture() == Posture.DOWN);
    }

    /** Out of turn it is a correction, and costs nothing. */
    private static void stand(Play play, Action action) {
        Figure figure = play.figure(action.who());
        Budget budget = Budget.of(play.encounter(), figure);
        HitPoints.setDown(play, figure.id(), false);
        if (budget.counted()) {
            Meters half = Unit.FEET.of(Math.floorDiv(budget.who().speed(), 2));
            Refusal.unless(
                    budget.who().speed() > 0
                            && Turns.moved(play.encounter(), figure.id())
                                    .plus(half)
                                    .atMost(budget.movement()),
                    figure.name() + " has too little movement left to stand up.");
            Turns.addMove(play, figure.id(), half);
        }
    }

    private static void giveTemporary(Play play, Action action) {
        int amount = TEMPORARY.read(action.values());
        Creature.note(play, action.who(), state -> state.with(Creature.TEMPORARY, amount, 0));
        Figure figure = play.figure(action.who());
        play.tell(Event.by(figure, Event.Kind.HEAL, " gets temporary hit points")
                .withFact(figure, String.valueOf(amount)));
    }

    private static List<Offer> traits(Figure figure, Offer.Placement place) {
        return Offer.at(place, "Traits", "mdi2b-book-open-variant", "what is left to you")
                .when(figure.sheet().has(Sheet.TRAITS));
    }

    private static Card traitsCard(Encounter encounter, Action action) {
        Figure figure = encounter.figure(action.who());
        return Card.form(action, figure.name(), List.of(), figure.sheet().texts(Sheet.TRAITS), List.of());
    }
}
