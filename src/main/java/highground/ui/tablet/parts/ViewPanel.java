package highground.ui.tablet.parts;

import highground.view.panels.PanelView;
import java.util.List;

/** A side panel that draws one of the seat's views, and draws it again whenever it is handed a newer one. */
public abstract class ViewPanel<V extends PanelView> extends FxmlPanel<V> {
    private final Class<V> type;

    protected ViewPanel(Class<V> type, V view) {
        super(view.head().title());
        this.type = type;
        bind(view);
    }

    /** Answers false for a view that needs another panel. */
    public boolean take(PanelView next) {
        boolean same =
                type.isInstance(next) && next.head().key().equals(view().head().key());
        if (same) {
            bind(type.cast(next));
        }
        return same;
    }

    @Override
    public String title() {
        return view().head().title();
    }

    @Override
    public List<String> about() {
        return view().head().about();
    }

    @Override
    public boolean isQuestion() {
        return view().head().question();
    }
}
