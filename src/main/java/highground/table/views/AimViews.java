package highground.table.views;

import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.combat.space.AreaEffect;
import highground.forms.Aim;
import highground.forms.Card;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Segment;
import highground.geometry.Template;
import highground.table.known.PlayerKnowledge;
import highground.view.LiveView;
import highground.view.Viewer;
import highground.view.map.AimView;
import highground.view.map.AreaView;
import highground.view.map.Forecast;
import highground.view.map.ModifierLine;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** What the screens draw while a card is being aimed. */
final class AimViews {
    private static final int LISTED = 4;

    private AimViews() {}

    static LiveView live(Encounter seen, Card card, Aim aim, Viewer viewer) {
        Figure caster = seen.figure(card.action().who());
        AreaView view = new AreaView(
                caster.block().center(),
                aim.range().value() / seen.board().cellWidth().value(),
                aim.at(),
                aim.area().map(Template::outline).orElse(List.of()),
                aim.area()
                        .filter(_ -> aim.obstacle().isEmpty())
                        .flatMap(area -> aim.at()
                                .map(at -> new AreaEffect(seen.arena(), caster, area, at)
                                        .cells(higherView(seen, caster, at))))
                        .orElse(CellSet.NONE),
                aim.covered().stream()
                        .map(each -> new AreaView.Covered(
                                each.id(),
                                each.brief(),
                                AreaView.Lot.valueOf(each.lot().name())))
                        .toList(),
                aim.obstacle());
        List<ModifierLine> lines = aim.covered().stream()
                .collect(Collectors.groupingBy(
                        each -> List.of(each.words(), each.lot()), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(alike -> line(seen, alike))
                .toList();
        return LiveView.NONE
                .withArea(Optional.of(view))
                .withCard(Optional.of(new Forecast("", card.title(), CardPreviews.chance(seen, card, viewer), lines)));
    }

    /** The floor from which both the caster and the aim show. */
    private static int higherView(Encounter seen, Figure caster, Cell at) {
        int own = seen.arena().viewOf(caster);
        return seen.floors().above(own).contains(at.floor()) ? at.floor() : own;
    }

    /** Those who would fare alike share a line. */
    private static ModifierLine line(Encounter seen, List<Aim.Covered> alike) {
        Aim.Covered first = alike.getFirst();
        String names = alike.size() > LISTED
                ? alike.size() + " figures"
                : alike.stream().map(each -> seen.figure(each.id()).name()).collect(Collectors.joining(", "));
        return new ModifierLine(names + "\n" + first.words(), first.brief(), first.lot() != Aim.Lot.FRIEND_HARMED);
    }

    /** A stranger's power is unknown until it strikes, so the players see only where it points. */
    static LiveView threat(Encounter known, String who, Aim aim) {

        return known.find(who)
                .flatMap(caster -> aim.at()
                        .filter(at -> !caster.block().contains(at)
                                && PlayerKnowledge.inSight(known).test(at))
                        .map(at -> new AimView(Segment.between(caster.block().nearest(at), at), Optional.empty())))
                .map(line -> LiveView.ofCard(Optional.of(line), Optional.empty()))
                .orElse(LiveView.NONE);
    }
}
