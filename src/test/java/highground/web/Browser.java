package highground.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.geometry.Cell;
import highground.geometry.Point;
import java.io.File;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.chromium.ChromiumNetworkConditions;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.interactions.Sequence;

/** A device with the real page in a real Chromium, worked by fingers. */
final class Browser implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(2 * Long.getLong("patience", 30));

    private static final String DIAGONAL = """
            const map = document.getElementById('map');
            const pixels = Array.from({length: 200}, (_, i) =>
                map.getContext('2d').getImageData(map.width * i / 200, map.height * i / 200, 1, 1).data);
            """;

    private final ChromeDriver driver;

    /** By a name, since a browser trusts 127.0.0.1 with what it denies a phone. */
    Browser(Room room, String page, int width, int height) {
        Logger.getLogger("org.openqa.selenium").setLevel(Level.SEVERE);
        ChromeOptions options = new ChromeOptions()
                // Where both are installed, as on GitHub's machines, only Chrome has a sandbox that works.
                .setBinary(onPath("google-chrome", "chromium"))
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-dev-shm-usage",
                        "--no-proxy-server",
                        "--host-resolver-rules=MAP table.test 127.0.0.1, MAP * ~NOTFOUND")
                .setExperimentalOption(
                        "mobileEmulation",
                        Map.of(
                                "deviceMetrics",
                                Map.of("width", width, "height", height, "pixelRatio", 1, "touch", true)));
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(onPath("chromedriver"))
                        .build(),
                options);
        driver.get("http://table.test:" + room.port() + page);
        script("window.faults = []; addEventListener('error', (event) => faults.push(event.message))");
    }

    static Optional<File> find(String... programs) {
        return Stream.of(programs)
                .flatMap(name -> Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                        .map(folder -> new File(folder, name)))
                .filter(File::canExecute)
                .findFirst();
    }

    private static File onPath(String... programs) {
        return find(programs)
                .orElseThrow(
                        () -> new AssertionError(programs[0] + " is not on the path. ./test installs it on Debian."));
    }

    Object script(String source) {
        return driver.executeScript(source);
    }

    String text() {
        return String.valueOf(script("return document.body.innerText"));
    }

    void until(String what, BooleanSupplier holds) {
        for (long start = System.nanoTime(); !holds.getAsBoolean(); LockSupport.parkNanos(50_000_000)) {
            assertTrue(
                    System.nanoTime() - start < PATIENCE.toNanos(), () -> what + " never came. On screen: " + text());
        }
    }

    void sees(String words) {
        until(words, () -> text().contains(words));
    }

    /** Once the page has heard of all that it sent, and heeds taps again. */
    private void settle() {
        until(
                "calm",
                () -> Boolean.TRUE.equals(
                        script(
                                "return Promise.all([import('/page/link.js'), import('/page/screen.js'), new Promise(requestAnimationFrame)]).then(([link, screen]) => link.isSettled() && !screen.isRenewed())")));
    }

    void tap(String label) {
        By button = By.cssSelector("button[aria-label^='" + label + "']");
        until(label, () -> !driver.findElements(button).isEmpty());
        settle();
        tapAtOnce(label);
    }

    void tapAtOnce(String label) {
        Rectangle box = driver.findElement(By.cssSelector("button[aria-label^='" + label + "']"))
                .getRect();
        Point middle = new Point(box.x + box.width / 2.0, box.y + box.height / 2.0);
        driver.perform(List.of(lift(press("one", middle), "one")));
    }

    double map(String key) {
        return Double.parseDouble(String.valueOf(script("return document.getElementById('map').dataset." + key)));
    }

    private Point pixel(Cell cell) {
        Rectangle box = driver.findElement(By.id("map")).getRect();
        return new Point(
                box.x + map("left") + cell.center().x() * map("cell"),
                box.y + map("top") + cell.center().y() * map("cell"));
    }

    private static PointerInput finger(String name) {
        return new PointerInput(PointerInput.Kind.TOUCH, name);
    }

    private static Sequence press(String name, Point... way) {
        PointerInput finger = finger(name);
        Sequence touch = new Sequence(finger, 0);
        for (int i = 0; i < way.length; i++) {
            touch.addAction(finger.createPointerMove(
                    Duration.ofMillis(i == 0 ? 0 : 60), PointerInput.Origin.viewport(), (int) way[i].x(), (int)
                            way[i].y()));
            if (i == 0) {
                touch.addAction(finger.createPointerDown(0));
            }
        }
        return touch;
    }

    private static Sequence lift(Sequence touch, String name) {
        return touch.addAction(finger(name).createPointerUp(0));
    }

    void drag(Cell from, Cell to) {
        settle();
        driver.perform(List.of(lift(press("one", pixel(from), pixel(from).plus(12, 0), pixel(to)), "one")));
    }

    /** Ends the drag on the dock. */
    void dragOffTheMap(Cell from) {
        settle();
        Rectangle box = driver.findElement(By.id("map")).getRect();
        driver.perform(List.of(lift(
                press(
                        "one",
                        pixel(from),
                        pixel(from).plus(0, 40),
                        new Point(pixel(from).x(), box.y + box.height + 20)),
                "one")));
    }

    void tap(Cell cell) {
        settle();
        driver.perform(List.of(lift(press("one", pixel(cell)), "one")));
    }

    /** Two fingers part from a cell, to twice their distance. */
    void spread(Cell cell) {
        Point at = pixel(cell);
        driver.perform(List.of(
                lift(press("one", at.plus(0, -40), at.plus(0, -55), at.plus(0, -80)), "one"),
                lift(press("two", at.plus(0, 40), at.plus(0, 55), at.plus(0, 80)), "two")));
    }

    void setConnected(boolean on) {
        driver.setNetworkConditions(new ChromiumNetworkConditions().setOffline(!on));
    }

    void withholdTiles() {
        driver.executeCdpCommand("Network.enable", Map.of());
        driver.executeCdpCommand("Network.setBlockedURLs", Map.of("urls", List.of("*/square*")));
    }

    boolean isPainted() {
        return "true".equals(script("return document.getElementById('map').dataset.painted"));
    }

    void reload() {
        driver.navigate().refresh();
    }

    /** How many colors the map's canvas has along its diagonal. */
    long colors() {
        return (Long) script(DIAGONAL + "return new Set(pixels.map(String)).size");
    }

    long blackPoints() {
        return (Long) script(DIAGONAL + "return pixels.filter(([r, g, b]) => r + g + b < 50).length");
    }

    @Override
    public void close() {
        try {
            assertEquals(List.of(), script("return window.faults || []"));
        } finally {
            driver.quit();
        }
    }
}
