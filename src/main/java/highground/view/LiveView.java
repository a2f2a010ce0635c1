package highground.view;

import java.util.Optional;

/** What is going on under a finger, or on an open card. The TV follows it. */
public record LiveView(
        Optional<ReachView> reach,
        Optional<DragView> drag,
        Optional<AimView> aim,
        Optional<Forecast> card,
        Optional<SceneCard> scene,
        Optional<MarkView> mark,
        Optional<AftermathView> aftermath,
        Optional<AreaView> area) {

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
}
