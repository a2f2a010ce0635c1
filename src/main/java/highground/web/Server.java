package highground.web;

import com.google.gson.JsonElement;
import highground.forms.Refusal;
import highground.geometry.Cell;
import highground.session.EncounterCatalog;
import highground.session.Guest;
import highground.session.Guests;
import highground.session.Session;
import highground.view.LogLine;
import highground.view.tv.Handout;
import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpStatus;
import io.javalin.util.JavalinException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.RejectedExecutionException;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.ServerConnector;
import org.jspecify.annotations.Nullable;

/** The table's HTTP server: what each address gives, and who may ask. */
final class Server implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(Server.class.getName());

    /** Held, because a logger that nothing refers to forgets its level. */
    private static final List<Logger> HUSHED = List.of(
            Logger.getLogger("io.javalin"),
            Logger.getLogger("org.eclipse.jetty"),
            Logger.getLogger("org.apache.fontbox"));

    private static final String POLICY =
            "default-src 'self'; connect-src 'self'; frame-ancestors 'none'; base-uri 'none'";
    private static final int MOST_CONNECTIONS = 16 * Guests.MOST;
    private static final int LOG_LINES = 80;

    private final Session session;
    private final Set<String> hosts;
    private final PageFiles files = new PageFiles();
    private final IconOutlines icons = new IconOutlines();
    private final ThumbnailCache thumbnails;
    private final Javalin javalin;
    private volatile @Nullable Devices devices;

    record Line(LogLine.Tone tone, String text, String detail) {}

    record Listed(int handout, String label, Handout content) {}

    /** @param hosts the names by which a browser may know this computer */
    Server(Session session, Set<String> hosts, String address, int port) throws IOException {
        this.session = session;
        this.hosts = hosts;
        thumbnails = new ThumbnailCache(session.home().pictures());
        // They would log the addresses that devices ask for, tokens and all, and quirks of the icons' font.
        HUSHED.forEach(logger -> logger.setLevel(Level.OFF));
        try {
            javalin = Javalin.create(config -> configure(config, address, port)).start();
        } catch (JavalinException failure) {
            throw new IOException(failure);
        }
    }

    int port() {
        return javalin.port();
    }

    /** Until then, every device is asked to try again. */
    void serve(@Nullable Devices next) {
        devices = next;
    }

    private void configure(JavalinConfig config, String address, int port) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        config.concurrency.useVirtualThreads = true;
        // A TV's remote control types capitals.
        config.router.caseInsensitiveRoutes = true;
        config.jetty.addConnector((server, http) -> {
            ServerConnector connector =
                    new ServerConnector(server, 1, 1, new org.eclipse.jetty.server.HttpConnectionFactory(http));
            connector.setHost(address);
            connector.setPort(port);
            connector.setIdleTimeout(15_000);
            server.addBean(new NetworkConnectionLimit(MOST_CONNECTIONS, connector));
            return connector;
        });
        config.jetty.modifyHttpConfiguration(http -> http.setSendDateHeader(false));
        RoutesConfig routes = config.routes;
        routes.before(this::guard);
        List.of("/", "/gm", "/tv").forEach(path -> routes.get(path, request -> file(request, "index.html")));
        routes.get("/page/<name>", request -> file(request, request.pathParam("name")));
        routes.get(
                "/icon/{name}",
                request -> request.header("Cache-Control", "max-age=86400")
                        .result(icons.outline(request.pathParam("name"))));
        routes.post(
                "/join",
                request -> json(
                        request,
                        Wire.json(Map.of(
                                "token",
                                devices().join(Message.read(body(request), Devices.Knock.class), request.ip())))));
        routes.post("/send", this::take);
        routes.get("/next", this::next);
        routes.get(
                "/square",
                request -> device(request)
                        .square(number(request, "scale"), new Cell(number(request, "x"), number(request, "y")))
                        .ifPresentOrElse(
                                jpeg -> request.contentType("image/jpeg").result(jpeg),
                                () -> request.status(HttpStatus.NO_CONTENT)));
        routes.get("/picture/{name}", this::picture);
        routes.get("/list/{name}", this::list);
        routes.exception(
                HttpError.class,
                (error, request) -> refuse(request, error.status(), String.valueOf(error.getMessage())));
        routes.exception(
                Refusal.class,
                (refusal, request) -> refuse(request, HttpStatus.FORBIDDEN, IdAliases.withoutIds(refusal.reason())));
        routes.exception(Exception.class, (failure, request) -> {
            LOG.log(
                    failure instanceof IOException
                                    || failure instanceof RejectedExecutionException
                                    || failure instanceof InterruptedException
                            ? Level.FINE
                            : Level.SEVERE,
                    "A device's request failed",
                    failure);
            refuse(
                    request,
                    HttpStatus.INTERNAL_SERVER_ERROR,
                    "Something went wrong, and that may not have happened. The fight is safe.");
        });
    }

    /** A page from elsewhere could otherwise reach the table through a guest's browser. */
    private void guard(Context request) {
        request.header("Content-Security-Policy", POLICY)
                .header("X-Content-Type-Options", "nosniff")
                .header("Referrer-Policy", "same-origin")
                .header("Cache-Control", "no-store");
        String host = Objects.requireNonNullElse(request.host(), "");
        if (!hosts.contains(host.replaceFirst(":\\d+$", "").toLowerCase(Locale.ROOT))) {
            throw new HttpError(HttpStatus.FORBIDDEN, "Use the address that Highground shows.");
        }
        if (request.method().equals(HandlerType.POST) && !("http://" + host).equals(request.header("Origin"))) {
            throw new HttpError(HttpStatus.FORBIDDEN, "Only Highground’s own page may send this.");
        }
    }

    private Devices devices() {
        return Optional.ofNullable(devices)
                .orElseThrow(() -> new HttpError(HttpStatus.SERVICE_UNAVAILABLE, "The table is not open."));
    }

    private Device device(Context request) {
        return devices().of(Objects.requireNonNullElse(request.queryParam("token"), ""));
    }

    private void file(Context request, String name) {
        PageFiles.File file = files.get(name);
        if (name.endsWith(".woff2")) {
            request.header("Cache-Control", "max-age=86400");
        }
        request.contentType(file.type()).result(file.bytes());
    }

    private static String body(Context request) throws IOException {
        byte[] bytes = request.bodyInputStream().readNBytes(Message.LONGEST + 1);
        if (bytes.length > Message.LONGEST) {
            throw new HttpError(
                    HttpStatus.CONTENT_TOO_LARGE, "A message can have at most " + Message.LONGEST + " bytes.");
        }
        return new String(bytes, StandardCharsets.UTF_8);
    }

    private static int number(Context request, String name) {
        try {
            return Integer.parseInt(Objects.requireNonNullElse(request.queryParam(name), "0"));
        } catch (NumberFormatException _) {
            throw HttpError.malformed(name + " must be a whole number");
        }
    }

    private void take(Context request) throws IOException {
        if (device(request).take(Message.read(body(request), Message.class))) {
            request.status(HttpStatus.NO_CONTENT);
        } else {
            refuse(request, HttpStatus.ALREADY_REPORTED, "That was done already.");
        }
    }

    private void next(Context request) throws InterruptedException {
        PageBuilder.Glass glass = new PageBuilder.Glass(
                Math.clamp(number(request, "width"), 100, 10_000), Math.clamp(number(request, "height"), 100, 10_000));
        device(request)
                .next(number(request, "run"), number(request, "after"), glass)
                .ifPresentOrElse(update -> json(request, update), () -> request.status(HttpStatus.NO_CONTENT));
    }

    private void picture(Context request) {
        Device device = device(request);
        String name = request.pathParam("name");
        if (!device.shows(name) && device.seat().guest().role() != Guest.Role.GM) {
            throw HttpError.notFound();
        }
        request.contentType("image/jpeg")
                .result(device.fetch(() -> thumbnails.jpeg(name, number(request, "large") == 1)));
    }

    /** What is long, and wanted only while its panel is open. */
    private void list(Context request) {
        Device device = device(request);
        DeviceSeat seat = device.seat();
        json(request, Wire.json(device.<List<?>>fetch(() -> switch (request.pathParam("name")) {
            case "log" ->
                device.ask(() -> seat.seat().log()).reversed().stream()
                        .limit(LOG_LINES)
                        .map(line -> new Line(line.tone(), line.text(), line.detail()))
                        .toList();
            case "secrets" -> device.ask(() -> seat.seat().secrets());
            case "roster" -> device.ask(() -> seat.commands().roster());
            case "handouts" -> {
                List<Handout> all = device.ask(() -> seat.commands().handouts());
                yield IntStream.range(0, all.size())
                        .mapToObj(at -> new Listed(at, all.get(at).label(), all.get(at)))
                        .toList();
            }
            case "library" ->
                device.ask(() -> new EncounterCatalog(session).entriesFor(seat.guest()))
                        .get();
            default -> throw HttpError.notFound();
        })));
    }

    private static void refuse(Context request, HttpStatus status, String sentence) {
        json(request.status(status), Wire.json(Map.of("refusal", sentence)));
    }

    private static void json(Context request, JsonElement json) {
        request.contentType("application/json").result(json.toString().getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public void close() {
        javalin.stop();
    }
}
