package highground.rules.cinematic.power;

import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.Play;
import highground.combat.game.ActionKind;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Field;
import highground.forms.Offer;
import highground.forms.Phrases;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.rules.cinematic.Actions;
import highground.rules.cinematic.Fighter;
import highground.rules.cinematic.Setting;
import highground.rules.cinematic.roll.Check;
import highground.rules.cinematic.roll.ModifierReason;
import highground.rules.cinematic.roll.Roll;
import highground.rules.cinematic.roll.SheetBonus;
import highground.rules.cinematic.sheet.Attribute;
import highground.rules.cinematic.turn.ActionBudget;
import highground.rules.cinematic.turn.Turn;
import highground.rules.cinematic.turn.Turn.Flag;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Channeling, spending and dismissing Essence (C23 to C26). */
public final class Essence {
    static final String CHANNEL = "channel";
    static final String SPEND = "spend";
    public static final String DISMISS = "dismiss";

    private static final String AMOUNT = "amount";

    public static final ActionKind CHANNELING = ActionKind.of(CHANNEL, Essence::channel)
            .withCard(Essence::channelCard)
            .byPlayers(AMOUNT, SPEND)
            .onTurn((encounter, figure) -> {
                Fighter fighter = Fighter.of(encounter, figure);
                return Offer.at(
                                place(encounter, fighter),
                                "Channel",
                                "mdi2c-creation",
                                "1 action · " + fighter.pool() + " in the pool")
                        .when(fighter.sheet().channeling() > 0);
            });

    public static final ActionKind SPENDING = ActionKind.of(SPEND, Essence::spend)
            .withCard(Essence::spendCard)
            .byPlayers(AMOUNT)
            .onTurn((encounter, figure) -> {
                Fighter fighter = Fighter.of(encounter, figure);
                return fighter.state().gathered() > 0 ? spendOffers(encounter, fighter) : List.of();
            });

    public static final ActionKind DISMISSING = ActionKind.of(DISMISS, Essence::dismiss)
            .withCardIfNeeded(Essence::dismissCard)
            .byPlayers()
            .onTurn((encounter, figure) -> {
                Fighter fighter = Fighter.of(encounter, figure);
                String test = dismissal(fighter, Values.NONE).isPresent() ? "needs a test" : "";
                return Offer.at(place(encounter, fighter), "Dismiss", "mdi2w-weather-windy", Phrases.line("free", test))
                        .when(fighter.state().gathered() > 0);
            });

    private Essence() {}

    /** C25: whether the figure has the turn, and holds Essence that it has not seen to in it. */
    public static boolean untended(Encounter encounter, Fighter fighter) {
        return fighter.state().gathered() > 0
                && Turn.of(encounter, fighter.id())
                        .filter(turn -> !turn.has(Flag.TENDED_ESSENCE))
                        .isPresent();
    }

    public static void checkTended(Encounter encounter, Fighter fighter) {
        Refusal.unless(
                !untended(encounter, fighter),
                fighter.name() + " holds " + fighter.state().gathered()
                        + " Essence, and must first channel more, spend it or dismiss it.");
    }

    private static int most(Fighter fighter) {
        return Math.max(1, Math.min(fighter.sheet().channeling(), fighter.pool()));
    }

    static Card channelCard(Encounter encounter, Action action) {
        Fighter fighter = Fighter.of(encounter, action.who());
        int held = fighter.state().gathered();
        int amount = action.values().number(AMOUNT, most(fighter));
        List<Card.Answer> buttons = new ArrayList<>(List.of(new Card.Answer("Gather and hold")));
        List<Offer> powers = Powers.channeled(fighter).stream()
                .map(power -> Powers.offer(fighter, power, Offer.Placement.MORE))
                .toList();
        // Without a power on the sheet, the GM tells what the Essence does.
        if (held == 0 && powers.isEmpty()) {
            buttons.add(new Card.Answer("Gather and spend", SPEND, amount));
        }
        return Card.form(
                        action.with(AMOUNT, amount),
                        "Channel Essence",
                        List.of(new Field.Count(AMOUNT, "Essence to gather", 1, most(fighter), most(fighter))),
                        List.of(
                                Phrases.line("1 action, once a turn", held + " held", fighter.pool() + " in the pool"),
                                "Essence that is held must grow, be spent or be dismissed every turn."),
                        buttons)
                .withAsides(Actions.BOOK.tried(encounter, powers));
    }

