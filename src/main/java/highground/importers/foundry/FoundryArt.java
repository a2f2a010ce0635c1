package highground.importers.foundry;

import highground.forms.Phrases;
import highground.geometry.Point;
import highground.importers.ImportReport;
import highground.importers.JsonPart;
import highground.importers.MapFiles;
import highground.importers.PicturePlacement;
import highground.importers.SourceFile;
import highground.lists.Lists;
import highground.pictures.PictureStore;
import highground.pictures.UnusablePicture;
import highground.pictures.collage.Collage;
import highground.pictures.collage.Layer;
import highground.pictures.decoding.PictureHeader;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Makes the picture of one floor of a Foundry scene, from its background and its tiles. */
final class FoundryArt {
    private static final int USUAL_GROUND = 0x999999;
    /** How many pictures the report names in one list. */
    private static final int NAMED = 5;

    private final JsonPart scene;
    private final FoundryFloor floor;
    private final List<FoundryTile> tiles;
    private final SourceFile source;
    private final ImportReport report;
    private final FoundryFolder folder;
    private final Map<String, Optional<Found>> found = new HashMap<>();
    private final Set<String> faults = new LinkedHashSet<>();
    private final List<Layer> own = new ArrayList<>();
    private final String backgroundPath;
    private final Optional<Found> background;

    private record Found(Path file, PictureHeader header) {}

    /** Takes the tiles of all floors. */
    FoundryArt(JsonPart scene, FoundryFloor floor, List<FoundryTile> tiles, SourceFile source, ImportReport report) {
        this.scene = scene;
        this.floor = floor;
        this.tiles = tiles;
        this.source = source;
        this.report = report;
        folder = new FoundryFolder(source.file());
        backgroundPath = ofBackground("src").or(scene.get("img")).text();
        background = find(backgroundPath).or(this::namedLikeTheScene);
    }

    /** Of all the pictures that a scene may show, on any floor. */
    static List<String> paths(JsonPart scene) {
        return Stream.of(
                        List.of(scene),
                        scene.peek("levels").items(),
                        scene.peek("tiles").items())
                .flatMap(List::stream)
                .flatMap(part -> Stream.of(
                        part.peek("img"),
                        part.peek("background").peek("src"),
                        part.peek("texture").peek("src")))
                .map(JsonPart::text)
                .toList();
    }

    private JsonPart ofBackground(String key) {
        return floor.level()
                .peek("background")
                .peek(key)
                .or(scene.get("background").peek(key));
    }

    Optional<PictureHeader> backgroundSize() {
        return background.map(Found::header);
    }

    /** What to ask the user for when there is no picture. */
    String wanted() {
        return SourceFile.oneLine(SourceFile.fileName(backgroundPath));
    }

    private Optional<Found> find(String path) {
        return path.isEmpty() ? Optional.empty() : found.computeIfAbsent(path, _ -> firstUsable(folder.named(path)));
    }

    /** Unless it is a tile's, which would then lie there twice, or be a roof. */
    private Optional<Found> namedLikeTheScene() {
        List<Path> files =
                new ArrayList<>(folder.namedLike(String.valueOf(source.file().getFileName())));
        if (!files.isEmpty()) {
            tiles.stream().map(FoundryTile::path).distinct().forEach(path -> files.removeAll(folder.named(path)));
        }
        return firstUsable(files);
    }

    private Optional<Found> firstUsable(List<Path> files) {
        for (Path file : files) {
            try {
                return Optional.of(new Found(file, PictureStore.uprightHeader(file)));
            } catch (UnusablePicture unusable) {
                fault(file, unusable.reason());
            } catch (IOException unreadable) {
                fault(file, "cannot be read");
            }
        }
        return Optional.empty();
    }

    private void fault(Path file, String reason) {
        faults.add(
                "The picture “" + SourceFile.oneLine(String.valueOf(file.getFileName())) + "”, which " + reason + ".");
    }

