import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Turns the jar into an app that needs no Java, and that into this system's installer. Maven runs it from source. */
final class Installer {
    private static final String NAME = "Highground";
    private static final Path ICON = Path.of("assets", "icon.png");
    private static final Path LINUX_FILES = Path.of("src", "packaging", "linux");
    private static final boolean WINDOWS = System.getProperty("os.name").startsWith("Windows");
    private static final boolean MAC = System.getProperty("os.name").startsWith("Mac");
    private static final String MODULES =
            "java.desktop,java.logging,java.management,java.scripting,java.sql,java.xml,jdk.unsupported";

    /** jpackage looks only at the runtime's libraries, and JavaFX's lie inside the jar. */
    private static final String DEBIAN_NEEDS = "libgtk-3-0 | libgtk-3-0t64, libpangoft2-1.0-0, libfontconfig1, "
            + "libfreetype6, libxxf86vm1, libgl1, fonts-dejavu-core";

    private static final Path JVM_OPTIONS = Path.of("src", "packaging", "jvm.options");

    /** A launch cache fits only a jar of the date that it was made with, so the installed jar must keep this one. */
    private final Instant built = Instant.now().truncatedTo(ChronoUnit.SECONDS);

    private final Path jar;
    private final String version;
    private final Path out;
    private final Path work;
    private final Path image;

    private Installer(Path jar, String version) {
        this.jar = jar;
        this.version = version;
        out = jar.resolveSibling("installer");
        work = out.resolve("work");
        image = out.resolve(MAC ? NAME + ".app" : NAME);
    }

    /** Takes the jar, its version, and "native", "app-image" or another of jpackage's types. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Installer installer = new Installer(Path.of(arguments[0]), arguments[1]);
        String type = arguments[2].equals("native") ? (WINDOWS ? "msi" : MAC ? "dmg" : "deb") : arguments[2];
        delete(installer.out);
        installer.buildImage();
        installer.cacheLaunch();
        if (!type.equals("app-image")) {
            installer.buildInstaller(type);
        }
        delete(installer.work);
        System.out.println("Built in " + installer.out);
    }

    private void buildImage() throws IOException, InterruptedException {
        Path input = Files.createDirectories(work.resolve("input"));
        Files.copy(jar, input.resolve(jar.getFileName()));
        run(
                "jlink",
                List.of(
                        "--add-modules",
                        MODULES,
                        "--strip-debug",
                        "--no-header-files",
                        "--no-man-pages",
                        "--output",
                        work.resolve("runtime")));
        List<Object> options = described("app-image");
        options.addAll(
                List.of("--input", input, "--main-jar", jar.getFileName(), "--runtime-image", work.resolve("runtime")));
        // A cache that does not fit is passed over, and that is no reason to print a warning.
        Stream.concat(
                        jvmOptions().stream(),
                        Stream.of("-XX:AOTCache=$APPDIR/launch.aot", "-Xlog:disable", "-Dhighground.built=" + built))
                .forEach(option -> options.addAll(List.of("--java-options", option)));
        if (WINDOWS) {
            Path console = Files.writeString(
                    work.resolve("console.properties"), "win-console=true\nwin-menu=false\nwin-shortcut=false\n");
            options.addAll(List.of("--add-launcher", "highground-cli=" + console));
        }
        run("jpackage", options);
    }

    /** The first rehearsal begins a fight, so that the second, which is recorded, resumes one. */
    private void cacheLaunch() throws IOException, InterruptedException {
        Path app = image.resolve(WINDOWS ? "app" : MAC ? "Contents/app" : "lib/app");
        Path cache = work.resolve("launch.aot");
        Files.setLastModifiedTime(app.resolve(jar.getFileName()), FileTime.from(built));
        // Adding a file would break the signature of a Mac's bundle.
        if (!MAC
                && rehearse(app, "-Xshare:auto")
                && rehearse(app, "-XX:AOTCacheOutput=" + cache)
                && Files.exists(cache)) {
            Files.move(cache, app.resolve(cache.getFileName()), StandardCopyOption.REPLACE_EXISTING);
        } else {
            System.out.println("This app has no launch cache; it will only start more slowly.");
        }
    }

    private boolean rehearse(Path app, String option) throws IOException, InterruptedException {
        List<String> command =
                new ArrayList<>(List.of(app.resolveSibling("runtime/bin/java").toString(), option));
        command.addAll(jvmOptions());
        command.addAll(List.of("-Xlog:disable", "-Dglass.platform=Headless", "-Dprism.order=sw"));
        command.addAll(List.of("-cp", app.resolve(jar.getFileName()).toString(), "highground.app.LaunchTraining"));
        ProcessBuilder builder = new ProcessBuilder(command).inheritIO();
        builder.environment().put("HIGHGROUND_HOME", work.resolve("home").toString());
        Process process = builder.start();
        if (!process.waitFor(5, TimeUnit.MINUTES)) {
            process.destroyForcibly().waitFor();
        }
        return process.exitValue() == 0;
    }

    private static List<String> jvmOptions() throws IOException {
        List<String> options = new ArrayList<>(Files.readAllLines(JVM_OPTIONS));
        if (!WINDOWS && !MAC) {
            options.addAll(Files.readAllLines(JVM_OPTIONS.resolveSibling("linux.options")));
        }
        options.removeIf(line -> line.startsWith("#"));
        return options;
    }

    private void buildInstaller(String type) throws IOException, InterruptedException {
        List<Object> options = described(type);
        options.addAll(List.of("--app-image", image));
        if (WINDOWS) {
            // The fixed id lets a later version replace this one.
            options.addAll(List.of(
                    "--win-menu",
                    "--win-shortcut",
                    "--win-per-user-install",
                    "--win-upgrade-uuid",
                    "6f1c2b0e-8a47-4d35-9c1e-52b7d3a90f64"));
        } else if (!MAC) {
            options.addAll(List.of("--linux-shortcut", "--linux-app-category", "games", "--resource-dir", LINUX_FILES));
        }
        if (type.equals("deb")) {
            options.addAll(List.of("--linux-package-deps", DEBIAN_NEEDS));
        }
        run("jpackage", options);
    }

    private List<Object> described(String type) throws IOException {
        Path icon = WINDOWS
                ? Icons.ico(ICON, work.resolve("icon.ico"))
                : MAC ? Icons.icns(ICON, work.resolve("icon.icns")) : ICON;
        return new ArrayList<>(List.of(
                "--type",
                type,
                "--name",
                NAME,
                "--app-version",
                version,
                "--vendor",
                NAME,
                "--icon",
                icon,
                "--dest",
                out,
                "--description",
                "A battle map for a touchscreen tablet and a TV"));
    }

    private void run(String tool, List<?> options) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", tool).toString());
        options.forEach(option -> command.add(option.toString()));
        ProcessBuilder builder = new ProcessBuilder(command).inheritIO();
        // jpackage gives its copies the present time, and dpkg-deb sets whatever is later than this back to it.
        builder.environment().put("SOURCE_DATE_EPOCH", Long.toString(built.getEpochSecond()));
        if (builder.start().waitFor() != 0) {
            throw new IOException(tool + " failed");
        }
    }

    private static void delete(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> files = Files.walk(folder)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    // Windows will not delete a read-only file, which a launcher is.
                    file.toFile().setWritable(true);
                    Files.delete(file);
                }
            }
        }
    }
}
