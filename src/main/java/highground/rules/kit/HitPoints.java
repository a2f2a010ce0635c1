package highground.rules.kit;

import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.combat.figure.Posture;
import highground.combat.game.ActionKind;
import highground.combat.game.FigureStatus;
import highground.dice.Modifier;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Field;
import highground.forms.Offer;
import highground.forms.Phrases;
import highground.forms.Refusal;
import highground.forms.Values;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;

/** Plain hit points: at 0 a figure is out, until it is healed. A figure without any only counts the damage that it takes. */
public final class HitPoints {
    public static final Field.Count FULL = new Field.Count("hp", "Hit points", 0, 9999, 0);
    public static final Field.Count AMOUNT = new Field.Count("amount", "Hit points", 0, 9999, 0);
    public static final String HEAL = "heal";
    public static final String DOWN = "knocked-down";
    public static final String DEAD = "dead";
    public static final String STAND = "stand";
    private static final String KNOCK_DOWN = "knock-down";
    private static final String KILL = "kill";
    private static final String WOUNDS = "wounds";

    /** On a stranger's sheet in the players' view, whose hit points are then only the quarters of its bar. */
    private static final String ROUGH = "rough";

    private static final List<String> BANDS = List.of("Unhurt", "Hurt", "Bloodied", "Badly hurt", "Out of the fight");
    private static final int LISTED = 6;
    public static final List<Card.Answer> HURT_OR_HEAL =
            List.of(new Card.Answer("Hurt", HEAL, false), new Card.Answer("Heal", HEAL, true));

    public static final ActionKind HARMING = harming(HitPoints::harm, HitPoints::card)
            .byPlayers(AMOUNT.key(), HEAL)
            .withSheet((_, figure) -> List.of(Offer.more("Hurt or heal", "mdi2h-heart-pulse", "")));

    public static final ActionKind KNOCKING_DOWN = ActionKind.of(
                    KNOCK_DOWN, (play, action) -> setDown(play, action.who(), true))
            .byPlayers()
            .withSheet((_, figure) ->
                    Offer.condition("Prone", "mdi2a-arrow-collapse-down", "").when(figure.posture() == Posture.UP));

    public static final ActionKind STANDING_UP = ActionKind.of(
                    STAND, (play, action) -> setDown(play, action.who(), false))
            .byPlayers()
            .onTurn((_, figure) -> standUp(figure, Offer.Placement.DOCK))
            .withSheet((_, figure) -> standUp(figure, Offer.Placement.CONDITION));

    public static final ActionKind KILLING = ActionKind.of(KILL, HitPoints::kill)
            .atAnyTime()
            .withSheet((encounter, figure) -> {
                boolean dead = encounter.rules().isDead(figure);
                return List.of(Offer.condition(dead ? "Bring back to life" : "Dead", "mdi2s-skull", "")
                        .with(DEAD, !dead));
            });

    private HitPoints() {}

    /** The GM's action to hurt or heal, for a game that counts life in its own way. */
    public static ActionKind harming(BiConsumer<Play, Action> resolve, BiFunction<Encounter, Action, Card> card) {
        return ActionKind.of(Action.HARM, resolve)
                .withCard(card)
                .atAnyTime()
                .withSheet((_, figure) -> List.of(Offer.gm("Hurt or heal", "mdi2h-heart-pulse", "")
                        .taking(Action.on(Action.HARM, List.of(figure.id())))));
    }

    /** Whom a {@link Action#HARM} is for. */
    public static List<Figure> targets(Encounter encounter, Action action) {
        List<String> ids = action.values().texts(Action.TARGETS);
        Refusal.unless(!ids.isEmpty() || !action.who().isEmpty(), "Pick a figure first.");
        return (ids.isEmpty() ? List.of(action.who()) : ids)
                .stream().distinct().map(encounter::figure).toList();
    }

    /** For a card's title. */
    public static String whom(List<Figure> targets) {
        return targets.size() == 1 ? targets.getFirst().name() : targets.size() + " figures";
    }

    public static int full(Figure figure) {
        return figure.sheet().number(FULL.key(), 0);
    }

    public static int left(Figure figure) {
        return Math.max(0, full(figure) - wounds(figure));
    }

    private static int wounds(Figure figure) {
        return figure.state().number(WOUNDS, 0);
    }

    public static Figure withLeft(Figure figure, int left) {
        return figure.withState(figure.state().with(WOUNDS, full(figure) - Math.clamp(left, 0, full(figure)), 0));
    }

    public static boolean isDown(Figure figure) {
        return figure.state().flag(DOWN, false);
    }

    /** Whether this is only what the players can tell of a stranger. */
    public static boolean isRough(Figure figure) {
        return figure.sheet().has(ROUGH);
    }

    public static Posture posture(Figure figure) {
        boolean out = figure.state().flag(DEAD, false) || (full(figure) > 0 && left(figure) == 0);
        return out ? Posture.OUT : isDown(figure) ? Posture.DOWN : Posture.UP;
    }

    static double bar(Figure figure) {
        return figure.state().flag(DEAD, false) ? 0 : full(figure) == 0 ? 1 : (double) left(figure) / full(figure);
    }

