package highground.cli;

import highground.combat.figure.Profile;
import highground.combat.game.StatBlocks;
import highground.forms.Values;
import highground.importers.MonsterFile;
import highground.scenario.AnyFile;
import highground.storage.UnusableFile;
import highground.storage.json.Json;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "stat-blocks", description = "Read a file of stat blocks, and print one JSON object for each creature.")
final class StatBlocksCommand extends FileCommand {

    @Parameters(paramLabel = "FILE", description = "Text, Markdown, or the monsters of 5e-database as JSON.")
    Path file;

    @Override
    void run(AnyFile files) throws UnusableFile {
        StatBlocks reader = root.games.all().stream()
                .flatMap(game -> game.statBlocks().stream())
                .findFirst()
                .orElseThrow();
        for (StatBlocks.Creature creature : MonsterFile.read(file, reader)) {
            Profile foe = creature.profile();
            root.json.line(Json.element(Values.of("name", foe.name())
                            .with("size", foe.size())
                            .with("sheet", foe.sheet())
                            .with("leftOut", creature.leftOut()))
                    .toString());
        }
    }
}
