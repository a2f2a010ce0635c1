package highground.combat.commands;

import highground.combat.Command;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.combat.figure.Profile;

/** Rewrites a figure's name, side, size, portrait or sheet. */
public record EditFigure(String who, Profile profile) implements Command {
    @Override
    public void apply(Play play) {
        Figure before = play.figure(who);
        GmChecks.checkProfile(play.encounter(), profile);
        Figure after = before.withProfile(profile);
        if (!profile.name().startsWith(before.group()) || !profile.side().equals(before.side())) {
            after = after.withGroup("");
        }
        if (after.size() > before.size()) {
            GmChecks.checkRoom(play.encounter(), after);
        }
        play.set(after);
        play.edited("Changed " + after.name() + "’s sheet", after);
    }
}
