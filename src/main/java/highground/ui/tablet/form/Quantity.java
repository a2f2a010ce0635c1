package highground.ui.tablet.form;

import highground.dice.Modifier;
import highground.forms.Field;
import java.util.function.DoubleFunction;

/** A count or a measure, as steppers and the keypad treat both. */
record Quantity(
        String key,
        String label,
        double min,
        double max,
        double step,
        double usual,
        boolean whole,
        double scale,
        DoubleFunction<String> words) {
    static Quantity of(Field.Count count) {
        boolean signed = count.min() < 0 && count.min() == -count.max();
        return new Quantity(
                count.key(),
                count.label(),
                count.min(),
                count.max(),
                1,
                count.usual(),
                true,
                1,
                value -> signed
                        ? Modifier.signed((int) value)
                        : String.valueOf((int) value).replace('-', '−'));
    }

    static Quantity of(Field.Measure measure) {
        return new Quantity(
                measure.key(),
                measure.label(),
                Math.ceil(100 * measure.min() / measure.scale() - 1e-6) / 100,
                Math.floor(100 * measure.max() / measure.scale() + 1e-6) / 100,
                measure.step() / measure.scale(),
                measure.usual(),
                false,
                measure.scale(),
                value -> measure.show(value * measure.scale()));
    }

    double in(Slot slot) {
        return slot.values().decimal(key, usual) / scale;
    }

    double stored(double shown) {
        return Math.round(shown * scale * 1e4) / 1e4;
    }

    boolean allows(double value) {
        return value >= min && value <= max;
    }

    String range() {
        return label + " goes from " + words.apply(min) + " to " + words.apply(max) + ".";
    }
}
