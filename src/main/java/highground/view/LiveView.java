package highground.view;

import highground.view.map.AimView;
import highground.view.map.AreaView;
import highground.view.map.DragView;
import highground.view.map.Forecast;
import highground.view.map.MarkView;
import highground.view.map.ReachView;
import highground.view.panels.AftermathView;
import highground.view.tv.SceneCard;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What is going on under a finger, or on an open card. The TV follows it.
 *
 * @param alongside what others are dragging meanwhile, or the ghosts of a suggestion
 */
@RecordBuilder
public record LiveView(
        Optional<ReachView> reach,
        Optional<DragView> drag,
        Optional<AimView> aim,
        Optional<Forecast> card,
        Optional<SceneCard> scene,
        Optional<MarkView> mark,
        Optional<AftermathView> aftermath,
        Optional<AreaView> area,
        List<DragView> alongside)
        implements LiveViewBuilder.With {
    public static final LiveView NONE = new LiveView(
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            List.of());

    public static LiveView ofDrag(Optional<ReachView> reach, Optional<DragView> drag) {
        return NONE.withReach(reach).withDrag(drag);
    }

    public static LiveView ofCard(Optional<AimView> aim, Optional<Forecast> card) {
        return NONE.withAim(aim).withCard(card);
    }

    /** Of two who hold the same token, only this view's own shows. */
    public LiveView with(List<DragView> others) {
        List<DragView> rest = Stream.concat(alongside.stream(), others.stream())
                .filter(other ->
                        drag.filter(own -> own.who().equals(other.who())).isEmpty())
                .toList();
        return withAlongside(rest);
    }
}
