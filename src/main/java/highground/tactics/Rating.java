package highground.tactics;

import highground.combat.Encounter;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.combat.figure.Side;
import highground.combat.game.Order;
import highground.combat.game.Playbook;
import highground.combat.game.Ruleset;
import highground.forms.Action;
import highground.forms.Refusal;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Plays an encounter many times over, with every side on suggestions. It has dice of its own. */
public final class Rating {
    public static final int USUAL_FIGHTS = 400;

    private final Encounter start;
    private final int fights;
    private final long seed;
    private final AtomicInteger begun = new AtomicInteger();
    private volatile RatingResult odds = RatingResult.NONE;

    /** Refuses an encounter in which there is nothing to play. */
    public Rating(Encounter encounter, int fights, long seed) {
        start = ready(encounter);
        this.fights = fights;
        this.seed = seed;
    }

    /** Before a fight, everyone who has taken a side joins it. In one, whoever was left out stays out. */
    static Encounter ready(Encounter encounter) {
        Ruleset rules = encounter.rules();
        Refusal.unless(rules.playbook().isPresent(), rules.name() + " has no dice, and so its fights cannot be rated.");
        Order order = rules.order(encounter);
        Set<String> fighting = Set.copyOf(order.ids());
        Encounter cast = encounter.withFigures(encounter.figures().stream()
                .filter(figure -> !order.fighting()
                        || fighting.contains(figure.id())
                        || figure.side().equals(Side.NEUTRAL))
                .toList());
        Refusal.unless(
                cast.figures().stream()
                                .filter(figure -> !figure.isOut())
                                .map(Figure::side)
                                .filter(side -> !side.equals(Side.NEUTRAL))
                                .distinct()
                                .count()
                        > 1,
                "A fight needs two sides. Put heroes and foes on the map first.");
        Play play = new Play(cast);
        if (!order.fighting()) {
            play.take(Action.of(Action.START, ""));
        }
        return play.encounter();
    }

    /** Those who take part, as they stand at the start. */
    public List<Figure> figures() {
        return start.figures();
    }

    /** What the fights make no use of: "Lich: spells, legendary actions". */
    public List<String> ignored() {
        Playbook book = start.rules().playbook().orElseThrow();
        return start.figures().stream()
                .filter(figure -> !book.ignored(figure).isEmpty())
                .map(figure -> (figure.group().isEmpty() ? figure.name() : figure.group()) + ": "
                        + String.join(", ", book.ignored(figure)))
                .distinct()
                .toList();
    }

    /** So far. Any thread may ask. */
    public RatingResult result() {
        return odds;
    }

    /** Fights that are under way are still finished. */
    public void cancel() {
        begun.set(fights);
    }

    /** Waits until all are played, or it is cancelled. The listener is called on the fights' own threads. */
    public RatingResult play(int threads, Consumer<RatingResult> progress) {
        try (ExecutorService pool = Executors.newFixedThreadPool(
                threads,
                Thread.ofPlatform()
                        .daemon()
                        .name("Rating")
                        .priority(Thread.MIN_PRIORITY)
                        .factory())) {
            IntStream.range(0, threads)
                    .mapToObj(_ -> CompletableFuture.runAsync(() -> work(progress), pool))
                    .toList()
                    .forEach(CompletableFuture::join);
        } catch (CompletionException failed) {
            throw failed.getCause() instanceof RuntimeException cause ? cause : failed;
        }
        return odds;
    }

    private void work(Consumer<RatingResult> progress) {
        SimulatedFight bout = new SimulatedFight(start, Map.of());
        try {
            for (int fight = begun.getAndIncrement(); fight < fights; fight = begun.getAndIncrement()) {
                count(
                        bout.play(new SplittableRandom(new SplittableRandom(seed).nextLong() + fight).nextLong()),
                        progress);
            }
        } finally {
            cancel();
        }
    }

    private synchronized void count(SimulatedFight.Result result, Consumer<RatingResult> progress) {
        odds = odds.plus(result);
        progress.accept(odds);
    }
}
