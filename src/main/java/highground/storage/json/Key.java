package highground.storage.json;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * How a record's component stands in a file. Without it, a component may be left out when it is zero, empty or its
 * enum's first constant, and is then not written either.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Key {
    /** The value that stands for it when it is left out. */
    String usual() default "";

    boolean required() default false;

    /** Of a list: how many entries it may have. */
    int most() default Integer.MAX_VALUE;

    /** Whether it is written even when it has the usual value. */
    boolean always() default false;

    /** Whether its own keys lie among those of the record. A {@code JsonObject} takes all that nothing else does. */
    boolean flat() default false;
}
