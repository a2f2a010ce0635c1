package highground.campaign;

import highground.combat.game.Ruleset;

/** Where campaigns are kept. */
public interface CampaignStore {
    /** The campaign that an encounter of this game belongs to. There always is one. */
    Campaign of(String encounterId, Ruleset rules);

    /** Returns at once, and saves in the background. */
    void keep(Campaign campaign);

    String newId();
}
