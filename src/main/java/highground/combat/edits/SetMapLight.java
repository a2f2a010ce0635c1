package highground.combat.edits;

import highground.board.Board;
import highground.board.Daylight;
import highground.board.Floor;
import highground.board.Floors;
import highground.board.Light;
import highground.combat.Command;
import highground.combat.Play;

/**
 * Sets the light of the whole map. A floor that was given a light of its own keeps it, and no day reaches a cellar.
 *
 * @param tint for the looks alone
 */
public record SetMapLight(Light light, Daylight tint) implements Command {
    public SetMapLight(Light light) {
        this(light, Daylight.DAY);
    }

    @Override
    public void apply(Play play) {
        Floors before = play.encounter().floors();
        Light was = before.get(0).light();
        Floors next = before;
        for (int number = 0; number < before.count(); number++) {
            Floor floor = before.get(number);
            boolean follows = floor.light() == was && (floor.base().value() >= 0 || light.compareTo(was) < 0);
            Board board = floor.board()
                    .withDaylight(tint)
                    .withLighting(floor.board().lighting().withLight(follows ? light : floor.light()));
            next = next.with(number, board);
        }
        if (!next.equals(before)) {
            play.set(play.encounter().withFloors(next));
            play.edited("Made it " + (tint == Daylight.DAY ? MapWords.of(light) : MapWords.of(tint)));
        }
    }
}
