package highground.importers.foundry;

import highground.forms.Refusal;
import highground.geometry.Point;
import highground.importers.JsonPart;
import java.util.Optional;

/**
 * A picture that lies on a Foundry scene: a piece of the floor, a piece of furniture or a roof.
 *
 * @param order among the tiles of one height; the greatest lies on top
 * @param overhead whether it is marked as hanging over the figures, at no stated height
 * @param fades whether Foundry lets a figure under it be seen
 */
record FoundryTile(
        String path,
        FoundryTexture texture,
        double opacity,
        boolean hidden,
        FoundryHeight height,
        double order,
        boolean overhead,
        boolean fades) {
    /**
     * Empty for one without a picture or a size, or with a broken value: that is no reason to refuse the map.
     *
     * @param byAnchor whether x and y give its anchor, as from version 14 on, and not its top left corner
     */
    static Optional<FoundryTile> of(JsonPart tile, FoundryScale scale, boolean byAnchor) {
        try {
            return Optional.of(read(tile, scale, byAnchor))
                    .filter(read -> !read.path.isEmpty() && read.texture.hasSize());
        } catch (Refusal broken) {
            return Optional.empty();
        }
    }

    private static FoundryTile read(JsonPart tile, FoundryScale scale, boolean byAnchor) {
        JsonPart texture = tile.get("texture");
        double width = tile.get("width").number() * (tile.get("mirrorX").flag(false) ? -1 : 1);
        double height = tile.get("height").number() * (tile.get("mirrorY").flag(false) ? -1 : 1);
        Point at = new Point(tile.get("x").number(0), tile.get("y").number(0));
        double opacity = Math.clamp(tile.get("alpha").number(1), 0, 1);
        FoundryHeight lies = FoundryHeight.of(tile, scale);
        // The Levels module marks every floor's art as overhead, and then gives it a height.
        boolean placed = lies.meters() != 0
                || Double.isFinite(FoundryHeight.rangeBottom(tile).bound(Double.NEGATIVE_INFINITY));
        JsonPart occlusion = tile.get("occlusion");
        return new FoundryTile(
                texture.peek("src").or(tile.get("img")).text(),
                FoundryTexture.of(
                        texture,
                        byAnchor ? at : at.plus(Math.abs(width) / 2, Math.abs(height) / 2),
                        width,
                        height,
                        tile.get("rotation").number(0),
                        texture.peek("tint").or(tile.get("tint"))),
                opacity,
                tile.get("hidden").flag(false) || opacity == 0,
                lies,
                tile.get("sort").or(tile.get("z")).number(0),
                !placed && tile.get("overhead").flag(tile.get("roof").flag(false)),
                occlusion.peek("mode").number(0) != 0 || occlusion.peek("modes").count() > 0);
    }

    boolean isRoofOver(FoundryFloor floor) {
        double above = height.meters() - floor.elevation();
        return overhead || above >= FoundryFloor.STORY || (fades && above > FoundryFloor.STEP);
    }
}
