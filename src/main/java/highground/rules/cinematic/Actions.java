package highground.rules.cinematic;

import highground.combat.game.ActionBook;
import highground.combat.seen.Torches;
import highground.combat.space.Falls;
import highground.combat.space.Flight;
import highground.rules.cinematic.attack.Attacks;
import highground.rules.cinematic.attack.Holds;
import highground.rules.cinematic.power.Essence;
import highground.rules.cinematic.power.Powers;
import highground.rules.cinematic.roll.SkillActions;
import highground.rules.cinematic.roll.SkillTests;
import highground.rules.cinematic.turn.ActionBudget;
import highground.rules.cinematic.turn.FightStart;
import highground.rules.cinematic.turn.MinorActions;
import highground.rules.cinematic.turn.StandingUp;
import highground.rules.kit.Conditions;
import highground.rules.kit.DiceTray;
import highground.rules.kit.Starts;
import highground.rules.kit.Turns;
import java.util.List;

/** Every action of the game. */
public final class Actions {
    public static final ActionBook BOOK = new ActionBook(
            "The Cinematic rules have no action",
            List.of(
                    FightStart.STARTING,
                    Starts.BRINGING_IN,
                    DiceTray.ROLLING,
                    Turns.ENDING,
                    Turns.HANDING,
                    Harm.BY_GM,
                    GmOverrides.KNOCKING_DOWN,
                    StandingUp.STANDING_UP,
                    StandingUp.SPRINGING_UP,
                    Holds.BREAKING_FREE,
                    MinorActions.PICKING_UP,
                    Turns.ENDING_GROUP,
                    Holds.LETTING_GO,
                    Essence.CHANNELING,
                    Essence.SPENDING,
                    Essence.DISMISSING,
                    ActionBudget.DEFENDING,
                    Powers.USING,
                    Powers.USING_ITEM,
                    SkillTests.TESTING,
                    SkillActions.AIDING,
                    SkillActions.SEARCHING,
                    MinorActions.ANY,
                    GmOverrides.RULING,
                    Conditions.pinning(List.of("Stunned", "Blinded", "Burning", "Poisoned", "Inspired"), true),
                    GmOverrides.REFILLING,
                    GmOverrides.REARMING,
                    Starts.JOINING,
                    Starts.LEAVING,
                    Starts.ENDING,
                    Torches.TENDING,
                    Flight.FLYING,
                    Falls.LIFTING_OUT,
                    ActionBudget.PLANNING,
                    Attacks.ATTACKING,
                    Harm.SURVIVING,
                    Harm.STAYING_CONSCIOUS));

    private Actions() {}
}
