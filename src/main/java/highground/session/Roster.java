package highground.session;

import highground.campaign.Campaign;
import highground.campaign.Hero;
import highground.campaign.OpenCampaign;
import highground.combat.commands.AddFigures;
import highground.combat.figure.Profile;
import highground.forms.Refusal;
import highground.geometry.Cell;
import highground.seats.SeatController;
import highground.storage.library.ReadyFigures;
import highground.table.views.Views;
import highground.view.map.Portrait;
import highground.view.map.TouchTarget;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Whom the GM can put on the map: the campaign's party and bestiary, and the ready figures. */
public final class Roster {
    private final OpenCampaign open;

    /**
     * One to choose.
     *
     * @param copies whether there may be several, or hidden ones
     */
    public record Entry(
            String entry, String heading, String name, Optional<Portrait> portrait, boolean copies, String challenge) {}

    private record Line(Entry entry, List<Profile> profiles, Predicate<Cell> bring) {}

    Roster(OpenCampaign open) {
        this.open = open;
    }

    List<Entry> entries() {
        return lines().map(Line::entry).toList();
    }

    void add(SessionCommand.Add add, SeatController seat) {
        Cell column = TouchTarget.aimedAt(add.at(), seat.screen().map());
        Line line = lines().filter(each -> each.entry.entry.equals(add.entry()))
                .findFirst()
                .orElseThrow(() -> new Refusal("That is no longer in the roster."));

        Cell at = seat.screen().map().surface(column);
        if (line.profiles.isEmpty()) {
            boolean _ = line.bring.test(at);
        } else {
            open.armed().send(AddFigures.all(line.profiles, line.entry.copies ? add.copies() : 1, at, add.hidden()));
        }
    }

    private Stream<Line> lines() {
        Campaign campaign = open.campaign();
        List<Profile> heroes = ReadyFigures.heroes(campaign.rules());
        List<Line> lines = new ArrayList<>();
        campaign.bestiary().forEach(foe -> lines.add(copied("Your bestiary", foe)));
        ReadyFigures.of(campaign.rules()).stream()
                .filter(profile -> !heroes.contains(profile))
                .forEach(foe -> lines.add(copied("Ready foes", foe)));
        if (!open.absent().isEmpty()) {
            lines.add(brought("party", "The whole party", Optional.empty(), at -> open.bringParty(Optional.of(at))));
        }
        for (Hero hero : campaign.party()) {
            Optional<Portrait> portrait = Optional.of(Views.portrait(hero.profile()));
            lines.add(brought("hero " + hero.id(), hero.name(), portrait, at -> open.bring(hero, at)));
        }
        heroes.forEach(hero -> lines.add(copied("Ready heroes", hero)));
        return lines.stream();
    }

    private static Line brought(String entry, String name, Optional<Portrait> portrait, Predicate<Cell> bring) {
        return new Line(new Entry(entry, "Your party", name, portrait, false, ""), List.of(), bring);
    }

    private Line copied(String heading, Profile profile) {
        String name = profile.name();
        Optional<Portrait> portrait = Optional.of(Views.portrait(profile));
        Entry entry = new Entry(
                heading + " " + name,
                heading,
                name,
                portrait,
                true,
                open.campaign().challenge(profile));
        return new Line(entry, List.of(profile), _ -> false);
    }
}
