package highground.view.panels;

import highground.view.map.Portrait;
import java.util.List;

/** The copies behind one entry of the turn strip. */
public record GroupView(Head head, List<Member> members, boolean selectable) implements PanelView {
    public record Member(String id, String name, String summary, Portrait portrait) {}
}
