package highground.tactics;

import highground.board.Floors;
import highground.board.Prop;
import highground.board.Tile;
import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.combat.game.Allowance;
import highground.combat.seen.Visibility;
import highground.combat.space.Position;
import highground.geometry.Cell;
import highground.geometry.Segment;
import highground.movement.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Puts a plan into a few words. */
final class PlanWording {
    private PlanWording() {}

    static String striking(KnownFight known, List<String> before, Route way, AttackOption option, Figure target) {
        Figure there = option.stand().figure();
        Position position = new Position(known.known.arena(), there, target);
        List<String> parts = new ArrayList<>(before);
        String path = path(known.known, way);
        boolean near = position.cellsApart() <= known.mine.reach();
        boolean plain = option.deed().isEmpty();
        String gait = known.known
                .rules()
                .allowance(known.known, known.known.figure(there.id()))
                .gaitFor(way.cost())
                .map(Allowance.Gait::label)
                .orElse("Move");
        parts.add(
                way.stops().size() > 1
                        ? (gait.toLowerCase(Locale.ROOT) + " "
                                        + known.known.unit().show(way.cost()) + " " + path)
                                .strip()
                        : "");
        parts.add(
                plain
                        ? option.blow().with() + " at " + target.name() + (position.behind() ? "’s back" : "")
                        : option.deed());
        known.provoked(there.at())
                .forEach(swing -> parts.add("risking " + swing.attacker().name() + "’s swing"));
        if (plain) {
            parts.add(position.highGround() ? "from above" : "");
            parts.add(!near && new Position(known.known.arena(), target, there).cover() ? "from cover" : "");
            parts.add(new Visibility(known.known).hasLightToSee(target, there) ? "" : "out of the dark");
        }
        return sentence(parts)
                + (option.odds().isEmpty()
                        ? ""
                        : option.odds().stream()
                                .map(chance -> Math.round(chance * 100) + "%")
                                .collect(Collectors.joining(", then ", ": ", "")));
    }

    static String waiting(Encounter encounter, List<String> before, Route way, String aim, boolean defends) {
        List<String> parts = new ArrayList<>(before);
        parts.add(way.stops().size() > 1 ? (path(encounter, way) + " " + aim).strip() : before.isEmpty() ? "hold" : "");
        parts.add(defends ? "on its guard" : "");
        return sentence(parts);
    }

    /** "up the stairs", "round the crate", or empty. */
    private static String path(Encounter encounter, Route way) {
        Floors floors = encounter.floors();
        Cell from = way.stops().getFirst().cell();
        Cell to = way.end();
        String upOrDown = floors.height(to).atMost(floors.height(from)) ? "down" : "up";
        if (!floors.height(to).equals(floors.height(from))) {
            for (Route.Stop stop : way.stops()) {
                if (floors.tile(stop.cell()).prop() == Prop.STAIRS) {
                    return upOrDown + " the stairs";
                }
                if (from.floor() != to.floor() && !floors.linksFrom(stop.cell()).isEmpty()) {
                    return upOrDown + " the "
                            + word(floors.linksFrom(stop.cell()).getFirst().kind());
                }
            }
        }
        Segment straight = Segment.between(from, to);
        for (int step = 1, steps = from.stepsTo(to); step < steps; step++) {
            Tile tile = floors.tile(straight.at((double) step / steps).cell().on(from.floor()));
            if (!tile.terrain().passable() && tile.prop() != Prop.NONE) {
                return "round the " + word(tile.prop());
            }
        }
        return "";
    }

    private static String word(Enum<?> thing) {
        return thing.name().toLowerCase(Locale.ROOT);
    }

    private static String sentence(List<String> parts) {
        String text = parts.stream().filter(part -> !part.isEmpty()).collect(Collectors.joining(", "));
        int first = text.offsetByCodePoints(0, 1);
        return text.substring(0, first).toUpperCase(Locale.ROOT) + text.substring(first);
    }
}
