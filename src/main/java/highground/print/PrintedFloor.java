package highground.print;

import highground.board.Board;
import highground.board.Daylight;
import highground.board.Floors;
import highground.board.Layout;
import highground.board.Lighting;
import highground.combat.Encounter;
import highground.combat.seen.Fog;
import highground.paint.PixelRect;
import highground.paint.ground.Ground;
import highground.paint.ground.GroundInputs;
import highground.paint.ground.MapPicture;
import highground.paint.tiles.LowerFloors;
import highground.pictures.PictureStore;
import highground.table.known.PlayerKnowledge;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One floor as it goes on paper: in daylight, its doors shut, without fog, and with nothing that is the GM's. */
final class PrintedFloor {
    private final Ground ground;

    /** Waits until the picture can be drawn sharp. */
    PrintedFloor(Encounter truth, int floor, PictureStore pictures) throws IOException {
        ground = ground(PlayerKnowledge.encounter(truth.withFog(Fog.NONE)).floors(), floor, pictures);
    }

    private static Ground ground(Floors floors, int floor, PictureStore pictures) throws IOException {
        Board board = floors.get(floor).board().withDaylight(Daylight.DAY).withLighting(Lighting.DAY);
        boolean lost = board.backdrop()
                .filter(place -> pictures.state(place.picture()) != PictureStore.State.WHOLE)
                .isPresent();
        Optional<MapPicture> art = board.backdrop()
                .filter(_ -> !lost)
                .flatMap(place -> pictures.picture(place.picture())
                        .map(picture -> new MapPicture(picture, place, MapPicture.Source.TILES)));
        if (art.isPresent()) {
            art.get().picture().sharpen();
        }
        List<Integer> below = board.summary().air().isEmpty() ? List.of() : floors.below(floor);
        return new Ground(
                new GroundInputs(Layout.of(board), false, false),
                Optional.empty(),
                art,
                lost,
                floor,
                below.isEmpty()
                        ? LowerFloors.BOTTOMLESS
                        : new LowerFloors(
                                Optional.of(ground(floors, below.getFirst(), pictures)),
                                floors.get(floor)
                                        .base()
                                        .minus(floors.get(below.getFirst()).base())));
    }

    BufferedImage paint(PixelRect patch) {
        BufferedImage image = new BufferedImage(patch.width(), patch.height(), BufferedImage.TYPE_INT_RGB);
        // In two halves, which are painted side by side.
        int half = patch.height() / 2;
        Stream.of(
                        new PixelRect(patch.cellPixels(), patch.x(), patch.y(), patch.width(), half),
                        new PixelRect(
                                patch.cellPixels(), patch.x(), patch.y() + half, patch.width(), patch.height() - half))
                .parallel()
                .forEach(part -> image.getRaster()
                        .setDataElements(0, part.y() - patch.y(), part.width(), part.height(), ground.paint(part)));
        return image;
    }
}
