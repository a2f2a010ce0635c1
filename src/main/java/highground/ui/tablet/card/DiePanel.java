package highground.ui.tablet.card;

import highground.combat.AwaitedDie;
import highground.combat.commands.GiveDie;
import highground.ui.tablet.parts.Desk;
import highground.ui.tablet.parts.Panel;
import highground.ui.tablet.parts.Parts;
import java.util.List;
import java.util.OptionalInt;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** Asks for the real die that an action is waiting for. */
public final class DiePanel implements Panel {
    private final Desk desk;
    private final AwaitedDie die;

    public DiePanel(Desk desk, AwaitedDie die) {
        this.desk = desk;
        this.die = die;
    }

    public boolean asks(AwaitedDie other) {
        return die.equals(other);
    }

    @Override
    public String title() {
        return die.prompt();
    }

    @Override
    public Node node() {
        return new VBox(
                10,
                Parts.label("Roll a d10, and tap what it shows.", "fact"),
                new DiePad(face -> desk.send(new GiveDie(OptionalInt.of(face)))),
                Parts.wide(Parts.button(
                        "Let the app roll",
                        "mdi2d-dice-d10",
                        () -> desk.send(new GiveDie(OptionalInt.empty())),
                        "primary")));
    }

    @Override
    public boolean tappedToken(String id) {
        return true;
    }

    @Override
    public boolean hasDice() {
        return true;
    }

    @Override
    public List<String> about() {
        return List.of(die.who());
    }
}
