package highground.importers;

import highground.board.Backdrop;
import highground.board.Board;
import highground.board.Light;
import highground.board.Material;
import highground.board.Wall;
import highground.combat.Encounter;
import highground.combat.edits.MapWords;
import highground.geometry.Segment;
import highground.importers.picture.GridGuess;
import highground.importers.picture.MissingPicture;
import highground.importers.picture.SetPicture;
import highground.lists.Lists;
import highground.pictures.PictureStore;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;

/** Gathers what there is to say of one map while it is read. */
public final class ImportReport {
    private final String format;
    private final boolean allFloors;
    private final List<String> found = new ArrayList<>();
    private final List<String> leftOut = new ArrayList<>();
    private Optional<GridGuess> gridGuess = Optional.empty();
    private Optional<MissingPicture> missing = Optional.empty();
    private List<Segment> unsureWindows = List.of();
    private Light light = Light.BRIGHT;

    public ImportReport(String format) {
        this(format, false);
    }

    /** Says whether the file's other floors are read too. */
    public ImportReport(String format, boolean allFloors) {
        this.format = format;
        this.allFloors = allFloors;
    }

    public void elsewhere(long count, String thing) {
        leftOut(allFloors ? 0 : count, thing, " of other floors.");
    }

    /** Adds what there is to say of a further floor, unless it is said already. */
    public void add(String floor, ImportReport other) {
        Lists.without(other.leftOut, leftOut::contains).forEach(sentence -> leftOut.add(floor + ": " + sentence));
        other.missing
                .filter(_ -> missing.isEmpty())
                .ifPresent(_ -> leftOut.add(floor + ": it has no picture, and is paved."));
    }

    public static String counted(long count, String thing) {
        return String.format(Locale.US, "%,d %s%s", count, thing, count == 1 ? "" : "s");
    }

    public void found(long count, String thing) {
        if (count > 0) {
            found.add(counted(count, thing));
        }
    }

    public void leftOut(String sentence) {
        leftOut.add(sentence);
    }

    /** Says nothing of none: "3 notes" + " without a place." */
    public void leftOut(long count, String thing, String rest) {
        if (count > 0) {
            leftOut.add(counted(count, thing) + rest);
        }
    }

    /** Takes some things out of the list, and says so. */
    public <T> void drop(List<T> from, Predicate<T> which, String thing, String rest) {
        int before = from.size();
        from.removeIf(which);
        leftOut(before - from.size(), thing, rest);
    }

    void darkness(Light stated) {
        light = stated;
    }

    public void guessedGrid(GridGuess basis) {
        gridGuess = Optional.of(basis);
    }

    public void unsureOf(List<Segment> windows) {
        unsureWindows = windows;
    }

    void lost(Backdrop picture) {
        missing = Optional.of(new MissingPicture(
                SourceFile.oneLine(picture.picture()), picture.corner(), picture.columns(), picture.rows()));
    }

    /** The frame's empty board: clear over its picture, or paved until the picture is found. */
    public Board ground(PicturePlacement frame, Optional<PictureStore.Stored> picture, String fileName) {
        MissingPicture place = new MissingPicture(fileName, frame.corner(), frame.width(), frame.height());
        missing = picture.isPresent() ? Optional.empty() : Optional.of(place);
        return Board.blank(frame.columns(), frame.rows(), picture.isPresent() ? Material.NONE : SetPicture.STAND_IN)
                .withBackdrop(picture.map(place::filledWith).orElse(null));
    }

    public OpenedMap on(Encounter encounter) {
        return on(encounter, SceneChoices.NONE, SceneChoices.NONE);
    }

    public OpenedMap on(Encounter encounter, SceneChoices scenes, SceneChoices floors) {
        Board board = encounter.board();
        ImportReport all = new ImportReport(format);
        board.backdrop()
                .ifPresent(picture -> all.found.add(
                        "a picture of " + picture.pixelWidth() + " × " + picture.pixelHeight() + " pixels"));
        for (Wall.Kind kind : Wall.Kind.values()) {
            all.found(board.walls().stream().filter(wall -> wall.kind() == kind).count(), MapWords.of(kind));
        }
        all.found(
                encounter.floors().all().stream()
                        .mapToLong(floor -> floor.board().lighting().lamps().size())
                        .sum(),
                "lamp");
        all.found.addAll(found);
        return new OpenedMap(
                encounter, format, all.found, leftOut, gridGuess, missing, unsureWindows, scenes, floors, light);
    }
}
