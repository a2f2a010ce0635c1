package highground.storage;

import highground.campaign.Campaign;
import highground.campaign.Hero;
import highground.combat.Posture;
import highground.combat.Rulesets;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.view.Handout;
import java.util.List;
import java.util.Set;

/** A campaign as its file holds it. Reading throws a {@link Refusal}. */
final class CampaignFormat {
    private static final Set<String> CAMPAIGN =
            Set.of("name", "rules", "house", "party", "bestiary", "handouts", "curtain", "encounters");

    private CampaignFormat() {}

    static Campaign read(String id, Values file, Rulesets games) {
        Keys.only(file, CAMPAIGN);
        Campaign campaign = new Campaign(
                id,
                LongNames.fitted(file.text("name", "")),
                games.named(Keys.text(file, "rules")),
                Keys.each(file, "party", CampaignFormat::hero),
                FigureFormat.profiles(file, "bestiary"),
                file.group("house"),
                Keys.each(
                        file,
                        "handouts",
                        handout -> new Handout(
                                LongNames.fitted(handout.text("title", "")),
                                handout.text("text", ""),
                                handout.text("picture", ""))),
                file.text("curtain", ""),
                file.texts("encounters"));
        Refusal.unless(
                campaign.party().stream().map(Hero::id).distinct().count()
                        == campaign.party().size(),
                "two heroes have the same “id”");
        Soundness.answering(() -> campaign.party().forEach(campaign::status));
        return campaign;
    }

    static JsonOutput write(Campaign campaign) {
        return new JsonOutput()
                .put("name", campaign.name(), "")
                .put("rules", campaign.rules().id())
                .put("house", campaign.house(), Values.NONE)
                .put(
                        "party",
                        campaign.party().stream().map(CampaignFormat::write).toList())
                .put(
                        "bestiary",
                        campaign.bestiary().stream().map(FigureFormat::write).toList())
                .put(
                        "handouts",
                        campaign.handouts().stream()
                                .map(handout -> new JsonOutput()
                                        .put("title", handout.title())
                                        .put("text", handout.text(), "")
                                        .put("picture", handout.picture(), ""))
                                .toList(),
                        List.of())
                .put("curtain", campaign.curtain(), "")
                .put("encounters", campaign.encounters());
    }

    private static Hero hero(Values hero) {
        String id = Keys.text(hero, "id");
        Refusal.unless(!id.isEmpty(), "“id” is empty.");
        return new Hero(
                id,
                FigureFormat.profile(hero, Keys.text(hero, "name")),
                Keys.choice(hero, "posture", Posture.UP),
                Keys.each(hero, "conditions", FigureFormat::condition),
                hero.group("state"),
                new Hero.Stay(hero.text("encounter", ""), hero.number("visit", 0), hero.flag("outdated", false)));
    }

    private static JsonOutput write(Hero hero) {
        return new JsonOutput()
                .put("id", hero.id())
                .putAll(FigureFormat.write(hero.profile()))
                .put("posture", hero.posture(), Posture.UP)
                .put("conditions", FigureFormat.write(hero.conditions()), List.of())
                .put("state", hero.state(), Values.NONE)
                .put("encounter", hero.stay().encounter(), "")
                .put("visit", hero.stay().visit(), 0)
                .put("outdated", hero.stay().outdated(), false);
    }
}
