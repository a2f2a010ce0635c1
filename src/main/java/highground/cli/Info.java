package highground.cli;

import highground.board.Board;
import highground.board.Floor;
import highground.board.Wall;
import highground.combat.game.Rulesets;
import highground.importers.MapFiles;
import highground.importers.OpenedMap;
import highground.pictures.PictureStore;
import highground.storage.UnusableFile;
import highground.storage.library.LostPictures;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "info", description = "Print one JSON object about a map of any kind.")
final class Info implements Callable<Integer> {
    private final Rulesets games;
    private final JsonLines json;

    @Parameters(
            paramLabel = "FILE",
            description = "A picture, a Universal VTT, Foundry or Watabou file, or a Highground map.")
    Path file;

    Info(Rulesets games, JsonLines json) {
        this.games = games;
        this.json = json;
    }

    @Override
    public Integer call() throws UnusableFile {
        try (TempPictures tempPictures = new TempPictures(games)) {
            OpenedMap map =
                    new MapFiles(games, tempPictures.pictures()).open(file).measured(tempPictures.pictures());
            json.print(facts(map, tempPictures.pictures()));
        }
        return 0;
    }

    private static Map<String, @Nullable Object> facts(OpenedMap map, PictureStore pictures) {
        Board board = map.encounter().board();
        Map<String, @Nullable Object> facts = new LinkedHashMap<>();
        facts.put("name", map.encounter().name());
        facts.put("format", map.format());
        facts.put("columns", board.columns());
        facts.put("rows", board.rows());
        facts.put("metersPerCell", board.cellWidth().value());
        facts.put(
                "walls",
                count(board, Wall.Kind.WALL, Wall.Kind.LOW, Wall.Kind.CURTAIN, Wall.Kind.OBJECT, Wall.Kind.FOLIAGE));
        facts.put("doors", count(board, Wall.Kind.DOOR, Wall.Kind.SECRET, Wall.Kind.GATE));
        facts.put("windows", count(board, Wall.Kind.WINDOW));
        facts.put(
                "picture",
                board.backdrop()
                        .map(picture -> List.of(picture.pixelWidth(), picture.pixelHeight()))
                        .orElse(null));
        facts.put("figures", map.encounter().figures().size());
        facts.put("landmarks", map.encounter().landmarks().size());
        facts.put(
                "lamps",
                map.encounter().floors().all().stream()
                        .mapToInt(floor -> floor.board().lighting().lamps().size())
                        .sum());
        facts.put(
                "pixelsPerCell",
                board.backdrop()
                        .map(picture -> Math.round(100 * picture.pixelWidth() / picture.columns()) / 100.0)
                        .orElse(null));
        facts.put("gridIsGuess", map.gridIsGuess());
        facts.put(
                "gridIsMeasured",
                map.gridGuess().filter(guess -> guess.isMeasured()).isPresent());
        facts.put(
                "pictureIsMissing",
                map.pictureIsMissing()
                        || LostPictures.of(map.encounter(), pictures).hasMap());
        facts.put("scenes", map.scenes().isOffered() ? map.scenes().names() : List.of());
        List<String> floors =
                map.encounter().floors().all().stream().map(Floor::name).toList();
        facts.put("floors", map.floors().isOffered() ? map.floors().names() : floors.size() > 1 ? floors : List.of());
        facts.put("floorsByNumber", floors);
        facts.put("links", map.encounter().floors().links().size());
        facts.put("leftOut", map.leftOut());
        return facts;
    }

    private static long count(Board board, Wall.Kind... kinds) {
        return board.walls().stream()
                .map(Wall::kind)
                .filter(Set.of(kinds)::contains)
                .count();
    }
}
