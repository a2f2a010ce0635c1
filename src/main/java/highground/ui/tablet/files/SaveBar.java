package highground.ui.tablet.files;

import highground.storage.PathEncoding;
import highground.ui.tablet.parts.FileRequest;
import highground.ui.tablet.parts.Layouts;
import highground.ui.touch.FxmlController;
import highground.ui.touch.Touches;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;

/** The name of a file to write, below the list of its folder. A file that is there already takes a second tap. */
final class SaveBar extends FxmlController {
    /** In letters. Most disks take 255 bytes, and a letter may need four. */
    private static final int LONGEST = 60;

    private static final Pattern FORBIDDEN = Pattern.compile("[\\\\/:*?\"<>|\\p{Cc}]+");

    private final String ending;
    private final Consumer<Path> chosen;
    private Optional<Path> folder = Optional.empty();
    private boolean replacing;

    @FXML
    private Label remark;

    @FXML
    private HBox row;

    @FXML
    private TextField name;

    @FXML
    private Label endingLabel;

    @FXML
    private Button save;

    SaveBar(FileRequest request, Consumer<Path> chosen) {
        this.chosen = chosen;
        ending = request.name().substring(request.name().lastIndexOf('.'));
        load();
        endingLabel.setText(ending);
        // Until there is a folder, a tap on it would be lost.
        save.setVisible(false);
        row.getChildren().addAll(row.getChildren().indexOf(save), request.options());
        setName(FORBIDDEN.matcher(request.name()).replaceAll(" "));
        name.textProperty().subscribe(_ -> remark("", false));
    }

    void enter(Path next) {
        folder = Optional.of(next);
        save.setVisible(true);
        remark("", false);
    }

    /** Whether it is a file of the kind that is being written. */
    boolean suits(String file) {
        return file.toLowerCase(Locale.ROOT).endsWith(ending);
    }

    void setName(String file) {
        name.setText(stem(file));
    }

    String fileName() {
        return stem(name.getText()) + ending;
    }

    /** A name that begins with a dot would be hidden. */
    private String stem(String typed) {
        String file = typed.strip();
        String stem =
                (suits(file) ? file.substring(0, file.length() - ending.length()) : file).replaceFirst("^[. ]+", "");
        return stem.substring(0, stem.offsetByCodePoints(0, Math.min(LONGEST, stem.codePointCount(0, stem.length()))))
                .strip();
    }

    private void remark(String sentence, boolean replace) {
        replacing = replace;
        remark.setText(sentence);
        Layouts.show(remark, !sentence.isEmpty());
        save.setText(replace ? "Replace" : "Save here");
    }

    @FXML
    void save() {
        if (fileName().equals(ending)) {
            remark("Give the file a name.", false);
        } else if (FORBIDDEN.matcher(fileName()).find()) {
            remark("A file’s name cannot hold any of \\ / : * ? \" < > |", false);
        } else {
            try {
                folder.map(here -> here.resolve(fileName())).ifPresent(this::saveAs);
            } catch (InvalidPathException invalid) {
                remark(PathEncoding.refusal(invalid).getMessage(), false);
            }
        }
    }

    private void saveAs(Path file) {
        if (Files.exists(file) && !replacing) {
            remark("“" + fileName() + "” is here already.", true);
            Touches.renewed(save);
        } else {
            chosen.accept(file);
        }
    }

    /** The system's chooser has asked about replacing, but only for the name as it was typed. */
    void saveAsTyped(Path file) {
        Path named = suits(file.toString()) ? file : file.resolveSibling(file.getFileName() + ending);
        chosen.accept(Files.exists(named) ? file : named);
    }
}
