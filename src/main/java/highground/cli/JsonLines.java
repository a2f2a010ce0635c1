package highground.cli;

import com.google.gson.GsonBuilder;
import java.io.PrintWriter;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Standard output for programs, which is UTF-8 whatever the console's own encoding is. */
record JsonLines(PrintWriter out) {
    void print(Map<String, ? extends @Nullable Object> object) {
        line(new GsonBuilder().serializeNulls().disableHtmlEscaping().create().toJson(object));
    }

    void line(String json) {
        out.append(json).append('\n').flush();
    }
}
