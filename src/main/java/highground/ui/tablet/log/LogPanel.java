package highground.ui.tablet.log;

import highground.ui.tablet.parts.Panel;
import highground.ui.tablet.parts.Parts;
import highground.view.LogLine;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

public final class LogPanel implements Panel {
    private static final int PAGE = 40;

    private final Supplier<List<LogLine>> oldestFirst;
    private final VBox lines = new VBox(8);
    private int shown = PAGE;

    public LogPanel(Supplier<List<LogLine>> oldestFirst) {
        this.oldestFirst = oldestFirst;
        lines.setId("log");
    }

    public static String icon(LogLine.Tone tone) {
        return switch (tone) {
            case MOVE -> "mdi2w-walk";
            case HIT -> "mdi2s-sword";
            case MISS -> "mdi2s-shield-outline";
            case FALL -> "mdi2a-arrow-collapse-down";
            case HEAL -> "mdi2m-medical-bag";
            case TURN -> "mdi2t-timer-sand";
            case GM -> "mdi2h-hand-back-right-outline";
            case PLAIN -> "mdi2c-circle-medium";
        };
    }

    @Override
    public void refresh() {
        List<LogLine> log = oldestFirst.get().reversed();
        lines.getChildren().setAll(log.stream().limit(shown).map(LogPanel::row).toList());
        if (log.isEmpty()) {
            lines.getChildren().add(Parts.label("Nothing has happened yet.", "dim"));
        }
        if (log.size() > shown) {
            lines.getChildren().add(Parts.wide(Parts.button("Earlier", "mdi2h-history", () -> {
                shown += PAGE;
                refresh();
            })));
        }
    }

    private static Node row(LogLine line) {
        VBox words = new VBox(1, Parts.label(line.text(), line.tone() == LogLine.Tone.TURN ? "dim" : "strong"));
        if (!line.detail().isEmpty()) {
            words.getChildren().add(Parts.label(line.detail(), "dim"));
        }
        HBox row = new HBox(10, Parts.icon(icon(line.tone())), Parts.wide(words));
        row.getStyleClass().addAll("log-line", line.tone().name().toLowerCase(Locale.ROOT));
        return row;
    }

    @Override
    public String title() {
        return "Log";
    }

    @Override
    public Node node() {
        return lines;
    }

    @Override
    public boolean staysDuringPlay() {
        return true;
    }
}
