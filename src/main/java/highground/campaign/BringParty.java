package highground.campaign;

import highground.board.Landmark;
import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.combat.figure.Membership;
import highground.combat.space.FreeCells;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.lists.Lists;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Puts heroes on the map as they now are. One who has a figure here takes its place; the others go to the map's entry,
 * or else to where its stock heroes stood.
 *
 * @param house the campaign's
 * @param stock the names of the ready heroes who make way, if they are not of the party
 * @param at where the GM wants them, whatever else the map says
 */
record BringParty(List<Hero> heroes, Values house, Set<String> stock, Optional<Cell> at) implements Command {
    /** Whether the map itself says where they should stand. */
    boolean findsItsWay(Encounter encounter) {
        return anchor(encounter).isPresent();
    }

    @Override
    public void apply(Play play) {
        Encounter before = play.encounter();
        Cell anchor =
                anchor(before).orElseThrow(() -> new Refusal("This map has no entry. Tap where the party arrives."));
        Deque<Figure> standIns = new ArrayDeque<>(standIns(before));
        Encounter next = before.withFigures(Lists.without(before.figures(), standIns::contains));
        Values joined = HouseRuleMerger.joined(house, before.house());
        next = joined.equals(before.house()) ? next : next.withHouse(joined);
        if (at.isPresent() || entry(before).isPresent()) {
            standIns.clear();
        }
        for (Hero hero : heroes) {
            Optional<Figure> own = ownFigure(before, hero);
            Optional<Figure> place = own.isPresent() ? own : Optional.ofNullable(standIns.poll());
            Figure figure = hero.onto(own.orElseGet(hero::figure));
            boolean stays = at.isEmpty()
                    && own.filter(old -> old.size() >= hero.profile().size()
                                    && (!old.membership().equals(Membership.NONE)
                                            || entry(before).isEmpty()))
                            .isPresent();
            if (!stays) {
                figure = FreeCells.placed(
                        next,
                        figure,
                        at.isEmpty() && entry(before).isEmpty()
                                ? place.map(Figure::at).orElse(anchor)
                                : anchor);
                figure = figure.withFacing(place.map(Figure::facing)
                        .orElse(Facing.toward(
                                anchor.center(), before.board().block().center())));
            }
            next = own.isPresent() ? next.with(figure) : next.withFigures(Lists.plus(next.figures(), figure));
        }
        Refusal.unless(
                next.figures().size() <= Encounter.MAX_FIGURES,
                "A map holds at most " + Encounter.MAX_FIGURES + " figures.");
        play.set(next);
        play.edited(heroes.size() == 1 ? heroes.getFirst().name() + " arrives" : "The party arrives");
    }

    private Optional<Cell> anchor(Encounter encounter) {
        return at.or(() -> entry(encounter))
                .or(() -> Stream.concat(
                                heroes.stream().flatMap(hero -> ownFigure(encounter, hero).stream()),
                                standIns(encounter).stream())
                        .map(Figure::at)
                        .findFirst());
    }

    private static Optional<Cell> entry(Encounter encounter) {
        return encounter.landmarks().stream()
                .filter(Landmark::entry)
                .map(Landmark::at)
                .findFirst();
    }

    /** A figure from before there were campaigns, or a stock hero who became one of the party, is known only by name. */
    private Optional<Figure> ownFigure(Encounter encounter, Hero hero) {
        boolean firstOfName = heroes.stream()
                .filter(other -> other.name().equals(hero.name()))
                .findFirst()
                .equals(Optional.of(hero));
        return encounter.figures().stream()
                .filter(figure -> figure.membership().hero().equals(hero.id())
                        || figure.id().equals(hero.id()))
                .findFirst()
                .or(() -> strangers(encounter)
                        .filter(figure -> firstOfName && figure.name().equals(hero.name()))
                        .findFirst());
    }

    private List<Figure> standIns(Encounter encounter) {
        return strangers(encounter)
                .filter(figure -> stock.contains(figure.name()))
                .filter(figure -> heroes.stream()
                        .noneMatch(hero -> ownFigure(encounter, hero).equals(Optional.of(figure))))
                .toList();
    }

    /** Those on the party's side who are nobody's hero. */
    static Stream<Figure> strangers(Encounter encounter) {
        return encounter.figures().stream()
                .filter(figure -> figure.inParty() && figure.membership().equals(Membership.NONE));
    }
}
