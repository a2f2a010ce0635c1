package highground.paint.fog;

import highground.board.Board;
import highground.board.Lamp;
import highground.board.Layout;
import highground.board.Light;
import highground.board.Lighting;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.geometry.CellSet;
import highground.geometry.Polygon;
import highground.lists.Lists;
import highground.paint.Argb;
import highground.sight.LightMap;
import highground.sight.VisibleAreas;
import highground.sight.Vision;
import highground.view.Viewer;
import highground.view.map.FloorView;
import highground.view.map.FogView;
import highground.view.map.MapView;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Chooses the {@link Shade} of a view: what is dimmed, where lamps shine, and where the mist lies. */
public final class ShadeBuilder {
    private static final int REMEMBERED = 0xff6e778c;
    /** Slight in the dark, which has dimmed the ground already, and for the GM, who must still play there. */
    private static final int SLIGHTLY_DIMMED = 0xffb4b9c8;

    /** The GM's tint over what the players have not seen. */
    private static final int UNEXPLORED = 0xff646a80;

    private static final int UNEXPLORED_AT_NIGHT = 0xff9096aa;

    private ShadeBuilder() {}

    public static Shade of(MapView view, boolean highContrast) {
        boolean forGm = view.viewer() == Viewer.GM;
        Block map = view.layout().board().block();
        List<Shade.Layer> layers = new ArrayList<>();
        List<CellSet> shown = new ArrayList<>();
        CellSet through = CellSet.of(map);
        for (FloorView.Lower floor : view.layers()) {
            CellSet air = view.layers().size() == 1
                    ? CellSet.NONE
                    : floor.layout().board().summary().air();
            CellSet own = through.minus(air);
            Shade.Cells otherFloors = new Shade.Cells(CellSet.of(map).minus(own), Shade.WHITE, false);
            Stream.of(light(floor, forGm, highContrast), fog(floor, forGm))
                    .flatMap(Optional::stream)
                    .forEach(layer ->
                            layers.add(new Shade.Layer(false, layer.color(), Lists.plus(layer.paints(), otherFloors))));
            floor.fog().ifPresent(fog -> shown.add(fog.area().cellsWithObjects().within(own)));
            through = through.within(air);
        }
        if (!forGm && view.fog().isPresent()) {
            layers.add(Mist.of(map, view.layout().board().lighting().light() == Light.DARK, CellSet.union(shown)));
        }
        return new Shade(layers);
    }

    private static Optional<Shade.Layer> fog(FloorView.Lower floor, boolean forGm) {
        boolean dark = floor.layout().board().lighting().light() == Light.DARK;
        return floor.fog().filter(fog -> forGm || fog.sight().isPresent()).map(fog -> {
            int remembered = fog.sight().isEmpty() ? Shade.WHITE : forGm || dark ? SLIGHTLY_DIMMED : REMEMBERED;
            // With nothing explored there is nothing to tell apart, and the GM is still preparing the map.
            int unexplored = fog.explored().isEmpty() ? SLIGHTLY_DIMMED : dark ? UNEXPLORED_AT_NIGHT : UNEXPLORED;
            List<Shade.Paint> paints = new ArrayList<>();
            if (forGm) {
                paints.add(new Shade.Cells(fog.area().cellsWithObjects(), remembered, true));
            }
            fog.sight()
                    .ifPresent(sight -> paints.addAll(
                            inSight(floor.layout(), fog.explored(), sight, remembered, forGm ? unexplored : 0)));
            return new Shade.Layer(false, forGm ? unexplored : remembered, paints);
        });
    }

    /** @param unexplored the color of that ground, or 0 where the tiles have none */
    private static List<Shade.Paint> inSight(
            Layout layout, CellSet explored, FogView.Sight sight, int remembered, int unexplored) {
        List<VisibleAreas.Area> views = sight.eyes().stream()
                .map(eye -> VisibleAreas.of(layout, eye, Vision.radius(layout.board())))
                .toList();
        CellSet unwalled =
                CellSet.union(views.stream().map(VisibleAreas.Area::cells).toList());
        CellSet beyond = sight.cells().minus(unwalled);
        CellSet solid = beyond.within(layout.board().summary().solid());
        return List.of(
                new Shade.Area(
                        Stream.concat(
                                        views.stream().map(VisibleAreas.Area::shape),
                                        sight.objects().stream().map(Polygon::clockwise))
                                .toList(),
                        Shade.WHITE),
                // The shapes know nothing of heights and other floors.
                new Shade.Cells(unwalled.within(explored).minus(sight.cells()), remembered, true),
                new Shade.Cells(unexplored == 0 ? CellSet.NONE : unwalled.minus(explored), unexplored, true),
                new Shade.Cells(beyond.minus(solid).minus(unwalled.grown()), Shade.WHITE, true),
                new Shade.Cells(solid, Shade.WHITE, false));
    }

