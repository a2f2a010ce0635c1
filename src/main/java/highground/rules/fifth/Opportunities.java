package highground.rules.fifth;

import highground.combat.Encounter;
import highground.combat.Play;
import highground.combat.commands.FollowRoute;
import highground.combat.commands.Move;
import highground.combat.figure.Figure;
import highground.combat.game.ActionKind;
import highground.combat.game.OpenQuestion;
import highground.combat.game.Provoked;
import highground.combat.space.MoveOptions;
import highground.combat.space.Position;
import highground.forms.Action;
import highground.forms.Card;
import highground.forms.Field;
import highground.forms.Values;
import highground.geometry.Block;
import highground.geometry.Cell;
import highground.lists.Lists;
import highground.movement.Route;
import highground.movement.Threats;
import highground.rules.fifth.sheet.Sheet;
import highground.rules.fifth.sheet.Weapon;
import highground.rules.kit.Questions;
import highground.rules.kit.Turns;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/** Opportunity attacks: who would get one, and the move that halts while each is answered (F8). */
final class Opportunities implements Threats {
    private static final String ID = "opportunity";
    private static final String TAKE = "take";
    /** In the turn's notes: the rest of a halted move, and who has let it pass. */
    private static final String ROUTE = "route";

    private static final String PASSED = "passed";

    static final ActionKind ANSWERING = ActionKind.of(ID, Opportunities::answer)
            .withCheckedCard(Opportunities::card)
            .byPlayers(Attacks.choices(TAKE));

    private final Encounter encounter;
    private final Figure mover;
    private final List<Watcher> watchers = new ArrayList<>();
    private final Map<Cell, Long> watched = new HashMap<>();

    /** An enemy with a reaction, and the columns that its first melee attack reaches. */
    private record Watcher(Creature who, Weapon weapon, Block reach) {}

    Opportunities(Encounter encounter, Figure mover) {
        this.encounter = encounter;
        this.mover = mover;
        Budget budget = Budget.of(encounter, mover);
        if (!budget.counted() || budget.notes().has(Budget.DISENGAGED) || mover.hidden()) {
            return;
        }
        Block near =
                mover.block().grown(Creature.squares(encounter, 2 * budget.who().speed() + 40));
        for (Figure other : encounter.figures()) {
            if (other.opposes(mover) && near.overlaps(other.block()) && watchers.size() < Long.SIZE) {
                Creature enemy = new Creature(other);
                if (!enemy.isIncapacitated()
                        && !enemy.has(Creature.REACTED)
                        && !budget.notes().lists(PASSED, other.id())) {
                    weapon(enemy)
                            .ifPresent(weapon -> watchers.add(new Watcher(
                                    enemy, weapon, other.block().grown(Creature.squares(encounter, weapon.reach())))));
                }
            }
        }
    }

    static Optional<Weapon> weapon(Creature enemy) {
        return melee(enemy).stream().findFirst();
    }

    private static List<Weapon> melee(Creature enemy) {
        return enemy.sheet().weapons().stream()
                .filter(weapon -> weapon.reach() > 0)
                .toList();
    }

    Threats threats() {
        return watchers.isEmpty() ? Threats.NONE : this;
    }

    @Override
    public long left(Cell from, Cell to) {
        long before = watching(from);
        return before == 0 ? 0 : before & ~watching(to) & seeing(from, before);
    }

    private long watching(Cell cell) {
        return watched.computeIfAbsent(cell, _ -> {
            long all = 0;
            Block space = Block.square(cell, mover.size());
            for (int i = 0; i < watchers.size(); i++) {
                Watcher watcher = watchers.get(i);
                if (watcher.reach.overlaps(space)) {
                    Position position = encounter.position(watcher.who.figure(), mover.withAt(cell));
                    all |= position.squares() <= Creature.squares(encounter, watcher.weapon.reach())
                                    && !position.barred()
                                    && position.inSight()
                            ? 1L << i
                            : 0;
                }
            }
            return all;
        });
    }

    private long seeing(Cell cell, long among) {
        long all = 0;
        for (long rest = among; rest != 0; rest &= rest - 1) {
            all |= watchers.get(Long.numberOfTrailingZeros(rest))
                            .who
                            .makesOut(encounter, new Creature(mover.withAt(cell)))
                    ? Long.lowestOneBit(rest)
                    : 0;
        }
        return all;
    }

