package highground.web;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import highground.geometry.Cell;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A device that speaks to the host as the page does, and keeps all that it is sent. */
final class Phone {
    private static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();

    final List<String> received = new ArrayList<>();
    final List<String> told = new ArrayList<>();
    String token = "";
    Room room;
    String address = "";
    int run;
    int seen;
    int numbered;
    private JsonElement page = JsonNull.INSTANCE;

    /** The body has a character for each byte. */
    record Reply(int status, String body) {
        JsonElement json() {
            return JsonParser.parseString(
                    new String(body.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8));
        }

        String refusal() {
            return body.isEmpty() ? "" : json().getAsJsonObject().get("refusal").getAsString();
        }
    }

    Phone(Room room) {
        this.room = room;
    }

    /** For a host that is no room of a test. */
    Phone(String address) {
        this.address = address;
    }

    Reply knock(String role, String code) {
        return post("/join", new Gson().toJson(Map.of("role", role, "code", code)));
    }

    Phone join(String role, String code) {
        Reply reply = knock(role, code);
        assertEquals(200, reply.status, reply.body);
        token = reply.json().getAsJsonObject().get("token").getAsString();
        received.clear();
        look();
        return this;
    }

    Reply get(String path) {
        return exchange(request(path));
    }

    Reply post(String path, String body) {
        return exchange(request(path).header("Origin", origin()).POST(HttpRequest.BodyPublishers.ofString(body)));
    }

    String origin() {
        return "http://" + (room == null ? address : room.invitation().address());
    }

    HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(
                URI.create(origin() + path + (path.contains("?") ? "&" : "?") + "token=" + token));
    }

    Reply exchange(HttpRequest.Builder request) {
        HttpResponse<String> response = HTTP.sendAsync(
                        request.build(), HttpResponse.BodyHandlers.ofString(StandardCharsets.ISO_8859_1))
                .join();
        received.add(response.statusCode() + " " + response.headers().map() + " " + response.body());
        return new Reply(response.statusCode(), response.body());
    }

    /** Asks for the next page, and answers whether there was one. */
    boolean look() {
        Reply reply = get("/next?width=1600&height=900&run=" + run + "&after=" + seen);
        if (reply.status != 200) {
            assertEquals(204, reply.status, reply.body);
            return false;
        }
        JsonObject update = reply.json().getAsJsonObject();
        run = update.get("run").getAsInt();
        seen = update.get("number").getAsInt();
        update.getAsJsonArray("changes")
                .forEach(change -> page = changed(
                        page,
                        change.getAsJsonArray().get(0).getAsJsonArray().asList(),
                        change.getAsJsonArray().get(1)));
        update.getAsJsonArray("news").asList().stream()
                .flatMap(news -> Stream.ofNullable(news.getAsJsonObject().get("sentence")))
                .forEach(sentence -> told.add(sentence.getAsString()));
        numbered = Math.max(numbered, at("done").getAsInt());
        return true;
    }

    private static JsonElement changed(JsonElement tree, List<JsonElement> path, JsonElement value) {
        if (path.isEmpty()) {
            return value;
        }
        JsonElement part = changed(child(tree, path.getFirst().getAsString()), path.subList(1, path.size()), value);
        if (tree instanceof JsonArray list) {
            list.set(path.getFirst().getAsInt(), part);
        } else {
            tree.getAsJsonObject().add(path.getFirst().getAsString(), part);
        }
        return tree;
    }

    private static JsonElement child(JsonElement tree, String step) {
        return tree instanceof JsonArray list
                ? list.get(Integer.parseInt(step))
                : tree instanceof JsonObject object && object.has(step) ? object.get(step) : JsonNull.INSTANCE;
    }

    private static JsonElement at(JsonElement tree, String path) {
        return Stream.of(path.split("\\.", -1)).reduce(tree, Phone::child, (one, _) -> one);
    }

    /** A part of the page, as in "play.controls.dock.name". */
    JsonElement at(String path) {
        return at(page, path);
    }

    JsonObject find(String list, String key, String value) {
        return at(list).getAsJsonArray().asList().stream()
                .filter(item -> at(item, key).getAsString().equals(value))
                .findFirst()
                .orElseThrow(() -> new AssertionError(value + " is not in " + at(list)))
                .getAsJsonObject();
    }

    /** The id by which this device knows a figure. */
    String idOf(String name) {
        return at(find("play.scene.pieces", "token.name", name), "token.id").getAsString();
    }

    /** The next message. A second passes first, so that it is never too soon. */
    String message(Object body) {
        if (room != null) {
            room.millis.addAndGet(1000);
        }
        return "{\"run\":%d,\"number\":%d,\"seen\":%d,\"body\":%s}"
                .formatted(run, ++numbered, seen, body instanceof String text ? text : Wire.json(body));
    }

    /** Gives what it was told in answer, which is empty when all went well. */
    String does(Object body) {
        look();
        told.clear();
        String refusal = post("/send", message(body)).refusal();
        look();
        return refusal + String.join("\n", told);
    }

    String drops(String name, Cell cell) {
        look();
        return does(new Touch.Carry(idOf(name), List.of(), cell.center(), true));
    }

    String taps(Cell cell) {
        return does(new Touch.Tap(cell.center(), 40));
    }

    String movesOn() {
        look();
        return does("{\"kind\":\"Take\",\"action\":" + at("play.controls.dock.next.action") + "}");
    }

    /** The title of the open panel, after its kind; or empty. */
    String panel() {
        look();
        return at("play.controls.panel").isJsonNull()
                ? ""
                : at("play.controls.panel.kind").getAsString() + ": "
                        + at("play.controls.panel.head.title").getAsString();
    }
}
