package highground.rules.countdown;

import highground.combat.Encounter;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Offer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The game's buttons. One that has no card is refused for whatever reason its action would be. */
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
        if (table.fight.on()) {
            table.addFight();
        } else {
            boolean enough = Fighter.all(encounter).stream()
                            .filter(fighter -> !fighter.dead())
                            .count()
                    >= 2;
            table.offers.add(new Offer(
                    Action.of(Action.START, ""),
                    "Start fight",
                    "mdi2s-sword-cross",
                    "",
                    Offer.Placement.NEXT,
                    enough ? "" : "A fight needs an attacker and a defender. Add figures first."));
        }
        return List.copyOf(table.offers);
    }

    static List<Offer> forFigure(Encounter encounter, Fighter fighter) {
        Offers sheet = new Offers(encounter);
        if (!fighter.dead()) {
            if (sheet.fight.on()) {
                sheet.addPart(fighter);
            }
            sheet.addHealth(fighter);
        }
        return List.copyOf(sheet.offers);
    }

    private void addFight() {
        Optional<Fighter> acting = encounter.find(fight.turn()).map(Fighter::of);
        int unused = acting.map(Fighter::actionsLeft).orElse(0);
        Action end = Action.of(Action.END_TURN, fight.turn());
        if (fight.surprise()) {
            add(end, "Begin round 1", "mdi2s-skip-next", "no free action", Offer.Placement.NEXT);
            if (fight.ambushers().size() > 1 || acting.isEmpty()) {
                addCard(
                        Starts.CHOOSE,
                        "Who strikes?",
                        "mdi2a-account-switch",
                        "",
                        acting.isEmpty() ? Offer.Placement.URGENT : Offer.Placement.DOCK);
            }
        } else {
            String price = unused > 0 ? Wording.actions(unused) + " lost" : "";
            add(end, acting.isPresent() ? "End turn" : "Next round", "mdi2s-skip-next", price, Offer.Placement.NEXT);
        }
        acting.ifPresent(this::addTurn);
        if (!Joining.bystanders(encounter).isEmpty()) {
            addCard(
                    Joining.JOIN,
                    "Someone joins",
                    "mdi2a-account-plus",
                    "in round " + Joining.entry(fight),
                    Offer.Placement.MORE);
        }
        // At the table only the acting figure's sheet can be worked, yet the party's merits need not wait.
        for (Fighter fighter : fight.order(encounter)) {
            if (!fight.surprise() && (fighter.inParty() || fight.isUp(fighter.id()))) {
                addMerits(fighter, fight.isUp(fighter.id()) ? "" : fighter.name() + ": ");
            }
        }
        add(Action.of(Action.END_FIGHT, ""), "End fight", "mdi2f-flag-checkered", "", Offer.Placement.GM);
    }

    private void addTurn(Fighter fighter) {
        String price = fight.surprise() ? "the free action" : "1 action";
        add(Action.of(Deeds.ACT, fighter.id()), "Other action", "mdi2l-lightning-bolt", price, Offer.Placement.DOCK);
        if (!fight.surprise()) {
            add(Action.of(Joining.LEAVE, fighter.id()), "Leave", "mdi2e-exit-run", price, Offer.Placement.DOCK);
        }
    }

    private void addPart(Fighter fighter) {
        String id = fighter.id();
        switch (fighter.part().role()) {
            case BYSTANDER, LEFT ->
                add(
                        Action.of(Joining.JOIN, id),
                        "Join the fight",
                        "mdi2a-account-plus",
                        fighter.is(Part.Role.LEFT) ? "" : "in round " + Joining.entry(fight),
                        Offer.Placement.MORE);
            case JOINING -> {
                add(
                        Action.of(Joining.POSTPONE, id),
                        "Postpone joining",
                        "mdi2c-clock-outline",
                        "to round " + (fighter.part().joins() + 1),
                        Offer.Placement.GM);
                add(Action.of(Joining.BAR, id), "Bar from joining", "mdi2a-account-cancel", "", Offer.Placement.GM);
            }
            case BARRED ->
                add(
                        Action.of(Joining.UNBAR, id),
                        "Let them join",
                        "mdi2a-account-check",
                        "in round " + Joining.entry(fight),
                        Offer.Placement.GM);
            case FIGHTING -> addFighting(fighter);
        }
    }

    private void addFighting(Fighter fighter) {
        String id = fighter.id();
        if (fight.ambushers().contains(id) && !fight.turn().equals(id)) {
            add(Action.of(Starts.CHOOSE, id), "Take the free action", "mdi2a-account-switch", "", Offer.Placement.MORE);
        }
        addMerits(fighter, "");
        for (Fighter other : Ties.beside(encounter, fighter)) {
            add(
                    Action.of(Ties.SWAP, id).with(Action.TARGET, other.id()),
                    "Swap with " + other.name(),
                    "mdi2s-swap-horizontal",
                    "tied at " + fighter.sheet().reaction(),
                    Offer.Placement.GM);
        }
        if (!fight.surprise() && fighter.waiting() && fighter.part().spent() > 0) {
            add(Action.of(Deeds.GIVE_BACK, id), "Give an action back", "mdi2r-restore", "", Offer.Placement.GM);
        }
    }

    private void addMerits(Fighter fighter, String prefix) {
        for (String merit : fighter.sheet().merits().keySet()) {
            add(
                    Action.of(Deeds.MERIT, fighter.id()).with(Deeds.NAME, merit),
                    prefix + merit,
                    "mdi2s-star-four-points",
                    fighter.usesLeft(merit) + " left this round",
                    Offer.Placement.MORE);
        }
    }

    private void addHealth(Fighter fighter) {
        String id = fighter.id();
        add(
                Action.of(Action.HARM, "").with(Action.TARGETS, List.of(id)),
                "Hurt or heal",
                "mdi2h-heart-pulse",
                "",
                Offer.Placement.GM);
        add(Action.of(Health.CONDITION, id), "Staked, frenzied…", "mdi2t-timer-sand", "", Offer.Placement.GM);
        if (fighter.body() == Body.UP) {
            add(Action.of(Health.KNOCK_DOWN, id), "Knock down", "mdi2a-arrow-collapse-down", "", Offer.Placement.GM);
        } else {
            add(Action.of(Health.STAND, id), "Get up", "mdi2a-arrow-collapse-up", "", Offer.Placement.GM);
        }
        if (fighter.awake()) {
            add(Action.of(Health.KNOCK_OUT, id), "Unconscious", "mdi2s-sleep", "skips turns", Offer.Placement.GM);
        }
        add(Action.of(Health.FINAL_DEATH, id), "Final Death", "mdi2s-skull", "for good", Offer.Placement.GM);
    }

    private void add(Action action, String label, String icon, String price, Offer.Placement place) {
        offers.add(new Offer(action, label, icon, price, place, Actions.refusal(encounter, action)));
    }

    /** For an action of the whole table whose card asks who takes it. */
    private void addCard(String id, String label, String icon, String price, Offer.Placement place) {
        Action action = Action.of(id, "");
        offers.add(new Offer(
                action,
                label,
                icon,
                price,
                place,
                Actions.card(encounter, action).map(Card::refusal).orElse("")));
    }
}
