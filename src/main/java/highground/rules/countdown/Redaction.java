package highground.rules.countdown;

import highground.combat.Encounter;
import highground.combat.Figure;
import highground.combat.Play;
import highground.forms.Values;
import highground.geometry.Meters;
import java.util.List;

/** The fight as the players know it. */
final class Redaction {
    /** A stranger's life bar moves in so many steps. */
    private static final int ROUGH_BOXES = 4;

    private Redaction() {}

    static Encounter known(Encounter visible) {
        // The count runs on past whoever is unseen, as if they had never been there: a pause would give them away.
        Play play = new Play(visible);
        Rounds.repair(play);
        Encounter whole = play.encounter();
        Fight fight = Fight.of(whole);
        return fight.withTies(fight.order(whole).stream().map(Fighter::id).toList())
                .withBegun(false)
                .into(whole.withFigures(Fighter.all(whole).stream()
                        .map(fighter -> fighter.inParty() ? fighter.figure() : stranger(fighter))
                        .toList()));
    }

    private static Figure stranger(Fighter fighter) {
        Sheet sheet = fighter.sheet();
        Values guess = fighter.fighting()
                ? Sheet.guess(sheet.reaction(), sheet.actions(), ROUGH_BOXES)
                : Sheet.guess(0, 0, ROUGH_BOXES);
        Part part = fighter.part();
        Part seen = new Part(
                part.role(), part.joins(), part.turn(), fighter.waiting() ? part.spent() : 0, Meters.ZERO, List.of());
        int wounds = fighter.wounds() == 0 ? 0 : Math.max(1, fighter.wounds() * ROUGH_BOXES / sheet.health());
        return new Fighter(Pools.full(fighter.figure()).withSheet(guess), Sheet.of(guess), seen, fighter.body(), 0)
                .withWounds(fighter.dead() ? ROUGH_BOXES : wounds);
    }
}
