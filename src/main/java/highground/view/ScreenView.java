package highground.view;

import java.util.Optional;

/**
 * All that one viewer is shown between gestures. Two equal views draw the same pixels.
 *
 * @param result the last thing worth telling the room
 */
public record ScreenView(MapView map, StripView strip, Optional<LogLine> result, PartyView party) {}
