package highground.session;

import highground.campaign.Campaign;
import highground.campaign.OpenCampaign;
import highground.combat.Command;
import highground.combat.commands.AddFigures;
import highground.combat.commands.CommandBatch;
import highground.combat.figure.Profile;
import highground.forms.Refusal;
import highground.geometry.Cell;
import highground.seats.SeatController;
import highground.storage.library.ReadyFigures;
import highground.table.views.Views;
import highground.view.map.Portrait;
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

    void add(String entry, Cell column, int copies, boolean hidden, SeatController seat) {
        Line line = lines().filter(each -> each.entry.entry.equals(entry))
                .findFirst()
                .orElseThrow(() -> new Refusal("That is no longer in the roster."));
        Refusal.unless(seat.encounter().board().contains(column), "That is off the map.");
        Cell at = seat.screen().map().surface(column);
        if (line.profiles.isEmpty()) {
            boolean _ = line.bring.test(at);
        } else {
            open.armed()
                    .send(new CommandBatch(line.profiles.stream()
                            .<Command>map(
                                    profile -> new AddFigures(profile, line.entry.copies ? copies : 1, at, hidden))
                            .toList()));
        }
    }

    private Stream<Line> lines() {
        Campaign campaign = open.campaign();
        List<Profile> heroes = ReadyFigures.heroes(campaign.rules());
        return Stream.of(
                        campaign.bestiary().stream().map(foe -> copied("Your bestiary", foe)),
                        ReadyFigures.of(campaign.rules()).stream()
                                .filter(profile -> !heroes.contains(profile))
                                .map(foe -> copied("Ready foes", foe)),
                        Stream.of(new Line(
                                        new Entry(
                                                "party", "Your party", "The whole party", Optional.empty(), false, ""),
                                        List.of(),
                                        at -> open.bringParty(Optional.of(at))))
                                .filter(_ -> !open.absent().isEmpty()),
                        campaign.party().stream()
                                .map(hero -> new Line(
                                        new Entry(
                                                "hero " + hero.id(),
                                                "Your party",
                                                hero.name(),
                                                Optional.of(Views.portrait(hero.profile())),
                                                false,
                                                ""),
                                        List.of(),
                                        at -> open.bring(hero, at))),
                        heroes.stream().map(hero -> copied("Ready heroes", hero)))
                .flatMap(lines -> lines);
    }

    private Line copied(String heading, Profile profile) {
        return new Line(
                new Entry(
                        heading + " " + profile.name(),
                        heading,
                        profile.name(),
                        Optional.of(Views.portrait(profile)),
                        true,
                        open.campaign().challenge(profile)),
                List.of(profile),
                _ -> false);
    }
}
