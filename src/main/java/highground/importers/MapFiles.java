package highground.importers;

import highground.combat.game.Rulesets;
import highground.forms.Refusal;
import highground.importers.foundry.FoundryModule;
import highground.importers.foundry.FoundryPack;
import highground.importers.foundry.FoundryZip;
import highground.importers.picture.ConvertedPicture;
import highground.importers.picture.PlainPicture;
import highground.importers.uvtt.UniversalVtt;
import highground.importers.watabou.Watabou;
import highground.pictures.PictureStore;
import highground.pictures.UnusablePicture;
import highground.pictures.decoding.PictureFormat;
import highground.storage.Bundle;
import highground.storage.EncounterFile;
import highground.storage.UnusableFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The one way in for a map of any kind. A file is known by its content, as names are shared and get changed. */
public final class MapFiles {
    private final Rulesets games;
    private final PictureStore pictures;

    public MapFiles(Rulesets games, PictureStore pictures) {
        this.games = games;
        this.pictures = pictures;
    }

    /** Copies the map's picture into the store. The file or folder itself is only read. */
    public OpenedMap open(Path file) throws UnusableFile {
        try {
            SourceFile source = new SourceFile(file, games.usual(), pictures);
            Optional<FoundryPack> packs = FoundryModule.at(source);
            OpenedMap map = packs.isPresent() ? packs.get().open() : recognized(source);
            if (!map.isOurs()) {
                map.encounter().floors().excessLength().ifPresent(Refusal::ifAny);
            }
            return map;
        } catch (Refusal refusal) {
            throw new UnusableFile(file, cause(refusal));
        } catch (UnusablePicture unusable) {
            throw new UnusableFile(file, "the picture " + unusable.reason());
        } catch (IOException failure) {
            throw UnusableFile.notTakenIn(file, failure);
        } catch (OutOfMemoryError full) {
            // All that was read is garbage by now, so the open fight can go on.
            throw new UnusableFile(file, "it is too large for the memory that Highground has");
        }
    }

    private OpenedMap recognized(SourceFile source) throws IOException, UnusableFile {
        Refusal.unless(
                !Files.isDirectory(source.file()),
                "It is a folder, but no Foundry module or pack; pick a map inside it.");
        Refusal.unless(Files.size(source.file()) > 0, "It is empty.");
        byte[] start;
        try (InputStream in = Files.newInputStream(source.file())) {
            start = in.readNBytes(UnsupportedFiles.START_BYTES);
        }
        if (PictureFormat.of(start).isPresent()) {
            return PlainPicture.open(source);
        }
        String text = new String(start, StandardCharsets.ISO_8859_1);
        if (text.startsWith("PK\3\4")) {
            Optional<FoundryPack> module = FoundryZip.in(source);
            return module.isPresent()
                    ? module.get().open()
                    : new ImportReport(OpenedMap.OURS).on(new Bundle(games, pictures).read(source.file()));
        }
        Optional<OpenedMap> converted = ConvertedPicture.open(source, text);
        if (converted.isPresent()) {
            return converted.get();
        }
        UnsupportedFiles.refuse(start);
        List<JsonPart> records = JsonRecords.read(source.file());
        if (!records.isEmpty() && records.getFirst().has("formatVersion")) {
            return ours(new EncounterFile(games, pictures).open(source.file()));
        }
        if (records.size() == 1 && UniversalVtt.recognizes(records.getFirst())) {
            return new UniversalVtt(records.getFirst(), source).open();
        }
        if (records.size() == 1 && Watabou.recognizes(records.getFirst())) {
            return new Watabou(records.getFirst(), source).open();
        }
        FoundryPack pack = new FoundryPack(records, source);
        if (!pack.isEmpty()) {
            return pack.open();
        }
        records.forEach(UnsupportedFiles::refuse);
        Refusal.unless(
                records.stream().noneMatch(record -> record.has("map") && record.has("steps")),
                "It is a scenario, not a map.");
        throw new Refusal(
                "It is not a map that Highground knows: a picture, a PDF, a Universal VTT file, "
                        + "a Foundry scene or module, a One Page Dungeon, or one of its own, which begin with “formatVersion”.");
    }

    private static OpenedMap ours(EncounterFile.Read read) {
        ImportReport report = new ImportReport(OpenedMap.OURS);
        read.lostPicture().ifPresent(report::lost);
        return report.on(read.encounter());
    }

    /** The refusal as it reads after a name and a colon. */
    static String cause(Refusal refusal) {
        return Character.toLowerCase(refusal.reason().charAt(0))
                + refusal.reason().substring(1);
    }

    public static Refusal notCopied(IOException cause) {
        return new Refusal("It cannot be copied into Highground’s own folder (" + UnusableFile.describe(cause) + ").");
    }
}
