package highground.web;

import highground.combat.Fog;
import highground.evening.Guest;
import highground.evening.Notices;
import highground.evening.Session;
import highground.forms.SheetText;
import highground.view.ControlsView;
import highground.view.Curtain;
import highground.view.Invitation;
import highground.view.MoveView;
import highground.view.ShownHandout;
import highground.view.TouchTiming;
import highground.view.TvDirector;
import highground.view.TvSetup;
import java.util.List;
import java.util.Optional;

/**
 * All that one device is shown.
 *
 * @param done the number of its last message that was handled
 * @param door present until it is admitted
 * @param play absent until then, and behind the curtain
 * @param desk the GM's alone
 */
record Page(
        Guest.Role role,
        String name,
        int done,
        Optional<Door> door,
        Optional<Stage> stage,
        Optional<Play> play,
        Optional<Desk> desk) {
    /** @param knocks whether the GM has been asked */
    record Door(List<Session.HeroChoice> heroes, boolean knocks) {}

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

    record Desk(
            List<Sitter> guests,
            boolean locked,
            Optional<Invitation> invitation,
            Optional<Invitation> gmInvitation,
            boolean inviting,
            boolean curtained,
            String encounter,
            TvSetup.Aim aim,
            Fog.Mode fog,
            List<Notices.Notice> notices) {}

    record Sitter(
            int guest, String name, Guest.Role role, boolean admitted, boolean knocks, boolean here, boolean self) {}
}
