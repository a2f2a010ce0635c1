package highground.web;

import highground.evening.Evening;
import highground.evening.Guest;
import highground.evening.Guests;
import highground.evening.Show;
import highground.seats.Interaction;
import highground.view.Handout;
import highground.view.Showing;
import highground.view.TvSetup;
import java.util.Optional;

/** The parts of a page that are about the evening, and not the game. */
final class Surroundings {
    private Surroundings() {}

    static Page.Stage stage(Evening evening, Guest guest) {
        Show show = evening.show();
        TvSetup setup = show.setup(false);
        boolean gm = guest.role() == Guest.Role.GM;
        return new Page.Stage(
                Optional.of(evening.curtain()).filter(_ -> show.isCurtained() && !gm),
                show.showing().filter(_ -> !gm).map(Surroundings::unlabelled),
                evening.invitationOnTv().filter(_ -> guest.role() == Guest.Role.TV),
                setup.party(),
                setup.motion());
    }

    /** A picture's title is the GM's own. */
    private static Showing unlabelled(Showing showing) {
        return showing.handout().isPicture()
                ? new Showing(new Handout("", "", showing.handout().picture()), showing.beside())
                : showing;
    }

    static Page.Desk desk(Evening evening, Guest own, Interaction gm) {
        Guests guests = evening.guests();
        Show show = evening.show();
        return new Page.Desk(
                guests.all().stream()
                        .map(guest -> new Page.Sitter(
                                guest.number(),
                                guest.name(),
                                guest.role(),
                                guest.admitted(),
                                guest.knocks(),
                                guests.isHere(guest),
                                guest.number() == own.number()))
                        .toList(),
                guests.isLocked(),
                guests.invitation(),
                guests.gmInvitation(),
                show.isInviting(),
                show.isCurtained(),
                evening.open().inPlay().id(),
                show.setup(false).aim(),
                gm.fog(),
                evening.notices().at(evening.open().inPlay(), gm));
    }
}
