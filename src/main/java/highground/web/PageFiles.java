package highground.web;

import highground.storage.Assets;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The page's own files. Only those that its list names are served. */
final class PageFiles {
    private static final Map<String, String> TYPES = Map.of(
            "html",
            "text/html; charset=utf-8",
            "js",
            "text/javascript; charset=utf-8",
            "css",
            "text/css; charset=utf-8",
            "woff2",
            "font/woff2",
            "png",
            "image/png");

    private final Map<String, File> files = new HashMap<>();

    record File(String type, byte[] bytes) {}

    PageFiles() {
        Assets.lines("/web/files.txt").forEach(line -> {
            String[] nameAndSource = line.split(" ", -1);
            String name = nameAndSource[0];
            files.put(
                    name,
                    new File(
                            Objects.requireNonNull(TYPES.get(name.substring(name.lastIndexOf('.') + 1))),
                            Assets.bytes(nameAndSource.length > 1 ? nameAndSource[1] : "/web/" + name)));
        });
    }

    File get(String name) {
        return Optional.ofNullable(files.get(name)).orElseThrow(HttpError::notFound);
    }
}
