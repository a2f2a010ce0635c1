package highground.rules.fifth;

import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.dice.Modifier;
import highground.dice.Tally;
import highground.forms.Card;
import highground.forms.Values;
import highground.rules.fifth.sheet.Ability;
import java.util.List;

/** One figure's saving throw (F12, F19). */
record Save(Creature who, Ability ability, int dc, D20 roll) {
    static Save of(Figure figure, Ability ability, int dc, int cover, Values asked) {
        Creature who = new Creature(figure);
        boolean nimble = ability == Ability.DEX;
        Tally tally = Tally.NONE
                .plus(new D20.Because("Cover"), nimble ? cover : 0)
                .plus(new D20.Because("Modifier"), Attack.MODIFIER.read(asked));
        return new Save(
                who,
                ability,
                dc,
                new D20(
                        who.sheet().save(ability),
                        tally,
                        nimble && who.isDodging()
                                ? List.of("dodging")
                                : Attack.ADVANTAGE.read(asked) ? List.of("given") : List.of(),
                        nimble && who.is("restrained")
                                ? List.of("restrained")
                                : Attack.DISADVANTAGE.read(asked) ? List.of("given") : List.of()));
    }

    private boolean isHopeless() {
        return (ability == Ability.STR || ability == Ability.DEX) && who.isHelpless();
    }

    double chanceToFail() {
        return isHopeless() ? 1 : 1 - roll.chanceOf(dc - roll.added());
    }

    boolean succeeds(Play play) {
        return !isHopeless()
                && roll.roll(play, who.figure(), ability.label() + " save", () -> D20.needs(dc - roll.added()))
                                + roll.added()
                        >= dc;
    }

    Card.Roller side() {
        return new Card.Roller(
                who.id(),
                who.name() + " saves",
                ability.label() + " " + Modifier.signed(roll.bonus()),
                roll.tally(),
                true);
    }
}
