package highground.combat.figure;

/**
 * Which of a campaign's heroes a figure is.
 *
 * @param hero the hero's id, which outlasts any change of name; empty for anyone else
 * @param visit counts the party's journeys, so that a figure which an earlier one left behind is known as such
 */
public record Membership(String hero, int visit) {
    public static final Membership NONE = new Membership("", 0);
}
