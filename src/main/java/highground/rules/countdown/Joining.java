package highground.rules.countdown;

import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.Play;
import highground.combat.game.ActionKind;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Field;
import highground.forms.Offer;
import highground.forms.Option;
import highground.forms.Refusal;
import highground.rules.kit.NameField;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Into a fight and out of it (V8 to V10). */
final class Joining {
    static final String JOIN = "join";
    static final String POSTPONE = "postpone";
    static final String BAR = "bar";
    static final String UNBAR = "unbar";
    static final String LEAVE = "leave";
    static final String GET_AWAY = "get-away";

    private static final String JOINER = "joiner";
    private static final NameField WAY_OUT = new NameField("By", "Running away", "A Discipline", "Hiding", "Surrender");

    static final ActionKind LEAVING = ActionKind.of(LEAVE, Joining::leave)
            .withCard(Joining::leaveCard)
            .byPlayers(NameField.KIND, NameField.NAME)
            .onTurn((encounter, figure) -> Offer.dock("Leave", "mdi2e-exit-run", "1 action")
                    .when(!Fight.of(encounter).surprise()));

    static final ActionKind GETTING_AWAY = ActionKind.of(GET_AWAY, Joining::getAway)
            .atAnyTime()
            .withSheet((_, figure) -> gettingAway(Fighter.of(figure), "Let them get away"));
    static final ActionKind ANNOUNCING = ActionKind.of(JOIN, Joining::join)
            .withCardIfNeeded((encounter, action) ->
                    action.who().isEmpty() ? Optional.of(joinCard(encounter, action)) : Optional.empty())
            .byPlayers(new ActionKind.ForPlayers(JOINER, (_, _) -> Set.of(JOINER)))
            .atAnyTime()
            .forTable(Joining::announcements)
            .withSheet((encounter, figure) -> {
                Fighter fighter = Fighter.of(figure);
                boolean left = fighter.is(Participation.Role.LEFT);
                return Offer.more("Join the fight", "mdi2a-account-plus", left ? "" : when(encounter))
                        .when(Fight.of(encounter).on()
                                && !fighter.dead()
                                && (left || fighter.is(Participation.Role.BYSTANDER)));
            });

    static final ActionKind POSTPONING = ActionKind.of(POSTPONE, Fighter.named(Joining::postpone))
            .atAnyTime()
            .withSheet((_, figure) -> {
                Fighter fighter = Fighter.of(figure);
                return Offer.gm(
                                "Postpone joining",
                                "mdi2c-clock-outline",
                                "to round " + (fighter.part().joins() + 1))
                        .when(fighter.is(Participation.Role.JOINING));
            });

    static final ActionKind BARRING = ActionKind.of(BAR, Fighter.named(Joining::bar))
            .atAnyTime()
            .withSheet((_, figure) -> Offer.gm("Bar from joining", "mdi2a-account-cancel", "")
                    .when(Fighter.of(figure).is(Participation.Role.JOINING)));

    static final ActionKind UNBARRING = ActionKind.of(UNBAR, Fighter.named(Joining::unbar))
            .atAnyTime()
            .withSheet((encounter, figure) -> Offer.gm("Let them join", "mdi2a-account-check", when(encounter))
                    .when(Fighter.of(figure).is(Participation.Role.BARRED)));

    private Joining() {}

    /** Each hero has a button of their own, since their player may be at a phone. */
    private static List<Offer> announcements(Encounter encounter) {
        return bystanders(encounter).stream()
                .filter(_ -> Fight.of(encounter).on())
                .map(fighter -> new Offer(
                        Action.of(JOIN, fighter.inParty() ? fighter.id() : ""),
                        (fighter.inParty() ? fighter.name() : "Someone") + " joins",
                        "mdi2a-account-plus",
                        when(encounter),
                        Offer.Placement.MORE))
                .distinct()
                .toList();
    }

    static void join(Play play, Action action) {
        Fight fight = Fight.of(play);
        Fighter fighter = Fighter.of(play, action.values().text(JOINER, action.who()));
        fighter.checkAble();
        fight.checkOn();
        String why = switch (fighter.part().role()) {
            case BYSTANDER -> "";
            case FIGHTING -> " is already in the fight.";
            case JOINING ->
                " has already announced, and enters in round " + fighter.part().joins() + ".";
            case BARRED -> " cannot join: the Storyteller finds that circumstances prevent it.";
            case LEFT -> " has left this fight and cannot choose to rejoin it, only be re-engaged by an attack.";
        };
        Refusal.unless(why.isEmpty(), fighter.name() + why);
        play.set(fighter.with(fighter.part().joiningIn(entry(fight))));
        play.tell(Event.by(fighter.figure(), Event.Kind.ACTION, " will join in round " + entry(fight)));
    }

    private static String when(Encounter encounter) {
        return "in round " + entry(Fight.of(encounter));
    }

    static int entry(Fight fight) {
        return Math.max(2, fight.round() + 1);
    }

    static List<Fighter> bystanders(Encounter encounter) {
        return Fighter.all(encounter).stream()
                .filter(fighter -> fighter.is(Participation.Role.BYSTANDER) && fighter.able())
                .toList();
    }

