package highground.rules.fifth;

import highground.board.BoardRules;
import highground.board.LightRadius;
import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.combat.figure.Posture;
import highground.combat.figure.Traits;
import highground.combat.game.ActionBook;
import highground.combat.game.Allowance;
import highground.combat.game.Feature;
import highground.combat.game.FigureStatus;
import highground.combat.game.HouseRules;
import highground.combat.game.Passing;
import highground.combat.game.Playbook;
import highground.combat.game.Provoked;
import highground.combat.game.StatBlocks;
import highground.combat.space.Position;
import highground.dice.Tally;
import highground.forms.Action;
import highground.forms.Field;
import highground.forms.Option;
import highground.forms.Phrases;
import highground.forms.SheetText;
import highground.forms.Values;
import highground.geometry.Meters;
import highground.geometry.Unit;
import highground.lists.Lists;
import highground.movement.Route;
import highground.movement.Threats;
import highground.rules.fifth.blocks.BlockSplitter;
import highground.rules.fifth.sheet.Ability;
import highground.rules.fifth.sheet.Damage;
import highground.rules.fifth.sheet.Sheet;
import highground.rules.fifth.sheet.SheetForm;
import highground.rules.fifth.sheet.SheetWords;
import highground.rules.kit.Conditions;
import highground.rules.kit.Game;
import highground.rules.kit.HitPoints;
import highground.rules.kit.Initiative;
import highground.rules.kit.Redaction;
import highground.rules.kit.Scripting;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The combat rules of the fifth edition. It runs the battlefield, and what it does not model it never forbids. */
public record Fifth() implements Game {
    private static final Field.Toggle HIGH_GROUND =
            new Field.Toggle("highGroundCounts", "High ground adds 2 to an attack", false);
    private static final Field.Toggle FLANKING = new Field.Toggle("flanking", "Flanking gives advantage", false);
    private static final String SURPRISED = "surprised";
    private static final String DARKVISION = "darkvision";
    private static final Values HOUSE = Values.of("units", "ft").with("diagonal", "1");
    private static final Playbook PLAYBOOK = new FifthPlaybook();

    /** What a figure keeps only until its next turn begins. */
    private static final Set<String> PASSING = Set.of(Creature.DODGING, Creature.REACTED);

    private static final ActionBook BOOK = new ActionBook(
            "Fifth edition has no action",
            Lists.concat(
                    List.of(
                            Initiative.starting(Fifth::surprise),
                            Conditions.pinning(Creature.CONDITIONS, false),
                            Attacks.ATTACKING,
                            Casting.USING,
                            Maneuver.AS_STEP,
                            Opportunities.ANSWERING,
                            Wounds.SAVING_FROM_DEATH,
                            Wounds.CONCENTRATING,
                            Wounds.STABILIZING),
                    TurnActions.ALL,
                    Lists.without(
                            USUAL_ACTIONS,
                            kind -> Set.of(Action.START, Action.PIN, HitPoints.STAND)
                                    .contains(kind.id()))));

    @Override
    public String id() {
        return "fifth";
    }

    @Override
    public String name() {
        return "Fifth edition";
    }

    @Override
    public String pitch() {
        return "The odds before you let go, and monsters pasted from the book";
    }

    @Override
    public Values usualHouse() {
        return HOUSE;
    }

    @Override
    public ActionBook actions() {
        return BOOK;
    }

    @Override
    public Optional<Playbook> playbook() {
        return Optional.of(PLAYBOOK);
    }

    @Override
    public Optional<StatBlocks> statBlocks() {
        return Optional.of(new BlockSplitter());
    }

    @Override
    public Scripting scripting() {
        return new FifthScripting();
    }

    @Override
    public int secondsPerRound() {
        return 6;
    }

    @Override
    public List<Field> firstChoices() {
        return List.of(HIGH_GROUND, FLANKING);
    }

    @Override
    public List<Field> houseFields(Encounter encounter) {
        return firstChoices();
    }

    @Override
    public boolean has(Feature feature, Values house) {
        return switch (feature) {
            case ATTACK_BUTTON, HIT_CHANCES, DARKNESS -> true;
            case HIGH_GROUND -> HIGH_GROUND.read(house);
            case FLANKING -> FLANKING.read(house);
            case FACING, BACKS -> false;
        };
    }

