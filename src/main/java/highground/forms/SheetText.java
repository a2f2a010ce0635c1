package highground.forms;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A figure's sheet, to be read. */
public record SheetText(List<Part> parts) {
    /** Its title may be empty. */
    public record Part(String title, List<Line> lines) {
        /** Without the lines that have no value. */
        public static Part of(String title, Stream<Line> lines) {
            return new Part(title, lines.filter(line -> !line.value.isEmpty()).toList());
        }
    }

    public record Line(String label, String value) {}

    public static Line line(String label, String value) {
        return new Line(label, value);
    }

    /** Zero counts as no value. */
    public static Line line(String label, int number) {
        return line(label, number == 0 ? "" : String.valueOf(number));
    }

    /** Without the parts that have no lines. */
    public static SheetText of(Part... parts) {
        return new SheetText(
                Stream.of(parts).filter(part -> !part.lines.isEmpty()).toList());
    }

    /** Writes out a form. What is zero, off or blank is left out. */
    public static SheetText of(List<Field> fields, Values values) {
        return of(parts("", fields, values).toArray(Part[]::new));
    }

    private static Stream<Part> parts(String title, List<Field> fields, Values values) {
        return Stream.concat(
                Stream.of(new Part(title, lines(fields, values))),
                fields.stream().flatMap(field -> switch (field) {
                    case Field.Section section -> parts(section.label(), section.fields(), values);
                    case Field.Rows rows ->
                        Stream.of(new Part(
                                rows.label(),
                                values.groups(rows.key()).stream()
                                        .map(row -> row(rows.fields(), row))
                                        .toList()));
                    default -> Stream.empty();
                }));
    }

    /** A row's first field names it. */
    private static Line row(List<Field> fields, Values row) {
        return new Line(
                value(fields.getFirst(), row),
                lines(fields.subList(1, fields.size()), row).stream()
                        .map(line -> line.label + ": " + line.value)
                        .collect(Collectors.joining(" · ")));
    }

    /** What a label has in brackets is help for whoever fills it in. */
    private static List<Line> lines(List<Field> fields, Values values) {
        return fields.stream()
                .map(field -> new Line(field.label().replaceFirst(" \\(.*", ""), value(field, values)))
                .filter(line -> !line.value.isEmpty())
                .toList();
    }

    private static String value(Field field, Values values) {
        return switch (field) {
            case Field.Count count -> count.read(values) == 0 ? "" : String.valueOf(count.read(values));
            case Field.Measure measure -> {
                double number = values.decimal(measure.key(), measure.usual());
                yield number == 0 ? "" : measure.show(number);
            }
            case Field.Toggle toggle -> toggle.read(values) ? "yes" : "";
            case Field.Words words -> words.read(values);
            case Field.Choice choice -> labels(choice.options(), List.of(values.text(choice.key(), choice.usual())));
            case Field.Picks picks -> labels(picks.options(), picks.picked(values));
            case Field.Rows _, Field.Section _, Field.Warning _ -> "";
        };
    }

    private static String labels(List<Option> options, List<String> ids) {
        return options.stream()
                .filter(option -> ids.contains(option.id()))
                .map(Option::label)
                .collect(Collectors.joining(", "));
    }
}
