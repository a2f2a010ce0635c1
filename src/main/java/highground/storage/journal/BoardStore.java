package highground.storage.journal;

import com.google.gson.JsonObject;
import highground.board.Board;
import highground.board.Floor;
import highground.board.Floors;
import highground.board.Wall;
import highground.forms.Refusal;
import highground.storage.Disk;
import highground.storage.UnusableFile;
import highground.storage.format.BoardFormat;
import highground.storage.format.FormatVersion;
import highground.storage.format.GroundFormat;
import highground.storage.json.Json;
import highground.storage.json.Key;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A fight's boards. The ground and the walls are each stored once, under a name made from their content. */
final class BoardStore {
    private static final Pattern NAME = Pattern.compile("(ground|walls)-[0-9a-f]{16}\\.json");

    /** The files that one board needs. */
    record Parts(
            @Key(required = true) String ground,
            @Key(required = true) String walls) {
        Stream<String> names() {
            return Stream.of(ground, walls);
        }
    }

    /** A board as a step names it. */
    record Shelved(
            @Key(flat = true) BoardFormat.Settings settings,
            @Key(flat = true) Parts parts) {}

    private record Stored(Board board, Parts parts) {}

    private record Ground(GroundFormat text, Board board) {}

    private final Path folder;
    private List<Stored> last = List.of();

    BoardStore(Path folder) {
        this.folder = folder;
    }

    /** Costs nothing for the boards of the step before. */
    List<Parts> keep(Floors floors) throws IOException {
        List<Stored> kept = new ArrayList<>();
        for (Floor floor : floors.all()) {
            kept.add(keep(floor.board(), kept.size() < last.size() ? last.get(kept.size()) : null));
        }
        last = kept;
        return kept.stream().map(Stored::parts).toList();
    }

    private Stored keep(Board board, @Nullable Stored before) throws IOException {
        boolean sameGround = before != null && before.board().tilesUnlike(board).isEmpty();
        boolean sameWalls = before != null && before.board().walls().equals(board.walls());
        Parts parts = new Parts(
                before != null && sameGround ? before.parts().ground() : write("ground", GroundFormat.layers(board)),
                before != null && sameWalls
                        ? before.parts().walls()
                        : write("walls", BoardFormat.Walls.of(board.walls())));
        return new Stored(board, parts);
    }

    /** Makes the next board check that its files are there. */
    void forget() {
        last = List.of();
    }

    /** The file is searched as text, since it may be damaged. */
    static List<String> namedIn(Path step) throws IOException {
        return NAME.matcher(Files.readString(step, StandardCharsets.ISO_8859_1))
                .results()
                .map(MatchResult::group)
                .toList();
    }

    void pruneAllBut(Set<String> needed) throws IOException {
        if (!last.stream().flatMap(stored -> stored.parts().names()).allMatch(needed::contains)) {
            forget();
        }
        for (Path file : Disk.list(folder)) {
            String name = UnusableFile.nameOf(file);
            if ((NAME.matcher(name).matches() && !needed.contains(name)) || name.endsWith(Disk.TEMPORARY)) {
                Files.deleteIfExists(file);
            }
        }
    }

    private String write(String kind, Record content) throws IOException {
        byte[] bytes = FormatVersion.bytes(content);
        String name = kind + "-" + digest(bytes) + ".json";
        Path file = Files.createDirectories(folder).resolve(name);
        if (Files.exists(file)) {
            if (Arrays.equals(bytes, Files.readAllBytes(file))) {
                return name;
            }
            Disk.setAside(file);
        }
        Disk.write(file, bytes);
        return name;
    }

    private static String digest(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes), 0, 8);
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** Reads the boards of one history, which share in memory all that they have in common. */
    static final class Reading {
        private final Path folder;
        private final Map<Shelved, Board> boards = new HashMap<>();
        private final Map<String, Board> grounds = new HashMap<>();
        private final Map<String, List<Wall>> wallLists = new HashMap<>();
        private final Map<Wall, Wall> walls = new HashMap<>();
        private final Set<Path> damaged = new LinkedHashSet<>();
        private @Nullable Ground last;

        Reading(Path folder) {
            this.folder = folder;
        }

        List<Board> boards(List<Shelved> named) throws UnusableFile {
            for (Shelved each : named) {
                if (!boards.containsKey(each)) {
                    boards.put(
                            each, each.settings.on(ground(each.parts.ground()).withWalls(walls(each.parts.walls()))));
                }
            }
            return Json.map(named, each -> Objects.requireNonNull(boards.get(each)));
        }

        Set<Path> damaged() {
            return damaged;
        }

        private Board ground(String name) throws UnusableFile {
            Board board = grounds.get(name);
            if (board == null) {
                Ground before = last;
                last = part(name, file -> {
                    GroundFormat text = new GroundFormat(Json.read(file, GroundFormat.Layers.class), false);
                    return new Ground(text, before == null ? text.board() : text.board(before.text(), before.board()));
                });
                board = last.board();
                grounds.put(name, board);
            }
            return board;
        }

        private List<Wall> walls(String name) throws UnusableFile {
            List<Wall> list = wallLists.get(name);
            if (list == null) {
                list = List.copyOf(part(
                                name,
                                file -> Json.read(file, BoardFormat.Walls.class).list())
                        .stream()
                        .map(wall -> walls.computeIfAbsent(wall, same -> same))
                        .toList());
                wallLists.put(name, list);
            }
            return list;
        }

        private <T> T part(String name, Function<JsonObject, T> reader) throws UnusableFile {
            Refusal.unless(NAME.matcher(name).matches() && Files.exists(folder.resolve(name)), "its map is missing");
            try {
                return reader.apply(FormatVersion.read(folder.resolve(name)));
            } catch (Refusal refusal) {
                damaged.add(folder.resolve(name));
                throw new Refusal("its map " + name + " is damaged: " + refusal.reason());
            }
        }
    }
}
