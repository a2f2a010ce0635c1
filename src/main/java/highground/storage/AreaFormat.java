package highground.storage;

import highground.forms.Values;
import highground.geometry.Template;
import java.util.Optional;

/** The area of a cast, as keys of its event. */
final class AreaFormat {
    private AreaFormat() {}

    static Optional<Template> read(Values event) {
        if (!event.has("area")) {
            return Optional.empty();
        }
        return Optional.of(new Template(Keys.choice(event, "area", Template.Shape.CIRCLE), Keys.segment(event)));
    }

    static JsonOutput write(Optional<Template> area) {
        return area.map(shown -> new JsonOutput()
                        .put("area", shown.shape())
                        .put("from", shown.axis().from())
                        .put("to", shown.axis().to()))
                .orElseGet(JsonOutput::new);
    }
}
