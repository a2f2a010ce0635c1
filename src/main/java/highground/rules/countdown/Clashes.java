package highground.rules.countdown;

import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.combat.figure.Side;
import highground.combat.game.ActionKind;
import highground.combat.seen.PartyContact;
import highground.combat.seen.Visibility;
import highground.combat.space.Position;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Field;
import highground.forms.Offer;
import highground.forms.Option;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.lists.Lists;
import highground.rules.kit.Starts;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The first clash and surprise (V1, V6). */
final class Clashes {
    /** Puts one ambusher forward for the free action. */
    static final String CHOOSE = "choose";

    private static final String WHO = "who";
    private static final String SURPRISE = "surprise";
    private static final String ATTACKERS = "attackers";
    private static final String DEFENDERS = "defenders";
    private static final String UNSEEN = "unseen";
    private static final String AMBUSHER = "ambusher";

    static final ActionKind STARTING = ActionKind.of(Action.START, Clashes::start)
            .withCard(Clashes::card)
            .forTable(encounter -> {
                if (Fight.of(encounter).on()) {
                    return List.of();
                }
                boolean enough = Fighter.all(encounter).stream()
                                .filter(fighter -> !fighter.dead())
                                .count()
                        >= 2;
                return List.of(Starts.startButton(
                        enough ? "" : "A fight needs an attacker and a defender. Add figures first."));
            });

    static final ActionKind CHOOSING = ActionKind.of(CHOOSE, Clashes::choose)
            .withCardIfNeeded((encounter, action) ->
                    action.who().isEmpty() ? Optional.of(chooseCard(encounter, action)) : Optional.empty())
            .byPlayers(new ActionKind.ForPlayers(AMBUSHER, (_, _) -> Set.of(AMBUSHER)))
            .forTable(encounter -> {
                Fight fight = Fight.of(encounter);
                boolean nobody = fight.turn().isEmpty();
                return Offer.at(
                                nobody ? Offer.Placement.URGENT : Offer.Placement.DOCK,
                                "Who strikes?",
                                "mdi2a-account-switch",
                                "")
                        .when(fight.surprise() && (nobody || fight.ambushers().size() > 1));
            })
            .withSheet((encounter, figure) -> {
                Fight fight = Fight.of(encounter);
                return Offer.more("Take the free action", "mdi2a-account-switch", "")
                        .when(fight.ambushers().contains(figure.id())
                                && !fight.turn().equals(figure.id()));
            });

    private Clashes() {}

    static void start(Play play, Action action) {
        Encounter encounter = play.encounter();
        Refusal.unless(!Fight.of(encounter).on(), "A fight is already on. Others enter it by joining.");
        Values values = action.values();
        List<String> ambushers = values.texts(SURPRISE).stream().distinct().toList();
        Set<String> clash = new LinkedHashSet<>(named(encounter, action));
        clash.addAll(ambushers);
        Refusal.unless(!clash.isEmpty(), "Nobody is there to fight.");
        clash.forEach(id -> Fighter.of(encounter, id).checkAlive());
        ambushers.forEach(id -> Fighter.of(encounter, id).checkAble());
        Refusal.unless(clash.size() > ambushers.size(), "Surprise needs a victim who is not one of the ambushers.");
        // On the tablet someone must hold the dock, so the first ambusher does until they choose another.
        String first = values.has(ATTACKERS) && !ambushers.isEmpty() ? ambushers.getFirst() : "";
        play.set(Fight.ambush(ambushers, first)
                .into(Fighter.withEveryPart(
                        encounter,
                        fighter -> clash.contains(fighter.id())
                                ? Participation.NONE.as(Participation.Role.FIGHTING)
                                : Participation.NONE)));
        if (ambushers.isEmpty()) {
            Rounds.beginRound(play);
            return;
        }
        List<Fighter> unseen = fighters(encounter, ambushers);
        play.tell(Event.of(
                        Event.Kind.ACTION,
                        "Surprise, by " + Fighter.names(unseen),
                        unseen.stream().map(Fighter::figure).toArray(Figure[]::new))
                .withDetail("One free action in all, before round 1"));
    }

    private static List<String> named(Encounter encounter, Action action) {
        Values values = action.values();
        if (values.has(ATTACKERS) || values.has(DEFENDERS)) {
            checkSides(encounter, values.texts(ATTACKERS), values.texts(DEFENDERS));
            return Lists.concat(values.texts(ATTACKERS), values.texts(DEFENDERS));
        }
        if (values.has(WHO)) {
            return values.texts(WHO);
        }
        return !action.who().isEmpty()
                ? List.of(action.who())
                : Fighter.all(encounter).stream()
                        .filter(fighter ->
                                !fighter.dead() && !fighter.figure().side().equals(Side.NEUTRAL))
                        .map(Fighter::id)
                        .toList();
    }

    private static void checkSides(Encounter encounter, List<String> attackers, List<String> defenders) {
        Refusal.unless(!attackers.isEmpty(), "Tap the attackers of the first clash.");
        Refusal.unless(!defenders.isEmpty(), "Tap the defenders of the first clash.");
        for (String id : attackers) {
            Refusal.unless(
                    !defenders.contains(id), encounter.figure(id).name() + " cannot be both attacker and defender.");
        }
    }

