package highground.campaign;

import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.combat.figure.Membership;
import highground.combat.figure.Posture;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Works out which heroes travel on from an encounter. */
public final class Departure {
    private Departure() {}

    /**
     * The campaign as it would be if the party left now. While it has no party, those on the party's side of this map
     * become one; and whoever was put beside the party here goes along.
     */
    public static Campaign from(Campaign before, String encounterId, Encounter here, Supplier<String> ids) {
        boolean partyIsHere = before.party().stream()
                .anyMatch(hero -> here.figures().stream().anyMatch(figure -> hero.is(encounterId, figure)));
        Campaign next = before.party().isEmpty() || partyIsHere ? before.withHouse(before.houseOn(here)) : before;
        for (Figure figure : here.figures()) {
            if (!figure.inParty() || !figure.group().isEmpty()) {
                continue;
            }
            boolean stranger = figure.membership().equals(Membership.NONE);
            Optional<Hero> namesake = before.party().stream()
                    .filter(hero -> hero.name().equals(figure.name()))
                    .findFirst();
            if (before.party().isEmpty() || (stranger && partyIsHere && namesake.isEmpty())) {
                next = next.with(Hero.of(ids.get(), figure.profile())
                        .like(here, figure)
                        .withStay(new Hero.Stay(encounterId, 0, false)));
            } else if (stranger
                    && namesake.filter(hero -> hero.isKnownByNameIn(encounterId))
                            .isPresent()) {
                // A roster of format version 1 knew its heroes only by name.
                next = next.with(namesake.get()
                        .like(here, figure.withProfile(namesake.get().profile())));
            }
        }
        return next;
    }

    /** A sentence that names the numbered allies, who are no heroes and so do not travel; or empty. */
    public static String whoStays(Encounter here) {
        List<String> names = here.figures().stream()
                .filter(figure -> figure.inParty() && !figure.group().isEmpty() && figure.posture() != Posture.OUT)
                .map(Figure::name)
                .toList();
        return names.isEmpty() ? "" : "Staying behind on “" + here.name() + "”: " + String.join(", ", names) + ".";
    }
}
