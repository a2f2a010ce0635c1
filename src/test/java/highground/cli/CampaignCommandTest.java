package highground.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.app.Games;
import highground.campaign.Campaign;
import highground.rules.cinematic.Cinematic;
import highground.rules.countdown.Countdown;
import highground.storage.Home;
import highground.table.Fights;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class CampaignCommandTest {
    @TempDir
    Path folder;

    private String run(String home, String... words) {
        StringWriter out = new StringWriter();
        new CommandLine(new CampaignCommand(
                        Games.all(), new JsonLines(new PrintWriter(out)), () -> folder.resolve(home)))
                .setOut(new PrintWriter(out))
                .setExecutionExceptionHandler((failure, _, _) -> {
                    out.write(failure.getMessage());
                    return 1;
                })
                .execute(words);
        return out.toString();
    }

    @Test
    void aCampaignIsListedExportedAndOpenedInAnotherHome() throws Exception {
        try (Home home = Home.open(folder.resolve("old"), Games.all())) {
            String id = home.library().create(Fights.cinematic()).id();
            home.campaigns().add(Campaign.blank("", "Salt", new Cinematic()).withEncounters(List.of(id)));
            home.campaigns().add(Campaign.blank("", "Ash", new Countdown()));
        }
        String file = folder.resolve("salt.highground").toString();
        assertTrue(run("old", "export", "-o", file).startsWith("That could be several campaigns. Name one of these: "));
        assertEquals(
                "Exported “Salt” as salt.highground, with 1 encounter and 0 pictures.\n",
                run("old", "export", "salt", "-o", file));
        assertEquals("Opened “Salt”.\n", run("new", "open", file));
        assertTrue(run("new", "list").matches("\\{\"name\":\"Salt\".*\"encounters\":\\[\"Yard\"].*\n"));
    }
}
