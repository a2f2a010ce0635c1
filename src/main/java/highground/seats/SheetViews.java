package highground.seats;

import highground.combat.Encounter;
import highground.combat.Figure;
import highground.forms.Field;
import highground.forms.Option;
import highground.forms.Values;
import highground.view.SheetView;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes out any game's sheet. What is zero, off or blank is left out. */
final class SheetViews {
    private SheetViews() {}

    static SheetView of(Encounter seen, Figure figure) {
        List<SheetView.Part> parts = new ArrayList<>();
        gather("", seen.rules().sheetFields(seen, figure.sheet()), figure.sheet(), parts);
        return new SheetView(
                parts.stream().filter(part -> !part.lines().isEmpty()).toList());
    }

    private static void gather(String title, List<Field> fields, Values values, List<SheetView.Part> parts) {
        parts.add(new SheetView.Part(
                title,
                fields.stream().flatMap(field -> line(field, values).stream()).toList()));
        for (Field field : fields) {
            if (field instanceof Field.Section section) {
                gather(section.label(), section.fields(), values, parts);
            } else if (field instanceof Field.Rows rows) {
                parts.add(new SheetView.Part(
                        rows.label().isEmpty() ? title : rows.label(),
                        values.groups(rows.key()).stream()
                                .map(row -> row(rows.fields(), row))
                                .toList()));
            }
        }
    }

    /** A row's first field names it, and of the others only what was set is worth reading. */
    private static SheetView.Line row(List<Field> fields, Values row) {
        List<Field> rest = fields.stream()
                .skip(1)
                .flatMap(field -> field instanceof Field.Section section ? section.fields().stream() : Stream.of(field))
                .filter(field -> fields.size() == 2 || field.keys().anyMatch(row::has))
                .toList();
        return new SheetView.Line(
                value(fields.getFirst(), row),
                rest.stream()
                        .flatMap(field -> line(field, row).stream())
                        .map(line -> fields.size() == 2 ? line.value() : (line.label() + " " + line.value()).strip())
                        .collect(Collectors.joining(" · ")));
    }

    private static Optional<SheetView.Line> line(Field field, Values values) {
        return Optional.of(value(field, values))
                .filter(value -> !value.isEmpty())
                .map(value -> new SheetView.Line(field.label(), value));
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
            case Field.Rows _, Field.Section _ -> "";
        };
    }

    private static String labels(List<Option> options, List<String> ids) {
        return options.stream()
                .filter(option -> ids.contains(option.id()))
                .map(Option::label)
                .collect(Collectors.joining(", "));
    }
}
