package highground.seats.cards;

import highground.board.Floor;
import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.combat.game.Feature;
import highground.combat.game.FigureStatus;
import highground.forms.Action;
import highground.forms.Offer;
import highground.geometry.Meters;
import highground.seats.Permissions;
import highground.table.views.Views;
import highground.view.map.Token;
import highground.view.panels.FigureView;
import highground.view.panels.GroupView;
import highground.view.panels.PanelView;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A figure's panel and a group's, as one seat may see them. */
final class FigurePanels {
    private FigurePanels() {}

    static PanelView of(Permissions permissions, List<String> ids) {
        List<Figure> figures = permissions.seen().figures().stream()
                .filter(figure -> ids.contains(figure.id()))
                .toList();
        return figures.size() == 1 ? one(permissions, figures.getFirst()) : group(permissions, figures);
    }

    private static FigureView one(Permissions permissions, Figure figure) {
        Encounter seen = permissions.seen();
        FigureStatus status = seen.status(figure);
        Meters height = seen.arena().height(figure);
        // Over open ground, a flier is on no floor.
        Floor under = seen.floors().get(figure.at().floor());
        String floor = seen.floors().count() == 1
                        || (figure.isAloft() && under.board().summary().air().contains(figure.at()))
                ? ""
                : under.name();
        // An enemy is attacked by a tap on its token.
        Stream<Offer> attack = AttackTargets.attacker(permissions)
                .filter(who -> !who.id().equals(figure.id()) && !who.opposes(figure))
                .map(who -> AttackTargets.offer(seen, who, figure, who.name() + " attacks " + figure.name()))
                .filter(offer -> offer.refusal().isEmpty())
                .stream();
        List<Offer> own = seen.rules().offers(seen, figure).stream()
                .filter(offer -> permissions.mayOverrule()
                        ? offer.place() != Offer.Placement.CONDITION
                        : offer.place() != Offer.Placement.GM && permissions.mayTake(offer.action()))
                .toList();
        Optional<Action> harm = own.stream()
                .map(Offer::action)
                .filter(action -> permissions.mayOverrule() && action.id().equals(Action.HARM))
                .findFirst();
        return new FigureView(
                new PanelView.Head("figure " + figure.id(), figure.name(), List.of(figure.id()), false),
                figure.id(),
                Views.portrait(figure.profile()),
                permissions.mayRead(figure.id()) ? status.summary() : "Its sheet is the " + seen.gmTitle() + "’s.",
                figure.side().label()
                        + (seen.has(Feature.FACING) ? " · faces " + figure.facing() : "")
                        + (floor.isEmpty() ? "" : " · " + floor)
                        + (figure.isAloft()
                                ? " · flies " + seen.unit().show(seen.arena().altitude(figure)) + " high"
                                : height.ticks() == 0
                                        ? ""
                                        : " · at " + seen.unit().show(height))
                        + (figure.hidden() ? " · hidden" : ""),
                status.badges().stream()
                        .map(badge -> new Token.Badge(badge.text(), badge.good()))
                        .toList(),
                figure.conditions().stream()
                        .map(condition -> new FigureView.Pinned(condition.name(), Views.describe(condition)))
                        .toList(),
                seen.rules().pools(figure).stream()
                        .filter(pool -> permissions.mayTake(pool.spend()))
                        .toList(),
                harm,
                Stream.concat(attack, own.stream().filter(offer -> !harm.equals(Optional.of(offer.action()))))
                        .toList(),
                figure.hidden(),
                permissions.mayOverrule());
    }

    private static GroupView group(Permissions permissions, List<Figure> figures) {
        Encounter seen = permissions.seen();
        String name = figures.stream().map(Figure::group).findFirst().orElse("Group");
        return new GroupView(
                new PanelView.Head("group " + name, name, List.of(), false),
                figures.stream()
                        .map(figure -> new GroupView.Member(
                                figure.id(),
                                figure.name(),
                                permissions.mayRead(figure.id())
                                        ? seen.status(figure).summary()
                                        : "",
                                Views.portrait(figure.profile())))
                        .toList(),
                permissions.mayOverrule());
    }
}
