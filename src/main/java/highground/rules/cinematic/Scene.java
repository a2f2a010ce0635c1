package highground.rules.cinematic;

import highground.combat.ActionKind;
import highground.combat.Contact;
import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.Figure;
import highground.combat.Play;
import highground.combat.Side;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Field;
import highground.forms.Offer;
import highground.forms.Option;
import highground.forms.Refusal;
import highground.forms.Values;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Beginning and ending a fight (C1). */
final class Scene {

    private static final String WHO = Action.WHO;
    private static final String FIRST = "first";
    private static final String BRING_IN = "bring-in";
    private static final int LISTED = 12;

    static final ActionKind STARTING = ActionKind.of(Action.START, Scene::start)
            .withCard(Scene::card)
            .forTable(encounter -> new Offer(
                            Action.of(Action.START, ""),
                            "Start fight",
                            "mdi2s-sword-cross",
                            "",
                            Offer.Placement.NEXT,
                            encounter.figures().isEmpty() ? "Put some figures on the map first." : "")
                    .when(!Fight.of(encounter).on()));

    /** For those who were left out of the fight, and have come in sight of the party since. */
    static final ActionKind BRINGING_IN = ActionKind.of(BRING_IN, (play, _) -> bringIn(play))
            .forTable(encounter -> {
                int count = latecomers(encounter).size();
                return new Offer(
                                Action.of(BRING_IN, ""),
                                "Bring in " + count,
                                "mdi2a-account-multiple-plus",
                                "in sight of the party, but not in the fight",
                                Offer.Placement.DOCK)
                        .when(count > 0);
            });

    static final ActionKind ENDING = ActionKind.of(Action.END_FIGHT, (play, _) -> end(play))
            .forTable(encounter -> {
                Fight fight = Fight.of(encounter);
                Offer.Placement place = fight.turn().isPresent() ? Offer.Placement.GM : Offer.Placement.NEXT;
                return new Offer(Action.of(Action.END_FIGHT, ""), "End fight", "mdi2f-flag-checkered", "", place)
                        .when(fight.on());
            });

    private Scene() {}

    static Card card(Encounter encounter, Action asked) {
        Contact contact = new Contact(encounter);
        Field.Picks who = who(encounter, contact);
        List<String> picked = who.picked(asked.values());
        Action action = asked.with(WHO, picked);
        List<Option> firsts = new ArrayList<>(List.of(new Option("", "The quickest")));
        Set<List<Object>> groups = new HashSet<>();
        for (Fighter fighter : Fight.NONE.withMembers(picked).ranked(encounter).fighters(encounter)) {
            Figure figure = fighter.figure();
            // One of each group is enough, since dragging any other goon takes the turn over.
            boolean anotherCopy = !figure.group().isEmpty()
                    && !fighter.out()
                    && !groups.add(List.of(figure.group(), figure.side(), figure.hidden()));
            if (!fighter.out() && !anotherCopy) {
                firsts.add(new Option(fighter.id(), fighter.name()));
            }
        }
        String first = action.values().text(FIRST, "");
        boolean stale = firsts.stream().noneMatch(option -> option.id().equals(first));
        long leftOut = partisans(encounter)
                .filter(figure -> !picked.contains(figure.id()) && !contact.has(figure))
                .count();
        Card card = Card.form(
                stale ? action.with(FIRST, "") : action,
                "Start the fight",
                List.of(
                        new Field.Choice(FIRST, "Who goes first", firsts, ""),
                        who.options().size() > LISTED
                                ? new Field.Section("Change who fights", List.of(who), true)
                                : who),
                List.of(
                        picked.size() + (picked.size() == 1 ? " takes part" : " take part")
                                + (leftOut == 0 ? "" : ", without " + leftOut + " out of the party’s sight")
                                + ". Tap a token to add it or leave it out.",
                        "The order is Dexterity + Perception. An ambusher may go first."),
                "Begin");
        return Lookout.offeredOn(card, encounter, picked);
    }

    private static Field.Picks who(Encounter encounter, Contact contact) {
        return new Field.Picks(
                WHO,
                "Who fights",
                encounter.figures().stream()
                        .map(figure -> new Option(
                                figure.id(),
                                figure.name(),
                                Names.line(figure.hidden() ? "hidden" : "", contact.has(figure) ? "" : "out of sight"),
                                ""))
                        .toList(),
                partisans(encounter).filter(contact::has).map(Figure::id).toList());
    }

    /** All who have taken a side, and can fight. */
    private static Stream<Figure> partisans(Encounter encounter) {
        return encounter.figures().stream()
                .filter(figure -> !figure.side().equals(Side.NEUTRAL)
                        && !Fighter.of(encounter, figure).out());
    }

    private static List<Figure> latecomers(Encounter encounter) {
        Fight fight = Fight.of(encounter);
        Contact contact = new Contact(encounter);
        return partisans(encounter)
                .filter(figure -> fight.on() && !fight.has(figure.id()) && contact.has(figure))
                .toList();
    }

    private static void bringIn(Play play) {
        List<Figure> latecomers = latecomers(play.encounter());
        Refusal.unless(!latecomers.isEmpty(), "Nobody in sight is left to bring into a fight.");
        latecomers.forEach(figure -> Overrides.join(play, Action.of(BRING_IN, figure.id())));
    }

    /** A scenario that names nobody starts with every side, in sight or not. The card always names them. */
    static void start(Play play, Action action) {
        Encounter encounter = play.encounter();
        Refusal.unless(!Fight.of(encounter).on(), "A fight is already on.");
        List<String> who = action.values().has(WHO)
                ? action.values().texts(WHO)
                : partisans(encounter).map(Figure::id).toList();
        who.forEach(encounter::figure);
        Lookout.roll(play, action, who);
        Fight fight = new Fight(1, who, Set.of(), Optional.empty(), Values.NONE)
                .ranked(encounter)
                .passedOn(encounter);
        Refusal.unless(
                fight.turn().isPresent(),
                encounter.figures().isEmpty() ? "Put some figures on the map first." : "Pick someone who can fight.");
        play.tell(Event.of(Event.Kind.TURN, "The fight begins"));
        String first = action.values().text(FIRST, "");
        if (!first.isEmpty()) {
            Fighter ambusher = Fighter.of(encounter, first);
            Refusal.unless(fight.has(first), ambusher.name() + " is not in the fight.");
            Refusal.unless(!ambusher.out(), ambusher.whyOut());
            fight = fight.with(Turn.fresh(first));
            play.tell(Event.of(Event.Kind.TURN, ambusher.name() + " goes first", ambusher.figure()));
        }
        fight.save(play);
    }

    /** Wounds, Essence and dropped weapons outlast the fight; stances, holds and edges do not. */
    static void end(Play play) {
        Refusal.unless(Fight.of(play).on(), "There is no fight to end.");
        Encounter encounter = play.encounter();
        play.set(encounter
                .withFight(Values.NONE)
                .withFigures(encounter.figures().stream()
                        .map(figure -> Fighter.of(encounter, figure))
                        .map(fighter -> fighter.with(
                                fighter.notes().onNewTurn().without(Status.HELD).withEdges(List.of())))
                        .toList()));
        play.tell(Event.of(Event.Kind.TURN, "The fight is over"));
    }
}
