package highground.table.views;

import highground.board.Floors;
import highground.board.Landmark;
import highground.combat.Encounter;
import highground.combat.figure.Condition;
import highground.combat.figure.Figure;
import highground.combat.figure.Profile;
import highground.combat.figure.Side;
import highground.combat.game.Feature;
import highground.combat.game.FigureStatus;
import highground.combat.game.Order;
import highground.dice.Modifier;
import highground.forms.Refusal;
import highground.table.History;
import highground.table.Table;
import highground.view.LogLine;
import highground.view.ScreenView;
import highground.view.StripView;
import highground.view.Viewer;
import highground.view.map.FogView;
import highground.view.map.MapView;
import highground.view.map.MarkView;
import highground.view.map.Portrait;
import highground.view.map.Token;
import highground.view.tv.PartyView;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns an encounter into what a screen draws. For the players, it is given the known encounter and nothing else. */
public final class Views {
    private static final Pattern NUMBERED = Pattern.compile(".*\\s([0-9]{1,3})");

    private static final Pattern WORD_BEFORE_NUMBER = Pattern.compile("^[\\p{L} ]+(?=[−\\d])");

    private Views() {}

    /** For a picture of a state, outside a running table. */
    public static ScreenView of(Encounter truth, Viewer viewer) {
        return new Table(History.of(truth), _ -> {}).screen(viewer);
    }

    /** Refuses a floor that the viewer does not know of. */
    public static ScreenView of(Encounter truth, Viewer viewer, int floor) {
        Table table = new Table(History.of(truth), _ -> {});
        Refusal.unless(
                truth.floors().has(floor),
                "There is no floor " + floor + ": this map has "
                        + (truth.floors().count() == 1
                                ? "only floor 0."
                                : "floors 0 to " + (truth.floors().count() - 1) + "."));
        Refusal.unless(
                FloorViews.mayShow(table.seenBy(viewer), floor), "The players have not seen floor " + floor + ".");
        return table.screen(viewer, floor);
    }

    public static ScreenView screen(
            Encounter encounter,
            Viewer viewer,
            int floor,
            Optional<LogLine> result,
            IntFunction<Optional<FogView>> fogs) {
        Order order = encounter.order();
        Set<String> fighting = Set.copyOf(order.ids());
        Floors floors = encounter.floors();
        FloorViews others = new FloorViews(encounter, floor, order.turn());
        Set<String> done = order.places().stream()
                .filter(place -> place.status() == Order.Status.DONE)
                .map(Order.Entry::id)
                .collect(Collectors.toSet());
        Map<String, List<Token.Badge>> badges = new HashMap<>();
        List<PartyView.Hero> heroes = new ArrayList<>();
        List<Token> tokens = new ArrayList<>();
        List<Token> elsewhere = new ArrayList<>();
        for (Figure figure : encounter.figures()) {
            FigureStatus status = encounter.status(figure);
            Token token = new Token(
                    figure.id(),
                    figure.name(),
                    portrait(figure.profile()),
                    figure.block(),
                    figure.facing(),
                    pose(encounter, figure),
                    status.life(),
                    badges(figure, status),
                    order.isTurnOf(figure.id()),
                    order.fighting() && !fighting.contains(figure.id()),
                    figure.hidden(),
                    others.perch(figure),
                    !figure.inParty() && done.contains(figure.id()),
                    figure.shedsLight(),
                    encounter.has(Feature.FACING));
            (others.shows(figure) ? tokens : elsewhere).add(token);
            badges.put(figure.id(), token.badges());
            if (figure.inParty()) {
                heroes.add(hero(encounter, figure, token));
            }
        }
        List<MarkView> marks = encounter.marks().stream()
                .filter(mark -> FloorViews.shows(
                        floors, floor, mark.points().getFirst().cell().on(mark.floor())))
                .map(mark -> MarkViews.view(encounter, mark))
                .toList();
        List<Landmark> landmarks = encounter.landmarks().stream()
                .filter(landmark -> FloorViews.shows(floors, floor, landmark.at()))
                .map(landmark -> landmark.withName(landmark.label()))
                .toList();
        MapView map = new MapView(
                viewer,
                floors.get(floor).layout(),
                List.copyOf(tokens),
                landmarks,
                marks,
                fogs.apply(floor),
                FogViews.light(encounter, floor),
                others.view(viewer, order.turn(), fogs),
                List.copyOf(elsewhere),
                encounter.unit());
        List<StripView.Entry> entries = StripViews.entries(encounter, order.places()).stream()
                .map(entry -> StripViews.withConditions(
                        entry, badges.getOrDefault(entry.ids().getFirst(), List.of())))
                .toList();
        boolean isWait =
                viewer == Viewer.PLAYERS && order.round() > 0 && order.turn().isEmpty();
        return new ScreenView(
                map,
                encounter.figures().isEmpty() && !order.fighting()
                        ? new StripView("", "", List.of())
                        : new StripView(order.title(), isWait ? "Wait" : order.caption(), entries),
                result,
                new PartyView(encounter.name(), List.copyOf(heroes)));
    }

