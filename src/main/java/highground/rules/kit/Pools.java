package highground.rules.kit;

import highground.combat.Event;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.combat.game.ActionKind;
import highground.dice.Modifier;
import highground.forms.Action;
import highground.forms.Field;
import highground.forms.Offer;
import highground.forms.Pool;
import highground.forms.Refusal;
import highground.forms.Values;
import java.util.ArrayList;
import java.util.List;

/** A sheet's named pools, such as Blood (V13). They cost no action and need no fight. */
public final class Pools {
    static final String SPEND = "spend";
    static final String REFILL = "refill";
    private static final int LARGEST = 99;
    public static final NamedCounts ON_SHEET = new NamedCounts(
            "pools", "Pools", "Add a pool", "Pool", new Field.Count("size", "When full", 1, LARGEST, 10));

    private static final String NAME = "name";
    private static final Field.Count AMOUNT = new Field.Count("amount", "Amount", 1, LARGEST, 1);
    /** What is missing from each pool, in a figure's state. */
    private static final String SPENT = "poolsSpent";

    public static final ActionKind SPENDING = ActionKind.of(SPEND, Pools::spend)
            .byPlayers(NAME)
            .atAnyTime()
            .onTurn((_, figure) -> of(figure).stream()
                    .map(pool -> offer(pool, pool.name() + " " + pool.left(), Offer.Placement.DOCK))
                    .toList());
    public static final ActionKind REFILLING =
            ActionKind.of(REFILL, Pools::refill).byPlayers(NAME).atAnyTime();

    private Pools() {}

    public static List<Pool> of(Figure figure) {
        Values spent = figure.state().group(SPENT);
        List<Pool> pools = new ArrayList<>();
        ON_SHEET.read(figure.sheet())
                .forEach((name, size) -> pools.add(new Pool(
                        name,
                        size - Math.clamp(spent.number(name, 0), 0, size),
                        size,
                        Action.of(SPEND, figure.id()).with(NAME, name),
                        Action.of(REFILL, figure.id()).with(NAME, name))));
        return pools;
    }

    /** For a card, on which a point may be spent before it is answered. */
    public static List<Offer> asides(Figure figure) {
        return of(figure).stream()
                .filter(pool -> pool.left() > 0)
                .map(pool -> offer(pool, figure.name() + " spends " + pool.name(), Offer.Placement.MORE))
                .toList();
    }

    private static Offer offer(Pool pool, String label, Offer.Placement place) {
        return new Offer(pool.spend(), label, "mdi2w-water-minus", "spend 1 · " + left(pool.left(), pool), place);
    }

    private static String left(int left, Pool pool) {
        return left + " of " + pool.size() + " left";
    }

    public static Figure full(Figure figure) {
        return figure.withState(figure.state().without(SPENT));
    }

    /** Forgets what a changed sheet no longer has room for. */
    public static Figure tidied(Figure figure) {
        if (!figure.state().has(SPENT)) {
            return figure;
        }
        Values spent = Values.NONE;
        for (Pool pool : of(figure)) {
            spent = pool.left() == pool.size() ? spent : spent.with(pool.name(), pool.size() - pool.left());
        }
        return spent.equals(Values.NONE)
                ? full(figure)
                : figure.withState(figure.state().with(SPENT, spent));
    }

    private static void spend(Play play, Action action) {
        Figure figure = play.figure(action.who());
        Pool pool = named(play, figure, action);
        int amount = AMOUNT.read(action.values());
        Refusal.unless(
                amount <= pool.left(),
                figure.name() + " has " + (pool.left() == 0 ? "no" : "only " + pool.left()) + " " + pool.name()
                        + " left.");
        change(play, figure, pool, -amount);
    }

    private static void refill(Play play, Action action) {
        Figure figure = play.figure(action.who());
        Pool pool = named(play, figure, action);
        Refusal.unless(pool.left() < pool.size(), figure.name() + "’s " + pool.name() + " is full.");
        change(play, figure, pool, Math.min(AMOUNT.read(action.values()), pool.size() - pool.left()));
    }

    private static Pool named(Play play, Figure figure, Action action) {
        Refusal.unless(!Game.of(play).isDead(figure), Game.of(play).whyOut(figure));
        String asked = action.values().text(NAME, "").strip();
        return NamedCounts.find(ON_SHEET.read(figure.sheet()), asked)
                .flatMap(name -> of(figure).stream()
                        .filter(pool -> pool.name().equals(name))
                        .findFirst())
                .orElseThrow(() -> new Refusal(figure.name() + " has no pool called “" + asked + "”."));
    }

    private static void change(Play play, Figure figure, Pool pool, int by) {
        int left = pool.left() + by;
        play.set(figure.withState(figure.state()
                .with(SPENT, figure.state().group(SPENT).with(pool.name(), pool.size() - left))));
        play.tell(Event.by(
                        figure,
                        Event.Kind.ACTION,
                        (by < 0 ? " spends " : " regains ") + Math.abs(by) + " " + pool.name())
                .withDetail(left(left, pool))
                .withFlash(Modifier.signed(by) + " " + pool.name())
                .forGmUnless(figure.inParty()));
    }
}
