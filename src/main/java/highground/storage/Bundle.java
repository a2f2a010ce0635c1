package highground.storage;

import highground.combat.Encounter;
import highground.combat.Rulesets;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.pictures.PictureStore;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** An encounter and its pictures in one zip file. Nothing is ever unpacked under a name that the zip gives. */
public final class Bundle {
    public static final String EXTENSION = "highground";
    private static final String ENCOUNTER = "encounter.json";
    private static final long LARGEST = 2 * PictureLinks.LARGEST;

    private final Rulesets games;
    private final PictureStore pictures;

    public Bundle(Rulesets games, PictureStore pictures) {
        this.games = games;
        this.pictures = pictures;
    }

    public void write(Encounter encounter, Path file) throws UnusableFile {
        try {
            Map<String, Path> files = new TreeMap<>();
            Encounter linked = PictureLinks.toFiles(encounter, "picture", pictures, files);
            Disk.write(file, out -> {
                ZipOutputStream zip = new ZipOutputStream(out);
                zip.putNextEntry(new ZipEntry(ENCOUNTER));
                zip.write(EncounterFormat.bytes(linked));
                zip.setLevel(Deflater.NO_COMPRESSION);
                for (Map.Entry<String, Path> picture : files.entrySet()) {
                    zip.putNextEntry(new ZipEntry(picture.getKey()));
                    Files.copy(picture.getValue(), zip);
                }
                zip.finish();
            });
        } catch (IOException failure) {
            throw UnusableFile.unwritable(file, failure);
        }
    }

    public Encounter read(Path file) throws UnusableFile {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            ZipEntry main = zip.getEntry(ENCOUNTER);
            if (main == null) {
                throw new Refusal(
                        "it is a zip file, but not one that Highground exported; unpack it and open the map inside");
            }
            Refusal.unless(
                    zip.stream().mapToDouble(ZipEntry::getSize).sum() <= LARGEST,
                    "it unpacks to more than " + (LARGEST >> 20) + " MB");
            Values values;
            try (InputStream in = open(zip, main)) {
                values = FormatVersion.checked(JsonInput.read(in), UnusableFile.nameOf(file));
            }
            Encounter encounter = Soundness.checked(EncounterFormat.read(values, EncounterFile.stem(file), games));
            return PictureLinks.renamed(encounter, name -> take(zip, name));
        } catch (Refusal refusal) {
            throw new UnusableFile(file, refusal.reason());
        } catch (ZipException | EOFException | IllegalArgumentException _) {
            throw new UnusableFile(file, "it is cut off or damaged");
        } catch (IOException failure) {
            throw UnusableFile.notTakenIn(file, failure);
        }
    }

    private Optional<String> take(ZipFile zip, String name) throws IOException {
        ZipEntry entry = zip.getEntry(name);
        if (entry == null) {
            return Optional.of(name).filter(PictureStore::isName);
        }
        try (InputStream in = open(zip, entry)) {
            return PictureLinks.take(in, pictures);
        }
    }

    /** Holds an entry to the size and checksum that it declares, which ZipFile does not. */
    private static InputStream open(ZipFile zip, ZipEntry entry) throws IOException {
        return new CheckedInputStream(zip.getInputStream(entry), new CRC32()) {
            private long left = entry.getSize();

            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                int count = super.read(buffer, offset, length);
                left -= Math.max(count, 0);
                if (left < 0 || (count < 0 && getChecksum().getValue() != entry.getCrc())) {
                    throw new ZipException(entry.getName());
                }
                return count;
            }
        };
    }
}
