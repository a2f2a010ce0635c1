package highground.storage;

import highground.pictures.PictureStore;
import highground.pictures.Thumbnail;
import highground.pictures.UnusablePicture;
import highground.storage.format.LongNames;
import highground.view.tv.Handout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Collectors;

/** Reads a picture or a plain text as a handout. */
public final class HandoutFiles {
    private HandoutFiles() {}

    public static Handout read(Path file, PictureStore pictures) throws UnusableFile {
        String title = LongNames.fitted(EncounterFile.stem(file));
        boolean text = UnusableFile.nameOf(file).toLowerCase(Locale.ROOT).matches(".*\\.(txt|md|text)");
        // A text's title is shown, and the TV never shows a file's name.
        return text ? new Handout("", text(file), "") : new Handout(title, "", picture(file, pictures));
    }

    /** Takes it into the store, and gives its name there. It is decoded once, so that it cannot fail later on the TV. */
    public static String picture(Path file, PictureStore pictures) throws UnusableFile {
        try {
            Thumbnail.of(file, 64, () -> false);
            return pictures.take(file).name();
        } catch (UnusablePicture unusable) {
            throw new UnusableFile(file, "the picture " + unusable.reason());
        } catch (IOException failure) {
            throw UnusableFile.notTakenIn(file, failure);
        }
    }

    private static String text(Path file) throws UnusableFile {
        UnusableFile tooLong = new UnusableFile(
                file, "it has more than " + Handout.LONGEST_TEXT + " characters, which is all that a TV can show");
        try {
            if (Files.size(file) > 8L * Handout.LONGEST_TEXT) {
                throw tooLong;
            }
            String text = Files.readString(file)
                    .replace("\uFEFF", "")
                    .lines()
                    .collect(Collectors.joining("\n"))
                    .strip();
            if (text.length() > Handout.LONGEST_TEXT) {
                throw tooLong;
            }
            if (text.isEmpty()) {
                throw new UnusableFile(file, "it is empty");
            }
            return text;
        } catch (IOException failure) {
            throw new UnusableFile(file, failure);
        }
    }
}