    static List<FigureStatus.Badge> badges(Figure figure) {
        return figure.posture() == Posture.DOWN ? List.of(new FigureStatus.Badge("prone", false)) : List.of();
    }

    static String words(Figure figure) {
        if (isRough(figure)) {
            return full(figure) == 0 ? "" : BANDS.get(wounds(figure));
        }
        return full(figure) > 0
                ? "HP " + left(figure) + "/" + full(figure)
                : wounds(figure) > 0 ? wounds(figure) + " damage taken" : "";
    }

    /** A stranger as the players know it: no sheet, and its hit points to the quarter. */
    public static Figure roughly(Figure figure) {
        int quarters = BANDS.size() - 1;
        int lost = full(figure) == 0 || wounds(figure) == 0
                ? 0
                : Math.clamp((long) wounds(figure) * quarters / full(figure), 1, quarters);
        return figure.withSheet(Values.of(ROUGH, true).with(FULL.key(), full(figure) == 0 ? 0 : quarters))
                .withState(figure.state().keeping(Set.of(DOWN, DEAD)::contains).with(WOUNDS, lost, 0));
    }

    static Figure onItsFeet(Figure figure) {
        return figure.posture() == Posture.DOWN
                ? figure.withState(figure.state().without(DOWN)).withPosture(Posture.UP)
                : figure;
    }

    /** Stores a figure whose state has changed, with the posture that goes with it. */
    public static void save(Play play, Figure figure) {
        play.set(figure.withPosture(
                figure.hasFallen() ? Posture.OUT : Game.of(play).posture(figure)));
    }

    /** Adds a change of hit points to an event. Only the party's numbers are for everyone. */
    public static Event describe(Event event, Figure after, int by) {
        String flash = by == 0 ? "No damage" : Modifier.signed(by);
        Event told = event.withFact(after, Phrases.line(Math.abs(by) + (by > 0 ? " healed" : " damage"), words(after)))
                .withHarm(Math.max(0, -by));
        return after.inParty()
                ? told.withFlash(flash)
                : told.withFlash(by > 0 ? "Healed" : "Hit").withSecretFlash(flash);
    }

    public static void change(Play play, String id, int by, Event event) {
        Figure before = play.figure(id);
        int most = full(before) == 0 ? FULL.max() : full(before);
        int wounds = Math.clamp((long) Math.min(most, wounds(before)) - by, 0, most);
        save(play, before.withState(before.state().with(WOUNDS, wounds, 0)));
        Figure after = play.figure(id);
        play.tell(describe(event, after, by));
        if (after.isOut() != before.isOut()) {
            play.tell(
                    after.isOut()
                            ? Event.by(after, Event.Kind.FALL, " is out").withFlash("Out")
                            : Event.by(after, Event.Kind.HEAL, " is back"));
        }
    }

    private static Card card(Encounter encounter, Action action) {
        List<Figure> targets = targets(encounter, action);
        List<String> facts = targets.stream()
                .filter(target -> !words(target).isEmpty())
                .limit(LISTED)
                .map(target -> target.name() + ": " + words(target))
                .toList();
        return Card.form(action, whom(targets), List.of(AMOUNT), facts, HURT_OR_HEAL);
    }

    private static void harm(Play play, Action action) {
        int amount = AMOUNT.read(action.values());
        for (Figure target : targets(play.encounter(), action)) {
            apply(play, target, amount, hurtOrHealed(target, action));
        }
    }

    public static Event hurtOrHealed(Figure target, Action harm) {
        return harm.values().flag(HEAL, false)
                ? Event.by(target, Event.Kind.HEAL, " heals")
                : Event.by(target, Event.Kind.HIT, " is hurt");
    }

    /** Heals if that is the event's kind, and else hurts, in the game's own way. */
    public static void apply(Play play, Figure target, int amount, Event event) {
        if (event.kind() == Event.Kind.HEAL) {
            Game.of(play).heal(play, target.id(), amount, event);
        } else {
            Game.of(play).hurt(play, target.id(), amount, event);
        }
    }

    private static List<Offer> standUp(Figure figure, Offer.Placement place) {
        return Offer.at(place, "Stand up", "mdi2h-human-handsup", "").when(figure.posture() == Posture.DOWN);
    }

    public static void setDown(Play play, String id, boolean down) {
        Figure figure = play.figure(id);
        Refusal.unless(!figure.isOut(), Game.of(play).whyOut(figure));
        Refusal.unless(isDown(figure) != down, figure.name() + (down ? " is prone already." : " is not prone."));
        save(play, figure.withState(figure.state().with(DOWN, down, false)));
        play.tell(
                down
                        ? Event.by(figure, Event.Kind.FALL, " is prone").withFlash("Prone")
                        : Event.by(figure, Event.Kind.ACTION, " stands up"));
    }

    private static void kill(Play play, Action action) {
        Figure figure = play.figure(action.who());
        boolean dead = action.values().flag(DEAD, true);
        Figure next = dead || full(figure) == 0 ? figure : withLeft(figure, Math.max(1, left(figure)));
        save(play, next.withState(next.state().with(DEAD, dead, false)));
        play.overrule("rules that " + figure.name() + (dead ? " is dead" : " lives"), figure);
    }
}
