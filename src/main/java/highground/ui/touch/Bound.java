package highground.ui.touch;

import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.collections.FXCollections;
import javafx.collections.ObservableMap;
import org.jspecify.annotations.Nullable;

/**
 * A controller whose FXML binds to a record: {@code ${controller.view.name}} is one of its components, and {@code has}
 * and {@code lacks} say whether that is true, present or not empty.
 */
public abstract class Bound<V> extends FxmlController {
    private final ObservableMap<String, Object> view = FXCollections.observableHashMap();
    private final ObservableMap<String, Boolean> has = FXCollections.observableHashMap();
    private final ObservableMap<String, Boolean> lacks = FXCollections.observableHashMap();
    private @Nullable V shown;

    public final ObservableMap<String, Object> getView() {
        return view;
    }

    public final ObservableMap<String, Boolean> getHas() {
        return has;
    }

    public final ObservableMap<String, Boolean> getLacks() {
        return lacks;
    }

    protected final V view() {
        return Objects.requireNonNull(shown);
    }

    /** Answers whether it differs from the last. */
    protected final boolean bind(V next) {
        boolean differs = !Objects.equals(next, shown);
        shown = next;
        if (differs) {
            components(Objects.requireNonNull(next), true).forEach(this::bind);
        }
        return differs;
    }

    /** Adds something that the record does not hold. */
    protected final void bind(String name, Object value) {
        boolean present = !value.equals(false) && !value.equals("") && !value.equals(Map.of());
        view.put(name, value);
        has.put(name, present);
        lacks.put(name, !present);
    }

    private static Map<String, Object> components(Object record, boolean outermost) {
        Map<String, Object> values = new HashMap<>();
        for (RecordComponent component : record.getClass().getRecordComponents()) {
            try {
                Method accessor = component.getAccessor();
                accessor.setAccessible(true);
                values.put(component.getName(), plain(accessor.invoke(record), outermost));
            } catch (ReflectiveOperationException broken) {
                throw new IllegalStateException(broken);
            }
        }
        return values;
    }

    /** A record within the record becomes a map, and a list of sentences its lines. */
    private static Object plain(Object value, boolean outermost) {
        return switch (value) {
            case Optional<?> optional ->
                optional.map(held -> plain(held, outermost)).orElse(Map.of());
            case Record record when outermost -> components(record, false);
            case Collection<?> all ->
                all.stream().allMatch(String.class::isInstance)
                        ? all.stream().map(String.class::cast).collect(Collectors.joining("\n"))
                        : true;
            default -> value;
        };
    }
}
