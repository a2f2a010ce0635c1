package highground.rules.cinematic.power;

import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.combat.game.ActionKind;
import highground.forms.Action;
import highground.forms.Offer;
import highground.forms.Phrases;
import highground.geometry.Unit;
import highground.rules.cinematic.Fighter;
import highground.rules.cinematic.sheet.Sheet;
import highground.rules.cinematic.turn.ActionBudget;
import java.util.List;

/** The buttons for a figure's powers and items (C10, C35). */
public final class Powers {
    public static final String USE = "power";
    public static final String USE_ITEM = "use";
    public static final String ITEM = "item";

    public static final ActionKind USING = kind(USE)
            .byPlayers(USE, Action.TARGET, Action.AT, Essence.SPEND)
            .onTurn((encounter, figure) -> {
                Fighter fighter = Fighter.of(encounter, figure);
                return fighter.sheet().powers().stream()
                        .map(power -> onTurn(fighter, power))
                        .toList();
            })
            .withSheet((encounter, figure) -> {
                Fighter fighter = Fighter.of(encounter, figure);
                return fighter.sheet().powers().stream()
                        .filter(power ->
                                ActionBudget.isFree(encounter, figure) || (power.outOfTurn() && !fighter.out()))
                        .map(power -> offer(fighter, power, Offer.Placement.MORE))
                        .toList();
            });

    public static final ActionKind USING_ITEM = kind(USE_ITEM)
            .byPlayers(ITEM, Action.TARGET, Action.AT)
            .onTurn(Powers::items)
            .withSheet((encounter, figure) ->
                    ActionBudget.isFree(encounter, figure) ? items(encounter, figure) : List.of());

    private Powers() {}

    private static ActionKind kind(String id) {
        return ActionKind.of(id, CastResolver::resolve)
                .withCard(CastCard::of)
                .withTrial((play, action) -> CastResolver.pay(play, Casting.of(play.encounter(), action)));
    }

    /** Those on which gathered Essence can be spent. */
    static List<Power> channeled(Fighter fighter) {
        return fighter.sheet().powers().stream().filter(Power::channeled).toList();
    }

    public static Action action(Fighter fighter, Power power) {
        return Action.of(USE, fighter.id()).with(USE, power.name());
    }

    static Offer offer(Fighter fighter, Power power, Offer.Placement place) {
        return new Offer(
                action(fighter, power),
                power.name(),
                "mdi2a-auto-fix",
                Phrases.line(power.price(), power.impact().reach(fighter.unit())),
                place);
    }

    private static Offer onTurn(Fighter fighter, Power power) {
        boolean begun = fighter.state()
                .progress()
                .filter(progress -> progress.power().equals(power.name()))
                .isPresent();
        return offer(fighter, power, begun ? Offer.Placement.URGENT : Offer.Placement.DOCK);
    }

    private static List<Offer> items(Encounter encounter, Figure figure) {
        List<Item> items = new Sheet(figure.sheet()).items();
        return items.stream()
                .filter(item -> item.count() > 0 && item.doesSomething())
                .map(item -> Offer.more(item.name(), "mdi2b-bottle-tonic", price(item, encounter.unit()))
                        .with(ITEM, item.name()))
                .toList();
    }

    private static String price(Item item, Unit unit) {
        return Phrases.line(item.use().price(), item.left(), item.use().impact().reach(unit));
    }
}