    static void channel(Play play, Action action) {
        Fighter fighter = Fighter.of(play, action.who());
        int amount = action.values().number(AMOUNT, most(fighter));
        int spent = action.values().number(SPEND, 0);
        ActionBudget.spend(play, fighter.id(), 1, false);
        gather(play, fighter, amount);
        Refusal.unless(spent >= 0, "Essence spent cannot be less than 0.");
        if (spent > 0) {
            Refusal.unless(
                    fighter.state().gathered() == 0,
                    fighter.name() + " already holds Essence, so spending is an action of its own.");
            release(play, fighter.id(), spent);
        }
        String text = fighter.name() + " channels " + amount + " Essence" + (spent > 0 ? " and spends " + spent : "");
        Fighter after = Fighter.of(play, fighter.id());
        Event event = Event.of(Event.Kind.ACTION, text, fighter.figure())
                .withDetail(after.state().gathered() + " held")
                .withFlash("Essence");
        play.tell(event.withFact(fighter.figure(), after.pool() + " left in the pool"));
    }

    private static void gather(Play play, Fighter fighter, int amount) {
        String name = fighter.name();
        int level = fighter.sheet().channeling();
        Refusal.unless(level > 0, name + " does not have the Essence Channeling Quality.");
        Refusal.unless(
                !Turn.has(play.encounter(), fighter.id(), Flag.CHANNELED), name + " has already channeled this turn.");
        Refusal.unless(amount >= 1, "Channel at least 1 Essence.");
        Refusal.unless(amount <= level, name + " can channel at most " + level + " Essence a turn.");
        Refusal.unless(amount <= fighter.pool(), name + " has " + fighter.pool() + " Essence left in the pool.");
        Fighter.note(
                play,
                fighter.id(),
                state -> state.withGathered(state.gathered() + amount).withDrawn(state.drawn() + amount));
        Turn.change(play, fighter.id(), turn -> turn.with(Flag.CHANNELED).with(Flag.TENDED_ESSENCE));
    }

    private static void release(Play play, String id, int amount) {
        Fighter fighter = Fighter.of(play, id);
        int held = fighter.state().gathered();
        Refusal.unless(held > 0, fighter.name() + " holds no Essence.");
        Refusal.unless(amount >= 1, "Spend at least 1 Essence.");
        Refusal.unless(amount <= held, fighter.name() + " holds only " + held + " Essence, not " + amount + ".");
        Fighter.note(play, id, state -> state.withGathered(held - amount));
        Turn.change(play, id, turn -> turn.with(Flag.TENDED_ESSENCE));
    }

    /** For a power. Someone who holds none channels it in the same action (C24), and a Miracle needs no channeling (C35). */
    static void pay(Play play, String id, Power power) {
        Fighter fighter = Fighter.of(play, id);
        int amount = power.essence();
        if (power.channeled()) {
            if (fighter.state().gathered() == 0) {
                gather(play, fighter, amount);
            }
            release(play, id, amount);
        } else {
            Refusal.unless(
                    amount <= fighter.pool(), fighter.name() + " has " + fighter.pool() + " Essence left in the pool.");
            Fighter.note(play, id, state -> state.withDrawn(state.drawn() + amount));
        }
    }

