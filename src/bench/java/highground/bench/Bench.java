package highground.bench;

import highground.storage.UnusableFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Runs the benchmarks, each in a JVM of its own with the app's options and a fresh copy of the reference scene. */
public final class Bench {
    private static final List<Class<?>> ALL = List.of(
            ModelBench.class,
            TacticsBench.class,
            ScreenBench.class,
            RoomBench.class,
            LargestBench.class,
            LongFightBench.class,
            MemoryBench.class,
            LaunchBench.class);
    private static final List<String> OPTIONS = List.of(
            "@src/packaging/jvm.options",
            "@src/packaging/linux.options",
            "-Dprism.order=sw",
            "--sun-misc-unsafe-memory-access=allow");

    private Bench() {}

    /** Takes "all", or one of model, tactics, screen, room, largest, longfight, memory and launch. */
    public static void main(String[] arguments) throws IOException, InterruptedException, UnusableFile {
        List<Class<?>> chosen = ALL.stream()
                .filter(bench ->
                        arguments[0].equals("all") || bench.getSimpleName().equalsIgnoreCase(arguments[0] + "Bench"))
                .toList();
        if (chosen.isEmpty()) {
            throw new IllegalArgumentException("There is no benchmark called " + arguments[0]);
        }
        Path folder = Files.createTempDirectory("highground-bench");
        try {
            Path picture = folder.resolve("picture.jpg");
            for (Class<?> bench : chosen) {
                Path home = folder.resolve(bench.getSimpleName());
                Reference.prepare(home, picture);
                ProcessBuilder run = java(OPTIONS, bench).inheritIO();
                run.command().addAll(List.of(home.toString(), picture.toString()));
                if (run.start().waitFor() != 0) {
                    throw new IllegalStateException(bench.getSimpleName() + " failed");
                }
            }
        } finally {
            try (Stream<Path> files = Files.walk(folder)) {
                files.sorted(Comparator.reverseOrder())
                        .forEach(file -> file.toFile().delete());
            }
        }
    }

    static ProcessBuilder java(List<String> options, Class<?> main) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(options);
        command.addAll(List.of("-classpath", System.getProperty("java.class.path"), main.getName()));
        return new ProcessBuilder(command);
    }
}
