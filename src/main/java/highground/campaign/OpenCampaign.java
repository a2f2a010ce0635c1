package highground.campaign;

import highground.combat.Command;
import highground.combat.Encounter;
import highground.combat.Outcome;
import highground.combat.commands.CommandBatch;
import highground.combat.commands.EditFigure;
import highground.combat.commands.PlaceFigures;
import highground.combat.commands.SetHouseRules;
import highground.combat.figure.Figure;
import highground.combat.figure.Membership;
import highground.combat.figure.Profile;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.seats.EncounterEditor;
import highground.table.Table;
import highground.view.Viewer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The campaign of the encounter that is on the table. It follows that encounter's heroes step by step, undo included. */
public final class OpenCampaign {
    private final CampaignStore shelf;
    private final String encounterId;
    private final Table table;
    private final EncounterEditor seat;
    private final Set<String> stock;

    /** The campaign's house rules at each point where the GM changed them here, by the encounter's, so that undo reaches both. */
    private final Map<Values, Values> houses;

    private final AtomicReference<Values> houseFollowed;

    /**
     * Heroes who were changed while the encounter was closed catch up now, in a step of their own.
     *
     * @param stock the names of the ready heroes
     */
    public OpenCampaign(CampaignStore shelf, String encounterId, Table table, EncounterEditor seat, Set<String> stock) {
        this.shelf = shelf;
        this.encounterId = encounterId;
        this.table = table;
        this.seat = seat;
        this.stock = stock;
        houses = new HashMap<>();
        houseFollowed = new AtomicReference<>(table.truth().house());
        catchUp();
        follow();
        table.listen(_ -> follow());
    }

    private OpenCampaign(OpenCampaign same, EncounterEditor seat) {
        shelf = same.shelf;
        encounterId = same.encounterId;
        table = same.table;
        stock = same.stock;
        houses = same.houses;
        houseFollowed = same.houseFollowed;
        this.seat = seat;
    }

    /** The same campaign, whose commands another seat gives. */
    public OpenCampaign through(EncounterEditor other) {
        return new OpenCampaign(this, other);
    }

    public Campaign campaign() {
        return shelf.of(encounterId, table.truth().rules());
    }

    /** For what no figure holds: the bestiary, handouts, the name. */
    public void change(UnaryOperator<Campaign> change) {
        shelf.keep(change.apply(campaign()));
    }

    private void catchUp() {
        List<Hero> behind = campaign().party().stream()
                .filter(hero ->
                        hero.stay().outdated() && hero.stay().encounter().equals(encounterId))
                .filter(hero -> table.truth().figures().stream()
                        .anyMatch(figure -> figure.membership().hero().equals(hero.id())))
                .map(hero -> hero.arrivingAt(encounterId))
                .toList();
        if (!behind.isEmpty()
                && table.send(new BringParty(behind, houseWithWeapons(), Set.of(), Optional.empty()), Viewer.GM)
                        instanceof Outcome.Accepted) {
            keep(behind);
        }
    }

    private void follow() {
        Encounter now = table.truth();
        Campaign next = campaign();
        for (Hero hero : next.party()) {
            Optional<Figure> figure = figureOf(hero);
            next = figure.isPresent() ? next.with(hero.like(now, figure.get())) : next;
        }
        if (!now.house().equals(houseFollowed.getAndSet(now.house()))) {
            next = next.withHouse(houses.getOrDefault(now.house(), next.house()));
        }
        shelf.keep(next);
    }

    private void keep(List<Hero> heroes) {
        heroes.forEach(hero -> change(campaign -> campaign.with(hero)));
        follow();
    }

    /** The figure on this map that is the hero as they are now. */
    public Optional<Figure> figureOf(Hero hero) {
        return table.truth().figures().stream()
                .filter(figure -> hero.is(encounterId, figure))
                .findFirst();
    }

    /** The living who are not on this map. */
    public List<Hero> absent() {
        return campaign().living().stream()
                .filter(hero -> figureOf(hero).isEmpty())
                .toList();
    }

    /** Whether the map says where the party should stand, so that nobody need be asked. */
    public boolean hasEntry() {
        return besideTheOthers().isPresent()
                || arrival(absent(), stock, Optional.empty()).findsItsWay(table.truth());
    }

    private Optional<Cell> besideTheOthers() {
        return campaign().living().stream()
                .flatMap(hero -> figureOf(hero).stream())
                .map(Figure::at)
                .findFirst();
    }

    /** Brings all who are absent, in place of any stock heroes. Answers whether they came. */
    public boolean bringParty(Optional<Cell> at) {
        List<Hero> absent = absent();
        Optional<Cell> beside =
                besideTheOthers().filter(_ -> !arrival(absent, stock, at).findsItsWay(table.truth()));
        return absent.isEmpty() || arrive(arrival(absent, stock, at.or(() -> beside)));
    }

    public boolean bring(Hero hero, Cell at) {
        return figureOf(hero)
                .map(figure -> seat.send(new PlaceFigures(figure.id(), at)))
                .orElseGet(() -> arrive(arrival(List.of(hero), Set.of(), Optional.of(at))));
    }

    private BringParty arrival(List<Hero> heroes, Set<String> makingWay, Optional<Cell> at) {
        return new BringParty(
                heroes.stream().map(hero -> hero.arrivingAt(encounterId)).toList(), house(), makingWay, at);
    }

