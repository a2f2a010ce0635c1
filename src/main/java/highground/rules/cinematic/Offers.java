package highground.rules.cinematic;

import highground.combat.Encounter;
import highground.dice.Modifier;
import highground.forms.Action;
import highground.forms.Offer;
import highground.forms.Offer.Placement;
import highground.forms.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The buttons that this game puts on the table. */
final class Offers {
    private final Encounter encounter;
    private final Fight fight;
    private final List<Offer> offers = new ArrayList<>();

    private Offers(Encounter encounter) {
        this.encounter = encounter;
        fight = Fight.of(encounter);
    }

    static List<Offer> forTable(Encounter encounter) {
        Offers table = new Offers(encounter);
        table.addForTable();
        return List.copyOf(table.offers);
    }

    static List<Offer> forFigure(Encounter encounter, Fighter fighter) {
        Offers sheet = new Offers(encounter);
        sheet.addOverrides(fighter);
        return List.copyOf(sheet.offers);
    }

    private void addForTable() {
        if (!fight.on()) {
            // Its card can still pick neutrals, so only an empty map is refused here.
            String refusal = encounter.figures().isEmpty() ? "Put some figures on the map first." : "";
            offers.add(new Offer(
                    Action.of(Action.START, ""), "Start fight", "mdi2s-sword-cross", "", Placement.NEXT, refusal));
            return;
        }
        Optional<Fighter> holder =
                fight.turn().flatMap(turn -> encounter.find(turn.who())).map(figure -> Fighter.of(encounter, figure));
        holder.ifPresent(fighter -> {
            add(Action.of(Action.END_TURN, fighter.id()), "End turn", "mdi2s-skip-next", "", Placement.NEXT);
            addPressing(fighter);
            addEssence(fighter);
            add(
                    Action.of(Budget.FULL_DEFENSE, fighter.id()),
                    "Full defense",
                    "mdi2s-shield",
                    "all actions · defense +3",
                    Placement.DOCK);
            addSkills(fighter, Placement.MORE);
            addErrands(fighter);
        });
        add(
                Action.of(Action.END_FIGHT, ""),
                "End fight",
                "mdi2f-flag-checkered",
                "",
                holder.isPresent() ? Placement.GM : Placement.NEXT);
    }

    private void addPressing(Fighter fighter) {
        String id = fighter.id();
        if (fighter.is(Status.KNOCKED_DOWN)) {
            add(Action.of(Rising.STAND, id), "Stand up", "mdi2h-human-handsup", "1 action", Placement.DOCK);
            add(
                    Action.of(Rising.KIP_UP, id),
                    "Kip-up",
                    "mdi2k-karate",
                    "1 action · may spare the penalty",
                    Placement.DOCK);
        }
        if (fighter.is(Status.HELD)) {
            add(
                    Action.of(Holds.BREAK_FREE, id),
                    "Break free",
                    "mdi2l-link-variant-off",
                    rolled(fighter),
                    Placement.DOCK);
        }
        if (fighter.disarmed()) {
            add(
                    Errands.action(Errands.PICK_UP, id),
                    "Pick up",
                    "mdi2s-sword",
                    "1 action · a dropped weapon",
                    Placement.DOCK);
        }
        int waiting = Turns.restOfGroup(encounter, fighter).size();
        if (waiting > 0) {
            add(
                    Action.of(Turns.END_GROUP, id),
                    "End group",
                    "mdi2s-skip-forward",
                    "this turn and " + waiting + " more",
                    Placement.DOCK);
        }
        if (!Holds.heldBy(encounter, id).isEmpty()) {
            add(Action.of(Holds.LET_GO, id), "Let go", "mdi2l-link-variant-off", "free", Placement.MORE);
        }
    }

    private void addEssence(Fighter fighter) {
        String id = fighter.id();
        Placement place = Essence.untended(encounter, fighter) ? Placement.URGENT : Placement.DOCK;
        if (fighter.sheet().channeling() > 0) {
            add(
                    Action.of(Essence.CHANNEL, id),
                    "Channel",
                    "mdi2c-creation",
                    "1 action · " + fighter.pool() + " in the pool",
                    place);
        }
        if (fighter.notes().gathered() > 0) {
            String test = Essence.dismissal(fighter, Values.NONE).isPresent() ? "needs a test" : "";
            add(Action.of(Essence.SPEND, id), "Spend", "mdi2f-flash", "1 action", place);
            add(Action.of(Essence.DISMISS, id), "Dismiss", "mdi2w-weather-windy", Names.line("free", test), place);
        }
        addPowers(fighter, Placement.MORE);
    }

    private void addPowers(Fighter fighter, Placement place) {
        for (Power power : fighter.sheet().powers()) {
            add(
                    Action.of(Powers.USE, fighter.id()).with(Powers.USE, power.name()),
                    power.name(),
                    "mdi2a-auto-fix",
                    power.price(),
                    place);
        }
    }

