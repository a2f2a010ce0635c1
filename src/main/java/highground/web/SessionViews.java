package highground.web;

import highground.seats.SeatController;
import highground.session.Guest;
import highground.session.Guests;
import highground.session.Presentation;
import highground.session.Session;
import highground.view.tv.Handout;
import highground.view.tv.ShownHandout;
import highground.view.tv.TvSetup;
import java.util.Optional;

/** The parts of a page that are about the session, and not the game. */
final class SessionViews {
    private SessionViews() {}

    static Page.Stage stage(Session session, Guest guest) {
        Presentation presentation = session.presentation();
        TvSetup setup = presentation.setup(false);
        boolean gm = guest.role() == Guest.Role.GM;
        return new Page.Stage(
                Optional.of(session.curtain()).filter(_ -> presentation.isCurtained() && !gm),
                presentation.shownHandout().filter(_ -> !gm).map(SessionViews::unlabelled),
                session.invitationOnTv().filter(_ -> guest.role() == Guest.Role.TV),
                setup.party(),
                setup.motion());
    }

    /** A picture's title is the GM's own. */
    private static ShownHandout unlabelled(ShownHandout shownHandout) {
        return shownHandout.handout().isPicture()
                ? new ShownHandout(new Handout("", "", shownHandout.handout().picture()), shownHandout.beside())
                : shownHandout;
    }

    static Page.GmView gmView(Session session, Guest own, SeatController gm) {
        Guests guests = session.guests();
        Presentation presentation = session.presentation();
        return new Page.GmView(
                guests.all().stream()
                        .map(guest -> new Page.GuestRow(
                                guest.number(),
                                guest.name(),
                                guest.role(),
                                guest.admitted(),
                                guest.asksToJoin(),
                                guests.isHere(guest),
                                guest.number() == own.number()))
                        .toList(),
                guests.isLocked(),
                guests.invitation(),
                guests.gmInvitation(),
                presentation.isInviting(),
                presentation.isCurtained(),
                session.open().inPlay().id(),
                presentation.setup(false).aim(),
                gm.fog(),
                session.notices().at(session.open().inPlay(), gm),
                session.campaign().takesStatBlocks());
    }
}
