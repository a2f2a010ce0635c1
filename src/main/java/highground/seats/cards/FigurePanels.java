package highground.seats.cards;

import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.combat.game.FigureStatus;
import highground.forms.Offer;
import highground.geometry.Meters;
import highground.seats.Permissions;
import highground.table.views.Views;
import highground.view.map.Token;
import highground.view.panels.FigureView;
import highground.view.panels.GroupView;
import highground.view.panels.PanelView;
import java.util.List;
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
        FigureStatus status = seen.rules().status(seen, figure);
        Meters height = seen.arena().height(figure);
        String floor = seen.floors().count() == 1
                ? ""
                : seen.floors().get(figure.at().floor()).name();
        // An enemy is attacked by a tap on its token.
        Stream<Offer> attack = AttackTargets.attacker(permissions)
                .filter(who -> !who.id().equals(figure.id()) && !who.opposes(figure))
                .map(who -> AttackTargets.offer(seen, who, figure, who.name() + " attacks " + figure.name()))
                .filter(offer -> offer.refusal().isEmpty())
                .stream();
        Stream<Offer> own = seen.rules().offers(seen, figure).stream()
                .filter(offer -> permissions.mayOverrule()
                        || (offer.place() != Offer.Placement.GM && permissions.mayTake(offer.action())));
        return new FigureView(
                new PanelView.Head("figure " + figure.id(), figure.name(), List.of(figure.id()), false),
                figure.id(),
                Views.portrait(figure.profile()),
                permissions.mayRead(figure.id())
                        ? status.summary()
                        : "Its sheet is the " + seen.rules().gmTitle() + "’s.",
                figure.side().label() + " · faces " + figure.facing() + (floor.isEmpty() ? "" : " · " + floor)
                        + (figure.isAloft()
                                ? " · flies " + seen.arena().altitude(figure) + " high"
                                : height.ticks() == 0 ? "" : " · at " + height)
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
                Stream.concat(attack, own).toList(),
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
                                        ? seen.rules().status(seen, figure).summary()
                                        : "",
                                Views.portrait(figure.profile())))
                        .toList(),
                permissions.mayOverrule());
    }
}
