package highground.combat.seen;

import highground.board.Doors;
import highground.board.Layout;
import highground.board.Wall;
import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.figure.Figure;
import highground.forms.Phrases;
import highground.geometry.Block;
import highground.geometry.Cell;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Decides how much of a command's events the players are told. What is cut from a line becomes its secret. */
public final class EventFilter {
    private static final int LISTED = 4;

    private final Encounter before;
    private final Encounter after;
    private final PartySight sightBefore;
    private final PartySight sightAfter;
    private final Set<String> moved = new HashSet<>();

    private EventFilter(Encounter before, Encounter after) {
        this.before = before;
        this.after = after;
        sightBefore = new PartySight(before);
        sightAfter = new PartySight(after);
    }

    public static List<Event> filter(Encounter before, Encounter after, List<Event> events) {
        EventFilter eventFilter = new EventFilter(before, after);
        List<Event> told = new ArrayList<>();
        for (Event event : events) {
            told.add(event.audience() == Event.Audience.GM ? event : eventFilter.tell(event));
        }
        eventFilter.newlySeen(told).ifPresent(told::add);
        return told;
    }

    /** Those whom the step brought into view without a word, as when a hero rounds a corner. */
    private Optional<Event> newlySeen(List<Event> told) {
        Set<String> named = told.stream()
                .filter(event -> event.audience() == Event.Audience.EVERYONE)
                .flatMap(event -> event.about().stream())
                .collect(Collectors.toSet());
        // What the GM sets up out of their hearing is no news.
        if (told.stream().allMatch(event -> event.audience() == Event.Audience.GM)) {
            return Optional.empty();
        }
        List<Figure> seen = after.figures().stream()
                .filter(figure -> !figure.inParty() && !figure.isOut() && !named.contains(figure.id()))
                .filter(figure -> sightAfter.sees(figure)
                        && before.find(figure.id()).filter(sightBefore::sees).isEmpty())
                .toList();
        String names = Phrases.list(seen.stream().map(Figure::name).toList(), LISTED);
        return seen.isEmpty()
                ? Optional.empty()
                : Optional.of(Event.of(Event.Kind.ACTION, "Now in sight: " + names, seen.toArray(Figure[]::new)));
    }

    private Event tell(Event event) {
        if (event.kind() == Event.Kind.DOOR
                && !event.route().isEmpty()
                && !seesDoorAt(event.route().getFirst())) {
            return event.forGm();
        }
        if (event.kind() == Event.Kind.MOVE
                && event.about().size() == 1
                && !event.route().isEmpty()) {
            moved.add(event.about().getFirst());
            return after.find(event.about().getFirst())
                    .map(mover -> asFarAsSeen(event, mover))
                    .orElseGet(event::forGm);
        }
        if (event.about().stream().allMatch(this::knows)) {
            return event;
        }
        boolean blow = event.kind() == Event.Kind.HIT || event.kind() == Event.Kind.MISS;
        return blow && knows(event.about().getLast())
                ? after.find(event.about().getLast())
                        .map(victim -> withoutAttacker(event, victim))
                        .orElseGet(event::forGm)
                : event.forGm();
    }

    /** Someone who was in sight when the command began counts too: a hero who is struck down still saw by whom. */
    private boolean knows(String id) {
        Optional<Figure> now = after.find(id);
        if (now.filter(sightAfter::sees).isPresent()) {
            return true;
        }
        return !moved.contains(id)
                && now.filter(Figure::hidden).isEmpty()
                && before.find(id).filter(sightBefore::sees).isPresent();
    }

    /** An event gives only the cell of its door, so of several there, one that changed decides. */
    private boolean seesDoorAt(Cell cell) {
        Doors was = before.floors().get(cell.floor()).layout().doors();
        Layout layout = after.floors().get(cell.floor()).layout();
        Doors doors = layout.doors();
        List<Wall> there = layout.board().wallsNear(Block.square(cell, 1)).stream()
                .filter(wall -> wall.isDoor() && wall.line().at(0.5).cell().equals(cell.flat()))
                .toList();
        List<Wall> changed = there.stream()
                .filter(door -> was.state(door.line()) != doors.state(door.line()))
                .toList();
        return (changed.isEmpty() ? there : changed)
                .stream()
                        .filter(door -> door.kind() != Wall.Kind.SECRET
                                || doors.revealed().contains(door.line())
                                || was.state(door.line()) == Doors.State.OPEN)
                        .anyMatch(door -> sightAfter.seesDoor(cell.floor(), door.line()));
    }

    private Event asFarAsSeen(Event event, Figure mover) {
        List<Cell> route = event.route();
        int end = route.size();
        while (end > 0 && !sightAfter.sees(mover.withAt(route.get(end - 1)))) {
            end--;
        }
        int start = end;
        while (start > 0 && sightAfter.sees(mover.withAt(route.get(start - 1)))) {
            start--;
        }
        if (end == 0) {
            return event.forGm();
        }
        if (end - start == route.size()) {
            return event;
        }
        String how = end == route.size() ? " comes into sight" : start == 0 ? " moves out of sight" : " passes by";
        return Event.by(mover, Event.Kind.MOVE, how)
                .withRoute(route.subList(start, end))
                .withSecret(whole(event));
    }

    private static Event withoutAttacker(Event blow, Figure victim) {
        String verb = blow.kind() == Event.Kind.HIT ? " hits " : " misses ";
        return Event.of(blow.kind(), "Something unseen" + verb + victim.name(), victim)
                .withFlash(blow.flash())
                .withHarm(blow.secretFlash().isEmpty() ? blow.harm() : 0)
                .withSecret(whole(blow));
    }

    private static String whole(Event event) {
        return Phrases.line(event.text(), event.detail(), event.secret());
    }
}
