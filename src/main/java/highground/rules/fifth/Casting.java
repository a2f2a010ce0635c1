package highground.rules.fifth;

import highground.combat.Encounter;
import highground.combat.Event;
import highground.combat.Play;
import highground.combat.commands.PinCondition;
import highground.combat.figure.Condition;
import highground.combat.figure.Figure;
import highground.combat.game.ActionKind;
import highground.combat.game.HouseRules;
import highground.combat.space.AreaEffect;
import highground.dice.DiceTerm;
import highground.dice.Tally;
import highground.forms.Action;
import highground.forms.Aim;
import highground.forms.Card;
import highground.forms.Field;
import highground.forms.Offer;
import highground.forms.Phrases;
import highground.forms.Pool;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.geometry.Meters;
import highground.geometry.Template;
import highground.geometry.Unit;
import highground.rules.fifth.sheet.Ability;
import highground.rules.fifth.sheet.Damage;
import highground.rules.fifth.sheet.Power;
import highground.rules.fifth.sheet.Sheet;
import highground.rules.kit.HitPoints;
import highground.rules.kit.Names;
import highground.rules.kit.Pools;
import highground.rules.kit.Redaction;
import highground.rules.kit.Targeting;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One use of a power, as it is aimed (F20). */
record Casting(Encounter encounter, Creature caster, Power power, Values asked) {
    static final String POWER = "power";

    private static final Field.Count TOTAL = new Field.Count("damage", "Total (0: roll)", 0, 999, 0);
    private static final Field.Toggle FREE = new Field.Toggle("free", "Costs nothing", false);

    static final ActionKind USING = ActionKind.of(
                    POWER, (play, action) -> of(play.encounter(), action).resolve(play))
            .withCheckedCard((encounter, action) -> of(encounter, action).card(action))
            .withTrial((play, action) -> of(play.encounter(), action).pay(play))
            .byPlayers(Attacks.choices(POWER, Action.AT))
            .onTurn(Casting::offers);

    static Casting of(Encounter encounter, Action action) {
        Creature caster = new Creature(encounter.figure(action.who()));
        String name = action.values().text(POWER, "");
        return new Casting(
                encounter,
                caster,
                caster.sheet().powers().stream()
                        .filter(power -> Names.same(power.name(), name))
                        .findFirst()
                        .orElseThrow(() -> new Refusal(caster.name() + " has no power called “" + name + "”.")),
                action.values());
    }

    private static List<Offer> offers(Encounter encounter, Figure figure) {
        Creature caster = new Creature(figure);
        return caster.sheet().powers().stream()
                .map(power -> new Casting(encounter, caster, power, Values.NONE))
                .map(casting -> new Offer(
                        casting.action(),
                        casting.power.name(),
                        casting.power.harms() ? "mdi2f-fire" : "mdi2s-star-four-points",
                        casting.price(),
                        Offer.Placement.DOCK))
                .toList();
    }

    Action action() {
        return Action.of(POWER, caster.id()).with(POWER, power.name());
    }

    private int used() {
        return caster.figure().state().group(Creature.USED).number(power.name(), 0);
    }

    private String price() {
        return Phrases.line(
                power.isBonusAction() ? "bonus action" : "the action",
                power.pool().isEmpty() ? "" : "1 from " + power.pool(),
                power.recharge() > 0
                        ? "back on " + power.recharge() + "+"
                        : power.uses() > 0 ? (power.uses() - used()) + " left" : "");
    }

    /** Why it cannot be paid for, or empty. */
    String unaffordable() {
        if (FREE.read(asked)) {
            return "";
        }
        String spent = Budget.whyNoAction(encounter, caster.figure(), power.isBonusAction());
        if (spent.isEmpty() && power.uses() > 0 && used() >= power.uses()) {
            return power.name() + (power.recharge() > 0 ? " has not come back yet." : " is used up.");
        }
        return spent.isEmpty() && !power.pool().isEmpty() && pool().isEmpty()
                ? caster.name() + " has no " + power.pool() + " left."
                : spent;
    }

    private Optional<Pool> pool() {
        return Pools.of(caster.figure()).stream()
                .filter(pool -> Names.same(pool.name(), power.pool()) && pool.left() > 0)
                .findFirst();
    }

