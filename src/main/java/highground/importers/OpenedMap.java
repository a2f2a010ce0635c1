package highground.importers;

import highground.board.Board;
import highground.board.Floor;
import highground.board.Light;
import highground.board.Terrain;
import highground.combat.Encounter;
import highground.combat.Play;
import highground.combat.game.Ruleset;
import highground.combat.seen.Fog;
import highground.geometry.Segment;
import highground.importers.picture.GridGuess;
import highground.importers.picture.MissingPicture;
import highground.importers.picture.SetGrid;
import highground.pictures.PictureStore;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;

/**
 * A map as it was read, with what the GM should be told and may want to settle.
 *
 * @param format what kind of file it was, in words
 * @param found short phrases: "12 doors"
 * @param leftOut whole sentences on what was dropped or changed
 * @param gridGuess where the grid came from, if the file did not state it
 * @param unsureWindows windows that may as well be doors standing open
 * @param statedLight what the file says of its darkness. The map itself opens by day.
 */
@RecordBuilder
public record OpenedMap(
        Encounter encounter,
        String format,
        List<String> found,
        List<String> leftOut,
        Optional<GridGuess> gridGuess,
        Optional<MissingPicture> missingPicture,
        List<Segment> unsureWindows,
        SceneChoices scenes,
        SceneChoices floors,
        Light statedLight)
        implements OpenedMapBuilder.With {
    public static final String OURS = "Highground map";

    public OpenedMap {
        found = List.copyOf(found);
        leftOut = List.copyOf(leftOut);
        unsureWindows = List.copyOf(unsureWindows);
    }

    /** One of Highground's own files, which needs no report. */
    public boolean isOurs() {
        return format.equals(OURS);
    }

    /**
     * As it goes onto the table. Another program's map is played in the given game, and under the party's sight if it
     * has walls. So is one that was converted, and has not been set up since.
     */
    public Encounter forTable(Ruleset rules) {
        Encounter map = isOurs() ? encounter : encounter.withRules(rules);
        return !isOurs() || (map.figures().isEmpty() && !map.floors().pictures().isEmpty()) ? fogged(map) : map;
    }

    static Encounter fogged(Encounter map) {
        return map.fog().mode() == Fog.Mode.NONE && hasWalls(map)
                ? map.withFog(new Fog(Fog.Mode.SIGHT, List.of()))
                : map;
    }

    public static boolean hasWalls(Encounter map) {
        return map.floors().all().stream()
                .map(Floor::board)
                .anyMatch(board -> !board.walls().isEmpty()
                        || board.block().cells().stream()
                                .anyMatch(cell -> board.tile(cell).terrain() == Terrain.SOLID));
    }

    /** One sentence: the kind of file, the size of its map, and what was found. */
    public String summary() {
        Board board = encounter.board();
        return format + " of " + board.columns() + " × " + board.rows() + " squares of "
                + encounter.unit().show(board.cellWidth())
                + (found.isEmpty() ? "" : ", with " + String.join(", ", found)) + ".";
    }

    /** With the grid that its picture shows, if it has only a guess. That decodes the picture, which may take seconds. */
    public OpenedMap measured(PictureStore pictures) {
        return gridGuess
                .flatMap(guess -> encounter.board().backdrop().map(picture -> guess.measured(picture, pictures)))
                .map(this::under)
                .orElse(this);
    }

    private OpenedMap under(GridGuess guess) {
        Play play = new Play(encounter);
        if (guess.isMeasured()) {
            new SetGrid(guess.grid()).apply(play);
        }
        return withEncounter(play.encounter()).withGridGuess(Optional.of(guess));
    }

    public boolean gridIsGuess() {
        return gridGuess.isPresent();
    }

    public boolean pictureIsMissing() {
        return missingPicture.isPresent();
    }
}
