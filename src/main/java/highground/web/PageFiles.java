package highground.web;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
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
        new String(read("/web/files.txt"), StandardCharsets.UTF_8).lines().forEach(line -> {
            String[] nameAndSource = line.split(" ", -1);
            String name = nameAndSource[0];
            files.put(
                    name,
                    new File(
                            Objects.requireNonNull(TYPES.get(name.substring(name.lastIndexOf('.') + 1))),
                            read(nameAndSource.length > 1 ? nameAndSource[1] : "/web/" + name)));
        });
    }

    private static byte[] read(String resource) {
        try (InputStream in = Objects.requireNonNull(PageFiles.class.getResourceAsStream(resource), resource)) {
            return in.readAllBytes();
        } catch (IOException broken) {
            throw new UncheckedIOException(broken);
        }
    }

    File get(String name) {
        return Optional.ofNullable(files.get(name)).orElseThrow(HttpError::notFound);
    }
}
