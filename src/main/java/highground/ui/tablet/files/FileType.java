package highground.ui.tablet.files;

import highground.ui.tablet.parts.FileRequest;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What a name's ending suggests. It only decides how a file is listed: opening goes by content. */
enum FileType {
    FOLDER("Folder", "mdi2f-folder", ""),
    PICTURE("Picture", "mdi2i-image-outline", "png jpg jpeg webp"),
    BITMAP("Picture", "mdi2i-image-outline", "gif bmp"),
    UNIVERSAL_VTT("Universal VTT", "mdi2m-map-outline", "dd2vtt df2vtt uvtt"),
    EXPORT("Highground export", "mdi2s-sword-cross", "highground"),
    PDF("PDF", "mdi2f-file-document-outline", "pdf"),
    TEXT("Text", "mdi2s-script-text-outline", "txt md text"),
    JSON("JSON file", "mdi2c-code-json", "json"),
    PACK("Foundry pack", "mdi2p-package-variant-closed", "db ldb"),
    ZIP("Zip file", "mdi2p-package-variant-closed", "zip"),
    // These cannot be opened, but are listed so that a tap can say what to export instead.
    DUNGEONDRAFT("Dungeondraft save", "mdi2f-file-alert-outline", "dungeondraft_map"),
    TILED("Tiled map", "mdi2f-file-alert-outline", "tmx tmj"),
    VIDEO("Video", "mdi2f-filmstrip", "mp4 m4v webm"),
    OTHER("File", "mdi2f-file-outline", "");

    private final String words;
    private final String icon;
    private final String endings;

    FileType(String words, String icon, String endings) {
        this.words = words;
        this.icon = icon;
        this.endings = endings;
    }

    static FileType ofFile(String name) {
        String ending = name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        return Stream.of(values())
                .filter(type ->
                        !ending.isEmpty() && List.of(type.endings.split(" ")).contains(ending))
                .findFirst()
                .orElse(OTHER);
    }

    String words() {
        return words;
    }

    String icon() {
        return icon;
    }

    boolean suits(FileRequest.Kind kind) {
        if (kind == FileRequest.Kind.MONSTERS) {
            return this == FOLDER || this == TEXT || this == JSON;
        }
        if (this == TEXT) {
            return kind == FileRequest.Kind.HANDOUT;
        }
        return this == FOLDER || this == PICTURE || (kind.takesMaps() && this != OTHER);
    }

    boolean mayHoldPicture() {
        return this == PICTURE || this == UNIVERSAL_VTT || this == OTHER;
    }
}
