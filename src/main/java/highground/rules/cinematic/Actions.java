package highground.rules.cinematic;

import highground.combat.ActionBook;
import highground.combat.Falls;
import highground.combat.Flight;
import highground.combat.Torches;
import highground.rules.kit.Starts;
import highground.rules.kit.Turns;
import java.util.List;

/** Every action of the game. */
final class Actions {
    static final ActionBook BOOK = new ActionBook(
            "The Cinematic rules have no action",
            List.of(
                    Scene.STARTING,
                    Starts.BRINGING_IN,
                    Turns.ENDING,
                    Turns.HANDING,
                    Harm.BY_GM,
                    Overrides.KNOCKING_DOWN,
                    Rising.STANDING_UP,
                    Rising.SPRINGING_UP,
                    Holds.BREAKING_FREE,
                    Errands.PICKING_UP,
                    Turns.ENDING_GROUP,
                    Holds.LETTING_GO,
                    Essence.CHANNELING,
                    Essence.SPENDING,
                    Essence.DISMISSING,
                    Budget.DEFENDING,
                    Powers.USING,
                    Powers.USING_ITEM,
                    Tests.TESTING,
                    Skills.AIDING,
                    Skills.SEARCHING,
                    Errands.ANY,
                    Overrides.RULING,
                    Overrides.REFILLING,
                    Overrides.REARMING,
                    Starts.JOINING,
                    Starts.LEAVING,
                    Starts.ENDING,
                    Torches.TENDING,
                    Flight.FLYING,
                    Falls.LIFTING_OUT,
                    Budget.PLANNING,
                    Attacks.ATTACKING,
                    Harm.SURVIVING,
                    Harm.STAYING_CONSCIOUS));

    private Actions() {}
}
