package highground.storage;

import com.google.gson.JsonObject;
import highground.forms.Refusal;
import highground.pictures.PictureStore;
import highground.storage.format.FormatVersion;
import highground.storage.json.JsonInput;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** A zip file of JSON files and pictures. Nothing is ever unpacked under a name that the zip gives. */
public final class Archive {
    @FunctionalInterface
    public interface Reader<T> {
        T from(Archive archive) throws IOException, UnusableFile;
    }

    private final Path file;
    private final ZipFile zip;

    private Archive(Path file, ZipFile zip) {
        this.file = file;
        this.zip = zip;
    }

    /** Refuses to write what {@link #read} would refuse for its size. */
    public static void write(Path file, Map<String, byte[]> texts, Map<String, Path> pictures, long largest)
            throws UnusableFile {
        try {
            long size = texts.values().stream().mapToLong(text -> text.length).sum();
            for (Path picture : pictures.values()) {
                size += Files.size(picture);
            }
            if (size > largest) {
                throw new UnusableFile(
                        file, "it would hold more than " + (largest >> 20) + " MB, which is the most that opens");
            }
            Disk.write(file, out -> {
                ZipOutputStream zip = new ZipOutputStream(out);
                for (Map.Entry<String, byte[]> text : texts.entrySet()) {
                    zip.putNextEntry(new ZipEntry(text.getKey()));
                    zip.write(text.getValue());
                }
                zip.setLevel(Deflater.NO_COMPRESSION);
                for (Map.Entry<String, Path> picture : pictures.entrySet()) {
                    zip.putNextEntry(new ZipEntry(picture.getKey()));
                    Files.copy(picture.getValue(), zip);
                }
                zip.finish();
            });
        } catch (IOException failure) {
            throw UnusableFile.unwritable(file, failure);
        }
    }

    public static <T> T read(Path file, Reader<T> reader) throws UnusableFile {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            return reader.from(new Archive(file, zip));
        } catch (Refusal refusal) {
            throw new UnusableFile(file, refusal.reason());
        } catch (ZipException | EOFException | IllegalArgumentException _) {
            throw new UnusableFile(file, "it is cut off or damaged");
        } catch (IOException failure) {
            throw UnusableFile.notTakenIn(file, failure);
        }
    }

    public boolean has(String name) {
        return zip.getEntry(name) != null;
    }

    public void checkSize(long largest) {
        Refusal.unless(
                zip.stream().mapToDouble(ZipEntry::getSize).sum() <= largest,
                "it unpacks to more than " + (largest >> 20) + " MB");
    }

    public JsonObject json(String name) throws IOException, UnusableFile {
        ZipEntry entry = zip.getEntry(name);
        if (entry == null) {
            throw new Refusal("“" + name + "” is missing from it");
        }
        try (InputStream in = open(entry)) {
            return FormatVersion.checked(JsonInput.read(in), UnusableFile.nameOf(file));
        }
    }

    /** Takes each picture into the store, once, when it is first named. */
    public PictureLinks.Naming takingInto(PictureStore pictures) {
        Map<String, Optional<String>> taken = new HashMap<>();
        return name -> {
            ZipEntry entry = zip.getEntry(name);
            if (entry != null && !taken.containsKey(name)) {
                try (InputStream in = open(entry)) {
                    taken.put(name, PictureLinks.take(in, pictures));
                }
            }
            return taken.getOrDefault(name, Optional.of(name).filter(PictureStore::isName));
        };
    }

    /** Holds an entry to the size and checksum that it declares, which ZipFile does not. */
    private InputStream open(ZipEntry entry) throws IOException {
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
