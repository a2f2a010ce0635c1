package highground.ui.tablet.editor;

import highground.combat.Encounter;
import java.util.List;
import java.util.function.BiFunction;
import javafx.scene.Node;

/**
 * One of the editor's tools.
 *
 * @param hint how to use it, in a line
 * @param options its controls, in groups
 */
record Tool(
        String name,
        String icon,
        String hint,
        List<List<Node>> options,
        BiFunction<Stroke, Encounter, StrokePreview> draft) {}
