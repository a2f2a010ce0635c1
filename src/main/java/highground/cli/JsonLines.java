package highground.cli;

import java.util.Map;
import java.io.PrintWriter;
import org.jspecify.annotations.Nullable;
import com.google.gson.GsonBuilder;

/** Standard output for programs, which is UTF-8 whatever the console's own encoding is. */
record JsonLines(PrintWriter out) {
    void print(Map<String, ? extends @Nullable Object> object) { line(new GsonBuilder().serializeNulls().disableHtmlEscaping().create().toJson(object)); }

    void line(String json) { out.append(json).append('\n').flush(); }
}