    @Override
    public List<Field> sheetFields(Encounter encounter, Values sheet) {
        return SheetForm.fields(sheet);
    }

    @Override
    public Values sheetInForm(Values stored) {
        return SheetForm.flat(stored);
    }

    @Override
    public Values sheetFromForm(Values form) {
        return SheetForm.nested(form);
    }

    @Override
    public List<Field> foeFields() {
        return List.of(SheetForm.TEMPER, SheetForm.HERO);
    }

    @Override
    public SheetText sheetToRead(Encounter encounter, Figure figure) {
        return SheetWords.of(figure.sheet(), encounter.unit());
    }

    private static List<Field> surprise(Encounter encounter, List<String> fighting) {
        List<Option> sides = fighting.stream()
                .map(id -> encounter.figure(id).side())
                .distinct()
                .map(side -> new Option(side.name(), side.label()))
                .toList();
        return List.of(new Field.Picks(SURPRISED, "Surprised", sides, List.of()));
    }

    @Override
    public int rollInitiative(Play play, Figure figure, Values start) {
        boolean surprised = start.lists(SURPRISED, figure.side().name()) || start.lists(SURPRISED, figure.id());
        return new D20(0, Tally.NONE, List.of(), surprised ? List.of(SURPRISED) : List.of())
                .roll(play, figure, "initiative", () -> "");
    }

    @Override
    public boolean takesTurns(Figure figure) {
        return !figure.isOut() || new Creature(figure).isDying();
    }

    @Override
    public void turnBegins(Play play, String id) {
        for (Figure figure : play.encounter().figures()) {
            if (figure.state().text(Creature.DISTRACTED, "").equals(id)) {
                Creature.note(play, figure.id(), state -> state.without(Creature.DISTRACTED));
            }
        }
        if (PASSING.stream().anyMatch(play.figure(id).state()::has)) {
            Creature.note(play, id, state -> state.keeping(key -> !PASSING.contains(key)));
        }
        Wounds.askIfDying(play, play.figure(id));
        Casting.recharge(play, play.figure(id));
    }

    @Override
    public Figure afterFight(Encounter encounter, Figure figure) {
        return figure.withState(
                figure.state().keeping(key -> !PASSING.contains(key) && !key.equals(Creature.DISTRACTED)));
    }

    @Override
    public Allowance allowance(Encounter encounter, Figure figure) {
        return Budget.allowance(encounter, figure);
    }

    @Override
    public void moved(Play play, Figure figure, Route route) {
        Budget.moved(play, figure, route.cost());
    }

    @Override
    public BoardRules.Stride stride(Figure figure) {
        Sheet sheet = new Sheet(figure.sheet());
        return new BoardRules.Stride(
                figure.posture() == Posture.DOWN, sheet.climb() > 0, sheet.swim() > 0, Unit.FEET.of(10));
    }

    /** F5. */
    @Override
    public Passing passing(Encounter encounter, Figure mover, Figure other) {
        Creature them = new Creature(other);
        if (mover.side().equals(other.side())
                || isDead(other)
                || other.hasFallen()
                || (other.hidden() && other.isOut())
                || them.sizeClass() == 0) {
            return Passing.FREE;
        }
        return !mover.opposes(other)
                        || them.isIncapacitated()
                        || Math.abs(them.sizeClass() - new Creature(mover).sizeClass()) >= 2
                ? Passing.ROUGH
                : Passing.BARRED;
    }

    @Override
    public Threats threats(Encounter encounter, Figure mover) {
        return new Opportunities(encounter, mover).threats();
    }

    @Override
    public List<Provoked> provoked(Encounter encounter, Figure mover, Route route) {
        return new Opportunities(encounter, mover).along(route);
    }

    @Override
    public int halt(Play play, Figure mover, Route route) {
        List<Provoked> swings = provoked(play.encounter(), mover, route);
        play.report(Opportunities.report(swings));
        return Opportunities.halt(play, mover, route, swings);
    }

