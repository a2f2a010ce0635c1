package highground.session;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;

/**
 * Keeps the displays from sleeping, through the system's own tool for that. The tool lives only as long as a pipe from
 * this process, so even a crash lets the displays sleep again.
 */
public final class StayAwake {
    private static final Logger LOG = Logger.getLogger(StayAwake.class.getName());

    /** ES_CONTINUOUS, ES_DISPLAY_REQUIRED and ES_SYSTEM_REQUIRED, held until the input ends. */
    private static final String POWERSHELL = """
            $power = Add-Type -PassThru -Name Power -MemberDefinition '[DllImport("kernel32.dll")] public static extern uint SetThreadExecutionState(uint flags);'
            $power::SetThreadExecutionState([uint32]2147483651)
            [Console]::In.ReadToEnd()
            """;

    private final List<List<String>> commands;
    private final List<Process> running = new ArrayList<>();
    private boolean started;

    public StayAwake() {
        this(commandsFor(System.getProperty("os.name", "")));
    }

    public StayAwake(List<List<String>> commands) {
        this.commands = commands;
    }

    /** Does nothing where the system has no such tool. */
    public synchronized void start() {
        if (started) {
            return;
        }
        started = true;
        for (List<String> command : commands) {
            try {
                running.add(new ProcessBuilder(command)
                        .redirectErrorStream(true)
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .start());
            } catch (IOException absent) {
                LOG.log(Level.FINE, "Cannot keep the displays awake this way", absent);
            }
        }
    }

    public synchronized void stop() {
        for (Process process : running) {
            try {
                process.getOutputStream().close();
            } catch (IOException _) {
                process.destroy();
            }
        }
        running.clear();
        started = false;
    }

    public synchronized List<Process> running() {
        return List.copyOf(running);
    }

    private static List<List<String>> commandsFor(String system) {
        if (system.startsWith("Windows")) {
            String script = Base64.getEncoder().encodeToString(POWERSHELL.getBytes(StandardCharsets.UTF_16LE));
            return List.of(List.of("powershell", "-NoProfile", "-NonInteractive", "-EncodedCommand", script));
        }
        if (system.startsWith("Mac")) {
            return List.of(List.of("caffeinate", "-d", "-i", "cat"));
        }
        // Linux desktops heed different tools, so all that are installed are used.
        return List.of(
                List.of(
                        "gnome-session-inhibit",
                        "--app-id",
                        "Highground",
                        "--reason",
                        "A game is on",
                        "--inhibit",
                        "idle",
                        "cat"),
                kde("kde-inhibit"),
                List.of("systemd-inhibit", "--what=idle", "--who=Highground", "--why=A game is on", "cat"));
    }

    /** Its child gets no input from us, so that child waits for the end of a shell which does. */
    static List<String> kde(String program) {
        return List.of(
                "sh",
                "-c",
                "command -v \"$0\" || exit; \"$0\" --power --screenSaver tail --pid=$$ -f /dev/null & exec cat",
                program);
    }
}
