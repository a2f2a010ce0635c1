package highground.ui.tv;

import highground.pictures.PictureStore;
import highground.ui.map.Fonts;
import highground.ui.map.Palette;
import highground.ui.map.nodes.PortraitNode;
import highground.view.StripView;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;

/** The turn order across the top. When it is too long, names give way first, and then those far from their turn. */
final class StripBand extends Group {
    static final double HEIGHT = 100;

    private final PictureStore pictures;
    private final double scale;

    StripBand(PictureStore pictures, StripView strip, double width, double scale) {
        this.pictures = pictures;
        this.scale = scale;
        double height = Math.rint(HEIGHT * scale);
        boolean alone = strip.entries().isEmpty();
        Text title = Fonts.line(
                strip.title(), Fonts.bold((alone ? 44 : 34) * scale), Palette.TEXT, alone ? width * 0.9 : width / 4);
        Text caption = Fonts.line(strip.caption(), Fonts.regular(21 * scale), Palette.DIM, width / 4);
        double top = (height - Plates.height(title) - (strip.caption().isEmpty() ? 0 : Plates.height(caption))) / 2;
        getChildren()
                .addAll(
                        new Rectangle(width, height, Palette.BAR),
                        Plates.at(title, 28 * scale, top),
                        Plates.at(caption, 28 * scale, top + Plates.height(title)));
        double x = Math.max(Plates.width(title), Plates.width(caption)) + 60 * scale;
        for (Node chip : chips(strip.entries(), width - x - 16 * scale)) {
            getChildren().add(Plates.at(chip, x, 12 * scale));
            x += span(chip);
        }
    }

    private double span(Node chip) {
        return Plates.width(chip) + 10 * scale;
    }

    private List<Node> chips(List<StripView.Entry> entries, double room) {
        int count = entries.size();
        int acting = IntStream.range(0, count)
                .filter(i -> entries.get(i).status() == StripView.Status.ACTING)
                .findFirst()
                .orElse(0);
        Map<Integer, Node> chips = new TreeMap<>();
        double left = room;
        for (int step = 0; step < count; step++) {
            int index = (acting + step) % count;
            Node chip = chip(entries.get(index), step == 0);
            if (span(chip) > left - (step == count - 1 ? 0 : 80 * scale)) {
                // Cut short, the strip starts with whoever acts.
                List<Node> next = new ArrayList<>(IntStream.range(0, step)
                        .mapToObj(i -> Objects.requireNonNull(chips.get((acting + i) % count)))
                        .toList());
                next.add(new Group(Plates.at(
                        Fonts.text("+" + (count - step), Fonts.semibold(28 * scale), Palette.DIM), 0, 21 * scale)));
                return next;
            }
            chips.put(index, chip);
            left -= span(chip);
        }
        for (int step = 1; step < count; step++) {
            int index = (acting + step) % count;
            Node named = chip(entries.get(index), true);
            left -= span(named) - span(Objects.requireNonNull(chips.get(index)));
            if (left < 0) {
                break;
            }
            chips.put(index, named);
        }
        return List.copyOf(chips.values());
    }

    private Node chip(StripView.Entry entry, boolean named) {
        boolean acting = entry.status() == StripView.Status.ACTING;
        boolean spent = !acting && entry.status() != StripView.Status.WAITING;
        double height = 76 * scale;
        PortraitNode portrait = new PortraitNode(pictures, entry.portrait(), 62 * scale);
        portrait.setOpacity(spent ? 0.45 : 1);
        Group chip = new Group(Plates.at(portrait, 7 * scale, 7 * scale));
        double width = height;
        if (named) {
            String remark = remark(entry);
            Text name = Fonts.line(
                    entry.name(), Fonts.semibold(28 * scale), spent ? Palette.DIM : Palette.TEXT, 280 * scale);
            Text note = Fonts.line(remark, Fonts.regular(19 * scale), acting ? Palette.TEXT : Palette.DIM, 280 * scale);
            name.setStrikethrough(entry.status() == StripView.Status.FALLEN);
            double top = (height - Plates.height(name) - (remark.isEmpty() ? 0 : Plates.height(note))) / 2;
            chip.getChildren()
                    .addAll(Plates.at(name, 80 * scale, top), Plates.at(note, 80 * scale, top + Plates.height(name)));
            width = 106 * scale + Math.max(Plates.width(name), Plates.width(note));
        }
        Rectangle plate = Plates.plate(
                width, height, height / 2, acting ? Color.web("#1f3a5c") : spent ? Palette.BAR : Color.web("#222833"));
        plate.setStroke(acting ? Palette.ACCENT : Color.web("#222833"));
        plate.setStrokeWidth(3 * scale);
        chip.getChildren().addFirst(plate);
        return chip;
    }

    private static String remark(StripView.Entry entry) {
        String note = entry.note().isEmpty() && entry.status() == StripView.Status.DONE ? "done" : entry.note();
        return entry.hidden() ? (note.isEmpty() ? "hidden" : "hidden · " + note) : note;
    }
}
