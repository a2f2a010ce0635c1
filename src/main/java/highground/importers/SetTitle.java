package highground.importers;

import highground.combat.Command;
import highground.combat.Play;
import highground.forms.Refusal;

/** Gives the map the name that the players see. */
public record SetTitle(String title) implements Command {
    @Override
    public void apply(Play play) {
        String name = SourceFile.oneLine(title);
        Refusal.unless(!name.isEmpty(), "A title cannot be empty.");
        play.set(play.encounter().withName(name));
        play.edited("The map is now called “" + name + "”");
    }
}
