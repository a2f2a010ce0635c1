package highground.rules.cinematic;

import highground.board.Board;
import highground.board.Layout;
import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.Figure;
import highground.combat.Play;
import highground.combat.Posture;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.geometry.Meters;
import highground.geometry.Segment;
import highground.sight.LineOfSight;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a hit does besides damage (C30). */
final class Effects {
    private Effects() {}

    static void apply(Play play, Attack attack, int levels) {
        Fighter attacker = attack.attacker();
        Fighter target = attack.target();
        switch (attack.maneuver().effect()) {
            case NONE -> {}
            case KNOCK_DOWN -> knockDown(play, target, target.name() + " is knocked down");
            case GRAPPLE ->
                // A net or a lasso holds from afar, with nobody to wrestle against.
                Fighter.note(
                        play,
                        target.id(),
                        notes -> notes.with(Status.HELD)
                                .withHolder(attack.maneuver().ranged() ? "" : attacker.id()));
            case DISARM -> disarm(play, target);
            case SHOVE -> shove(play, attacker, target);
            case FEINT, AIM -> {
                Edge edge = new Edge(attack.maneuver().name(), target.id(), levels);
                Fighter.note(
                        play,
                        attacker.id(),
                        notes -> notes.withEdges(Stream.concat(
                                        notes.edges().stream()
                                                .filter(old -> !old.label().equals(edge.label())
                                                        || !old.target().equals(edge.target())),
                                        Stream.of(edge))
                                .toList()));
            }
        }
    }

    private static void knockDown(Play play, Fighter target, String text) {
        Fighter.note(play, target.id(), notes -> notes.with(Status.KNOCKED_DOWN));
        play.tell(Event.of(Event.Kind.FALL, text, target.figure())
                .withDetail("−4 on actions and defenses, and a quarter of the speed, until they get up")
                .withFlash("Down"));
    }

    private static void disarm(Play play, Fighter target) {
        Optional<String> weapon = Optional.of(target.notes().wielded())
                .filter(wielded -> !wielded.isEmpty())
                .or(() -> target.weapons().stream().findFirst());
        if (weapon.isEmpty()) {
            play.tell(Event.of(Event.Kind.ACTION, target.name() + " has no weapon to drop", target.figure()));
            return;
        }
        Fighter.note(
                play,
                target.id(),
                notes -> notes.withWielded("")
                        .withDropped(Stream.concat(notes.dropped().stream(), weapon.stream())
                                .toList()));
        Event event = Event.of(Event.Kind.ACTION, target.name() + " drops a weapon", target.figure());
        play.tell(Roll.tell(
                event,
                target,
                target.house().arsenal().find(weapon.get()).map(Maneuver::name).orElse("")));
    }

    private static void shove(Play play, Fighter attacker, Fighter target) {
        Encounter encounter = play.encounter();
        Figure before = play.figure(target.id());
        Facing way =
                Facing.toward(attacker.figure().block().center(), before.block().center());
        Figure after = before.withAt(before.at().step(way));
        if (!canGiveWay(encounter, before, after, way)) {
            play.tell(Event.of(Event.Kind.ACTION, target.name() + " has nowhere to be pushed", before));
            return;
        }
        play.set(after);
        play.tell(Event.of(Event.Kind.MOVE, target.name() + " is pushed back", after)
                .withRoute(List.of(before.at(), after.at())));
        Meters fall =
                encounter.board().height(before.block()).minus(encounter.board().height(after.block()));
        if (!fall.atMost(Meters.of(target.house().get(Setting.SAFE_FALL)))) {
            knockDown(play, target, target.name() + " falls " + fall);
            Fight.of(play).withOffer(Harm.forFall(target, fall, after.at())).save(play);
        }
    }

    /** Like a step, except that no drop is too deep. */
    private static boolean canGiveWay(Encounter encounter, Figure before, Figure after, Facing way) {
        Board board = encounter.board();
        Layout layout = encounter.layout();
        if (!board.block().contains(after.block())
                || !encounter.arena().steps(after.size()).fits(after.at())) {
            return false;
        }
        for (Cell cell : before.block().cells()) {
            Segment step = Segment.between(cell, cell.step(way));
            if (new LineOfSight(layout, cell, cell.step(way)).stopsBlows()
                    || board.wallsNear(step).stream()
                            .anyMatch(wall ->
                                    layout.stopsMovement(wall) && wall.line().touches(step))) {
                return false;
            }
        }
        return board.height(after.block())
                        .minus(board.height(before.block()))
                        .atMost(encounter.arena().rules().step())
                && encounter.figures().stream()
                        .noneMatch(other -> !other.id().equals(after.id())
                                && other.posture() != Posture.OUT
                                && other.block().overlaps(after.block()));
    }
}
