package highground.rules.open;

import highground.combat.Encounter;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.combat.game.ActionBook;
import highground.combat.game.Allowance;
import highground.combat.game.Feature;
import highground.combat.game.HouseRules;
import highground.forms.Field;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.geometry.Meters;
import highground.lists.Lists;
import highground.rules.kit.DiceExpression;
import highground.rules.kit.Game;
import highground.rules.kit.HitPoints;
import highground.rules.kit.Initiative;
import highground.rules.kit.Pools;
import highground.rules.kit.Turns;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** For any game at all. It measures and remembers, and judges nothing (O1 to O5). */
public record OpenTable() implements Game {
    private static final Field.Measure SPEED = new Field.Measure("speed", "Speed", 0, 300, 1.5, 0, "m");
    private static final Field.Words NOTE = new Field.Words("note", "Note", "");
    private static final Field.Words DICE = new Field.Words("initiativeDice", "Initiative is rolled with", "d20");
    private static final Values HOUSE = Values.of("units", "ft").with("diagonal", "1");
    private static final ActionBook BOOK =
            new ActionBook("An Open table has no action", Lists.plus(USUAL_ACTIONS, Facts.STATING));

    @Override
    public String id() {
        return "open";
    }

    @Override
    public String name() {
        return "Open table";
    }

    @Override
    public String pitch() {
        return "Any game: it measures moves, and keeps initiative and hit points";
    }

    @Override
    public Values usualHouse() {
        return HOUSE;
    }

    @Override
    public List<Field> firstChoices() {
        return HouseRules.measuring(this);
    }

    @Override
    public ActionBook actions() {
        return BOOK;
    }

    @Override
    public boolean has(Feature feature, Values house) {
        return feature == Feature.FACING;
    }

    @Override
    public List<Field> sheetFields(Encounter encounter, Values sheet) {
        return List.of(HitPoints.FULL, SPEED, Initiative.BONUS, NOTE, Pools.ON_SHEET.field());
    }

    @Override
    public List<Field> houseFields(Encounter encounter) {
        Optional<Field> wrong = Refusal.of(() -> DiceExpression.parse(DICE.read(encounter.house())))
                .map(why -> new Field.Warning(why, "Use a d20", Values.of(DICE.key(), DICE.usual())));
        return Stream.concat(Stream.of(DICE), wrong.stream()).toList();
    }

    @Override
    public int rollInitiative(Play play, Figure figure, Values start) {
        return DiceExpression.parse(DICE.read(play.encounter().house()))
                .total(dice -> play.roll(figure, dice, "initiative", () -> "", figure.inParty()));
    }

    /** Whose turn it is, is the table's business. */
    @Override
    public void checkMayMove(Encounter encounter, Figure figure) {
        Refusal.unless(!figure.isOut(), whyOut(figure));
    }

    @Override
    public Allowance allowance(Encounter encounter, Figure figure) {
        if (figure.isOut()) {
            return Allowance.none(whyOut(figure));
        }
        Meters speed = Meters.of(SPEED.read(figure.sheet()));
        Meters moved = Turns.moved(encounter, figure.id());
        return new Allowance(
                false,
                IntStream.rangeClosed(1, speed.ticks() == 0 ? 0 : 3)
                        .mapToObj(times -> new Allowance.Gait(
                                "×" + times,
                                times == 1 ? "Speed" : "× " + times,
                                "",
                                speed.times(times),
                                speed.times(times).minus(moved)))
                        .toList(),
                moved,
                "");
    }
}
