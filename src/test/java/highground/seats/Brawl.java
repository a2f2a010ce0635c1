package highground.seats;

import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.combat.game.ActionBook;
import highground.combat.game.ActionKind;
import highground.combat.space.Position;
import highground.dice.DiceTerm;
import highground.dice.Tally;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Field;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.rules.kit.Game;
import highground.rules.kit.HitPoints;
import highground.rules.kit.Initiative;
import highground.rules.kit.Turns;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A whole game in a page, which the manual's "Adding a game" walks through: a d20 against armor, once a turn. */
public record Brawl() implements Game {
    private static final Field.Count ARMOR = new Field.Count("armor", "Armor", 1, 30, 10);
    private static final Field.Count SKILL = new Field.Count("skill", "Skill", 0, 10, 2);
    private static final DiceTerm DAMAGE = DiceTerm.of(2, 6);
    private static final String STRUCK = "struck";

    private static final ActionKind STRIKING =
            ActionKind.of(Action.ATTACK, Brawl::strike).withCard(Brawl::layOut).byPlayers(Action.TARGET);

    private static final ActionBook BOOK = new ActionBook(
            "Brawl has no action",
            Stream.concat(USUAL_ACTIONS.stream(), Stream.of(STRIKING)).toList());

    @Override
    public String id() {
        return "brawl";
    }

    @Override
    public String pitch() {
        return "One blow a turn";
    }

    @Override
    public String name() {
        return "Brawl";
    }

    @Override
    public List<Field> sheetFields(Encounter encounter, Values sheet) {
        return List.of(HitPoints.FULL, Initiative.BONUS, ARMOR, SKILL);
    }

    @Override
    public ActionBook actions() {
        return BOOK;
    }

    private static Card layOut(Encounter encounter, Action action) {
        Figure attacker = encounter.figure(action.who());
        Figure target = encounter.figure(action.values().text(Action.TARGET, ""));
        Card.Roller roll = new Card.Roller(
                attacker.id(),
                attacker.name() + " strikes",
                "Skill " + SKILL.read(attacker.sheet()),
                Tally.NONE,
                false);
        return Card.form(action, "Strike " + target.name(), List.of(), List.of(DAMAGE + " damage"), "Roll")
                .withSides(List.of(roll));
    }

    private static void strike(Play play, Action action) {
        Figure attacker = play.figure(action.who());
        Figure target = play.figure(action.values().text(Action.TARGET, ""));
        Turns.checkHasTurn(play.encounter(), attacker);
        Refusal.unless(!Turns.notes(play.encounter(), attacker.id()).has(STRUCK), "One blow a turn.");
        Optional<String> tooFar = new Position(play.encounter().arena(), attacker, target).outOfReach(1);
        Refusal.unless(tooFar.isEmpty(), tooFar.orElse(""));
        Turns.note(play, attacker.id(), turn -> turn.with(STRUCK, true));

        int die = play.roll(attacker, DiceTerm.D20, "blow", () -> "", attacker.inParty());
        if (die + SKILL.read(attacker.sheet()) >= ARMOR.read(target.sheet())) {
            int damage = play.roll(attacker, DAMAGE, "damage", () -> "", attacker.inParty());
            Game.of(play)
                    .hurt(
                            play,
                            target.id(),
                            damage,
                            Event.of(Event.Kind.HIT, attacker.name() + " hits " + target.name(), attacker, target));
        } else {
            play.tell(Event.of(Event.Kind.MISS, attacker.name() + " misses " + target.name(), attacker, target)
                    .withFlash("Miss"));
        }
    }
}