    @Override
    public void fell(Play play, Figure figure, Meters fall) {
        Wounds.fell(play, figure, fall);
    }

    @Override
    public Meters range(Position position) {
        return position.bySquares();
    }

    @Override
    public void hurt(Play play, String id, int amount, Event event) {
        Wounds.take(play, id, List.of(new Damage.Rolled(amount, "")), false, event);
    }

    @Override
    public void heal(Play play, String id, int amount, Event event) {
        Wounds.heal(play, id, amount, event);
    }

    @Override
    public String outWord() {
        return "unconscious";
    }

    @Override
    public FigureStatus status(Encounter encounter, Figure figure) {
        Creature who = new Creature(figure);
        FigureStatus plain = Game.super.status(encounter, figure);
        List<FigureStatus.Badge> badges = new ArrayList<>(plain.badges());
        if (who.isDying() || (who.has(Creature.STABLE) && who.isAtZero())) {
            badges.add(new FigureStatus.Badge(
                    who.isDying() ? "dying: " + Wounds.saves(figure) : "stable", !who.isDying()));
        }
        if (who.isDodging()) {
            badges.add(new FigureStatus.Badge("dodging", true));
        }
        Budget budget = Budget.of(encounter, figure);
        int temporary = figure.state().number(Creature.TEMPORARY, 0);
        return new FigureStatus(
                HitPoints.isRough(figure)
                        ? plain.summary()
                        : Phrases.line(
                                "AC " + who.sheet().armorClass(),
                                plain.summary() + (temporary > 0 ? " +" + temporary : "")),
                plain.life(),
                badges,
                Optional.of(new FigureStatus.Actions(
                                budget.actionsLeft(),
                                budget.attacksBegun() > 0 ? Phrases.count(budget.attacksBegun(), "more attack") : "",
                                Optional.empty()))
                        .filter(_ -> budget.counted()),
                "");
    }

    /** A sheet may say what the board keeps with the figure: that it flies, and how far it sees in the dark. */
    @Override
    public void settle(Play play, Encounter before) {
        for (Figure figure : play.encounter().figures()) {
            Values sheet = figure.sheet();
            if (sheet.has(DARKVISION) || (!figure.traits().flies() && new Sheet(sheet).fly() > 0)) {
                Traits traits = figure.traits().withFlight(figure.traits().flies() || new Sheet(sheet).fly() > 0);
                play.set(figure.withProfile(figure.profile()
                        .withSheet(sheet.without(DARKVISION))
                        .withTraits(
                                sheet.has(DARKVISION)
                                        ? traits.withDarkSight(Collections.min(List.of(
                                                LightRadius.FARTHEST, Unit.FEET.of(sheet.number(DARKVISION, 0)))))
                                        : traits)));
            }
        }
        Game.super.settle(play, before);
    }

    @Override
    public Encounter asPlayersKnow(Encounter visible) {
        boolean chances = HouseRules.showsChances(visible.house());
        return Redaction.of(visible, figure -> figure.inParty() ? figure : stranger(new Creature(figure), chances));
    }

    /** Its size and its reach are plain to see. What the odds depend on is known only while the players see them. */
    private static Figure stranger(Creature foe, boolean chances) {
        Figure rough = HitPoints.roughly(foe.figure());
        Values swing = Opportunities.weapon(foe)
                .map(weapon -> Values.of("reach", weapon.reach()).with("bonus", chances ? weapon.bonus() : 0))
                .orElse(Values.of("range", List.of(5, 5)));
        Values sheet = rough.sheet()
                .with(foe.figure().sheet().keeping(Set.of("tiny", "small")::contains))
                .with(Sheet.ATTACKS, List.of(swing));
        if (chances) {
            sheet = sheet.with("ac", foe.sheet().armorClass())
                    .with(
                            Sheet.SAVES,
                            new Values(Stream.of(Ability.values())
                                    .collect(Collectors.toMap(Ability::key, foe.sheet()::save))));
        }
        return rough.withSheet(sheet)
                .withState(rough.state()
                        .with(foe.figure()
                                .state()
                                .keeping(key -> PASSING.contains(key) || key.equals(Creature.DISTRACTED))));
    }
}
