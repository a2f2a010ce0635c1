package highground.view;

import highground.board.Landmark;
import highground.board.Layout;
import java.util.List;
import java.util.Optional;

/** The map between gestures. In the players' view the layout holds only what they know. */
public record MapView(
        Viewer viewer,
        Layout layout,
        List<Token> tokens,
        List<Landmark> landmarks,
        List<MarkView> marks,
        Optional<FogView> fog) {}
