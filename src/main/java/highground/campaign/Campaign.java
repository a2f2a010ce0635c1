package highground.campaign;

import highground.board.Board;
import highground.board.Layout;
import highground.board.Material;
import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.combat.figure.Posture;
import highground.combat.figure.Profile;
import highground.combat.game.FigureStatus;
import highground.combat.game.Ruleset;
import highground.combat.game.StatBlocks;
import highground.forms.Field;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.lists.Lists;
import highground.view.tv.Curtain;
import highground.view.tv.Handout;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * All that a group keeps from one session to the next. An encounter stays a whole snapshot, which no change here touches.
 *
 * @param name empty until the GM gives it one
 * @param curtain the name of the curtain's picture in the store, or empty
 * @param encounters their ids in the library
 */
@RecordBuilder
public record Campaign(
        String id,
        String name,
        Ruleset rules,
        List<Hero> party,
        List<Profile> bestiary,
        Values house,
        List<Handout> handouts,
        String curtain,
        List<String> encounters)
        implements CampaignBuilder.With {
    public Campaign {
        party = List.copyOf(party);
        bestiary = List.copyOf(bestiary);
        handouts = List.copyOf(handouts);
        encounters = List.copyOf(encounters);
    }

    public static Campaign blank(String id, String name, Ruleset rules) {
        return new Campaign(id, name, rules, List.of(), List.of(), Values.NONE, List.of(), "", List.of());
    }

    public String title() {
        return name.isEmpty() ? rules.name() + " campaign" : name;
    }

    public Curtain onTv() {
        return new Curtain(name.isEmpty() ? Curtain.PLAIN.title() : name, curtain);
    }

    public Optional<Hero> hero(String heroId) {
        return party.stream().filter(hero -> hero.id().equals(heroId)).findFirst();
    }

    /** Replaces the hero of the same id, or adds one. */
    public Campaign with(Hero hero) {
        return withParty(Lists.put(party, hero, old -> old.id().equals(hero.id())));
    }

    public Campaign without(Hero hero) {
        return withParty(Lists.without(party, other -> other.id().equals(hero.id())));
    }

    /** Replaces the figure of the same name in the bestiary, or adds one. */
    public Campaign with(Profile foe) {
        return withBestiary(Lists.put(bestiary, foe, old -> old.name().equals(foe.name())));
    }

    public Campaign without(Profile foe) {
        return withBestiary(Lists.without(bestiary, other -> other.name().equals(foe.name())));
    }

    /** Adds many at once, in place of any of the same names. */
    public Campaign withFoes(List<Profile> foes) {
        Map<String, Profile> all = new LinkedHashMap<>();
        Stream.concat(bestiary.stream(), foes.stream()).forEach(foe -> all.put(foe.name(), foe));
        Refusal.unless(all.size() <= StatBlocks.MOST, "A bestiary holds at most " + StatBlocks.MOST + " creatures.");
        return withBestiary(List.copyOf(all.values()));
    }

    public boolean takesStatBlocks() {
        return rules.statBlocks().isPresent();
    }

    /** "1/4", or empty. */
    public String challenge(Profile foe) {
        return rules.statBlocks().map(reader -> reader.challenge(foe.sheet())).orElse("");
    }

    /** The wanted name, with a number if the party or the bestiary has it already. */
    public String freeName(String wanted) {
        Set<String> taken = Stream.concat(
                        party.stream().map(Hero::name), bestiary.stream().map(Profile::name))
                .collect(Collectors.toSet());
        String free = wanted;
        for (int number = 2; taken.contains(free); number++) {
            free = wanted + " (" + number + ")";
        }
        return free;
    }

    /** Its house rules, with any weapons that only the encounter has; or the encounter's, if it has none. */
    Values houseOn(Encounter encounter) {
        return house.equals(Values.NONE) ? encounter.house() : HouseRuleMerger.joined(house, encounter.house());
    }

    public FigureStatus status(Hero hero) {
        return rules.status(alone(hero.figure()), hero.figure());
    }

    public boolean isDead(Hero hero) {
        return rested(hero).posture() == Posture.OUT;
    }

    /** Those who go along when the party travels. */
    public List<Hero> living() {
        return Lists.without(party, this::isDead);
    }

    /** After a rest taken away from any open map. */
    public Campaign rested() {
        return rested(party);
    }

    Campaign rested(List<Hero> heroes) {
        Campaign next = this;
        for (Hero hero : heroes) {
            Hero fresh = rested(hero);
            next = fresh.equals(hero) ? next : next.with(fresh.outdated());
        }
        return next;
    }

    private Hero rested(Hero hero) {
        return hero.as(rules.rested(alone(hero.figure()), hero.figure()));
    }

    /** Refuses house rules under which a sheet of the party or the bestiary could not be used. */
    void checkSheets(Values nextHouse) {
        Encounter before = alone();
        Encounter after = before.withHouse(nextHouse);
        Stream.concat(party.stream().map(Hero::profile), bestiary.stream())
                .filter(profile -> fault(before, profile).isEmpty())
                .forEach(profile -> fault(after, profile).ifPresent(reason -> {
                    throw new Refusal(profile.name() + "’s sheet depends on that. " + reason);
                }));
    }

    private Optional<String> fault(Encounter encounter, Profile profile) {
        return Refusal.of(() -> Field.checkAll(
                rules.sheetFields(encounter, profile.sheet()), encounter.rules().sheetInForm(profile.sheet())));
    }

    /** A ruleset answers only about figures in an encounter. */
    private Encounter alone(Figure... figures) {
        return Encounter.on(name, rules, Layout.of(Board.blank(Profile.LARGEST, Profile.LARGEST, Material.NONE)))
                .withHouse(house)
                .withFigures(List.of(figures));
    }
}
