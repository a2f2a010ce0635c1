package highground.view.tv;

import highground.view.StripView;
import java.util.List;

/** Who fights and what stands out, shown before the first blow (C1). */
public record SceneCard(
        String title, List<StripView.Entry> party, List<StripView.Entry> others, List<String> landmarks) {}
