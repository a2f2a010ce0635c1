package highground.view.tv;

import highground.geometry.Block;
import highground.geometry.CellSet;
import highground.geometry.Point;
import highground.view.LiveView;
import highground.view.LogLine;
import highground.view.ScreenView;
import highground.view.map.MapView;
import highground.view.map.Portrait;
import highground.view.map.Token;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Decides where the TV looks. It has only the players' view to go by, so the camera can give nothing away. */
public final class TvDirector {
    /** How many cells the shorter side shows while following. */
    private static final double FOLLOWED_CELLS = 14;

    /** And the fewest that it shows of a map under fog. */
    private static final double EXPLORED_CELLS = 11;

    private static final double ZOOM_STEP = 1.15;
    private static final int NEAR_CELLS = 8;
    private static final int BREATHING_ROOM = 2;

    /** Between fights, a map is shown whole as long as the shorter side holds no more cells than this. */
    private static final double MOST_CELLS = 40;

    public record Shot(Point center, double cellPixels) {}

    private final Block map;
    private final double width;
    private final double height;

    public TvDirector(Block map, double width, double height) {
        this.map = map;
        this.width = width;
        this.height = height;
    }

    /** The grid keeps its place on the glass, wherever the frame is, so miniatures stay on their cells. */
    public Shot trueScale(Optional<TvSetup.Frame> frame, double cellPixels) {
        Point wanted = frame.map(TvSetup.Frame::center).orElse(map.center());
        return new Shot(
                new Point(
                        onGrid(wanted.x(), width / 2 / cellPixels, map.columns()),
                        onGrid(wanted.y(), height / 2 / cellPixels, map.rows())),
                cellPixels);
    }

    /** No part of the map is cut off on one side while the glass lies empty on the other. */
    private static double onGrid(double center, double half, int cells) {
        double overhang = Math.ceil(cells - 2 * half);
        // Halves all go one way, or a frame that moves by one cell could make the map jump by two.
        return Math.clamp(Math.floor(center - half + 0.5 + 1e-9), Math.min(0, overhang), Math.max(0, overhang)) + half;
    }

    public Shot whole() {
        return framing(new TvSetup.Frame(map.center(), map.columns(), map.rows()));
    }

    public Shot framing(TvSetup.Frame frame) {
        return new Shot(frame.center(), Math.min(width / frame.columns(), height / frame.rows()));
    }

    /** All that is known, which under fog may be a small part of the map. */
    public Shot exploring(Block known, Optional<Shot> now) {
        Block wanted = known.grown(1).within(map);
        if (known.isEmpty() || wanted.isEmpty()) {
            return whole();
        }
        double whole = whole().cellPixels();
        double fitting = Math.min(
                Math.min(width, height) / EXPLORED_CELLS, Math.min(width / wanted.columns(), height / wanted.rows()));
        double pixels = whole * Math.pow(ZOOM_STEP, Math.floor(Math.log(fitting / whole) / Math.log(ZOOM_STEP) + 1e-9));
        return pixels <= whole
                ? whole()
                : now.filter(shot -> Math.abs(shot.cellPixels() - pixels) < 1e-6 && shows(shot, wanted))
                        .orElse(new Shot(wanted.center(), pixels));
    }

    /** What has been explored of the floors that show, and whoever is seen. */
    public static Block known(MapView view) {
        Stream<Block> ground = Stream.concat(
                        view
                                .fog()
                                .map(fog -> fog.explored()
                                        .minus(view.layout().board().summary().air()))
                                .stream(),
                        view.floors().below().stream()
                                .flatMap(lower -> lower
                                        .fog()
                                        .map(fog -> fog.explored()
                                                .minus(lower.layout()
                                                        .board()
                                                        .summary()
                                                        .air()))
                                        .stream()))
                .map(CellSet::block);
        return Stream.concat(ground, cells(view, _ -> true)).reduce(Block.EMPTY, Block::union);
    }

    /** Whoever acts, with those who fight near them, and those whom they have just struck from afar. */
    private static Block fight(ScreenView screen, Block action) {
        MapView view = screen.map();
        List<String> struck = screen.result()
                .filter(LogLine::isBlow)
                .map(LogLine::about)
                .filter(ids -> view.tokens().stream().anyMatch(token -> token.acting() && ids.indexOf(token.id()) == 0))
                .orElse(List.of());
        Block near = action.grown(NEAR_CELLS);
        Predicate<Token> fightsNear =
                token -> !token.bystander() && !token.pose().isOut() && near.overlaps(token.cells());
        return view.tokens().stream().noneMatch(Token::acting)
                ? action
                : cells(view, fightsNear.or(token -> struck.contains(token.id())))
                        .reduce(action, Block::union);
    }

