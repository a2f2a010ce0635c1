package highground.rules.cinematic.power;

import highground.combat.Event;
import highground.combat.Play;
import highground.forms.Values;
import highground.rules.cinematic.Fighter;
import highground.rules.cinematic.FigureState;
import highground.rules.cinematic.turn.Turn;

/** How far a power that runs over several turns has come (C35), in actions. */
public record CastProgress(String power, int done, int needed) {
    public static CastProgress of(Values values) {
        return new CastProgress(values.text("power", ""), values.number("done", 0), values.number("needed", 0));
    }

    public Values values() {
        return Values.of("power", power).with("done", done).with("needed", needed);
    }

    /** It is lost when a turn of its caster's ends without work on it. */
    public static void endTurn(Play play, String id) {
        Fighter fighter = Fighter.of(play, id);
        if (!Turn.has(play.encounter(), id, Turn.Flag.WORKED_ON_POWER)) {
            fighter.state().progress().ifPresent(begun -> {
                Fighter.note(play, id, FigureState::withoutProgress);
                play.tell(Event.by(fighter.figure(), Event.Kind.ACTION, " breaks off " + begun.power));
            });
        }
    }
}
