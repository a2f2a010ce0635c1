package highground.rules.cinematic.attack;

import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.combat.seen.Visibility;
import highground.combat.space.Position;
import highground.dice.Tally;
import highground.forms.Phrases;
import highground.forms.Refusal;
import highground.geometry.Meters;
import highground.rules.cinematic.Fighter;
import highground.rules.cinematic.House;
import highground.rules.cinematic.Setting;
import highground.rules.cinematic.roll.ModifierReason;
import highground.rules.cinematic.turn.Turn;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One figure about to attack another: what can reach, and what their places are worth (B9 to B12, C31). */
public final class Engagement {
    private static final List<ModifierReason> BANDS =
            List.of(ModifierReason.SHORT_RANGE, ModifierReason.MEDIUM_RANGE, ModifierReason.LONG_RANGE);
    private static final List<Setting> COSTS = List.of(Setting.SHORT_RANGE, Setting.MEDIUM_RANGE, Setting.LONG_RANGE);

    final Encounter encounter;
    public final Fighter attacker;
    public final Fighter target;
    public final Position position;

    // A card asks these once for each maneuver, and a drag asks for many cards.
    private final Map<Integer, Optional<String>> reaches = new HashMap<>();
    private @Nullable String unseen;

    Engagement(Encounter encounter, String attacker, String target) {
        this(encounter, encounter.figure(attacker), named(encounter, target));
    }

    /** The two may stand elsewhere than they really do. */
    public Engagement(Encounter encounter, Figure attacker, Figure target) {
        Refusal.unless(!attacker.id().equals(target.id()), "Nobody can attack themselves.");
        this.encounter = encounter;
        this.attacker = Fighter.of(encounter, attacker);
        this.target = Fighter.of(encounter, target);
        position = encounter.position(attacker, target);
    }

    private static Figure named(Encounter encounter, String target) {
        Refusal.unless(!target.isEmpty(), "An attack needs a target.");
        return encounter.figure(target);
    }

    /** Why the maneuver cannot be made from here, if it cannot. */
    public Optional<String> obstacle(Maneuver maneuver) {
        if (maneuver.weapon() && attacker.state().dropped().contains(maneuver.id())) {
            return Optional.of(attacker.name() + " has dropped that weapon, and must pick it up first.");
        }
        if (maneuver.ranged() && band(maneuver).isEmpty()) {
            return Optional.of(target.name() + " is out of range, "
                    + encounter.unit().show(position.range()) + " away: " + maneuver.name() + " reaches "
                    + encounter.unit().show(Meters.of(Collections.max(maneuver.ranges()))) + ".");
        }
        if (!maneuver.ranged() && maneuver.effect() != Maneuver.Effect.AIM) {
            Optional<String> far = reaches.computeIfAbsent(maneuver.reach(), position::outOfReach);
            if (far.isPresent()) {
                return far;
            }
        }
        if (unseen == null) {
            unseen = whyUnseen();
        }
        return unseen.isEmpty() ? Optional.empty() : Optional.of(unseen);
    }

    private String whyUnseen() {
        if (!position.inSight()) {
            return attacker.name() + " has no line of sight to " + target.name() + ".";
        }
        return new Visibility(encounter).hasLightToSee(attacker.figure(), target.figure())
                ? ""
                : attacker.name() + " cannot see " + target.name() + " in the dark.";
    }

    private OptionalInt band(Maneuver maneuver) {
        return IntStream.range(0, maneuver.ranges().size())
                .filter(band ->
                        position.range().atMost(Meters.of(maneuver.ranges().get(band))))
                .findFirst();
    }

    /** Range and cover, for a shot. */
    Tally shot(Maneuver maneuver) {
        OptionalInt band = band(maneuver);
        if (band.isEmpty()) {
            return Tally.NONE;
        }
        House house = attacker.house();
        return Tally.NONE
                .plus(BANDS.get(band.getAsInt()), house.get(COSTS.get(band.getAsInt())))
                .plus(ModifierReason.COVER, position.cover() ? house.get(Setting.COVER) : 0);
    }

    /** B12: a wary defender is caught only by someone who began the turn behind it or unseen. */
    boolean behind() {
        if (!position.behind()) {
            return false;
        }
        if (!attacker.house().wary() || attacker.figure().hidden()) {
            return true;
        }
        return Turn.of(encounter, attacker.id())
                .flatMap(turn -> turn.travel().origin())
                .map(attacker.figure()::withAt)
                .filter(began -> encounter.floors().contains(began.at())
                        && encounter.board().block().contains(began.block()))
                .map(began -> encounter.position(began, target.figure()).behind()
                        || !new Visibility(encounter).sees(target.figure(), began))
                .orElse(true);
    }

    /**
     * The usable one that promises most damage. It ignores the target's sheet, so the players' view picks the same. With
     * none usable, it is the one whose refusal says most: a ranged weapon, if there is one.
     */
    public Maneuver best() {
        if (attacker.isRedacted()) {
            // Its weapons are not known, and a punch alone adds no modifier that might be untrue.
            return attacker.arsenal().named("punch");
        }
        List<Maneuver> open = attacker.maneuvers();
        List<Maneuver> harmful = open.stream().filter(Maneuver::harms).toList();
        List<Maneuver> usable = harmful.stream()
                .filter(maneuver -> obstacle(maneuver).isEmpty())
                .toList();
        // A shot is never picked over a weapon in hand that is surer to hit.
        int inHand = usable.stream()
                .filter(maneuver -> maneuver.weapon() && !maneuver.ranged())
                .mapToInt(this::skill)
                .max()
                .orElse(Integer.MIN_VALUE);
        return usable.stream()
                .filter(maneuver -> !maneuver.ranged() || skill(maneuver) >= inHand)
                .max(Comparator.comparing((Maneuver maneuver) -> maneuver.effect() == Maneuver.Effect.NONE)
                        .thenComparingDouble(this::promise))
                .or(() -> harmful.stream().filter(Maneuver::ranged).findFirst())
                .or(() -> open.stream().findFirst())
                .orElseGet(() -> attacker.arsenal().named("punch"));
    }

    /** Against an even match, where each point of skill is worth about a tenth of the hits. */
    private double promise(Maneuver maneuver) {
        return maneuver.damage().dealt(attacker, 2, 0) * (double) Math.clamp(skill(maneuver) + 1L, 1, 30);
    }

    private int skill(Maneuver maneuver) {
        return attacker.base(maneuver.attribute(), maneuver.skill()).value()
                + maneuver.modifier()
                + shot(maneuver).total();
    }

    /** C15: "4.5 m · near". A shot has its own range bands. */
    String distance(Maneuver maneuver) {
        Meters range = position.range();
        return Phrases.line(
                encounter.unit().show(range),
                attacker.isRedacted() || maneuver.ranged()
                        ? ""
                        : range.atMost(attacker.sheet().walk()) ? "near" : "far");
    }
}
