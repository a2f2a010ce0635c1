package highground.rules.kit;

import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.combat.figure.Side;
import highground.combat.game.ActionKind;
import highground.combat.seen.PartyContact;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Field;
import highground.forms.Offer;
import highground.forms.Option;
import highground.forms.Phrases;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.lists.Lists;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Beginning and ending a fight, and who takes part in it. */
public final class Starts {
    public static final String JOIN = "join";
    public static final String LEAVE = "leave";
    private static final String BRING_IN = "bring-in";
    private static final String NOBODY = "Put some figures on the map first.";
    private static final int LISTED = 12;

    /** For those who were left out of the fight, and have come in sight of the party since. */
    public static final ActionKind BRINGING_IN = ActionKind.of(BRING_IN, (play, _) -> bringIn(play))
            .forTable(encounter -> {
                int count = latecomers(encounter).size();
                return Offer.dock(
                                "Bring in " + count,
                                "mdi2a-account-multiple-plus",
                                "in sight of the party, but not in the fight")
                        .when(count > 0);
            });

    public static final ActionKind JOINING = ActionKind.of(
                    JOIN, (play, action) -> join(play, play.figure(action.who())))
            .withSheet((encounter, figure) -> Offer.gm("Add to the fight", "mdi2a-account-plus", "")
                    .when(Fight.of(encounter).on() && !Fight.of(encounter).has(figure.id())));

    public static final ActionKind LEAVING = ActionKind.of(
                    LEAVE, (play, action) -> leave(play, play.figure(action.who())))
            .withSheet((encounter, figure) -> Offer.gm("Take out of the fight", "mdi2a-account-minus", "")
                    .when(Fight.of(encounter).has(figure.id())));

    public static final ActionKind ENDING = ActionKind.of(Action.END_FIGHT, (play, _) -> end(play))
            .forTable(encounter -> endButton(
                            Fight.of(encounter).holder().isPresent() ? Offer.Placement.GM : Offer.Placement.NEXT)
                    .when(Fight.of(encounter).on()));

    private Starts() {}

    public static ActionKind starting(BiConsumer<Play, Action> start, BiFunction<Encounter, Action, Card> card) {
        return ActionKind.of(Action.START, start)
                .withCard(card)
                .forTable(encounter -> startButton(encounter.figures().isEmpty() ? NOBODY : "")
                        .when(!Fight.of(encounter).on()));
    }

    public static Offer startButton(String refusal) {
        return new Offer(
                Action.of(Action.START, ""), "Start fight", "mdi2s-sword-cross", "", Offer.Placement.NEXT, refusal);
    }

    public static Offer endButton(Offer.Placement place) {
        return new Offer(Action.of(Action.END_FIGHT, ""), "End fight", "mdi2f-flag-checkered", "", place);
    }

    /** Who would fight if the card were taken as it stands. At first, all who have met the party. */
    public static List<String> picked(Encounter encounter, Action asked) {
        return asked.values().has(Action.WHO)
                ? asked.values().texts(Action.WHO)
                : partisans(encounter)
                        .filter(new PartyContact(encounter)::has)
                        .map(Figure::id)
                        .toList();
    }

    /** The card that asks who fights, after the game's own fields. */
    public static Card card(Encounter encounter, Action asked, List<Field> own, String fact) {
        PartyContact contact = new PartyContact(encounter);
        List<String> picked = picked(encounter, asked);
        List<Option> options = encounter.figures().stream()
                .map(figure -> new Option(
                        figure.id(),
                        figure.name(),
                        Phrases.line(figure.hidden() ? "hidden" : "", contact.has(figure) ? "" : "out of sight"),
                        ""))
                .toList();
        Field who = new Field.Picks(Action.WHO, "Who fights", options, picked);
        long leftOut = partisans(encounter)
                .filter(figure -> !picked.contains(figure.id()) && !contact.has(figure))
                .count();
        return Card.form(
                asked.with(Action.WHO, picked),
                "Start the fight",
                Lists.plus(own, options.size() > LISTED ? Field.Section.folded("Change who fights", who) : who),
                List.of(
                        picked.size() + (picked.size() == 1 ? " takes part" : " take part")
                                + (leftOut == 0 ? "" : ", without " + leftOut + " out of the party’s sight")
                                + ". Tap a token to add it or leave it out.",
                        fact),
                "Begin");
    }

