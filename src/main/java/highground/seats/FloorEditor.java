package highground.seats;

import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.FloorCommand;
import highground.combat.OnFloor;
import highground.combat.commands.CommandBatch;

/** One floor of an encounter. Commands that know of only one floor are given to this one. */
record FloorEditor(EncounterEditor whole, int floor) implements EncounterEditor {
    /** Undo may have taken the floor away while a panel about it was open. */
    @Override
    public Encounter encounter() {
        Encounter encounter = whole.encounter();
        return encounter.onFloor(encounter.floors().has(floor) ? floor : 0);
    }

    @Override
    public boolean send(Command command) {
        return whole.send(placed(command));
    }

    private Command placed(Command command) {
        return switch (command) {
            case FloorCommand local -> new OnFloor(floor, local);
            case CommandBatch batch ->
                new CommandBatch(batch.commands().stream().map(this::placed).toList());
            default -> command;
        };
    }

    @Override
    public EncounterEditor onShownFloor() {
        return this;
    }
}
