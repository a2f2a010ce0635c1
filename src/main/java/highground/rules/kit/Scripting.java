package highground.rules.kit;

import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.combat.game.FigureStatus;
import highground.forms.Action;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.movement.Route;
import java.util.List;

/** What only scenarios ask of a game. */
public interface Scripting {
    /** The most that any of the game's dice shows. */
    default int largestDie() {
        return 1000;
    }

    /** The step's action, with any choice filled in that must not depend on the sheets. */
    default Action filled(Action step) {
        return step;
    }

    /** What is printed for an attack without making it. Refuses as the attack would. */
    default Values forecast(Encounter encounter, Action attack) {
        throw new Refusal(encounter.rules().name() + " works out no attacks.");
    }

    /** What is printed for a route, beside its length. */
    default Values move(Encounter encounter, Figure mover, Route route) {
        return Values.NONE;
    }

    /** What is printed for a figure after each step, beside its place. */
    default Values report(Encounter encounter, Figure figure) {
        return Values.of("life", HitPoints.left(figure))
                .with("dead", encounter.rules().isDead(figure))
                .with(
                        "actionsLeft",
                        encounter
                                .status(figure)
                                .actions()
                                .map(FigureStatus.Actions::left)
                                .orElse(0))
                .with("moved", Turns.moved(encounter, figure.id()).value())
                .with("conditions", HitPoints.isDown(figure) ? List.of(HitPoints.DOWN) : List.of());
    }
}