    /** All who have taken a side, and can fight. */
    private static Stream<Figure> partisans(Encounter encounter) {
        return encounter.figures().stream()
                .filter(figure -> !figure.side().equals(Side.NEUTRAL)
                        && Game.of(encounter).takesTurns(figure));
    }

    /** A scenario that names nobody starts with every side, in sight or not. The card always names them. */
    public static List<String> members(Encounter encounter, Action start) {
        Refusal.unless(!Fight.of(encounter).on(), "A fight is already on.");
        List<String> who = start.values().has(Action.WHO)
                ? start.values().texts(Action.WHO)
                : partisans(encounter).map(Figure::id).toList();
        Refusal.unless(
                who.stream().map(encounter::figure).toList().stream().anyMatch(figure -> !figure.isOut()),
                encounter.figures().isEmpty() ? NOBODY : "Pick someone who can fight.");
        return who.stream().distinct().toList();
    }

    /**
     * Opens round 1.
     *
     * @param first the id of someone who goes first whatever the order; may be empty
     */
    public static void begin(Play play, List<String> members, String first) {
        Fight.of(play).inRound(1).withMembers(members).save(play);
        play.tell(Event.of(Event.Kind.TURN, "The fight begins"));
        Game.of(play).rank(play);
        if (first.isEmpty()) {
            Turns.passOn(play);
            return;
        }
        Figure ambusher = play.figure(first);
        Refusal.unless(members.contains(first), ambusher.name() + " is not in the fight.");
        Refusal.unless(!ambusher.isOut(), Game.of(play).whyOut(ambusher));
        play.tell(Event.by(ambusher, Event.Kind.TURN, " goes first"));
        Turns.give(play, first);
    }

    private static List<Figure> latecomers(Encounter encounter) {
        Fight fight = Fight.of(encounter);
        PartyContact contact = new PartyContact(encounter);
        return partisans(encounter)
                .filter(figure -> fight.on() && !fight.has(figure.id()) && contact.has(figure))
                .toList();
    }

    private static void bringIn(Play play) {
        List<Figure> latecomers = latecomers(play.encounter());
        Refusal.unless(!latecomers.isEmpty(), "Nobody in sight is left to bring into a fight.");
        latecomers.forEach(figure -> join(play, figure));
    }

    private static void join(Play play, Figure figure) {
        Fight fight = Fight.of(play);
        Refusal.unless(fight.on(), "Start the fight first.");
        Refusal.unless(!fight.has(figure.id()), figure.name() + " is already in the fight.");
        fight.joinedBy(figure.id()).save(play);
        play.overrule("adds " + figure.name() + " to the fight", figure);
    }

    private static void leave(Play play, Figure figure) {
        Refusal.unless(Fight.of(play).has(figure.id()), figure.name() + " is not in the fight.");
        play.set(Game.of(play).afterFight(play.encounter(), figure));
        Fight.of(play).leftBy(figure.id()).save(play);
        play.overrule("takes " + figure.name() + " out of the fight", figure);
    }

    private static void end(Play play) {
        Refusal.unless(Fight.of(play).on(), "There is no fight to end.");
        Encounter encounter = play.encounter();
        play.set(encounter
                .withFight(Values.NONE)
                .withFigures(encounter.figures().stream()
                        .map(figure -> Game.of(encounter).afterFight(encounter, figure))
                        .toList()));
        play.tell(Event.of(Event.Kind.TURN, "The fight is over"));
    }
}
