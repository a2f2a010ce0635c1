package highground.ui.map.nodes;

import highground.geometry.Block;
import highground.view.tv.Invitation;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;

/** An invitation's QR code. Its squares are of whole pixels, so it may come out a little smaller than it is asked to. */
public final class QrSquare extends Group {
    public QrSquare(Invitation invitation, double side) {
        List<String> rows = invitation.modules();
        double module = Math.max(1, Math.floor(side / rows.size()));
        getChildren()
                .addAll(
                        new Rectangle(module * rows.size(), module * rows.size(), Color.WHITE),
                        Outlines.filled(
                                Outlines.runs(
                                        new Block(0, 0, rows.size(), rows.size()),
                                        (x, y) -> rows.get(y).charAt(x) == '1',
                                        module),
                                Color.BLACK));
        setId("qr-code");
        setAccessibleText("QR code of " + invitation.address());
    }
}
