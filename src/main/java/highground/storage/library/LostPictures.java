package highground.storage.library;

import highground.board.Backdrop;
import highground.combat.Encounter;
import highground.pictures.PictureStore;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Those of an encounter's pictures that the store does not hold whole. Its words name no figure, so anyone may see them.
 *
 * @param map whole also where the map has no picture
 * @param portraits how many are missing or damaged
 * @param whole how many pictures are as they should be
 */
public record LostPictures(PictureStore.State map, int portraits, int whole) {
    public static final LostPictures NONE = new LostPictures(PictureStore.State.WHOLE, 0, 0);

    /** Reads every picture, so it is not for the UI thread. */
    public static LostPictures of(Encounter encounter, PictureStore store) {
        List<PictureStore.State> maps = encounter.floors().pictures().stream()
                .map(Backdrop::picture)
                .distinct()
                .map(store::state)
                .toList();
        List<String> faces = encounter.figures().stream()
                .map(figure -> figure.profile().portrait())
                .filter(PictureStore::isName)
                .distinct()
                .toList();
        int lost = (int) faces.stream()
                .filter(face -> store.state(face) != PictureStore.State.WHOLE)
                .count();
        return new LostPictures(
                maps.stream()
                        .filter(state -> state != PictureStore.State.WHOLE)
                        .findFirst()
                        .orElse(PictureStore.State.WHOLE),
                lost,
                faces.size() - lost + Collections.frequency(maps, PictureStore.State.WHOLE));
    }

    public boolean hasMap() {
        return map != PictureStore.State.WHOLE;
    }

    public boolean isEmpty() {
        return !hasMap() && portraits == 0;
    }

    /** Empty if nothing is lost. */
    public String sentences() {
        String faces = portraits == 0
                ? ""
                : portraits == 1
                        ? "One portrait is missing or damaged; choose it again on its sheet."
                        : portraits + " portraits are missing or damaged; choose them again on their sheets.";
        return ((hasMap() ? "This map’s picture is " + mapState() + ". " : "") + faces).strip();
    }

    /** What a file that was just written holds, as the end of a sentence such as "Exported as x". */
    public String inExport() {
        if (isEmpty()) {
            return whole == 0 ? "." : ", with its pictures.";
        }
        List<String> lacks = new ArrayList<>();
        if (hasMap()) {
            lacks.add("the map’s picture, which is " + mapState());
        }
        if (portraits > 0) {
            lacks.add((portraits == 1 ? "one portrait that is" : portraits + " portraits that are")
                    + " missing or damaged");
        }
        return ", but without " + String.join(", and without ", lacks) + ".";
    }

    private String mapState() {
        return map == PictureStore.State.MISSING ? "missing" : "damaged";
    }
}
