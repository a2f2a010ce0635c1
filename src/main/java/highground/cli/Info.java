package highground.cli;

import highground.board.Board;
import highground.board.Floor;
import highground.board.Wall;
import highground.importers.MapFiles;
import highground.importers.OpenedMap;
import highground.scenario.AnyFile;
import highground.storage.UnusableFile;
import highground.storage.library.LostPictures;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "info", description = "Print one JSON object about a map of any kind.")
final class Info extends FileCommand {

    @Parameters(
            paramLabel = "FILE",
            description = "A picture, a Universal VTT, Foundry or Watabou file, or a Highground map.")
    Path file;

    @Override
    void run(AnyFile files) throws UnusableFile {
        OpenedMap map = new MapFiles(root.games, pictures).open(file).measured(pictures);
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
        root.json.print(facts);
    }

    private static long count(Board board, Wall.Kind... kinds) {
        return board.walls().stream()
                .map(Wall::kind)
                .filter(Set.of(kinds)::contains)
                .count();
    }
}
