package highground.storage;

import highground.board.Backdrop;
import highground.board.Board;
import highground.board.Floor;
import highground.board.Floors;
import highground.campaign.Campaign;
import highground.campaign.Hero;
import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.combat.figure.Profile;
import highground.forms.Refusal;
import highground.pictures.PictureStore;
import highground.pictures.UnusablePicture;
import highground.pictures.decoding.Exif;
import highground.pictures.decoding.Orientation;
import highground.pictures.decoding.PictureHeader;
import highground.view.tv.Handout;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Carries an encounter's picture and portraits between the store and the files that travel with it. */
public final class PictureLinks {
    static final long LARGEST = 512L << 20;
    private static final int HEAD = 12;

    /** Another name for a picture, or nothing to go without it. */
    @FunctionalInterface
    public interface Naming {
        Optional<String> rename(String name) throws IOException;
    }

    private PictureLinks() {}

    /** Takes in the pictures that lie in the file's folder. One that is missing or is no picture is left out. */
    public static Encounter fromBeside(Encounter encounter, Path file, PictureStore store) throws IOException {
        Path folder = file.toAbsolutePath().normalize().resolveSibling(".").normalize();
        return renamed(encounter, name -> {
            Optional<Path> picture = inside(folder, name);
            if (picture.isEmpty()) {
                return Optional.of(name).filter(PictureStore::isName);
            }
            Optional<Backdrop> place = encounter.floors().pictures().stream()
                    .filter(placed -> placed.picture().equals(name))
                    .findFirst();
            if (place.isPresent() && isMeantTurned(place.get(), picture.get())) {
                return Optional.of(store.take(picture.get()).name());
            }
            try (InputStream in = Files.newInputStream(picture.get())) {
                return take(in, store);
            }
        });
    }

    /** Whoever types a map gives a photo's size as they see it. Version 1 wrote that of its unturned pixels. */
    private static boolean isMeantTurned(Backdrop place, Path picture) throws IOException {
        if (place.pixelWidth() == place.pixelHeight() || Exif.orientation(picture) == Orientation.UPRIGHT) {
            return false;
        }
        try {
            PictureHeader unturned = PictureHeader.read(picture);
            PictureHeader upright = PictureStore.uprightHeader(picture);
            return !upright.equals(unturned)
                    && upright.width() == place.pixelWidth()
                    && upright.height() == place.pixelHeight();
        } catch (UnusablePicture _) {
            return false;
        }
    }

    /**
     * Names each stored picture by the stem, its content and its kind, and notes where its bytes are. One that is lost
     * keeps its name, by which its original can still mend it.
     */
    static Encounter toFiles(Encounter encounter, String stem, PictureStore store, Map<String, Path> files)
            throws IOException {
        return renamed(encounter, asFiles(stem, store, files));
    }

    public static Naming asFiles(String stem, PictureStore store, Map<String, Path> files) {
        return name -> {
            Optional<Path> stored = store.file(name).filter(_ -> store.state(name) == PictureStore.State.WHOLE);
            if (stored.isEmpty()) {
                return Optional.of(name);
            }
            try (InputStream in = Files.newInputStream(stored.get())) {
                String file = stem + "-" + name.substring(0, 12) + "."
                        + kind(in.readNBytes(HEAD)).orElse("picture");
                files.put(file, stored.get());
                return Optional.of(file);
            }
        };
    }

    /** Only a picture is ever taken in, so that a file from a stranger cannot smuggle out another of the user's. */
    static Optional<String> take(InputStream source, PictureStore store) throws IOException {
        PushbackInputStream in = new PushbackInputStream(source, HEAD);
        byte[] head = in.readNBytes(HEAD);
        in.unread(head);
        return kind(head).isPresent() ? Optional.of(store.add(in)) : Optional.empty();
    }

    public static Encounter renamed(Encounter encounter, Naming naming) throws IOException {
        Map<String, String> portraits = new HashMap<>();
        List<Figure> figures = new ArrayList<>();
        for (Figure figure : encounter.figures()) {
            figures.add(figure.withProfile(renamed(figure.profile(), naming, portraits)));
        }
        Floors floors = encounter.floors();
        for (int number = 0; number < floors.count(); number++) {
            Floor floor = floors.get(number);
            if (floor.board().backdrop().isPresent()) {
                Backdrop old = floor.board().backdrop().get();
                Board board = floor.board()
                        .withBackdrop(naming.rename(old.picture())
                                .map(old::withPicture)
                                .orElse(null));
                floors = floors.with(number, board);
            }
        }
        return encounter.withFigures(figures).withFloors(floors);
    }

    public static Campaign renamed(Campaign campaign, Naming naming) throws IOException {
        Map<String, String> portraits = new HashMap<>();
        Campaign next = campaign.withCurtain(
                campaign.curtain().isEmpty()
                        ? ""
                        : naming.rename(campaign.curtain()).orElse(""));
        for (Hero hero : campaign.party()) {
            next = next.with(hero.withProfile(renamed(hero.profile(), naming, portraits)));
        }
        List<Profile> bestiary = new ArrayList<>();
        for (Profile foe : campaign.bestiary()) {
            bestiary.add(renamed(foe, naming, portraits));
        }
        List<Handout> handouts = new ArrayList<>();
        for (Handout handout : campaign.handouts()) {
            handouts.add(
                    handout.isPicture()
                            ? new Handout(
                                    handout.title(),
                                    handout.text(),
                                    naming.rename(handout.picture()).orElse(""))
                            : handout);
        }
        return next.withBestiary(bestiary).withHandouts(handouts);
    }

    /** @param known the portraits renamed so far, since copies of a figure share one */
    private static Profile renamed(Profile profile, Naming naming, Map<String, String> known) throws IOException {
        String portrait = profile.portrait();
        if ((portrait.contains(".") || PictureStore.isName(portrait)) && !known.containsKey(portrait)) {
            known.put(portrait, naming.rename(portrait).orElse(""));
        }
        return profile.withPortrait(known.getOrDefault(portrait, portrait));
    }

    private static Optional<Path> inside(Path folder, String name) throws IOException {
        try {
            Path file = folder.resolve(name.replace('\\', '/')).normalize();
            boolean usable = file.startsWith(folder) && Files.isRegularFile(file) && Files.isReadable(file);
            Refusal.unless(
                    !usable || Files.size(file) <= LARGEST, "its picture is larger than " + (LARGEST >> 20) + " MB");
            return usable ? Optional.of(file) : Optional.empty();
        } catch (InvalidPathException _) {
            return Optional.empty();
        }
    }

    private static Optional<String> kind(byte[] head) {
        String text = new String(head, StandardCharsets.ISO_8859_1);
        if (text.startsWith("RIFF") && text.startsWith("WEBP", 8)) {
            return Optional.of("webp");
        }
        return Map.of("\u0089PNG", "png", "\u00ff\u00d8\u00ff", "jpg", "GIF8", "gif", "BM", "bmp").entrySet().stream()
                .filter(magic -> text.startsWith(magic.getKey()))
                .map(Map.Entry::getValue)
                .findFirst();
    }
}
