package highground.web;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import highground.geometry.Cell;
import highground.session.Guests;
import highground.session.SessionCommand;
import highground.ui.map.nodes.QrSquare;
import highground.ui.tablet.TabletRig;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.junit.jupiter.api.Test;

/** The app's own window as the host. */
class InviteTest extends TabletRig {
    private Guests guests() {
        return tablet.session().guests();
    }

    /** What a phone's camera would read off the screen. */
    private URI scan() throws Exception {
        until(() -> guests().invitation().isPresent() && shown().anyMatch(QrSquare.class::isInstance));
        WritableImage shot = ask(() -> scene.snapshot(null));
        int width = (int) shot.getWidth();
        int height = (int) shot.getHeight();
        int[] pixels = new int[width * height];
        shot.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        return URI.create(new QRCodeReader()
                .decode(
                        new BinaryBitmap(new HybridBinarizer(new RGBLuminanceSource(width, height, pixels))),
                        Map.of(com.google.zxing.DecodeHintType.TRY_HARDER, true))
                .getText());
    }

    @Test
    void nothingListensUntilTheGmInvitesAndASeatOutlastsARestart() throws Exception {
        launch(Room.ready("terrace"));
        tap("Menu");
        tap("Invite");
        assertEquals(Optional.empty(), guests().invitation());
        tap("Let devices join");
        URI link = scan();
        Phone ana = new Phone(link.getAuthority()).join("PLAYER", link.getFragment());
        ana.does(new SessionCommand.Ask(
                List.of(ana.find("door.heroes", "name", "Ana").get("id").getAsString())));
        tap("Admit Ana");
        until(() -> guests().all().getFirst().admitted());
        assertEquals("", ana.drops("Ana", new Cell(10, 8)));
        assertEquals(new Cell(10, 8), now().figure("ana").at());

        restart();
        until(() -> guests().invitation().isPresent());
        assertEquals("", ana.drops("Ana", new Cell(9, 8)));
        assertEquals(new Cell(9, 8), now().figure("ana").at());
    }
}
