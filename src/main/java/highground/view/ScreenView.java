package highground.view;

import highground.view.map.MapView;
import highground.view.tv.PartyView;
import java.util.Optional;

/**
 * All that one viewer is shown between gestures. Two equal views draw the same pixels.
 *
 * @param result the last thing worth showing on the TV
 */
public record ScreenView(MapView map, StripView strip, Optional<LogLine> result, PartyView party) {}
