package highground.table.views;

import highground.board.Landmark;
import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.combat.figure.Side;
import highground.combat.game.HouseRules;
import highground.combat.game.Order;
import highground.combat.seen.PartyContact;
import highground.combat.space.Position;
import highground.dice.Modifier;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Field;
import highground.view.LiveView;
import highground.view.StripView;
import highground.view.Viewer;
import highground.view.map.AimView;
import highground.view.map.Forecast;
import highground.view.map.ModifierLine;
import highground.view.map.Portrait;
import highground.view.tv.SceneCard;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the screens draw beside a ruleset's card. */
public final class CardPreviews {
    private CardPreviews() {}

    /** Never rounded to a certainty that it is not. */
    public static String percent(double chance) {
        long percent = Math.round(chance * 100);
        return (chance > 0 && chance < 1 - 1e-9 ? Math.clamp(percent, 1, 99) : percent) + "%";
    }

    public static String chance(Encounter encounter, Card card, Viewer viewer) {
        boolean shown = viewer == Viewer.GM || HouseRules.showsChances(encounter.house());
        return shown && card.chance().isPresent() ? percent(card.chance().getAsDouble()) : "";
    }

    public static Forecast forecast(Encounter encounter, Card card, Viewer viewer) {
        List<ModifierLine> lines = new ArrayList<>();
        for (Card.Roller side : card.sides()) {
            side.notes()
                    .forEach(note -> lines.add(new ModifierLine(note.text(), note.good() ? "▲" : "▼", note.good())));
            for (Modifier modifier : side.tally().modifiers()) {
                String label = modifier.reason().label() + (side.opposing() ? ": their defense" : "");
                lines.add(new ModifierLine(
                        label, Modifier.signed(modifier.amount()), modifier.amount() > 0 != side.opposing()));
            }
        }
        if (card.sides().isEmpty()) {
            card.facts().forEach(fact -> lines.add(new ModifierLine(fact, "", true)));
        }
        return new Forecast(card.action().target(), card.title(), chance(encounter, card, viewer), lines);
    }

    /** What a viewer's map shows while the card is open. The players see nothing of a card about someone unknown to them. */
    public static LiveView live(Encounter seen, Card card, Viewer viewer) {
        if (card.action().id().equals(Action.START)) {
            return viewer == Viewer.PLAYERS ? poster(seen, card) : LiveView.NONE;
        }
        if (card.aim().isPresent()) {
            return AimViews.live(seen, card, card.aim().get(), viewer);
        }
        Optional<Figure> who = seen.find(card.action().who());
        Optional<Figure> target = seen.find(card.action().target());
        if (who.isEmpty()
                || target.isEmpty()
                || !card.sides().stream().allMatch(side -> seen.find(side.who()).isPresent())) {
            return LiveView.NONE;
        }
        Position position = seen.position(who.get(), target.get());
        return LiveView.ofCard(
                Optional.of(new AimView(position.line(), position.sightCut())),
                card.refusal().isEmpty() ? Optional.of(forecast(seen, card, viewer)) : Optional.empty());
    }

    /**
     * What the players see of a card that is open in the GM's view. It is laid out anew from what they know, so no
     * number of the GM's card reaches them.
     */
    public static LiveView watched(Encounter known, Card gms) {
        Action action = gms.action();
        if (action.id().equals(Action.START)) {
            return poster(known, gms);
        }
        if (known.find(action.who()).filter(Figure::inParty).isPresent()) {
            // Who stands on the cell that is aimed at is for the players' own knowledge to say.
            return known.card(action.values().has(Action.AT) ? action.without(Action.TARGET) : action)
                    .map(card -> live(known, card, Viewer.PLAYERS))
                    .orElse(LiveView.NONE);
        }
        if (gms.aim().isPresent()) {
            return AimViews.threat(known, action.who(), gms.aim().get());
        }
        return action.id().equals(Action.ATTACK) ? threat(known, action.who(), action.target()) : LiveView.NONE;
    }

    /** A stranger takes aim. Its weapon is unknown, and so is whether that reaches. */
    public static LiveView threat(Encounter known, String who, String target) {
        if (known.find(who).isEmpty() || known.find(target).isEmpty()) {
            return LiveView.NONE;
        }
        Position position = known.position(known.figure(who), known.figure(target));
        return LiveView.ofCard(
                Optional.of(new AimView(position.line(), position.sightCut())),
                known.card(Action.attack(who, target))
                        .filter(_ -> position.inSight())
                        .map(card -> forecast(known, card, Viewer.PLAYERS)));
    }

    /** Heroes with nobody to fight would give an ambush away, and so would picking the sides of a first clash. */
    private static LiveView poster(Encounter known, Card start) {
        SceneCard scene = scene(known, start);
        return !start.action().values().has(Action.WHO)
                        || scene.party().isEmpty()
                        || scene.others().isEmpty()
                ? LiveView.NONE
                : LiveView.NONE.withScene(Optional.of(scene));
    }

    /** Who would fight if the card for starting were taken as it stands, and the landmarks in view (C1). */
    public static SceneCard scene(Encounter seen, Card start) {
        Set<String> picked =
                picked(start).filter(id -> seen.find(id).isPresent()).collect(Collectors.toSet());
        PartyContact contact = new PartyContact(seen);
        List<StripView.Entry> entries = StripViews.entries(
                seen,
                seen.figures().stream()
                        .filter(figure -> picked.isEmpty()
                                ? !figure.side().equals(Side.NEUTRAL) && contact.has(figure)
                                : picked.contains(figure.id()))
                        .map(figure -> new Order.Entry(figure.id(), Order.Status.WAITING, ""))
                        .toList());
        Map<Boolean, List<StripView.Entry>> sides = entries.stream()
                .collect(Collectors.partitioningBy(entry -> entry.portrait().team() == Portrait.Team.PARTY));
        List<String> landmarks = seen.landmarks().stream()
                .filter(landmark -> !landmark.hidden())
                .map(Landmark::name)
                .toList();
        return new SceneCard(
                seen.name(), sides.getOrDefault(true, List.of()), sides.getOrDefault(false, List.of()), landmarks);
    }

    /** Everything that is picked on the card. */
    public static Stream<String> picked(Card card) {
        return picks(card.fields()).flatMap(picks -> picks.picked(card.action().values()).stream());
    }

    public static Stream<Field.Picks> picks(List<Field> fields) {
        return fields.stream().flatMap(field -> switch (field) {
            case Field.Picks picks -> Stream.of(picks);
            case Field.Section section -> picks(section.fields());
            default -> Stream.empty();
        });
    }
}
