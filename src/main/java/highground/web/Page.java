package highground.web;

import highground.combat.seen.Fog;
import highground.forms.SheetText;
import highground.session.Guest;
import highground.session.Notices;
import highground.session.Session;
import highground.view.ControlsView;
import highground.view.map.TouchTiming;
import highground.view.panels.MoveView;
import highground.view.tv.Curtain;
import highground.view.tv.Invitation;
import highground.view.tv.ShownHandout;
import highground.view.tv.TvDirector;
import highground.view.tv.TvSetup;
import java.util.List;
import java.util.Optional;

/**
 * All that one device is shown.
 *
 * @param done the number of its last message that was handled
 * @param door present until it is admitted
 * @param play absent until then, and behind the curtain
 * @param gmView the GM's alone
 */
record Page(
        Guest.Role role,
        String name,
        int done,
        Optional<Door> door,
        Optional<Stage> stage,
        Optional<Play> play,
        Optional<GmView> gmView) {
    /** @param asksToJoin whether the GM has been asked */
    record Door(List<Session.HeroChoice> heroes, boolean asksToJoin) {}

    /** What lies over the game. */
    record Stage(
            Optional<Curtain> curtain,
            Optional<ShownHandout> showing,
            Optional<Invitation> invitation,
            boolean party,
            boolean motion) {}

    /**
     * One seat's views.
     *
     * @param controls absent on a TV
     * @param total the turn's movement as it would be after the drop
     * @param own a player's figures
     * @param shot where a TV looks
     */
    record Play(
            Scene scene,
            Live live,
            Optional<ControlsView> controls,
            Optional<MoveView> total,
            Optional<SheetText> sheet,
            List<Written> written,
            List<String> own,
            int ownFloor,
            Optional<TvDirector.Shot> shot,
            TouchTiming touch) {}

    /** What stands in one of the open card's text fields. */
    record Written(String key, String text) {}

    record GmView(
            List<GuestRow> guests,
            boolean locked,
            Optional<Invitation> invitation,
            Optional<Invitation> gmInvitation,
            boolean inviting,
            boolean curtained,
            String encounter,
            TvSetup.Aim aim,
            Fog.Mode fog,
            List<Notices.Notice> notices,
            boolean takesStatBlocks) {}

    record GuestRow(
            int guest,
            String name,
            Guest.Role role,
            boolean admitted,
            boolean asksToJoin,
            boolean here,
            boolean self) {}
}