    private static Optional<Shade.Layer> light(FloorView.Lower floor, boolean forGm, boolean highContrast) {
        Board board = floor.layout().board();
        Lighting lighting = board.lighting();
        if (lighting.light() == Light.BRIGHT) {
            return Optional.empty();
        }
        double darkest = (forGm ? 0.56 : 0.27)
                + (highContrast ? 0.1 : 0)
                // A picture with its lamps baked in has its own shadows too.
                + (lighting.lamps().stream().anyMatch(Lamp::baked) ? 0.12 : 0);
        int unlit =
                Argb.mix(Argb.BLACK, 0xffa8c4ff, lighting.light() == Light.DARK ? darkest * 1.15 : 0.62 + darkest / 2);
        List<Shade.Paint> glows = new ArrayList<>();
        List<CellSet> inReach = new ArrayList<>();
        for (Lamp lamp : Lists.concat(floor.light().carried(), lighting.lamps())) {
            double radius = lamp.glow().dim().value() / board.cellWidth().value();
            if (radius > 0) {
                VisibleAreas.Area area = VisibleAreas.of(floor.layout(), lamp, (int) radius + 2);
                CellSet reach =
                        area.cells().where((x, y) -> new Cell(x, y).center().distanceTo(lamp.at()) < radius);
                // What casts a shadow is itself lit.
                CellSet beside = reach.grown();
                List<Polygon> shapes = new ArrayList<>(List.of(area.shape()));
                beside.within(board.summary().solid())
                        .forEachRun((y, from, to) -> shapes.add(Polygon.of(new Block(from, y, to - from, 1))));
                floor.light().objects().stream()
                        .filter(object -> object.corners().stream().anyMatch(corner -> beside.contains(corner.cell())))
                        .forEach(object -> shapes.add(object.clockwise()));
                glows.add(new Shade.Glow(shapes, lamp.at(), radius + 0.1, stops(lamp)));
                inReach.add(reach);
            }
        }
        CellSet reached = CellSet.union(inReach);
        CellSet lit =
                CellSet.union(floor.light().shine().stream().map(LightMap::lit).toList());
        CellSet judged = forGm
                ? reached
                : floor.fog().flatMap(FogView::sight).map(FogView.Sight::cells).orElse(reached);
        int flame = tint(Lamp.FLAME) & 0xffffff;
        // Light from lamps that the viewer does not know of, and the shadows of heights, are known only cell by cell.
        glows.addFirst(new Shade.Cells(lit.minus(reached.grown()), 0x99000000 | flame, true));
        glows.add(new Shade.Cells(reached.within(judged).minus(lit.grown()), unlit, true));
        return Optional.of(new Shade.Layer(false, unlit, glows));
    }

    private static List<Shade.Stop> stops(Lamp lamp) {
        int color = (lamp.baked() ? Shade.WHITE : tint(lamp.color())) & 0xffffff;
        double bright = 0.8 * lamp.glow().bright().value() / lamp.glow().dim().value();
        return List.of(
                new Shade.Stop(0, (bright > 0 ? 0xff000000 : 0xb0000000) | color),
                new Shade.Stop(0.01 + bright, (bright > 0 ? 0xf8000000 : 0xb0000000) | color),
                new Shade.Stop(0.12 + bright, 0xc0000000 | color),
                new Shade.Stop(0.93, 0x50000000 | color),
                new Shade.Stop(1, color));
    }

    /** A lamp's color at full strength, and paler, so that the art keeps its own. */
    private static int tint(int color) {
        int most = Math.max(1, Math.max(color >> 16 & 255, Math.max(color >> 8 & 255, color & 255)));
        return Argb.mix(Argb.lit(color, 255.0 / most), Shade.WHITE, 0.62);
    }
}
