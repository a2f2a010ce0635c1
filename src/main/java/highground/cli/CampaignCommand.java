package highground.cli;

import highground.campaign.Campaign;
import highground.campaign.Hero;
import highground.combat.game.Rulesets;
import highground.forms.Refusal;
import highground.storage.Home;
import highground.storage.UnusableFile;
import highground.storage.library.CampaignBundle;
import highground.storage.library.Library;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Unlike the other commands these use the user's own folder, so the app must be closed. */
@Command(name = "campaign", description = "List, export or open the campaigns in Highground’s own folder.")
final class CampaignCommand {
    private final Rulesets games;
    private final JsonLines json;
    private final Supplier<Path> folder;

    @Spec
    CommandSpec spec;

    CampaignCommand(Rulesets games, JsonLines json, Supplier<Path> folder) {
        this.games = games;
        this.json = json;
        this.folder = folder;
    }

    @Command(name = "list", description = "Print one line of JSON for each campaign.")
    void list() throws UnusableFile {
        try (Home home = open()) {
            for (Campaign campaign : home.campaigns().all()) {
                Map<String, Object> facts = new LinkedHashMap<>();
                facts.put("name", campaign.title());
                facts.put("id", campaign.id());
                facts.put("rules", campaign.rules().id());
                facts.put("party", campaign.party().stream().map(Hero::name).toList());
                facts.put(
                        "encounters",
                        home.campaigns().encountersOf(campaign).stream()
                                .map(Library.Entry::name)
                                .toList());
                facts.put("handouts", campaign.handouts().size());
                json.print(facts);
            }
        }
    }

    @Command(name = "export", description = "Write a whole campaign as one file.")
    void export(
            @Parameters(
                            arity = "0..1",
                            paramLabel = "NAME",
                            description = "Its name or id; needed only if there are several.")
                    Optional<String> name,
            @Option(
                            names = {"-o", "--output"},
                            required = true,
                            paramLabel = "OUT.highground",
                            description = "The file to write.")
                    Path out)
            throws UnusableFile {
        try (Home home = open()) {
            print(new CampaignBundle(games, home).write(named(home.campaigns().all(), name), out));
        }
    }

    @Command(name = "open", description = "Add an exported campaign. The app then starts where its party is.")
    void add(@Parameters(paramLabel = "FILE", description = "An exported campaign.") Path file) throws UnusableFile {
        try (Home home = open()) {
            CampaignBundle.Opened opened = new CampaignBundle(games, home).open(file);
            opened.resumeWith().ifPresent(home.library()::resumeWith);
            print("Opened “" + opened.campaign().title() + "”.");
        }
    }

    private Home open() throws UnusableFile {
        Home home = Home.open(folder.get(), games);
        home.notices().forEach(notice -> spec.commandLine().getErr().println("highground: " + notice));
        spec.commandLine().getErr().flush();
        return home;
    }

    private static Campaign named(List<Campaign> all, Optional<String> name) {
        Refusal.unless(!all.isEmpty(), "There is no campaign yet.");
        List<Campaign> meant = all.stream()
                .filter(campaign -> name.map(String::strip)
                        .map(given -> given.equalsIgnoreCase(campaign.title()) || given.equals(campaign.id()))
                        .orElse(true))
                .toList();
        Refusal.unless(
                meant.size() == 1,
                (meant.isEmpty() ? "No campaign has that name." : "That could be several campaigns.")
                        + " Name one of these: "
                        + all.stream()
                                .map(campaign -> "“" + campaign.title() + "” (" + campaign.id() + ")")
                                .collect(Collectors.joining(", "))
                        + ".");
        return meant.getFirst();
    }

    private void print(String line) {
        spec.commandLine().getOut().append(line).append('\n').flush();
    }
}
