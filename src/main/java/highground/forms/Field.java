package highground.forms;

import highground.geometry.Unit;
import java.util.List;
import java.util.stream.Stream;

/** One entry of a form. An absent value means the field's usual one, so a sheet stores only what was set. */
public sealed interface Field {
    int LONGEST_TEXT = 200;

    String label();

    /** Refuses values that this field could not have produced. */
    void check(Values values);

    /** The keys of the values that it sets. */
    default Stream<String> keys() {
        return switch (this) {
            case Section section -> section.fields().stream().flatMap(Field::keys);
            case Keyed field -> Stream.of(field.key());
            case Warning warning -> warning.values().entries().keySet().stream();
        };
    }

    /** A field that sets one value. */
    sealed interface Keyed extends Field {
        String key();
    }

    static void checkAll(List<Field> fields, Values values) {
        fields.forEach(field -> field.check(values));
    }

    /** A whole number, set by a stepper. */
    record Count(String key, String label, int min, int max, int usual) implements Keyed {
        @Override
        public void check(Values values) {
            read(values);
        }

        /** Refuses a value that is out of range. */
        public int read(Values values) {
            int value = values.number(key, usual);
            if (value < min || value > max) {
                throw new Refusal(label + " must be from " + min + " to " + max + ", not " + value + ".");
            }
            return value;
        }
    }

    /** The same fields, with their lengths shown and typed in that unit. */
    static List<Field> in(Unit unit, List<Field> fields) {
        return fields.stream()
                .map(field -> switch (field) {
                    case Measure measure -> measure.in(unit);
                    case Count count ->
                        new Count(count.key, unit.reword(count.label), count.min, count.max, count.usual);
                    case Section section -> new Section(section.label, in(unit, section.fields), section.folded);
                    case Rows rows -> new Rows(rows.key, rows.label, rows.addLabel, in(unit, rows.fields), rows.most);
                    default -> field;
                })
                .toList();
    }

    /**
     * A number with a unit.
     *
     * @param scale what is stored for one of the unit that is shown
     */
    record Measure(
            String key, String label, double min, double max, double step, double usual, String unit, double scale)
            implements Keyed {
        public Measure(String key, String label, double min, double max, double step, double usual, String unit) {
            this(key, label, min, max, step, usual, unit, 1);
        }

        Measure in(Unit wanted) {
            return Unit.withSymbol(unit)
                    .filter(own -> own != wanted)
                    .map(own -> {
                        double one = scale * wanted.of(1).value() / own.of(1).value();
                        return new Measure(
                                key,
                                label,
                                min,
                                max,
                                one * (wanted == Unit.FEET ? 5 : 0.5),
                                usual,
                                wanted.symbol(),
                                one);
                    })
                    .orElse(this);
        }

        public double read(Values values) {
            check(values);
            return values.decimal(key, usual);
        }

        @Override
        public void check(Values values) {
            double value = values.decimal(key, usual);
            if (!(value >= min && value <= max)) {
                throw new Refusal(label + " must be from " + show(min) + " to " + show(max) + ".");
            }
        }

        public String show(double value) {
            Unit shown = Unit.withSymbol(unit).orElse(Unit.METERS);
            return (shown.number(shown.of(value / scale)) + " " + unit).strip();
        }
    }

    record Toggle(String key, String label, boolean usual) implements Keyed {
        @Override
        public void check(Values values) {
            read(values);
        }

        public boolean read(Values values) {
            return values.flag(key, usual);
        }
    }

    /** A name, which needs a keyboard. */
    record Words(String key, String label, String usual) implements Keyed {
        @Override
        public void check(Values values) {
            Refusal.unless(
                    values.text(key, usual).length() <= LONGEST_TEXT,
                    label + " can have at most " + LONGEST_TEXT + " characters.");
        }

        /** Without the spaces around it; a blank counts as the usual. */
        public String read(Values values) {
            check(values);
            String text = values.text(key, usual).strip();
            return text.isEmpty() ? usual : text;
        }
    }

    /** Exactly one of the options. */
    record Choice(String key, String label, List<Option> options, String usual) implements Keyed {
        @Override
        public void check(Values values) {
            requireAmong(options, label, values.text(key, usual));
        }

        /** Refuses an id that no option has. */
        public String read(Values values) {
            check(values);
            return values.text(key, usual);
        }
    }

    /** Any number of the options. */
    record Picks(String key, String label, List<Option> options, List<String> usual) implements Keyed {
        public List<String> picked(Values values) {
            return values.has(key) ? values.texts(key) : usual;
        }

        @Override
        public void check(Values values) {
            picked(values).forEach(id -> requireAmong(options, label, id));
        }
    }

    /** A list that the user adds to, such as a hero's items. Each row is a group of values with the same fields. */
    record Rows(String key, String label, String addLabel, List<Field> fields, int most) implements Keyed {
        @Override
        public void check(Values values) {
            Refusal.unless(values.groups(key).size() <= most, label + " can have at most " + most + " entries.");
            values.groups(key).forEach(row -> checkAll(fields, row));
        }
    }

    /** Says that something cannot work as it is set, with a button that sets the values that mend it. */
    record Warning(String label, String button, Values values) implements Field {
        @Override
        public void check(Values given) {}
    }

    /** Fields under a heading, which may start folded away. Their values lie beside those of the fields outside it. */
    record Section(String label, List<Field> fields, boolean folded) implements Field {
        public static Section open(String label, Field... fields) {
            return new Section(label, List.of(fields), false);
        }

        public static Section folded(String label, Field... fields) {
            return new Section(label, List.of(fields), true);
        }

        @Override
        public void check(Values values) {
            checkAll(fields, values);
        }
    }

    private static void requireAmong(List<Option> options, String label, String id) {
        Refusal.unless(options.stream().anyMatch(option -> option.id().equals(id)), label + " cannot be “" + id + "”.");
    }
}