    static Card card(Encounter encounter, Action asked) {
        List<Fighter> alive = Fighter.all(encounter).stream()
                .filter(fighter -> !fighter.dead())
                .toList();
        List<Fighter> attackers = picked(alive, asked, ATTACKERS);
        List<Fighter> defenders = picked(alive, asked, DEFENDERS);
        Action action = asked.with(ATTACKERS, ids(attackers)).with(DEFENDERS, ids(defenders));
        PartyContact contact = new PartyContact(encounter);
        List<Fighter> proposed = alive.stream()
                .filter(fighter ->
                        contact.has(fighter.figure()) || attackers.contains(fighter) || defenders.contains(fighter))
                .toList();
        List<Field> fields = new ArrayList<>(sides(proposed));
        List<String> facts = new ArrayList<>(List.of("Round 1 is theirs alone. Everyone else is a bystander."));
        List<Card.Answer> buttons = List.of(new Card.Answer("Start fight"));
        Field.Picks unseen = new Field.Picks(UNSEEN, "Unseen by their victim", List.of(), List.of());
        if (!attackers.isEmpty() && !defenders.isEmpty()) {
            List<Option> sneaks = attackers.stream()
                    .filter(Fighter::able)
                    .map(attacker ->
                            new Option(attacker.id(), attacker.name(), whyUnseen(encounter, attacker, defenders), ""))
                    .toList();
            List<Option> suggested =
                    Lists.without(sneaks, option -> option.note().isEmpty());
            unseen = new Field.Picks(
                    UNSEEN,
                    "Unseen by their victim",
                    sneaks,
                    suggested.stream().map(Option::id).toList());
            List<String> ambushers = sneaks.stream()
                    .map(Option::id)
                    .filter(unseen.picked(asked.values())::contains)
                    .toList();
            action = asked.values().has(UNSEEN) ? action.with(UNSEEN, ambushers) : action;
            suggested.stream()
                    .findFirst()
                    .ifPresent(
                            option -> facts.add("Surprise applies: " + option.label() + " is " + option.note() + "."));
            if (!ambushers.isEmpty()) {
                facts.add("The unseen get one free action in all, before round 1.");
                buttons = List.of(
                        new Card.Answer("Start with surprise", SURPRISE, ambushers), new Card.Answer("No surprise"));
            }
        }
        if (proposed.size() < alive.size()) {
            fields.add(new Field.Section("With those out of the party’s sight", sides(alive), true));
        }
        // Last, since it grows with the attackers.
        if (!unseen.options().isEmpty()) {
            fields.add(unseen);
        }
        return Card.form(action, "The first clash", fields, facts, buttons);
    }

    private static List<Field> sides(List<Fighter> among) {
        List<Option> options = Option.of(among, Fighter::id, Fighter::name);
        return List.of(
                new Field.Picks(ATTACKERS, "Attackers", options, List.of()),
                new Field.Picks(DEFENDERS, "Defenders", options, List.of()));
    }

    /** Why a defender has not seen this attacker, or empty if all of them have. */
    private static String whyUnseen(Encounter encounter, Fighter attacker, List<Fighter> defenders) {
        if (attacker.figure().hidden()) {
            return "hidden";
        }
        for (Fighter victim : defenders) {
            Position position = encounter.position(attacker.figure(), victim.figure());
            if (position.behind()) {
                return "behind " + victim.name();
            }
            if (!new Visibility(encounter).sees(victim.figure(), attacker.figure())) {
                return "out of " + victim.name() + "’s sight";
            }
        }
        return "";
    }

    static void choose(Play play, Action action) {
        Fight fight = Fight.of(play);
        Fighter fighter = Fighter.of(play, action.values().text(AMBUSHER, action.who()));
        Refusal.unless(fight.surprise(), "There is a free action only before round 1, and only by surprise.");
        Rounds.checkTurn(fight, fighter);
        Fight.change(play, now -> now.withTurn(fighter.id()));
        play.tell(Event.by(fighter.figure(), Event.Kind.TURN, " may take the free action"));
    }

    static Card chooseCard(Encounter encounter, Action action) {
        Fight fight = Fight.of(encounter);
        List<Option> options = Option.of(fighters(encounter, fight.ambushers()), Fighter::id, Fighter::name);
        String usual = options.stream()
                .map(Option::id)
                .filter(id -> !id.equals(fight.turn()))
                .findFirst()
                .orElse(fight.turn());
        return Card.form(
                action.with(AMBUSHER, action.values().text(AMBUSHER, usual)),
                "Who takes the free action?",
                List.of(new Field.Choice(AMBUSHER, "Ambusher", options, usual)),
                List.of("There is one free action in all. Each ambusher may move first."),
                "Choose");
    }

    private static List<Fighter> picked(List<Fighter> among, Action action, String key) {
        List<String> ids = action.values().texts(key);
        return among.stream().filter(fighter -> ids.contains(fighter.id())).toList();
    }

    private static List<Fighter> fighters(Encounter encounter, List<String> ids) {
        return ids.stream().map(id -> Fighter.of(encounter, id)).toList();
    }

    private static List<String> ids(List<Fighter> fighters) {
        return fighters.stream().map(Fighter::id).toList();
    }
}
