package highground.paint;

import highground.geometry.Meters;
import highground.view.FloorView;
import highground.view.MapView;
import highground.view.Viewer;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Makes the landscape that a view shows. */
public record Landscapes(
        boolean highContrast, Function<FloorView.Lower, Optional<Art>> art, Predicate<FloorView.Lower> isLost) {
    /** The shown floor, and those that show through its air. */
    public static List<FloorView.Lower> layers(MapView view) {
        FloorView.Lower own =
                new FloorView.Lower(view.floors().shown(), view.layout(), view.fog(), view.light(), Meters.ZERO);
        return Stream.concat(
                        Stream.of(own),
                        view.floors().below().stream()
                                .filter(_ ->
                                        !view.layout().board().relief().air().isEmpty()))
                .toList();
    }

    public Landscape of(MapView view) {
        return of(view.viewer() == Viewer.GM, layers(view));
    }

    private Landscape of(boolean forGm, List<FloorView.Lower> layers) {
        FloorView.Lower top = layers.getFirst();
        List<FloorView.Lower> rest = layers.subList(1, layers.size());
        return new Landscape(
                new Scenery(top.layout(), forGm, highContrast),
                top.fog()
                        .map(fog -> new FogPainter(
                                top.layout(),
                                fog.explored(),
                                fog.inSight(),
                                fog.objects(),
                                fog.objectsInSight(),
                                fog.eyes(),
                                forGm)),
                art.apply(top),
                isLost.test(top),
                top.floor(),
                rest.isEmpty()
                        ? Depths.BOTTOMLESS
                        : new Depths(
                                Optional.of(of(forGm, rest)),
                                rest.getFirst().depth().minus(top.depth())),
                top.light());
    }
}
