package highground.rules.countdown;

import highground.combat.game.ActionBook;
import highground.combat.seen.Torches;
import highground.combat.space.Falls;
import highground.combat.space.Flight;
import highground.rules.kit.DiceTray;
import highground.rules.kit.Pools;
import java.util.List;

/** Every action of the game. */
final class Actions {
    static final ActionBook BOOK = new ActionBook(
            "Countdown has no action",
            List.of(
                    Clashes.STARTING,
                    DiceTray.ROLLING,
                    Rounds.ENDING_TURN,
                    Clashes.CHOOSING,
                    Disciplines.USING,
                    Pools.SPENDING,
                    Pools.REFILLING,
                    NamedActions.ACTING,
                    Joining.LEAVING,
                    Joining.ANNOUNCING,
                    Joining.POSTPONING,
                    Joining.BARRING,
                    Joining.UNBARRING,
                    NamedActions.USING_MERIT,
                    Joining.GETTING_AWAY,
                    Ties.SWAPPING,
                    NamedActions.GIVING_BACK,
                    Health.HARMING,
                    Health.MARKING,
                    Health.KNOCKING_DOWN,
                    Health.RAISING,
                    Health.KNOCKING_OUT,
                    Health.ENDING,
                    Torches.TENDING,
                    Flight.FLYING,
                    Falls.LIFTING_OUT,
                    Rounds.ENDING_FIGHT,
                    Rounds.DELAYING,
                    Attacks.ATTACKING,
                    Attacks.DEFENDING,
                    Attacks.DECIDING));

    private Actions() {}
}