    List<Provoked> along(Route route) {
        List<Provoked> swings = new ArrayList<>();
        List<Cell> cells = route.cells();
        long had = 0;
        for (int step = 1; step < cells.size() && !watchers.isEmpty(); step++) {
            for (long now = left(cells.get(step - 1), cells.get(step)) & ~had; now != 0; now &= now - 1) {
                Watcher watcher = watchers.get(Long.numberOfTrailingZeros(now));
                had |= Long.lowestOneBit(now);
                swings.add(new Provoked(
                        watcher.who.figure(),
                        step,
                        OptionalDouble.of(new Attack(
                                        encounter,
                                        watcher.who.figure(),
                                        mover.withAt(cells.get(step - 1)),
                                        watcher.weapon,
                                        Values.NONE)
                                .chance())));
            }
        }
        return swings;
    }

    static Values report(List<Provoked> swings) {
        return Values.of(
                "provokes", swings.stream().map(swing -> swing.attacker().id()).toList());
    }

    /** Asks the first who would get an attack, and gives the number of stops that are walked until then. */
    static int halt(Play play, Figure mover, Route route, List<Provoked> swings) {
        if (swings.isEmpty()) {
            if (Turns.notes(play.encounter(), mover.id()).has(PASSED)) {
                Turns.note(play, mover.id(), notes -> notes.without(PASSED));
            }
            return route.stops().size();
        }
        Provoked first = swings.getFirst();
        List<Cell> rest = route.cells().subList(first.step() - 1, route.stops().size());
        Turns.note(
                play,
                mover.id(),
                notes -> notes.with(
                        ROUTE,
                        rest.stream()
                                .map(cell -> Values.of(Action.AT, cell.numbers()))
                                .toList()));
        Questions.ask(play, Action.of(ID, first.attacker().id()).with(Action.TARGET, mover.id()));
        return first.step();
    }

    private static Attack attack(Encounter encounter, Action action) {
        Action asked = Questions.first(encounter).map(OpenQuestion::action).orElse(action);
        Creature enemy = new Creature(encounter.figure(action.who()));
        Weapon weapon = melee(enemy).stream()
                .filter(each -> each.name().equals(action.values().text(Attack.WITH, "")))
                .findFirst()
                .or(() -> weapon(enemy))
                .orElseGet(() -> new Sheet(Values.NONE).weapons().getFirst());
        return new Attack(encounter, enemy.figure(), encounter.figure(asked.target()), weapon, action.values());
    }

    private static Card card(Encounter encounter, Action action) {
        Attack attack = attack(encounter, action);
        List<Weapon> melee = melee(attack.attacker);
        List<Field> fields = melee.size() > 1
                ? List.of(Attacks.weapons(melee, attack.weapon), Attacks.options())
                : List.of(Attacks.options());
        return Attacks.layOut(
                        attack, action, attack.attacker.name() + " gets a swing at " + attack.target.name(), fields)
                .withButtons(List.of(new Card.Answer("Swing"), new Card.Answer("Let pass", TAKE, false)));
    }

    private static void answer(Play play, Action action) {
        Attack attack = attack(play.encounter(), action);
        Questions.answer(play, action);
        String mover = attack.target.id();
        if (action.values().flag(TAKE, true)
                && !attack.attacker.isIncapacitated()
                && !attack.target.figure().isOut()) {
            Creature.note(play, action.who(), state -> state.with(Creature.REACTED, true));
            Attacks.strike(play, attack);
        }
        List<Cell> rest = Turns.notes(play.encounter(), mover).groups(ROUTE).stream()
                .flatMap(stop -> Cell.of(stop.numbers(Action.AT)).stream())
                .toList();
        Turns.note(
                play, mover, notes -> notes.without(ROUTE).with(PASSED, Lists.plus(notes.texts(PASSED), action.who())));
        Figure figure = play.figure(mover);
        if (!figure.isOut() && !rest.isEmpty() && rest.getFirst().equals(figure.at())) {
            MoveOptions ways = new MoveOptions(play.encounter(), figure);
            Route route = new FollowRoute(mover, rest).walkable(ways);
            int stops = halt(play, figure, route, new Opportunities(play.encounter(), figure).along(route));
            if (stops > 1) {
                Move.arrive(play, mover, route.first(stops), ways.allowance());
            }
        }
    }
}
