package highground.rules.countdown;

import highground.combat.Encounter;
import highground.combat.Play;
import highground.combat.figure.Figure;
import highground.combat.figure.Posture;
import highground.forms.Action;
import highground.forms.Phrases;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.rules.kit.Names;
import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;

/**
 * A figure with its sheet and state read.
 *
 * @param wounds the health boxes marked
 */
record Fighter(Figure figure, Sheet sheet, Participation part, Body body, int wounds) {
    static Fighter of(Figure figure) {
        Sheet sheet = Sheet.of(figure.sheet());
        Values state = figure.state();
        return new Fighter(
                figure,
                sheet,
                Participation.of(state.group("part")),
                Names.constant(state, "body", Body.UP),
                Math.clamp(state.number("wounds", 0), 0, Math.max(0, sheet.health())));
    }

    static Fighter of(Encounter encounter, String id) {
        return of(encounter.figure(id));
    }

    static Fighter of(Play play, String id) {
        return of(play.figure(id));
    }

    /** Resolves an action that needs nothing but whom it names. */
    static BiConsumer<Play, Action> named(BiConsumer<Play, Fighter> rule) {
        return (play, action) -> rule.accept(play, of(play.encounter(), action.who()));
    }

    static List<Fighter> all(Encounter encounter) {
        return encounter.figures().stream().map(Fighter::of).toList();
    }

    static String names(List<Fighter> fighters) {
        return Phrases.list(fighters.stream().map(Fighter::name).toList(), 6);
    }

    /** Rewrites everyone's part at once. */
    static Encounter withEveryPart(Encounter encounter, Function<Fighter, Participation> part) {
        return encounter.withFigures(all(encounter).stream()
                .map(fighter -> fighter.with(part.apply(fighter)))
                .toList());
    }

    String id() {
        return figure.id();
    }

    String name() {
        return figure.name();
    }

    boolean is(Participation.Role role) {
        return part.role() == role;
    }

    boolean fighting() {
        return is(Participation.Role.FIGHTING);
    }

    boolean awake() {
        return body.posture() != Posture.OUT && !figure.hasFallen();
    }

    Figure withTruePosture() {
        return figure.withPosture(figure.hasFallen() ? Posture.OUT : body.posture());
    }

    /** Awake, and stopped by no condition (V13). */
    boolean able() {
        return awake() && StoppingConditions.on(figure).isEmpty();
    }

    boolean dead() {
        return body == Body.DEAD;
    }

    boolean waiting() {
        return fighting() && part.turn() == Participation.Turn.TO_COME;
    }

    boolean inParty() {
        return figure.inParty();
    }

    int actionsLeft() {
        return waiting() && able() ? Math.max(0, sheet.actions() - part.spent()) : 0;
    }

    int usesLeft(String merit) {
        return Math.max(0, sheet.merits().getOrDefault(merit, 0) - Collections.frequency(part.meritsUsed(), merit));
    }

    int boxesLeft() {
        return sheet.health() - wounds;
    }

    void checkAlive() {
        Refusal.unless(!dead(), whyDead());
    }

    String whyDead() {
        return name() + " has met Final Death, and is out of the order for good.";
    }

    void checkAwake() {
        checkAlive();
        Refusal.unless(!figure.hasFallen(), name() + " has fallen, and must be lifted out first.");
        Refusal.unless(awake(), name() + " is unconscious.");
    }

    void checkAble() {
        checkAwake();
        StoppingConditions.on(figure).ifPresent(condition -> {
            throw new Refusal(name() + " is " + condition + ", and can neither act nor defend.");
        });
    }

    Figure spendingAction() {
        return with(part.withSpent(part.spent() + 1));
    }

    Figure with(Participation next) {
        return written(next, body, wounds);
    }

    Figure with(Body next) {
        return written(next == Body.DEAD ? Participation.NONE : part, next, wounds);
    }

    Figure withWounds(int next) {
        return written(part, body, next);
    }

    /** Only what differs from a fresh figure is stored, so that a fight which is over leaves nothing behind. */
    private Figure written(Participation nextPart, Body nextBody, int nextWounds) {
        Values state = figure.state()
                .with("part", nextPart.values(), Participation.NONE.values())
                .with("body", Names.of(nextBody), Names.of(Body.UP))
                .with("wounds", nextWounds, 0);
        return figure.withState(state).withPosture(figure.hasFallen() ? Posture.OUT : nextBody.posture());
    }
}
