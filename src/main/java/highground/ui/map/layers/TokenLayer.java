package highground.ui.map.layers;

import highground.board.TokenPlacement;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.geometry.Point;
import highground.pictures.PictureStore;
import highground.ui.map.PathAnimation;
import highground.ui.map.nodes.Outlines;
import highground.ui.map.nodes.TokenNode;
import highground.view.LiveView;
import highground.view.map.DragView;
import highground.view.map.MapView;
import highground.view.map.Token;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.animation.Interpolator;
import javafx.animation.KeyFrame;
import javafx.animation.KeyValue;
import javafx.animation.Timeline;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** The figures. Each rests on its cells, unless a finger carries it or a planned move shows it elsewhere. */
public final class TokenLayer extends Overlay {
    private static final double SLIDE_MILLIS = 150;

    private final PictureStore pictures;
    private final BooleanSupplier motion;
    private final Group ghosts = Outlines.cached();
    private final Group figures = Outlines.sheet();
    private final Map<String, Piece> pieces = new HashMap<>();
    private Set<String> selected = Set.of();
    private Optional<DragView> drag = Optional.empty();
    private Block map = Block.EMPTY;
    private Function<Block, Point> spot = Block::center;
    private @Nullable Token haunted;

    private final class Piece {
        /** A pan or a passing label costs a copy of its pixels, and not a dozen shapes. */
        final Group stand = Outlines.cached();

        TokenNode node;
        Point at;

        @Nullable
        Point carried;

        @Nullable
        Facing turning;

        @Nullable
        PathAnimation glide;

        boolean held;

        Piece(Token token) {
            node = new TokenNode(pictures, token, style);
            stand.getChildren().add(node);
            at = spot.apply(token.cells());
        }

        void moveTo(Point point) {
            at = point;
            placed(stand, point);
        }

        void stop() {
            if (glide != null) {
                glide.stop();
                glide = null;
            }
        }

        void travel(List<Point> points, double millis) {
            stop();
            PathAnimation next = new PathAnimation(points, millis, this::moveTo);
            glide = next;
            next.play();
        }

        void update() {
            Token token = node.token();
            Optional<DragView> plan = drag.filter(now -> now.who().equals(token.id()));
            if (held != (plan.isPresent() || carried != null)) {
                held = !held;
                restyle();
            }
            node.face(turning != null ? turning : plan.map(DragView::facing).orElse(token.facing()));
            stand.setViewOrder(
                    plan.isPresent() || carried != null
                            ? -4
                            : token.perch().isMarked() ? -3 : token.pose().isOut() ? 1 : token.acting() ? -2 : 0);
            Point goal = carried != null
                    ? carried
                    : spot.apply(plan.map(
                                    now -> Block.square(now.end(), token.cells().columns()))
                            .orElse(token.cells()));
            if (carried != null || plan.isPresent() || !motion.getAsBoolean()) {
                stop();
                moveTo(goal);
            } else if (!goal.equals(glide == null ? at : glide.end())) {
                travel(List.of(at, goal), SLIDE_MILLIS);
            }
        }

        void restyle() {
            node.setInHand(held);
            node.fit(pixels(1));
            node.setSelected(selected.contains(node.token().id()));
            moveTo(at);
        }
    }

    public TokenLayer(PictureStore pictures, BooleanSupplier motion) {
        this.pictures = pictures;
        this.motion = motion;
        add(ghosts, figures);
    }

    @Override
    public void show(MapView view) {
        boolean sameMap = view.layout().board().block().equals(map);
        map = view.layout().board().block();
        spot = new TokenPlacement(view.layout())::spot;
        Set<String> ids = view.tokens().stream().map(Token::id).collect(Collectors.toSet());
        pieces.entrySet().removeIf(entry -> {
            boolean gone = !sameMap || !ids.contains(entry.getKey());
            if (gone) {
                entry.getValue().stop();
                figures.getChildren().remove(entry.getValue().stand);
            }
            return gone;
        });
        for (Token token : view.tokens()) {
            Piece piece = pieces.computeIfAbsent(token.id(), _ -> new Piece(token));
            if (!piece.node.token().equals(token)) {
                replace(piece, token);
            }
            piece.restyle();
            piece.update();
        }
        List<Node> order = view.tokens().stream()
                .flatMap(token -> piece(token.id()).stream())
                .<Node>map(piece -> piece.stand)
                .toList();
        if (!order.equals(figures.getChildren())) {
            figures.getChildren().setAll(order);
        }
        showGhost();
    }

