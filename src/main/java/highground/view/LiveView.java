package highground.view;

import highground.view.map.AimView;
import highground.view.map.AreaView;
import highground.view.map.DragView;
import highground.view.map.Forecast;
import highground.view.map.MarkView;
import highground.view.map.ReachView;
import highground.view.panels.AftermathView;
import highground.view.tv.SceneCard;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What is going on under a finger, or on an open card. The TV follows it.
 *
 * @param alongside what others are dragging meanwhile, or the ghosts of a suggestion
 */
public record LiveView(
        Optional<ReachView> reach,
        Optional<DragView> drag,
        Optional<AimView> aim,
        Optional<Forecast> card,
        Optional<SceneCard> scene,
        Optional<MarkView> mark,
        Optional<AftermathView> aftermath,
        Optional<AreaView> area,
        List<DragView> alongside) {
    private LiveView(
            Optional<ReachView> reach,
            Optional<DragView> drag,
            Optional<AimView> aim,
            Optional<Forecast> card,
            Optional<SceneCard> scene,
            Optional<MarkView> mark,
            Optional<AftermathView> aftermath,
            Optional<AreaView> area) {
        this(reach, drag, aim, card, scene, mark, aftermath, area, List.of());
    }

    public static final LiveView NONE = new LiveView(
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty());

    public static LiveView ofDrag(Optional<ReachView> reach, Optional<DragView> drag) {
        return new LiveView(
                reach,
                drag,
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty());
    }

    public static LiveView ofCard(Optional<AimView> aim, Optional<Forecast> card) {
        return new LiveView(
                Optional.empty(),
                Optional.empty(),
                aim,
                card,
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty());
    }

    public static LiveView ofScene(SceneCard scene) {
        return new LiveView(
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.of(scene),
                Optional.empty(),
                Optional.empty(),
                Optional.empty());
    }

    public static LiveView ofMark(MarkView mark) {
        return new LiveView(
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.of(mark),
                Optional.empty(),
                Optional.empty());
    }

    public static LiveView ofAftermath(AftermathView aftermath) {
        return new LiveView(
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.of(aftermath),
                Optional.empty());
    }

    public static LiveView ofArea(AreaView area, Optional<Forecast> card) {
        return new LiveView(
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                card,
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.of(area));
    }

    /** Of two who hold the same token, only this view's own shows. */
    public LiveView with(List<DragView> others) {
        List<DragView> rest = Stream.concat(alongside.stream(), others.stream())
                .filter(other ->
                        drag.filter(own -> own.who().equals(other.who())).isEmpty())
                .toList();
        return new LiveView(reach, drag, aim, card, scene, mark, aftermath, area, rest);
    }
}
