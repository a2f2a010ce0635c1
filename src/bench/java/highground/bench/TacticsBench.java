package highground.bench;

import highground.app.Games;
import highground.board.Board;
import highground.board.Layout;
import highground.board.Material;
import highground.board.Prop;
import highground.board.Tile;
import highground.combat.Encounter;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.combat.figure.Profile;
import highground.combat.figure.Side;
import highground.combat.game.Ruleset;
import highground.forms.Action;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.storage.UnusableFile;
import highground.storage.library.ReadyFigures;
import highground.storage.library.ReadyMaps;
import highground.table.drag.Drag;
import highground.tactics.Rating;
import highground.tactics.Tactician;
import highground.view.Viewer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Suggestions and simulated fights, against SquidLib's scan. */
public final class TacticsBench {
    private static final int FIGHTS = 400;

    private TacticsBench() {}

    public static void main(String[] arguments) throws UnusableFile {
        Moor moor = new Moor();
        SquidPeer squid = new SquidPeer(moor);
        double scan = millis(300, i -> squid.scan(moor.origins.get(i % Moor.QUERIES)));
        Encounter reference = Reference.fight();
        List<Figure> foes = reference.figures().stream()
                .filter(figure -> figure.side().equals(Side.FOES))
                .toList();
        Tactician tactician = new Tactician(_ -> List.of());
        Encounter terrace = new ReadyMaps(Games.all()).read("terrace.json");
        Report.heading("Median ms");
        Report.row(
                "A suggestion in the reference scene / SquidLib's scan",
                millis(
                        20 * foes.size(),
                        i -> tactician.alone(
                                reference, foes.get(i % foes.size()).id())),
                scan,
                "at most 2");
        double one = millis(5, i -> new Rating(terrace, FIGHTS, i).play(1, _ -> {})) / FIGHTS;
        double two = millis(5, i -> new Rating(terrace, FIGHTS, i).play(2, _ -> {})) / FIGHTS;
        Report.row("A whole terrace fight / SquidLib's scan", one, scan, "at most 5");
        Report.row("A fight on one core / on two", one, two, "at least 1.7");
        Encounter fifth = crowd("fifth", 4, 6);
        Report.row(
                "A Fifth edition fight of 4 against 6 / SquidLib's scan",
                millis(5, i -> new Rating(fifth, 100, i).play(1, _ -> {})) / 100,
                scan,
                "at most 5");
        Encounter cinematic = crowd("cinematic", 4, 6);
        Report.row("A Fifth edition drag past foes / a Cinematic one", drag(fifth), drag(cinematic), "at most 1.5");
        Report.row("A round of 100 figures / of 10", round(100), round(10), "at most 12");
        Report.row("A round of 500 figures / of 10", round(500), round(10), "");
    }

    /** A hero beside the foes is picked up, and led over 80 cells round them. */
    private static double drag(Encounter crowd) {
        Play play = new Play(crowd.with(crowd.figures().getFirst().withAt(new Cell(17, 2))));
        play.take(Action.of(Action.START, ""));
        Figure hero = play.encounter().figures().getFirst();
        Encounter fight = crowd.rules().onTurnOf(play.encounter(), hero);
        return millis(500, _ -> {
            Drag drag = new Drag(fight, hero.id(), Viewer.GM);
            drag.reach(true, 0);
            new Block(13, 0, 10, 8).cells().forEach(drag::over);
        });
    }

    private static double round(int figures) {
        Encounter crowd = crowd("cinematic", figures / 2, figures / 2);
        int fights = Math.max(1, 500 / figures);
        double rounds = new Rating(crowd, fights, 1).play(1, _ -> {}).rounds(0.5);
        return millis(figures > 100 ? 1 : 3, _ -> new Rating(crowd, fights, 1).play(1, _ -> {})) / fights / rounds;
    }

    /** Two lines of the game's ready figures, four deep and six cells apart, among boulders. */
    static Encounter crowd(String game, int heroes, int foes) {
        Ruleset rules = Games.all().named(game);
        int rows = Math.max(12, Math.max(heroes, foes) / 2 + 2);
        Random random = new Random(1);
        Board field = Board.of(
                30,
                rows,
                (_, y) -> y % 2 == 0 && random.nextInt(12) == 0
                        ? Tile.of(Material.GRASS).withProp(Prop.BOULDER)
                        : Tile.of(Material.GRASS));
        List<Figure> cast = new ArrayList<>();
        for (Side side : List.of(Side.PARTY, Side.FOES)) {
            List<Profile> ready = ReadyFigures.of(rules).stream()
                    .filter(profile -> profile.side().equals(side) && profile.size() == 1)
                    .limit(4)
                    .toList();
            for (int i = 0; i < (side.equals(Side.PARTY) ? heroes : foes); i++) {
                Cell at = new Cell(side.equals(Side.PARTY) ? 11 - i % 4 : 18 + i % 4, 1 + i / 4 * 2);
                cast.add(Figure.of("f" + cast.size(), ready.get(i % ready.size()), at));
            }
        }
        return Encounter.on("Crowd", rules, Layout.of(field)).withFigures(cast);
    }

    /** After as many runs of warm-up. */
    private static double millis(int runs, IntConsumer work) {
        IntStream.range(0, runs).forEach(work);
        return Report.median(IntStream.range(0, runs)
                .mapToDouble(run -> {
                    long start = System.nanoTime();
                    work.accept(run);
                    return (System.nanoTime() - start) / 1e6;
                })
                .toArray());
    }
}
