package highground.importers;

import highground.board.Backdrop;
import highground.board.Board;
import highground.board.Floors;
import highground.board.Layout;
import highground.board.Material;
import highground.combat.Command;
import highground.combat.Play;
import highground.combat.edits.AddFloor;
import highground.combat.edits.ResizeMap;
import highground.forms.Refusal;
import highground.geometry.Block;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;

/** Adds another file of the same building as a floor. The map grows if that file's is larger, so nothing is cut off. */
public record FloorFromFile(OpenedMap read, boolean above) implements Command {
    @Override
    public void apply(Play play) {
        Refusal.unless(
                read.encounter().floors().count() == 1, "That file has several floors. Open it as a map of its own.");
        Layout layout = aligned(play.encounter().floors());
        Block size = play.encounter().board().block().union(layout.board().block());
        if (!size.equals(play.encounter().board().block())) {
            new ResizeMap(size.columns(), size.rows()).apply(play);
        }
        int number = play.encounter().floors().count();
        new AddFloor(
                        name(play.encounter().name()),
                        above,
                        Optional.of(above ? UpperFloors.withAirOutdoors(layout) : layout))
                .apply(play);
        play.set(play.encounter()
                .withLandmarks(Stream.concat(
                                play.encounter().landmarks().stream(),
                                read.encounter().landmarks().stream()
                                        .filter(landmark -> size.contains(landmark.at()))
                                        .map(landmark -> landmark.withAt(
                                                        landmark.at().on(number))
                                                .withEntry(false)))
                        .toList()));
    }

    /** Without the words that the building's name begins with too: of "Red Tower - Roof", the picker has room for "Roof". */
    private String name(String building) {
        String[] own = read.encounter().name().split(" ", -1);
        int shared = Math.clamp(Arrays.mismatch(own, building.split(" ", -1)), 0, own.length - 1);
        String rest =
                String.join(" ", Arrays.copyOfRange(own, shared, own.length)).replaceFirst("^[-–] ", "");
        return rest.length() > 2 ? rest : read.encounter().name();
    }

    /** A bare picture of the same size as a floor's lies where that does, whatever grid was guessed for it. */
    private Layout aligned(Floors floors) {
        Layout own = read.encounter().layout();
        return own.board()
                .backdrop()
                .filter(_ -> read.gridIsGuess())
                .flatMap(picture -> floors.pictures().stream()
                        .filter(other -> other.pixelWidth() == picture.pixelWidth()
                                && other.pixelHeight() == picture.pixelHeight())
                        .findFirst()
                        .map(other -> Layout.of(Board.blank(
                                        floors.block().columns(), floors.block().rows(), Material.NONE)
                                .withBackdrop(new Backdrop(
                                        picture.picture(),
                                        other.pixelWidth(),
                                        other.pixelHeight(),
                                        other.corner(),
                                        other.columns(),
                                        other.rows())))))
                .orElse(own);
    }
}
