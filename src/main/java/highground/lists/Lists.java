package highground.lists;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Predicate;

/** Changing immutable lists, which the JDK can do only through streams. */
public final class Lists {
    private Lists() {}

    public static <T> List<T> plus(Collection<? extends T> list, T last) {
        return concat(list, List.of(last));
    }

    /** With the item in place of any that is like it, or else at the end. */
    public static <T> List<T> put(List<T> list, T item, Predicate<T> like) {
        return list.stream().anyMatch(like)
                ? list.stream().map(old -> like.test(old) ? item : old).toList()
                : plus(list, item);
    }

    public static <T> List<T> without(Collection<T> list, Predicate<T> unwanted) {
        return list.stream().filter(unwanted.negate()).toList();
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