    private void pay(Play play) {
        Refusal.ifAny(unaffordable());
        if (!FREE.read(asked)) {
            Budget.spendAction(play, caster.figure(), power.isBonusAction());
            pool().ifPresent(pool -> encounter.rules().act(play, pool.spend()));
            if (power.uses() > 0) {
                Creature.note(
                        play,
                        caster.id(),
                        state -> state.with(
                                Creature.USED, state.group(Creature.USED).with(power.name(), used() + 1)));
            }
        }
    }

    static void recharge(Play play, Figure figure) {
        for (Power power : figure.state().has(Creature.USED) ? new Sheet(figure.sheet()).powers() : List.<Power>of()) {
            if (power.recharge() > 0
                    && figure.state().group(Creature.USED).has(power.name())
                    && play.roll(figure, DiceTerm.of(1, 6), "recharge", () -> "", false) >= power.recharge()) {
                Creature.note(
                        play,
                        figure.id(),
                        state -> state.with(
                                Creature.USED, state.group(Creature.USED).without(power.name()), Values.NONE));
                play.tell(Event.by(figure, Event.Kind.ACTION, "’s " + power.name() + " is back")
                        .forGmUnless(figure.inParty()));
            }
        }
    }

    /** Squares are counted as F7 has it, so a sphere is a square from above. */
    Targeting targeting() {
        Meters range = Unit.FEET.of(power.range());
        Meters feet = Unit.FEET.of(power.feet());
        Meters cell = encounter.board().cellWidth();
        return switch (power.area()) {
            case "sphere" ->
                new Targeting(
                        range,
                        Optional.of(Template.Shape.SQUARE),
                        cell.times(2 * Creature.squares(encounter, power.feet())
                                + (power.range() == 0 ? caster.figure().size() : 1)));
            case "cube" ->
                new Targeting(
                        power.range() == 0 ? feet.times(0.5).plus(cell) : range,
                        Optional.of(Template.Shape.SQUARE),
                        feet);
            case "cone" -> new Targeting(range, Optional.of(Template.Shape.CONE), feet);
            case "line" -> new Targeting(range, Optional.of(Template.Shape.LINE), feet);
            default -> new Targeting(range, Optional.empty(), Meters.ZERO);
        };
    }

    /** What spreads from the caster spares it. */
    Targeting.Aimed aimed() {
        Targeting.Aimed aimed = targeting().aim(encounter, caster.figure(), asked, !power.harms());
        boolean spared = power.harms() && (power.range() == 0 || targeting().directed());
        List<Figure> reached = aimed.reached().stream()
                .filter(figure -> !(spared && figure.id().equals(caster.id()))
                        && !encounter.rules().isDead(figure))
                .toList();
        return reached.isEmpty() && aimed.area().isEmpty() && aimed.obstacle().isEmpty()
                ? aimed.blocked(
                        "It can do nothing to " + aimed.reached().getFirst().name() + ".")
                : new Targeting.Aimed(aimed.at(), aimed.area(), reached, aimed.obstacle());
    }

    private Optional<Save> save(Targeting.Aimed aimed, Figure target) {
        Figure origin = aimed.area()
                .filter(area -> !area.shape().isDirected())
                .flatMap(_ -> aimed.at())
                .map(AreaEffect::someoneAt)
                .orElse(caster.figure());
        return power.save()
                .map(ability -> Save.of(
                        target,
                        ability,
                        power.dc(),
                        ability == Ability.DEX ? Cover.of(encounter, origin, target) : 0,
                        asked));
    }

    private Optional<Attack> attack(Figure target) {
        return power.attack().map(weapon -> new Attack(encounter, caster.figure(), target, weapon, asked));
    }

    /** That it takes full effect. */
    double chance(Targeting.Aimed aimed, Figure target) {
        return save(aimed, target)
                .map(Save::chanceToFail)
                .or(() -> attack(target).map(Attack::chance))
                .orElse(1.0);
    }

