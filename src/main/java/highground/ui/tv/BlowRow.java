package highground.ui.tv;

import highground.pictures.PictureStore;
import highground.ui.map.nodes.PortraitNode;
import highground.ui.touch.Bound;
import highground.view.LogLine;
import highground.view.map.Portrait;
import highground.view.map.Token;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;

/** One blow: who, the die, hit or miss, and the damage. The die lies on the side of whoever rolled it. */
public final class BlowRow extends Bound<BlowRow.Words> {
    @FXML
    private Label attacker;

    @FXML
    private Label target;

    record Words(String attacker, String attackDie, String verdict, String defenseDie, String target) {}

    private BlowRow() {}

    static Node of(PictureStore pictures, LogLine blow, Optional<Token> from, Optional<Token> to) {
        BlowRow row = new BlowRow();
        Parent root = row.load();
        boolean hit = blow.tone() == LogLine.Tone.HIT;
        boolean attacks =
                from.filter(who -> who.portrait().team() == Portrait.Team.PARTY).isPresent();
        String die = blow.die() > 0 ? String.valueOf(blow.die()) : "";
        row.bind(new Words(
                from.map(Token::name).orElse("Something"),
                attacks ? die : "",
                !hit ? "MISS" : blow.harm() > 0 ? "HIT −" + blow.harm() : "HIT",
                attacks ? "" : die,
                to.map(Token::name).orElse("")));
        from.ifPresent(who -> row.attacker.setGraphic(new PortraitNode(pictures, who.portrait(), 122)));
        to.ifPresent(who -> row.target.setGraphic(new PortraitNode(pictures, who.portrait(), 122)));
        return Plates.sized(Plates.styled(root, hit ? "hit" : "miss"));
    }
}
