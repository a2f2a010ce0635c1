package highground.forms;

import java.util.List;

/**
 * A button that a ruleset puts on the table. A tap opens the action's card if it has one, and else takes the action.
 *
 * @param icon a Material Design icon's Ikonli name, such as {@code mdi2s-sword}
 * @param price what taking it costs, in a few words: "1 action · −2 on all"
 * @param refusal why it cannot be taken now, or empty
 */
public record Offer(Action action, String label, String icon, String price, Placement place, String refusal) {
    public enum Placement {
        /** The dock's big button, which moves the fight on. */
        NEXT,
        /** In the dock and highlighted: it must be seen to before the turn can end. */
        URGENT,
        /** In the dock while there is room, else with the rest. */
        DOCK,
        /** Under "More". */
        MORE,
        /** On the card of a figure's conditions. */
        CONDITION,
        /** The GM's own: with a figure's sheet, or in the menu when it concerns no one figure. */
        GM
    }

    public Offer(Action action, String label, String icon, String price, Placement place) {
        this(action, label, icon, price, place, "");
    }

    /** Without an action so far. The kind of action that lists it puts in its own, for the figure in question. */
    public static Offer at(Placement place, String label, String icon, String price) {
        return new Offer(Action.of("", ""), label, icon, price, place);
    }

    public static Offer dock(String label, String icon, String price) {
        return at(Placement.DOCK, label, icon, price);
    }

    public static Offer more(String label, String icon, String price) {
        return at(Placement.MORE, label, icon, price);
    }

    public static Offer condition(String label, String icon, String price) {
        return at(Placement.CONDITION, label, icon, price);
    }

    public static Offer gm(String label, String icon, String price) {
        return at(Placement.GM, label, icon, price);
    }

    public Offer taking(Action next) {
        return new Offer(next, label, icon, price, place, refusal);
    }

    public Offer with(String key, Object value) {
        return taking(action.with(key, value));
    }

    public Offer withRefusal(String reason) {
        return new Offer(action, label, icon, price, place, reason);
    }

    /** Itself if it applies, and else nothing. */
    public List<Offer> when(boolean applies) {
        return applies ? List.of(this) : List.of();
    }
}