    private static PartyView.Hero hero(Encounter encounter, Figure figure, Token token) {
        return new PartyView.Hero(
                figure.name(),
                token.portrait(),
                token.life(),
                WORD_BEFORE_NUMBER
                        .matcher(encounter.rules().health(encounter, figure))
                        .replaceFirst(""),
                encounter.rules().reserves(encounter, figure),
                token.badges(),
                token.acting());
    }

    /** "down −4 · wounds −2", or empty. */
    public static String conditions(Encounter encounter, Figure figure) {
        return words(badges(figure, encounter.status(figure)));
    }

    static String words(List<Token.Badge> badges) {
        return badges.stream().map(Token.Badge::text).collect(Collectors.joining(" · "));
    }

    private static List<Token.Badge> badges(Figure figure, FigureStatus status) {
        List<Token.Badge> badges = new ArrayList<>();
        if (figure.hasFallen()) {
            badges.add(new Token.Badge("fallen", false));
        }
        status.badges().forEach(badge -> badges.add(new Token.Badge(badge.text(), badge.good())));
        figure.conditions().forEach(each -> badges.add(new Token.Badge(describe(each), each.modifier() > 0)));
        return List.copyOf(badges);
    }

    private static Token.Pose pose(Encounter encounter, Figure figure) {
        return switch (figure.posture()) {
            case UP -> Token.Pose.UP;
            case DOWN -> Token.Pose.DOWN;
            case OUT -> encounter.rules().isDead(figure) ? Token.Pose.DEAD : Token.Pose.OUT;
        };
    }

    /** "Blinded −4 (2)". */
    public static String describe(Condition condition) {
        return condition.name()
                + (condition.modifier() == 0 ? "" : " " + Modifier.signed(condition.modifier()))
                + (condition.rounds() == 0 ? "" : " (" + condition.rounds() + ")");
    }

    public static Portrait portrait(Profile profile) {
        String name = profile.name().strip();
        Matcher numbered = NUMBERED.matcher(name);
        String number = numbered.matches() ? numbered.group(1) : "";
        // Whole letters as a reader sees them, in any script. The font has no emoji.
        String letters = Stream.of(name.split("\\b{g}"))
                .filter(letter -> letter.codePoints().limit(1).anyMatch(Character::isLetter))
                .limit(number.isEmpty() ? 2 : 1)
                .collect(Collectors.joining());
        return new Portrait(
                (letters + number).isEmpty() ? "?" : letters + number,
                number,
                profile.portrait(),
                team(profile.side()));
    }

    private static Portrait.Team team(Side side) {
        if (side.equals(Side.PARTY)) {
            return Portrait.Team.PARTY;
        }
        if (side.equals(Side.NEUTRAL)) {
            return Portrait.Team.NEUTRAL;
        }
        return side.equals(Side.FOES) ? Portrait.Team.FOES : Portrait.Team.OTHERS;
    }
}