    /** Puts the picture of the frame into the store, and reports all that is not in it. */
    Optional<PictureStore.Stored> picture(PicturePlacement frame, double square) {
        Point corner = new Point(frame.origin().x() * square, frame.origin().y() * square);
        Rectangle2D area = new Rectangle2D.Double(0, 0, frame.width() * square, frame.height() * square);
        List<Layer> layers = new ArrayList<>();
        int underBackground = 0;
        int outside = 0;
        for (FoundryTile tile : shownTiles()) {
            Found art = find(tile.path()).orElseThrow();
            Layer layer = tile.texture().layer(art.file(), art.header(), corner, tile.opacity());
            if (layer.areaWithin(area) > 0) {
                layers.add(layer);
                underBackground += floor.isUnderground(tile.height()) ? 1 : 0;
            } else {
                outside++;
            }
        }
        report.leftOut(outside, "tile", " outside the map.");
        if (background.isEmpty() && !backgroundPath.isEmpty() && !canDoWithoutBackground(layers, area)) {
            layers.clear();
        }
        List<Layer> ofTiles = List.copyOf(layers);
        own.addAll(layers);
        if (background.isPresent()) {
            Layer layer = backgroundLayer(background.get(), corner, area);
            if (layer.areaWithin(area) > 0) {
                layers.add(underBackground, layer);
                if (floor.level().peek("background").peek("src").isPresent()) {
                    own.add(layer);
                }
            } else {
                report.leftOut("The background, which lies outside the map.");
            }
        }
        Optional<Collage.Made> made = layers.isEmpty() ? Optional.empty() : Optional.of(composed(layers, area));
        made.ifPresent(collage -> tellOf(collage, ofTiles, area, square));
        faults.stream().limit(NAMED).forEach(report::leftOut);
        report.leftOut(faults.size() - NAMED, "more picture", " that cannot be shown.");
        return made.filter(collage -> !layers.stream().map(Layer::file).allMatch(collage.undecoded()::containsKey))
                .map(Collage.Made::picture);
    }

    /** What {@link #picture} drew that is this floor's own, and not the whole scene's background. */
    List<Layer> ownLayers() {
        return List.copyOf(own);
    }

    /** From the bottom up. */
    private List<FoundryTile> shownTiles() {
        List<FoundryTile> shown = new ArrayList<>(tiles);
        shown.removeIf(tile -> !tile.overhead() && !floor.holds(tile.height()));
        report.elsewhere(tiles.size() - shown.size(), "tile");
        report.drop(shown, FoundryTile::hidden, "hidden tile", ".");
        report.drop(shown, tile -> tile.isRoofOver(floor), "roof tile", ", which would cover what is underneath.");
        Predicate<FoundryTile> lost = tile -> find(tile.path()).isEmpty();
        List<String> names = shown.stream()
                .filter(lost)
                .map(tile -> "“" + SourceFile.oneLine(SourceFile.fileName(tile.path())) + "”")
                .distinct()
                .toList();
        report.drop(shown, lost, "tile", " whose picture is missing: " + Phrases.list(names, NAMED) + ".");
        shown.sort(
                Comparator.comparingDouble((FoundryTile tile) -> tile.height().meters())
                        .thenComparingDouble(FoundryTile::order));
        return shown;
    }

    /** Furniture on bare ground is no map, and would keep the user from being asked for the real one. */
    private boolean canDoWithoutBackground(List<Layer> layers, Rectangle2D area) {
        double covered =
                layers.stream().mapToDouble(layer -> layer.areaWithin(area)).sum();
        if (covered >= area.getWidth() * area.getHeight() / 2) {
            report.leftOut("The background “" + wanted() + "”, which is missing.");
            return true;
        }
        report.leftOut(
                layers.size(),
                "tile",
                " on the missing background: put that beside the file, and open the file again.");
        return false;
    }

    private Layer backgroundLayer(Found art, Point corner, Rectangle2D area) {
        JsonPart textures = floor.level().peek("textures");
        Point middle = corner.plus(
                area.getCenterX() + textures.peek("offsetX").number(0),
                area.getCenterY() + textures.peek("offsetY").number(0));
        FoundryTexture texture = FoundryTexture.of(
                textures,
                middle,
                area.getWidth(),
                area.getHeight(),
                textures.peek("rotation").number(0),
                floor.level().peek("background").peek("tint"));
        return texture.layer(art.file(), art.header(), corner, 1);
    }

    private Collage.Made composed(List<Layer> layers, Rectangle2D area) {
        int ground = ofBackground("color").or(scene.get("backgroundColor")).color(USUAL_GROUND);
        try {
            return new Collage(area.getWidth(), area.getHeight(), ground, layers).keepIn(source.pictures());
        } catch (IOException unwritable) {
            throw MapFiles.notCopied(unwritable);
        }
    }

    private void tellOf(Collage.Made collage, List<Layer> ofTiles, Rectangle2D area, double square) {
        collage.undecoded().forEach(this::fault);
        List<Layer> drawn = Lists.without(ofTiles, layer -> collage.undecoded().containsKey(layer.file()));
        report.found(drawn.size(), "tile");
        Rectangle2D nearly =
                new Rectangle2D.Double(-square, -square, area.getWidth() + 2 * square, area.getHeight() + 2 * square);
        report.leftOut(
                drawn.stream().filter(layer -> !nearly.contains(layer.bounds())).count(),
                "tile",
                " in part: the picture ends at the map’s edge.");
        if (collage.reduced()) {
            report.leftOut("Some sharpness: the art was too large to join at its full size.");
        }
    }
}
