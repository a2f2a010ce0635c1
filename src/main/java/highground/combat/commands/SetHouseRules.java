package highground.combat.commands;

import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.combat.game.HouseRules;
import highground.forms.Field;
import highground.forms.Refusal;
import highground.forms.Values;

/** Replaces the house settings. No values at all resets them. */
public record SetHouseRules(Values house) implements Command {
    @Override
    public void apply(Play play) {
        Encounter next = play.encounter().withHouse(house);
        Field.checkAll(HouseRules.everyField(next), house);
        for (Figure figure : next.figures()) {
            Refusal.of(() -> GmChecks.checkProfile(next, figure.profile())).ifPresent(reason -> {
                throw new Refusal(figure.name() + "’s sheet depends on that. " + reason);
            });
        }
        play.set(next);
        play.edited(house.equals(Values.NONE) ? "Reset the house rules" : "Changed the house rules");
    }
}
