package highground.bench;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Point;
import highground.paint.tiles.TileCache;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;

/** A device that asks the host for all that the page would, and draws nothing. */
final class RemoteScreen {
    private static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();
    private static final int SQUARE = 256;
    private static final int OVERVIEW_SCALE = Integer.highestOneBit(SQUARE / Reference.SIDE);

    final AtomicLong bytes = new AtomicLong();
    /** When the last move was heard of, and when the last square that it changed had come. */
    volatile long movedAt;

    volatile long paintedAt;

    private final String address;
    private final String token;
    private final int scale;
    private final Block squares;
    private CellSet lastChanged = CellSet.NONE;

    /** It looks at the hall, with so many pixels to a cell. */
    RemoteScreen(String address, String token, int width, int height, int scale) {
        this.address = address;
        this.token = token;
        this.scale = scale;
        Point middle = Reference.HALL.center();
        Point corner = new Point(
                Math.max(0, middle.x() * scale - width / 2.0) / SQUARE,
                Math.max(0, middle.y() * scale - height / 2.0) / SQUARE);
        int last = Reference.SIDE * scale / SQUARE;
        squares = Block.spanning(
                        corner.cell(),
                        corner.plus((double) width / SQUARE, (double) height / SQUARE)
                                .cell())
                .within(new Block(0, 0, last + 1, last + 1));
        Thread.ofVirtual().start(this::follow);
    }

    /** As it crosses the network, compressed or not. */
    static byte[] fetch(String url, String encoding) {
        try {
            // Not sendAsync, whose answer would queue behind the app's painting in the common pool.
            return HTTP.send(
                            HttpRequest.newBuilder(URI.create(url))
                                    .header("Accept-Encoding", encoding)
                                    .build(),
                            HttpResponse.BodyHandlers.ofByteArray())
                    .body();
        } catch (IOException | InterruptedException failure) {
            throw new IllegalStateException(failure);
        }
    }

    private String get(String path) {
        byte[] body = fetch("http://" + address + path + "&token=" + token, "identity");
        bytes.addAndGet(body.length);
        return new String(body, StandardCharsets.UTF_8);
    }

    private void follow() {
        for (String last = "run=0"; ; ) {
            String text = get("/next?width=1600&height=900&" + last);
            if (!text.isEmpty()) {
                JsonObject update = JsonParser.parseString(text).getAsJsonObject();
                last = "run=" + update.get("run") + "&after=" + update.get("number");
                movedAt = text.contains("Happened") ? System.nanoTime() : movedAt;
                repaint(update.getAsJsonArray("changes"));
                paintedAt = System.nanoTime();
            }
        }
    }

    /** Fetches the tiles in view that have changed, or all of them with a whole page, and then the whole map's. */
    private void repaint(JsonArray changes) {
        Optional<CellSet> changed = Optional.empty();
        for (JsonElement change : changes) {
            String path = change.getAsJsonArray().get(0).toString();
            JsonElement value = change.getAsJsonArray().get(1);
            if (path.equals("[]")) {
                changed = Optional.of(CellSet.of(new Block(0, 0, Reference.SIDE, Reference.SIDE)));
            } else if (path.endsWith("\"tiles\",\"changed\"]")) {
                lastChanged = cells(value.getAsJsonArray());
                changed = Optional.of(lastChanged);
            } else if (path.endsWith("\"tiles\",\"edition\"]")) {
                changed = Optional.of(lastChanged);
            }
        }
        changed.ifPresent(cells -> {
            fetch(
                    scale,
                    squares.cells().stream()
                            .filter(at -> cells.meets(TileCache.patch(scale, at).cellsAndMargin()))
                            .toList());
            if (!cells.isEmpty()) {
                fetch(OVERVIEW_SCALE, List.of(new Cell(0, 0)));
            }
        });
    }

    private static CellSet cells(JsonArray runs) {
        return CellSet.union(IntStream.range(0, runs.size() / 3)
                .mapToObj(run -> CellSet.of(new Block(
                        runs.get(3 * run + 1).getAsInt(),
                        runs.get(3 * run).getAsInt(),
                        runs.get(3 * run + 2).getAsInt(),
                        1)))
                .toList());
    }

    /** The milliseconds that it takes to get these tiles one by one. */
    double fetch(int tileScale, List<Cell> places) {
        long start = System.nanoTime();
        places.forEach(at -> get("/square?scale=%d&x=%d&y=%d".formatted(tileScale, at.x(), at.y())));
        return (System.nanoTime() - start) / 1e6;
    }
}