    private void addSkills(Fighter fighter, Placement place) {
        String id = fighter.id();
        String price = fight.has(id) ? rolled(fighter) : "";
        if (fight.has(id)) {
            add(Action.of(Skills.TEST, id), "Use a Skill", "mdi2d-dice-d10", price, place);
            add(Action.of(Skills.TEST, id).with(Skills.RECALL, true), "Recall knowledge", "mdi2b-brain", price, place);
        }
        add(Action.of(Skills.FIRST_AID, id), "First aid", "mdi2m-medical-bag", price, place);
        add(Action.of(Skills.SEARCH, id), "Size up the scene", "mdi2e-eye", price, place);
    }

    private void addErrands(Fighter fighter) {
        String id = fighter.id();
        add(Errands.action(Errands.UNPACK, id), "Take from the pack", "mdi2b-bag-personal", "1 action", Placement.MORE);
        add(
                Errands.action(Errands.DRAW, id),
                "Draw an item at hand",
                "mdi2h-hand-pointing-right",
                "free",
                Placement.MORE);
        add(Errands.action(Errands.SPEAK, id), "Speak", "mdi2m-message-text", "free · a few sentences", Placement.MORE);
        add(
                Errands.action(Errands.OTHER, id),
                "Another action",
                "mdi2d-dots-horizontal",
                "as the GM says",
                Placement.MORE);
    }

    private void addOverrides(Fighter fighter) {
        String id = fighter.id();
        if (fight.on() && !fight.isTurnOf(id) && !fighter.out()) {
            boolean again = fight.done().contains(id);
            Action turn = Action.of(Action.TURN, id);
            add(
                    again ? turn.with(Turns.AGAIN, true) : turn,
                    again ? "Give another turn" : "Give the turn",
                    "mdi2p-play",
                    "",
                    Placement.GM);
        }
        add(
                Action.of(Action.HARM, "").with(Action.TARGETS, List.of(id)),
                "Hurt or heal",
                "mdi2h-heart-pulse",
                "",
                Placement.GM);
        if (!fighter.out()) {
            addCondition(fighter, Status.KNOCKED_DOWN, "Knock down", "Stand up", "mdi2a-arrow-collapse-down");
            add(
                    Action.of(Skills.TEST, id).with(Skills.ASKED, true),
                    "Ask for a roll",
                    "mdi2d-dice-d10",
                    "",
                    Placement.GM);
            if (!fight.has(id)) {
                addSkills(fighter, Placement.GM);
                addPowers(fighter, Placement.GM);
            }
            addCondition(fighter, Status.FULL_DEFENSE, "Set Full Defense", "End Full Defense", "mdi2s-shield");
            addCondition(fighter, Status.SPRINTED, "Mark as sprinted", "Clear sprinted", "mdi2r-run-fast");
            addCondition(fighter, Status.HELD, "Mark as held", "Set free", "mdi2l-link-variant");
        }
        if (!fighter.is(Status.DEAD)) {
            addCondition(fighter, Status.UNCONSCIOUS, "Knock out", "Wake", "mdi2s-sleep");
        }
        addCondition(fighter, Status.DEAD, "Mark as dead", "Bring back to life", "mdi2s-skull");
        if (fighter.notes().drawn() > 0) {
            add(
                    Action.of(Overrides.REFILL, id),
                    "Refill Essence",
                    "mdi2c-creation",
                    fighter.pool() + " left",
                    Placement.GM);
        }
        if (fighter.disarmed()) {
            add(Action.of(Overrides.REARM, id), "Give weapons back", "mdi2s-sword", "", Placement.GM);
        }
        if (fight.has(id)) {
            add(Action.of(Overrides.LEAVE, id), "Take out of the fight", "mdi2a-account-minus", "", Placement.GM);
        } else if (fight.on()) {
            add(Action.of(Overrides.JOIN, id), "Add to the fight", "mdi2a-account-plus", "", Placement.GM);
        }
    }

    private void addCondition(Fighter fighter, Status status, String set, String clear, String icon) {
        boolean has = fighter.is(status);
        add(Overrides.setting(fighter.id(), status, !has), has ? clear : set, icon, "", Placement.GM);
    }

    /** The price of an action with a roll, so that its penalty shows before it is taken. */
    private String rolled(Fighter fighter) {
        int penalty = Budget.penalty(encounter, fighter, 1).total();
        return Names.line("1 action", penalty == 0 ? "" : "at " + Modifier.signed(penalty));
    }

    private void add(Action action, String label, String icon, String price, Placement place) {
        offers.add(new Offer(action, label, icon, price, place, Actions.refusal(encounter, action)));
    }
}