    static Card joinCard(Encounter encounter, Action action) {
        List<Fighter> all = bystanders(encounter).stream()
                .sorted(Comparator.comparing(Fighter::inParty))
                .toList();
        List<Option> options = Option.of(all, Fighter::id, Fighter::name);
        Refusal.unless(!options.isEmpty(), "There is no bystander who could join.");
        String usual = options.getFirst().id();
        return Card.form(
                action.with(JOINER, action.values().text(JOINER, usual)),
                "Who joins the fight?",
                List.of(new Field.Choice(JOINER, "Bystander", options, usual)),
                List.of("They enter in round " + entry(Fight.of(encounter)) + ", on their own count."),
                "Announce");
    }

    static void postpone(Play play, Fighter fighter) {
        checkJoining(fighter);
        int round = fighter.part().joins() + 1;
        overrule(
                play,
                fighter,
                fighter.part().joiningIn(round),
                "holds " + fighter.name() + " back until round " + round);
    }

    static void bar(Play play, Fighter fighter) {
        checkJoining(fighter);
        overrule(
                play,
                fighter,
                fighter.part().as(Participation.Role.BARRED),
                "bars " + fighter.name() + " from joining");
    }

    static void unbar(Play play, Fighter fighter) {
        Refusal.unless(fighter.is(Participation.Role.BARRED), fighter.name() + " is not barred from joining.");
        int round = entry(Fight.of(play));
        overrule(play, fighter, fighter.part().joiningIn(round), "lets " + fighter.name() + " join in round " + round);
    }

    private static void checkJoining(Fighter fighter) {
        Refusal.unless(
                fighter.is(Participation.Role.JOINING), fighter.name() + " has not announced that they will join.");
    }

    private static void overrule(Play play, Fighter fighter, Participation part, String deed) {
        play.set(fighter.with(part));
        play.overrule(deed, fighter.figure());
    }

    static void leave(Play play, Action action) {
        Fight fight = Fight.of(play);
        Fighter fighter = Fighter.of(play, action.who());
        Rounds.checkTurn(fight, fighter);
        Refusal.unless(!fight.surprise(), "Leaving takes an action on one’s own turn, and round 1 has not begun.");
        Refusal.unless(fighter.actionsLeft() > 0, "Leaving takes an action, and " + fighter.name() + " has none left.");
        play.set(fighter.with(
                fighter.part().withSpent(fighter.part().spent() + 1).as(Participation.Role.LEFT)));
        // Out of the order, its turn is closed by Rounds.repair like that of anyone who drops out.
        play.tell(Event.by(fighter.figure(), Event.Kind.ACTION, " leaves the fight: " + WAY_OUT.name(action.values()))
                .withFlash("Leaves"));
    }

    /** V12: at the Storyteller's word, on anyone's turn and for no action. An attack that is open on them is void. */
    private static void getAway(Play play, Action action) {
        Fighter fighter = Fighter.of(play, action.who());
        Rounds.checkInOrder(Fight.of(play), fighter);
        String by = new Field.Words(NameField.NAME, "The Discipline’s name", "a Discipline").read(action.values());
        play.set(fighter.with(fighter.part().as(Participation.Role.LEFT)));
        play.tell(Event.of(
                        Event.Kind.OVERRULE,
                        "The Storyteller lets " + fighter.name() + " leave the fight by " + by,
                        fighter.figure())
                .withFlash("Leaves"));
    }

    static List<Offer> gettingAway(Fighter fighter, String label) {
        return new Offer(
                        Action.of(GET_AWAY, fighter.id()),
                        label,
                        "mdi2e-exit-run",
                        "out of the fight at once, by a Discipline",
                        Offer.Placement.GM)
                .when(fighter.fighting() && fighter.able());
    }

    static Card leaveCard(Encounter encounter, Action action) {
        return Card.form(
                action,
                encounter.figure(action.who()).name() + " leaves the fight",
                WAY_OUT.fields(),
                List.of("It ends the turn.", "There is no way back, except by being attacked."),
                "Leave · 1 action");
    }

    /** The target as it stands once attacked: in the order, with this round's actions only if its count is to come. */
    static Fighter engaged(Encounter encounter, Fighter attacker, Fighter target) {
        if (target.fighting()) {
            return target;
        }
        List<String> ranking =
                Fight.of(encounter).ranking(encounter).stream().map(Fighter::id).toList();
        Participation part = target.part().as(Participation.Role.FIGHTING);
        boolean passed = part.turn() == Participation.Turn.TO_COME
                && ranking.indexOf(target.id()) < ranking.indexOf(attacker.id());
        return Fighter.of(target.with(passed ? part.closed(Participation.Turn.MISSED) : part));
    }

    static Event engagement(Fighter before, Fighter engaged) {
        return Event.by(
                        before.figure(),
                        Event.Kind.ACTION,
                        before.is(Participation.Role.LEFT) ? " is re-engaged" : " is drawn into the fight")
                .withDetail(engaged.waiting() ? "Acts this round" : "No actions until the next round");
    }
}