    private boolean arrive(BringParty bringParty) {
        boolean came = seat.send(bringParty);
        if (came) {
            keep(bringParty.heroes());
        }
        return came;
    }

    /** The figures here that show a hero as they once were. Nothing that happens to them reaches the party. */
    public List<Figure> outdatedFigures() {
        Campaign campaign = campaign();
        return table.truth().figures().stream()
                .filter(figure -> campaign.hero(figure.membership().hero())
                        .filter(hero -> !hero.is(encounterId, figure))
                        .isPresent())
                .toList();
    }

    /** The GM's word that the party is as this map shows it. Its newer figures stay where they are, as memories. */
    public void carryOnFromHere() {
        Campaign campaign = campaign();
        enlist(outdatedFigures().stream()
                .collect(Collectors.toMap(
                        Figure::id,
                        figure -> campaign.hero(figure.membership().hero()).orElseThrow())));
    }

    /** Keeps a figure from the map: one of the party's side as a hero, and any other in the bestiary. */
    public void keep(Figure figure) {
        if (!figure.inParty() || !figure.group().isEmpty()) {
            keep(figure.group().isEmpty() ? figure.profile() : figure.profile().withName(figure.group()));
            return;
        }
        Hero hero = campaign()
                .hero(figure.membership().hero())
                .or(() -> campaign().party().stream()
                        .filter(other -> other.name().equals(figure.name())
                                && figureOf(other).isEmpty())
                        .findFirst())
                .orElseGet(() -> Hero.of(shelf.newId(), figure.profile()));
        if (!hero.is(encounterId, figure)) {
            enlist(Map.of(figure.id(), hero));
        }
    }

    /** Puts a figure in the bestiary, in place of any of its name. */
    public void keep(Profile foe) {
        takeWeapons();
        change(campaign -> campaign.with(foe));
    }

    /** A sheet that is kept may name weapons that only this encounter has. */
    private void takeWeapons() {
        change(campaign -> campaign.withHouse(house()));
    }

    private void enlist(Map<String, Hero> heroes) {
        Map<String, Membership> memberships = new HashMap<>();
        heroes.forEach((id, hero) ->
                memberships.put(id, hero.arrivingAt(encounterId).figure().membership()));
        if (seat.send(new JoinParty(memberships))) {
            takeWeapons();
            keep(heroes.values().stream()
                    .map(hero -> hero.arrivingAt(encounterId))
                    .toList());
        }
    }

    /** Adds a hero who is on no map yet. */
    public Hero recruit(Profile profile) {
        Hero hero = Hero.of(shelf.newId(), profile);
        takeWeapons();
        change(campaign -> campaign.with(hero));
        return hero;
    }

    public boolean edit(String heroId, Profile profile) {
        Hero hero = campaign().hero(heroId).orElseThrow();
        Optional<Figure> figure = figureOf(hero);
        if (figure.isPresent()) {
            return sendWithWeapons(new EditFigure(figure.get().id(), profile));
        }
        change(campaign -> campaign.with(hero.withProfile(profile).outdated()));
        return true;
    }

    /** Those who are here rest in one step of undo. Without a party, it is whoever stands on the party's side. */
    public boolean rest() {
        List<Hero> party = campaign().party();
        boolean partyIsHere = party.stream().anyMatch(hero -> figureOf(hero).isPresent());
        List<String> here = Stream.concat(
                        party.stream().flatMap(hero -> figureOf(hero).stream()),
                        BringParty.strangers(table.truth())
                                .filter(figure -> party.isEmpty()
                                        || partyIsHere
                                        || party.stream()
                                                .anyMatch(hero -> hero.isKnownByNameIn(encounterId)
                                                        && hero.name().equals(figure.name()))))
                .map(Figure::id)
                .toList();
        if (!here.isEmpty() && !seat.send(new Rest(here))) {
            return false;
        }
        change(campaign -> campaign.rested(campaign.party().stream()
                .filter(hero -> figureOf(hero).isEmpty())
                .toList()));
        return true;
    }

    public Values house() {
        return campaign().houseOn(table.truth());
    }

    /** Sets them for this encounter and for the campaign. Refuses to take away what a kept sheet depends on. */
    public boolean setHouse(Values house) {
        Campaign before = campaign();
        before.checkSheets(house);
        Values had = table.truth().house();
        if (!house.equals(had) && !seat.send(new SetHouseRules(house))) {
            return false;
        }
        houses.put(had, before.house());
        houses.put(house, house);
        change(campaign -> campaign.withHouse(house));
        return true;
    }

    private Values houseWithWeapons() {
        return HouseRuleMerger.joined(table.truth().house(), campaign().house());
    }

    private boolean sendWithWeapons(Command command) {
        Values house = houseWithWeapons();
        return seat.send(
                house.equals(table.truth().house()) ? command : new CommandBatch(new SetHouseRules(house), command));
    }

    /** The encounter with the campaign's weapons, which it gets for good with the first command. For the roster's sheets. */
    public EncounterEditor armed() {
        return new EncounterEditor() {
            @Override
            public Encounter encounter() {
                return seat.encounter().withHouse(houseWithWeapons());
            }

            @Override
            public boolean send(Command command) {
                return sendWithWeapons(command);
            }
        };
    }
}
