package highground.lists;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Joining immutable lists, which the JDK can do only through streams. */
public final class Lists {
    private Lists() {}

    public static <T> List<T> plus(Collection<? extends T> list, T last) {
        return concat(list, List.of(last));
    }

    @SafeVarargs
    public static <T> List<T> concat(Collection<? extends T>... lists) {
        List<T> all = new ArrayList<>();
        for (Collection<? extends T> list : lists) {
            all.addAll(list);
        }
        return List.copyOf(all);
    }
}
