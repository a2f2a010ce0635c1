package highground.rules.cinematic.turn;

import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.Play;
import highground.combat.game.ActionKind;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Field;
import highground.forms.Offer;
import highground.forms.Option;
import highground.forms.Phrases;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.lists.Lists;
import highground.rules.cinematic.Fighter;
import highground.rules.kit.Names;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** What takes no roll: items, speech, and whatever else the GM names (C10, C11). */
public final class MinorActions {
    static final String ACT = "act";
    static final String UNPACK = "unpack";
    static final String DRAW = "draw";
    static final String SPEAK = "speak";
    static final String PICK_UP = "pick-up";
    static final String OTHER = "other";

    private static final String KIND = "action";
    private static final String ITEM = "item";
    private static final Field.Words NAME = new Field.Words("name", "What", "Something else");
    private static final Field.Count ACTIONS = new Field.Count("actions", "Actions", 0, 5, 1);

    public static final ActionKind PICKING_UP = ActionKind.of(ACT, MinorActions::act)
            .withNames(action -> action.id().equals(ACT)
                    && PICK_UP.equals(action.values().entries().get(KIND)))
            .byPlayers(KIND)
            .onTurn((encounter, figure) -> Offer.dock("Pick up", "mdi2s-sword", "1 action · a dropped weapon")
                    .with(KIND, PICK_UP)
                    .when(Fighter.of(encounter, figure).disarmed()));

    public static final ActionKind ANY = ActionKind.of(ACT, MinorActions::act)
            .withCardIfNeeded(MinorActions::card)
            .byPlayers(KIND, ITEM, NAME.key(), ACTIONS.key())
            .onTurn((_, _) -> List.of(
                    Offer.more("Take from the pack", "mdi2b-bag-personal", "1 action")
                            .with(KIND, UNPACK),
                    Offer.more("Draw an item at hand", "mdi2h-hand-pointing-right", "free")
                            .with(KIND, DRAW),
                    Offer.more("Speak", "mdi2m-message-text", "free · a few sentences")
                            .with(KIND, SPEAK),
                    Offer.more("Another action", "mdi2d-dots-horizontal", "as the GM says")
                            .with(KIND, OTHER)));

    private MinorActions() {}

    private static List<String> items(Fighter fighter, String kind) {
        List<String> unpacked = fighter.state().unpacked();
        Stream<String> packed = fighter.sheet().items(false).stream();
        return kind.equals(UNPACK)
                ? packed.filter(item -> !unpacked.contains(item)).toList()
                : Stream.concat(fighter.sheet().items(true).stream(), packed.filter(unpacked::contains))
                        .distinct()
                        .toList();
    }

    /** A sheet need not list everything that its owner has, so an unnamed item is always on offer. */
    private static Field.Choice item(Fighter fighter, String kind) {
        return new Field.Choice(
                ITEM, "Item", Lists.plus(Option.named(items(fighter, kind)), new Option("", "Something else")), "");
    }

    static Optional<Card> card(Encounter encounter, Action action) {
        Fighter fighter = Fighter.of(encounter, action.who());
        String kind = Names.id(action.values().text(KIND, ""));
        if (kind.equals(OTHER)) {
            List<String> facts = List.of("Anything that the GM allows. It counts toward the turn’s limit and penalty.");
            return Optional.of(Card.form(action, "Another action", List.of(NAME, ACTIONS), facts, "Do it"));
        }
        if ((!kind.equals(UNPACK) && !kind.equals(DRAW)) || items(fighter, kind).isEmpty()) {
            return Optional.empty();
        }
        Action filled = action.with(
                ITEM, action.values().text(ITEM, items(fighter, kind).getFirst()));
        List<Field> fields = List.of(item(fighter, kind));
        return Optional.of(
                kind.equals(UNPACK)
                        ? Card.form(
                                filled, "Take from the pack", fields, List.of("1 action. It is then at hand."), "Take")
                        : Card.form(filled, "Draw an item at hand", fields, List.of("Free"), "Draw"));
    }

    static void act(Play play, Action action) {
        Fighter fighter = Fighter.of(play, action.who());
        Values values = action.values();
        String kind = values.text(KIND, "").strip().toLowerCase(Locale.ROOT);
        switch (kind) {
            case SPEAK -> perform(play, fighter, 0, " speaks");
            case DRAW ->
                perform(play, fighter, 0, " draws " + named(item(fighter, kind).read(values)));
            case UNPACK -> {
                String item = item(fighter, kind).read(values);
                perform(play, fighter, 1, " takes " + named(item) + " from the pack");
                if (!item.isEmpty()) {
                    Fighter.note(play, fighter.id(), state -> state.withUnpacked(Lists.plus(state.unpacked(), item)));
                }
            }
            case PICK_UP -> {
                Refusal.unless(fighter.disarmed(), fighter.name() + " has dropped no weapon.");
                perform(play, fighter, 1, " picks up a weapon");
                Fighter.note(
                        play,
                        fighter.id(),
                        state -> state.withDropped(
                                state.dropped().stream().skip(1).toList()));
            }
            case OTHER -> perform(play, fighter, ACTIONS.read(values), ": " + NAME.read(values));
            default ->
                throw new Refusal("The action must be unpack, draw, speak, pick-up or other, not “" + kind + "”.");
        }
    }

    private static String named(String item) {
        return item.isEmpty() ? "an item" : item;
    }

    private static void perform(Play play, Fighter fighter, int actions, String deed) {
        ActionBudget.spend(play, fighter.id(), actions, false);
        play.tell(Event.by(fighter.figure(), Event.Kind.ACTION, deed)
                .withDetail(actions == 0 ? "Free" : Phrases.count(actions, "action")));
    }
}
