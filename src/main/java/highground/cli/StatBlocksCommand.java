package highground.cli;

import highground.combat.figure.Profile;
import highground.combat.game.Rulesets;
import highground.combat.game.StatBlocks;
import highground.forms.Values;
import highground.importers.MonsterFile;
import highground.storage.UnusableFile;
import highground.storage.json.Json;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "stat-blocks", description = "Read a file of stat blocks, and print one JSON object for each creature.")
final class StatBlocksCommand implements Callable<Integer> {
    private final Rulesets games;
    private final JsonLines json;

    @Parameters(paramLabel = "FILE", description = "Text, Markdown, or the monsters of 5e-database as JSON.")
    Path file;

    StatBlocksCommand(Rulesets games, JsonLines json) {
        this.games = games;
        this.json = json;
    }

    @Override
    public Integer call() throws UnusableFile {
        StatBlocks reader = games.all().stream()
                .flatMap(game -> game.statBlocks().stream())
                .findFirst()
                .orElseThrow();
        for (StatBlocks.Creature creature : MonsterFile.read(file, reader)) {
            Profile foe = creature.profile();
            json.line(Json.element(Values.of("name", foe.name())
                            .with("size", foe.size())
                            .with("sheet", foe.sheet())
                            .with("leftOut", creature.leftOut()))
                    .toString());
        }
        return 0;
    }
}
