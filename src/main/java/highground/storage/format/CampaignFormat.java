package highground.storage.format;

import com.google.gson.JsonObject;
import highground.campaign.Campaign;
import highground.campaign.Hero;
import highground.combat.figure.Posture;
import highground.combat.game.Rulesets;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.storage.json.Json;
import highground.storage.json.Key;
import highground.view.tv.Handout;
import java.util.List;

/** A campaign as its file holds it. Reading throws a {@link Refusal}. */
public record CampaignFormat(
        String name,
        @Key(required = true) String rules,
        Values house,
        @Key(always = true) List<HeroFormat> party,
        @Key(always = true) List<ProfileFormat> bestiary,
        List<HandoutFormat> handouts,
        String curtain,
        @Key(always = true) List<String> encounters) {
    public static Campaign read(String id, JsonObject object, Rulesets games) {
        CampaignFormat file = Json.read(object, CampaignFormat.class);
        Campaign campaign = new Campaign(
                id,
                LongNames.fitted(file.name),
                games.named(file.rules),
                Json.each("party", file.party, HeroFormat::hero),
                Json.each("bestiary", file.bestiary, ProfileFormat::profile),
                file.house,
                Json.map(file.handouts, each -> new Handout(LongNames.fitted(each.title), each.text, each.picture)),
                file.curtain,
                file.encounters);
        Refusal.unless(
                campaign.party().stream().map(Hero::id).distinct().count()
                        == campaign.party().size(),
                "two heroes have the same “id”");
        EncounterValidator.answering(() -> campaign.party().forEach(campaign::status));
        return campaign;
    }

    public static CampaignFormat of(Campaign campaign) {
        return new CampaignFormat(
                campaign.name(),
                campaign.rules().id(),
                campaign.house(),
                Json.map(campaign.party(), HeroFormat::of),
                Json.map(campaign.bestiary(), ProfileFormat::of),
                Json.map(campaign.handouts(), each -> new HandoutFormat(each.title(), each.text(), each.picture())),
                campaign.curtain(),
                campaign.encounters());
    }

    record HandoutFormat(@Key(always = true) String title, String text, String picture) {}

    record HeroFormat(
            @Key(required = true) String id,
            @Key(flat = true) ProfileFormat profile,
            Posture posture,
            List<FigureFormat.ConditionFormat> conditions,
            Values state,
            String encounter,
            int visit,
            boolean outdated) {
        static HeroFormat of(Hero hero) {
            Hero.Stay stay = hero.stay();
            return new HeroFormat(
                    hero.id(),
                    ProfileFormat.of(hero.profile()),
                    hero.posture(),
                    Json.map(hero.conditions(), FigureFormat.ConditionFormat::of),
                    hero.state(),
                    stay.encounter(),
                    stay.visit(),
                    stay.outdated());
        }

        Hero hero() {
            Refusal.unless(!id.isEmpty(), "“id” is empty.");
            return new Hero(
                    id,
                    profile.profile(),
                    posture,
                    Json.each("conditions", conditions, FigureFormat.ConditionFormat::condition),
                    state,
                    new Hero.Stay(encounter, visit, outdated));
        }
    }
}
