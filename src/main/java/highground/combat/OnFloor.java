package highground.combat;

import highground.forms.Refusal;

/** Gives a command one floor of the map, as if there were no other. */
public record OnFloor(int floor, FloorCommand command) implements Command {
    @Override
    public void apply(Play play) {
        Encounter whole = play.encounter();
        Refusal.unless(whole.floors().has(floor), "There is no such floor.");
        if (whole.arena().isFlat()) {
            command.apply(play);
            return;
        }
        Play alone = new Play(whole.onFloor(floor));
        command.apply(alone);
        play.set(whole.withFloor(floor, alone.encounter()));
        alone.events()
                .forEach(event -> play.tell(event.withRoute(
                        event.route().stream().map(cell -> cell.on(floor)).toList())));
    }
}
