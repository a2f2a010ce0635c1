package highground.rules.cinematic;

import highground.combat.ActionKind;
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

/** Beginning and ending a fight (C1). */
final class Scene {

    private static final String WHO = "who";
    private static final String FIRST = "first";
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

    static final ActionKind ENDING = ActionKind.of(Action.END_FIGHT, (play, _) -> end(play))
            .forTable(encounter -> {
                Fight fight = Fight.of(encounter);
                Offer.Placement place = fight.turn().isPresent() ? Offer.Placement.GM : Offer.Placement.NEXT;
                return new Offer(Action.of(Action.END_FIGHT, ""), "End fight", "mdi2f-flag-checkered", "", place)
                        .when(fight.on());
            });

    private Scene() {}

    static Card card(Encounter encounter, Action action) {
        Field.Picks who = who(encounter);
        List<String> picked = who.picked(action.values());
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
        return Card.form(
                stale ? action.with(FIRST, "") : action,
                "Start the fight",
                List.of(
                        new Field.Choice(FIRST, "Who goes first", firsts, ""),
                        who.options().size() > LISTED
                                ? new Field.Section("Change who fights", List.of(who), true)
                                : who),
                List.of(
                        picked.size() + " take part. Tap a token to add it or leave it out.",
                        "The order is Dexterity + Perception. An ambusher may go first."),
                "Begin");
    }

    private static Field.Picks who(Encounter encounter) {
        return new Field.Picks(
                WHO,
                "Who fights",
                encounter.figures().stream()
                        .map(figure -> new Option(figure.id(), figure.name(), figure.hidden() ? "hidden" : "", ""))
                        .toList(),
                encounter.figures().stream()
                        .filter(figure -> !figure.side().equals(Side.NEUTRAL)
                                && !Fighter.of(encounter, figure).out())
                        .map(Figure::id)
                        .toList());
    }

    static void start(Play play, Action action) {
        Encounter encounter = play.encounter();
        Refusal.unless(!Fight.of(encounter).on(), "A fight is already on.");
        List<String> who = who(encounter).picked(action.values());
        who.forEach(encounter::figure);
        Fight fight = new Fight(1, who, Set.of(), Optional.empty(), Values.NONE)
                .ranked(encounter)
                .passedOn(encounter);
        Turn quickest = fight.turn()
                .orElseThrow(() -> new Refusal(
                        encounter.figures().isEmpty()
                                ? "Put some figures on the map first."
                                : "Pick someone who can fight."));
        play.tell(Event.of(Event.Kind.TURN, "The fight begins"));
        String first = action.values().text(FIRST, "");
        if (!first.isEmpty()) {
            Fighter ambusher = Fighter.of(encounter, first);
            Refusal.unless(fight.has(first), ambusher.name() + " is not in the fight.");
            Refusal.unless(!ambusher.out(), ambusher.whyOut());
            fight = fight.with(Turn.fresh(first).postponing(quickest.who()));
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