    private void replace(Piece piece, Token token) {
        piece.node = new TokenNode(pictures, token, style);
        piece.stand.getChildren().setAll(piece.node);
    }

    private Optional<Piece> piece(String id) {
        return Optional.ofNullable(pieces.get(id));
    }

    @Override
    public void showLive(LiveView live) {
        Optional<DragView> before = drag;
        drag = live.drag();
        Stream.concat(before.stream(), drag.stream())
                .forEach(now -> piece(now.who()).ifPresent(Piece::update));
        showGhost();
    }

    /** Leaves a faint copy where the moving figure really stands. */
    private void showGhost() {
        Token token = drag.flatMap(now -> piece(now.who()))
                .map(piece -> piece.node.token())
                .orElse(null);
        if (!Objects.equals(token, haunted)) {
            haunted = token;
            ghosts.getChildren().clear();
            if (token != null) {
                Token plain = token.withLife(1)
                        .withBadges(List.of())
                        .withActing(false)
                        .withBystander(true)
                        .withHidden(false)
                        .withActed(false)
                        .withTorch(false);
                TokenNode ghost = new TokenNode(pictures, plain, style);
                ghost.setId("ghost");
                ghost.fit(pixels(1));
                ghost.setOpacity(0.7);
                ghosts.getChildren().add(placed(ghost, spot.apply(token.cells())));
            }
        }
    }

    @Override
    void redraw() {
        for (Piece piece : pieces.values()) {
            if (!piece.node.style().equals(style)) {
                replace(piece, piece.node.token());
                piece.update();
            }
            piece.restyle();
        }
        haunted = null;
        ghosts.getChildren().clear();
        showGhost();
    }

    public void select(Set<String> ids) {
        selected = Set.copyOf(ids);
        pieces.values().forEach(Piece::restyle);
    }

    /** With no point, the token slides to where the view has it. */
    public void carry(String id, @Nullable Point center) {
        piece(id).ifPresent(piece -> {
            piece.carried = center;
            piece.update();
        });
    }

    public void turn(String id, @Nullable Facing facing) {
        piece(id).ifPresent(piece -> {
            piece.turning = facing;
            piece.update();
        });
    }

    /** Walks a token along the route that it took, unless it was dragged to the end already. Gives the time that takes. */
    public double glide(String id, List<Cell> route) {
        Piece piece = pieces.get(id);
        if (piece == null || route.size() < 2 || !motion.getAsBoolean()) {
            return 0;
        }
        Block cells = piece.node.token().cells();
        // Only the drag knows how a route bends round walls.
        List<DragView.Step> steps = drag.map(DragView::route)
                .filter(planned ->
                        planned.stream().map(DragView.Step::cell).toList().equals(route))
                .orElseGet(() ->
                        route.stream().map(cell -> new DragView.Step(cell, 0)).toList());
        List<Point> points = steps.stream()
                .flatMap(step -> Stream.concat(
                        step.bends().stream(), Stream.of(spot.apply(Block.square(step.cell(), cells.columns())))))
                .toList();
        if (!points.getLast().equals(spot.apply(cells)) || piece.at.distanceTo(points.getFirst()) > 0.5) {
            return 0;
        }
        double millis = Math.min(1400, 160 + 75 * route.size());
        piece.travel(points, millis);
        return millis;
    }

    /** The token rises, and drops to where it lies. */
    public void animateFall(String id, double delay) {
        piece(id)
                .filter(_ -> motion.getAsBoolean())
                .ifPresent(piece -> new Timeline(
                                pose(piece.node, delay, 1, 1, 0, Interpolator.LINEAR),
                                pose(piece.node, delay + 120, 1.4, 1.6, 28, Interpolator.LINEAR),
                                pose(piece.node, delay + 480, 1, 1, 0, Interpolator.EASE_IN))
                        .play());
    }

    private static KeyFrame pose(Node node, double millis, double wide, double tall, double turn, Interpolator ease) {
        return new KeyFrame(
                Duration.millis(millis),
                new KeyValue(node.scaleXProperty(), wide, ease),
                new KeyValue(node.scaleYProperty(), tall, ease),
                new KeyValue(node.rotateProperty(), turn, ease));
    }

    public Optional<Token> token(String id) {
        return piece(id).map(piece -> piece.node.token());
    }
}