    /** Spend opens the dearest power that the Essence held pays for, with the others to choose from. */
    private static List<Offer> spendOffers(Encounter encounter, Fighter fighter) {
        List<Power> powers = Powers.channeled(fighter);

        if (powers.isEmpty()) {
            return List.of(Offer.at(place(encounter, fighter), "Spend", "mdi2f-flash", "1 action"));
        }
        Power dearest = powers.stream()
                .filter(power -> power.essence() <= fighter.state().gathered())
                .max(Comparator.comparingInt(Power::essence))
                .orElse(powers.getFirst());
        String names = powers.stream().map(Power::name).collect(Collectors.joining(", "));
        return List.of(
                Offer.at(place(encounter, fighter), "Spend", "mdi2f-flash", "on " + names)
                        .taking(Powers.action(fighter, dearest).with(SPEND, true)),
                Offer.more("Spend on something else", "mdi2f-flash", "1 action · the GM tells what it does"));
    }

    static Card spendCard(Encounter encounter, Action action) {
        int held = Math.max(1, Fighter.of(encounter, action.who()).state().gathered());
        return Card.form(
                action,
                "Spend Essence",
                List.of(new Field.Count(AMOUNT, "Essence to spend", 1, held, held)),
                List.of("1 action, for something that is not on the sheet. What is left stays held."),
                "Spend");
    }

    static void spend(Play play, Action action) {
        Fighter fighter = Fighter.of(play, action.who());
        int held = fighter.state().gathered();
        int amount = action.values().number(AMOUNT, held);
        ActionBudget.spend(play, fighter.id(), 1, false);
        release(play, fighter.id(), amount);
        play.tell(Event.by(fighter.figure(), Event.Kind.ACTION, " spends " + amount + " Essence")
                .withDetail((held - amount) + " held")
                .withFlash("Essence"));
    }

    /** C26: only for more than the Channeling level. */
    static Optional<Check> dismissal(Fighter fighter, Values choices) {
        int held = fighter.state().gathered();
        if (held <= fighter.sheet().channeling() || fighter.isRedacted()) {
            return Optional.empty();
        }
        int times = fighter.house().get(Setting.DISMISS_WILLPOWER);
        int willpower = fighter.sheet().level(Attribute.WILLPOWER);
        SheetBonus base = new SheetBonus("Willpower " + willpower + " × " + times, willpower * times, true);
        return Optional.of(new Check(fighter, "Dismissal Test", base, fighter.conditions())
                .plus(ModifierReason.MUCH_ESSENCE, -(held / fighter.house().get(Setting.DISMISS_STEP)))
                .adjusted(choices));
    }

    static Optional<Card> dismissCard(Encounter encounter, Action action) {
        List<String> facts = List.of("The Essence goes either way. On a failure, the GM tells what it does.");
        return dismissal(Fighter.of(encounter, action.who()), action.values())
                .map(check -> check.card(action, "Dismissal Test", List.of(), facts, 1));
    }

    static void dismiss(Play play, Action action) {
        Fighter fighter = Fighter.of(play, action.who());
        int held = fighter.state().gathered();
        ActionBudget.spend(play, fighter.id(), 0, false);
        release(play, fighter.id(), held);
        Optional<Roll> test = dismissal(fighter, action.values()).map(check -> check.roll(play));
        Event event = test.map(Roll::succeeds).orElse(true)
                ? Event.by(fighter.figure(), Event.Kind.ACTION, " dismisses " + held + " Essence")
                : Event.by(fighter.figure(), Event.Kind.ROLL, " loses control of " + held + " Essence")
                        .withDetail("The Dismissal Test failed: the GM tells what happens")
                        .withFlash("Backlash");
        test.ifPresent(roll -> play.report(roll.report()));
        play.tell(test.map(roll -> roll.explain(event)).orElse(event));
    }

    private static Offer.Placement place(Encounter encounter, Fighter fighter) {
        return untended(encounter, fighter) ? Offer.Placement.URGENT : Offer.Placement.DOCK;
    }
}
