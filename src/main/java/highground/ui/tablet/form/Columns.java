package highground.ui.tablet.form;

import highground.forms.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Shares a page's blocks out among its columns. It goes by the fields alone, so no block moves as values change. */
final class Columns {
    private static final int LETTERS_IN_A_LINE = 36;

    private Columns() {}

    /** A section or a list is a block. So is each run of other fields, without a heading. */
    static List<Field.Section> blocks(List<Field> fields) {
        List<Field.Section> blocks = new ArrayList<>();
        List<Field> loose = new ArrayList<>();
        for (Field field : fields) {
            if (field instanceof Field.Section || field instanceof Field.Rows) {
                close(loose, blocks);
                blocks.add(field instanceof Field.Section section ? section : Field.Section.open(field.label(), field));
            } else {
                loose.add(field);
            }
        }
        close(loose, blocks);
        return blocks;
    }

    private static void close(List<Field> loose, List<Field.Section> blocks) {
        if (!loose.isEmpty()) {
            blocks.add(new Field.Section("", List.copyOf(loose), false));
            loose.clear();
        }
    }

    /** Keeps their order. The first column begins with one line of something else. */
    static List<List<Field.Section>> share(List<Field.Section> blocks, int count) {
        List<List<Field.Section>> columns = Stream.<List<Field.Section>>generate(ArrayList::new)
                .limit(count)
                .toList();
        double above = 1;
        double total = above + blocks.stream().mapToDouble(Columns::lines).sum();
        for (Field.Section block : blocks) {
            columns.get((int) ((above + lines(block) / 2) / total * count)).add(block);
            above += lines(block);
        }
        return columns;
    }

    /** Roughly, in the height of a button. */
    private static double lines(Field field) {
        return switch (field) {
            case Field.Section section ->
                0.5 + section.fields().stream().mapToDouble(Columns::lines).sum();
            case Field.Count _, Field.Measure _, Field.Toggle _ -> (double) Tiles.span(field) / Tiles.ACROSS;
            // It comes and goes, and must not move the blocks.
            case Field.Warning _ -> 0;
            case Field.Words _, Field.Choice _ -> 1.2;
            case Field.Picks picks ->
                1
                        + picks.options().stream()
                                        .mapToDouble(option -> option.label().length() + 3)
                                        .sum()
                                / LETTERS_IN_A_LINE;
            case Field.Rows rows -> ListFields.hasLines(rows) ? 3 : 1.5;
        };
    }
}