    /** Whether the cells lie near the middle of the picture. */
    public boolean centers(Shot shot, Block cells) {
        return Math.abs(shot.center().x() - cells.center().x()) * shot.cellPixels() <= width / 8
                && Math.abs(shot.center().y() - cells.center().y()) * shot.cellPixels() <= height / 8;
    }

    /** Stays put while the action is in view, since a restless camera tires the eye. */
    public Shot following(Block action, Block known, Optional<Shot> now) {
        Block wanted = action.isEmpty() ? known : action.grown(BREATHING_ROOM);
        Block ground = known.union(action);
        double pixels = Math.clamp(
                Math.min(width / ground.columns(), height / (ground.rows() + 2)),
                Math.min(width, height) / FOLLOWED_CELLS,
                Math.min(width, height) / EXPLORED_CELLS);
        // Zooming by steps spares a new zoom for every cell of a long drag.
        while (wanted.columns() * pixels > width || wanted.rows() * pixels > height) {
            pixels /= ZOOM_STEP;
        }
        double chosen = pixels;
        return now.filter(shot -> Math.abs(shot.cellPixels() - chosen) < 1e-6 && shows(shot, wanted))
                .orElseGet(() -> new Shot(
                        new Point(
                                inside(
                                        wanted.center().x(),
                                        width / 2 / chosen,
                                        ground.union(wanted).x(),
                                        ground.union(wanted).columns()),
                                inside(
                                        wanted.center().y(),
                                        height / 2 / chosen,
                                        ground.union(wanted).y(),
                                        ground.union(wanted).rows())),
                        chosen));
    }

    private boolean shows(Shot shot, Block cells) {
        return Math.abs(shot.center().x() - cells.center().x()) + cells.columns() / 2.0
                        <= width / 2 / shot.cellPixels() + 1e-6
                && Math.abs(shot.center().y() - cells.center().y()) + cells.rows() / 2.0
                        <= height / 2 / shot.cellPixels() + 1e-6;
    }

    /** No more of the picture lies beyond the known ground than must. */
    private static double inside(double center, double half, int first, int cells) {
        return 2 * half >= cells ? first + cells / 2.0 : Math.clamp(center, first + half, first + cells - half);
    }

    /** Whoever is dragged or aims, with where to; else whoever acts; else the party. */
    public static Block action(MapView view, LiveView live) {
        Stream<Block> planned = Stream.concat(
                Stream.concat(live.drag().stream(), live.alongside().stream())
                        .flatMap(drag -> Stream.concat(
                                Stream.of(Block.square(drag.end(), 1)),
                                cells(view, token -> token.id().equals(drag.who())))),
                live.aim().stream().map(aim -> aim.line().block()));
        Stream<Block> aimed = live.area().stream()
                .flatMap(area -> Stream.concat(
                        Stream.concat(Stream.of(area.from()), area.outline().stream())
                                .map(Point::cell),
                        area.at().stream()))
                .map(cell -> Block.square(cell, 1));
        return Stream.concat(planned, aimed)
                .reduce(Block::union)
                .or(() -> cells(view, Token::acting).reduce(Block::union))
                .or(() -> cells(view, token -> token.portrait().team() == Portrait.Team.PARTY)
                        .reduce(Block::union))
                .orElse(Block.EMPTY);
    }

    private static Stream<Block> cells(MapView view, Predicate<Token> wanted) {
        return view.tokens().stream().filter(wanted).map(Token::cells);
    }

    /** Where a camera that moves by itself looks next; nothing where the setup holds it still. */
    public Optional<Shot> roaming(TvSetup.Aim aim, ScreenView screen, LiveView live, Optional<Shot> now) {
        MapView view = screen.map();
        Block action = action(view, live);
        Block known = view.fog().isPresent() && !known(view).isEmpty() ? known(view) : map;
        Optional<Shot> all = view.fog().map(_ -> exploring(known(view).union(action), now));
        boolean small =
                all.orElseGet(this::whole).cellPixels() * MOST_CELLS < Math.min(width, height) && !action.isEmpty();
        if (aim == TvSetup.Aim.FOLLOW && (small || view.tokens().stream().anyMatch(Token::acting))) {
            Block fight = fight(screen, action);
            boolean resting = live.equals(LiveView.NONE);
            return Optional.of(following(fight, known, now.filter(shot -> !resting || centers(shot, fight))));
        }
        // An unseen foe's turn leaves the camera where it is.
        return aim == TvSetup.Aim.FOLLOW
                        && now.isPresent()
                        && view.tokens().stream().anyMatch(token -> token.acted() || token.bystander())
                ? now
                : aim == TvSetup.Aim.FOLLOW || aim == TvSetup.Aim.WHOLE_MAP ? all : Optional.empty();
    }
}
