package highground.ui.tablet.roster;

import highground.campaign.OpenCampaign;
import highground.ui.tablet.parts.MapTools;
import highground.ui.tablet.parts.Panels;
import java.util.Optional;

/** Brings the party onto the open map: at its entry, or where the GM taps if it has none. */
public final class PartyPlacer {
    private PartyPlacer() {}

    public static void bring(OpenCampaign campaign, Panels panels, MapTools mapTools) {
        if (campaign.absent().isEmpty()) {
            panels.say(
                    campaign.campaign().living().isEmpty()
                            ? "Nobody of the party is alive."
                            : "They are all on the map already.");
        } else if (campaign.hasEntry()) {
            panels.closePanel();
            campaign.bringParty(Optional.empty());
        } else {
            PlaceBar.show(panels, mapTools, "The party", at -> campaign.bringParty(Optional.of(at)));
        }
    }
}
