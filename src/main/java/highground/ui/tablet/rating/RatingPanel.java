package highground.ui.tablet.rating;

import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.combat.figure.Side;
import highground.forms.Refusal;
import highground.tactics.Rating;
import highground.tactics.RatingResult;
import highground.ui.tablet.parts.FxmlPanel;
import highground.ui.tablet.parts.MapTools;
import highground.ui.tablet.parts.OffThread;
import highground.ui.tablet.parts.Parts;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.GridPane;
import org.jspecify.annotations.Nullable;

/** How hard the encounter is. It plays it in the background, and starts again whenever the encounter changes. */
public final class RatingPanel extends FxmlPanel<Record> {
    private static final int MOST_FOES = 6;

    private final Supplier<Encounter> encounter;
    private final MapTools tools;
    private final AtomicBoolean drawing = new AtomicBoolean();
    private @Nullable Encounter rated;
    private @Nullable Rating rating;
    private boolean running;

    @FXML
    private GridPane chart;

    public RatingPanel(Supplier<Encounter> encounter, MapTools tools) {
        super("How hard is this?");
        this.encounter = encounter;
        this.tools = tools;
        load();
    }

    @Override
    public void refresh() {
        Encounter now = encounter.get();
        if (!now.equals(rated)) {
            rated = now;
            closed();
            refuse(Refusal.of(() -> begin(now)).orElse(""));
        }
    }

    private void begin(Encounter now) {
        Refusal.unless(now.figures().stream().anyMatch(Figure::inParty), "Put the party on the map first, with Add.");
        Rating own = new Rating(now, Rating.USUAL_FIGHTS, 0);
        rating = own;
        bind("ignored", own.ignored().isEmpty() ? "" : "Not counted:\n" + String.join("\n", own.ignored()));
        running = true;
        draw();
        // One core is left to the screens.
        int threads = Math.max(1, Runtime.getRuntime().availableProcessors() - 1);
        OffThread.run(
                () -> Refusal.of(() -> own.play(threads, _ -> drawSoon())),
                failure -> {
                    if (own.equals(rating)) {
                        running = false;
                        draw();
                        failure.ifPresent(reason -> refuse("This fight cannot be played out. " + reason));
                    }
                },
                this::refuse);
    }

    private void refuse(String reason) {
        bind("refusal", reason);
    }

    private void drawSoon() {
        if (drawing.compareAndSet(false, true)) {
            CompletableFuture.delayedExecutor(250, TimeUnit.MILLISECONDS, Platform::runLater)
                    .execute(() -> {
                        drawing.set(false);
                        draw();
                    });
        }
    }

    private void draw() {
        Rating own = rating;
        if (own == null) {
            return;
        }
        RatingResult odds = own.result();
        boolean any = odds.fights() > 0;
        bind("verdict", any ? odds.verdict(Side.PARTY) : "…");
        bind(
                "chance",
                any
                        ? "The party wins " + percent(odds.chance(Side.PARTY)) + " ± "
                                + Math.max(1, Math.round(100 * odds.margin(Side.PARTY)))
                        : "Playing the first fight");
        bind(
                "rounds",
                any
                        ? length(odds)
                                + (odds.undecided() >= 0.01 ? " · " + percent(odds.undecided()) + " undecided" : "")
                        : "");
        chart.getChildren().clear();
        Map<String, List<Figure>> rows = own.figures().stream()
                .filter(figure -> !figure.side().equals(Side.NEUTRAL) && !figure.isOut())
                .sorted(Comparator.comparing(figure -> !figure.inParty()))
                .collect(Collectors.groupingBy(
                        figure -> figure.inParty() || figure.group().isEmpty()
                                ? figure.id()
                                : figure.side() + figure.group(),
                        LinkedHashMap::new,
                        Collectors.toList()));
        rows.values().stream()
                .limit(own.figures().stream().filter(Figure::inParty).count() + MOST_FOES)
                .forEach(alike -> addBar(alike, odds));
        bind("progress", (double) odds.fights() / Rating.USUAL_FIGHTS);
        bind(
                "count",
                odds.fights()
                        + (running ? " of " + Rating.USUAL_FIGHTS : "")
                        + (odds.fights() == 1 && !running ? " fight" : " fights"));
        bind("running", running);
        tools.map().showHeat(odds.blows());
    }

    private static String length(RatingResult odds) {
        int least = odds.rounds(0.1);
        int most = odds.rounds(0.9);
        return (least == most ? "" : least + " to ") + most + (most == 1 ? " round" : " rounds");
    }

    private void addBar(List<Figure> alike, RatingResult odds) {
        Figure first = alike.getFirst();
        double share = alike.stream()
                .mapToDouble(figure -> odds.downShare(figure.id()))
                .average()
                .orElse(0);
        ProgressBar bar = Parts.wide(new ProgressBar(share));
        bar.getStyleClass().add(first.side().equals(Side.PARTY) ? "party" : "foes");
        chart.addRow(
                chart.getChildren().size() / 3,
                Parts.line(alike.size() == 1 ? first.name() : first.group() + " ×" + alike.size()),
                bar,
                Parts.line(percent(share), "dim"));
    }

    private static String percent(double share) {
        return Math.round(100 * share) + "%";
    }

    @FXML
    void stop() {
        if (rating != null) {
            rating.cancel();
        }
    }

    @Override
    public void closed() {
        stop();
        rating = null;
        tools.map().showHeat(Map.of());
    }

    /** Most blows fall near the foes. */
    @Override
    public List<String> about() {
        return encounter.get().figures().stream()
                .filter(figure -> figure.side().opposes(Side.PARTY))
                .map(Figure::id)
                .toList();
    }

    @Override
    public boolean staysDuringPlay() {
        return true;
    }
}