    private Card card(Action action) {
        Targeting.Aimed aimed = aimed();
        boolean tells = HouseRules.showsChances(encounter.house());
        List<Aim.Covered> covered = aimed.reached().stream()
                .map(target -> {
                    boolean rolled = power.save().isPresent() || power.attack().isPresent();
                    String odds = rolled && (tells || !HitPoints.isRough(target))
                            ? Math.round(100 * chance(aimed, target)) + "%"
                            : "";
                    return new Aim.Covered(
                            target.id(),
                            odds,
                            !rolled
                                    ? "reached"
                                    : odds.isEmpty()
                                            ? "rolled for"
                                            : odds + (power.save().isPresent() ? " to fail the save" : " to be hit"),
                            !power.harms()
                                    ? Aim.Lot.HELPED
                                    : target.opposes(caster.figure()) ? Aim.Lot.HARMED : Aim.Lot.FRIEND_HARMED);
                })
                .toList();

        List<String> facts = new ArrayList<>(List.of(
                Phrases.line(
                        power.damage().toString(),
                        power.healing().isNone() ? "" : "heals " + power.healing(),
                        power.condition(),
                        power.saveWords()),
                Phrases.line(power.reach(encounter.unit()), price())));
        facts.addAll(Targeting.outcomes(encounter, covered));
        Field options = power.attack().isPresent()
                ? Attacks.options(FREE)
                : Field.Section.folded("Options", Attack.ADVANTAGE, Attack.DISADVANTAGE, Attack.MODIFIER, TOTAL, FREE);
        return Card.form(action, power.name(), List.of(options), facts, "Roll")
                .withSides(List.of(new Card.Roller(caster.id(), caster.name(), "", Tally.NONE, false)))
                .withRefusal(unaffordable().isEmpty() ? aimed.obstacle() : unaffordable())
                .aimed(targeting().view(encounter, caster.figure(), aimed, covered, power.harms()));
    }

    private void resolve(Play play) {
        Targeting.Aimed aimed = aimed();
        pay(play);
        Refusal.ifAny(aimed.obstacle());
        if (caster.figure().hidden() && power.harms() && power.attack().isEmpty()) {
            Redaction.reveal(play, caster.id());
        }
        Event cast = Event.by(caster.figure(), Event.Kind.CAST, " uses " + power.name())
                .withArea(aimed.area());
        play.tell(cast);
        List<Damage.Rolled> damage = power.attack().isPresent() ? List.of() : rolled(play, power.damage(), "damage");
        int healing = rolled(play, power.healing(), "healing").stream()
                .mapToInt(Damage.Rolled::amount)
                .sum();
        for (Figure target : aimed.reached()) {
            boolean full = attack(target)
                    .map(attack -> Attacks.strike(play, attack))
                    .orElseGet(() -> affect(play, save(aimed, target), target, damage));
            if (healing > 0 && !encounter.rules().isDead(play.figure(target.id()))) {
                Wounds.heal(
                        play,
                        target.id(),
                        healing,
                        Event.of(Event.Kind.HEAL, power.name() + " heals " + target.name(), caster.figure(), target));
            }
            if (full && Names.same(power.condition(), "prone")) {
                Wounds.knockProne(play, target.id());
            } else if (full
                    && !power.condition().isEmpty()
                    && !encounter.rules().isDead(play.figure(target.id()))) {
                new PinCondition(target.id(), new Condition(power.condition(), 0, 0)).apply(play);
            }
        }
        if (power.needsConcentration()) {
            new PinCondition(caster.id(), new Condition(Creature.CONCENTRATING, 0, 0)).apply(play);
        }
        play.report(
                Values.of("reached", aimed.reached().stream().map(Figure::id).toList()));
    }

    private List<Damage.Rolled> rolled(Play play, Damage dice, String purpose) {
        int typed = TOTAL.read(asked);
        return typed > 0 && !dice.isNone()
                ? List.of(new Damage.Rolled(typed, dice.parts().getFirst().type()))
                : dice.roll(play, caster.figure(), purpose, false);
    }

    /** Answers whether it took full effect. */
    private boolean affect(Play play, Optional<Save> save, Figure target, List<Damage.Rolled> damage) {
        boolean saved = save.filter(each -> each.succeeds(play)).isPresent();
        if (saved && (!power.halves() || damage.isEmpty())) {
            play.tell(Event.of(Event.Kind.MISS, target.name() + " saves", caster.figure(), target)
                    .withFlash("Saves"));
        } else if (!damage.isEmpty()) {
            Wounds.take(
                    play,
                    target.id(),
                    damage.stream()
                            .map(part -> new Damage.Rolled(saved ? part.amount() / 2 : part.amount(), part.type()))
                            .toList(),
                    false,
                    Event.of(
                            Event.Kind.HIT,
                            saved ? target.name() + " saves for half" : power.name() + " hits " + target.name(),
                            caster.figure(),
                            target));
        }
        return !saved;
    }
}
