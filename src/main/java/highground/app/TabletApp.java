package highground.app;

import highground.combat.game.Rulesets;
import highground.storage.FileHandover;
import highground.storage.Home;
import highground.storage.UnusableFile;
import highground.table.views.Views;
import highground.ui.map.Fonts;
import highground.ui.tablet.parts.Parts;
import highground.ui.tablet.screen.Tablet;
import highground.ui.tv.TvWindow;
import highground.view.Viewer;
import highground.web.Addresses;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.image.Image;
import javafx.stage.Screen;
import javafx.stage.Stage;

/** The app's window, wired by hand. */
public final class TabletApp {
    private TabletApp() {}

    /** Shows the window and returns when it is closed. Fails before that if another copy has the user's folder. */
    public static void open(Optional<Path> file) throws UnusableFile {
        // The toolkit starts on one core while the fight is read on another.
        CompletableFuture<Void> toolkit = CompletableFuture.runAsync(
                () -> Platform.startup(() -> Platform.runLater(TabletApp::warmUp)),
                task -> Thread.ofPlatform().daemon().start(task));
        Rulesets games = Games.all();
        try (Home home = Home.open(Home.usualFolder(), games);
                FileHandover handover = new FileHandover(home.folder())) {
            home.startLog();
            CompletableFuture<Void> closed = new CompletableFuture<>();
            home.library().readAhead().ifPresent(fight -> Views.of(fight, Viewer.GM));
            try {
                toolkit.join();
            } catch (CompletionException failed) {
                throw failed.getCause() instanceof RuntimeException cause ? cause : failed;
            }
            Platform.runLater(() -> {
                try {
                    show(home, handover, games, file, closed);
                } catch (RuntimeException failure) {
                    closed.completeExceptionally(failure);
                }
            });
            // A system that shuts down closes no windows, and the last step may still be on its way to the disk.
            Runtime.getRuntime().addShutdownHook(new Thread(home::flush));
            closed.join();
        } finally {
            Platform.exit();
        }
    }

    /** What every screen needs, and no fight. */
    private static void warmUp() {
        Fonts.load();
        Parts.button("", "mdi2m-menu", () -> {});
    }

    private static void show(
            Home home, FileHandover handover, Rulesets games, Optional<Path> file, CompletableFuture<Void> closed) {
        Tablet tablet = new Tablet(home, games, new TvWindow(home.pictures()), Addresses::ofThisComputer);
        Thread.setDefaultUncaughtExceptionHandler(new CrashHandler(tablet::recover));
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        Stage stage = new Stage();
        stage.setTitle("Highground");
        stage.getIcons().add(new Image("/assets/icon.png"));
        stage.setScene(tablet.start(screen.getWidth(), screen.getHeight(), file));
        stage.setMinWidth(Math.min(800, screen.getWidth()));
        stage.setMinHeight(Math.min(600, screen.getHeight()));
        stage.setX(screen.getMinX());
        stage.setY(screen.getMinY());
        stage.setMaximized(true);
        stage.setFullScreenExitHint("");
        stage.setOnHidden(_ -> {
            try {
                tablet.stop();
            } finally {
                closed.complete(null);
            }
        });
        stage.show();
        handover.watch(handed -> Platform.runLater(() -> {
            stage.setIconified(false);
            stage.toFront();
            tablet.openHanded(handed);
        }));
    }
}
