package highground.web;

import static org.junit.jupiter.api.Assertions.assertEquals;

import highground.dice.Modifier;
import highground.forms.Values;
import highground.geometry.CellSet;
import highground.geometry.Polygon;
import highground.seats.Intent;
import highground.session.EncounterCatalog;
import highground.session.Roster;
import highground.session.SessionCommand;
import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The page's type checker knows the host's records by a file that is written from them. */
class WireTypesTest {
    private static final Path FILE = Path.of(".ci/page/wire.d.ts");

    private final SortedMap<String, String> declared = new TreeMap<>();

    @Test
    void thePagesTypesAreThoseOfTheRecordsThatAreSent() throws IOException {
        Stream.of(
                        Page.class,
                        News.class,
                        Intent.class,
                        Touch.class,
                        SessionCommand.class,
                        Server.Line.class,
                        Server.Listed.class,
                        Roster.Entry.class,
                        EncounterCatalog.Entry.class)
                .forEach(this::typeOf);
        String wanted = "// Written by WireTypesTest from the host's records.\ndeclare namespace Wire {\n"
                + declared.entrySet().stream()
                        .map(type -> "  type " + type.getKey() + " = " + type.getValue() + ";\n")
                        .collect(Collectors.joining())
                + "}\n";
        if (Boolean.getBoolean("rewrite")) {
            Files.writeString(FILE, wanted);
        }
        assertEquals(wanted, Files.readString(FILE), "Rewrite it with ./test -Dtest=WireTypesTest -Drewrite=true");
    }

    @Test
    void theListOfThePagesFilesNamesAllOfThem() throws IOException {
        Path folder = Path.of("src/main/resources/web");
        try (Stream<Path> files = Files.walk(folder)) {
            assertEquals(
                    files.filter(Files::isRegularFile)
                            .map(file -> folder.relativize(file).toString().replace('\\', '/'))
                            .filter(name -> !name.equals("files.txt"))
                            .sorted()
                            .toList(),
                    Files.readAllLines(folder.resolve("files.txt")).stream()
                            .filter(line -> !line.contains(" "))
                            .toList());
        }
    }

    private String typeOf(Type type) {
        if (type instanceof ParameterizedType generic) {
            String inner = typeOf(generic.getActualTypeArguments()[0]);
            return generic.getRawType() == Optional.class ? inner + " | null" : inner + "[]";
        }
        Class<?> plain = type == Modifier.class ? Wire.Reasoned.class : (Class<?>) type;
        if (plain.isPrimitive()
                || plain == String.class
                || plain.getPackageName().equals("java.lang")) {
            return plain == String.class
                    ? "string"
                    : plain == boolean.class || plain == Boolean.class ? "boolean" : "number";
        }
        String name = plain.getCanonicalName()
                .substring(plain.getPackageName().length() + 1)
                .replace(".", "");
        if (declared.putIfAbsent(name, "") == null) {
            declared.put(name, bodyOf(plain));
        }
        return name;
    }

    private String bodyOf(Class<?> type) {
        if (type == CellSet.class || type == Values.class) {
            return type == CellSet.class ? "number[]" : "Record<string, unknown>";
        }
        if (type == Polygon.class) {
            return "string";
        }
        if (type.isEnum()) {
            return Stream.of(type.getEnumConstants())
                    .map(each -> '"' + ((Enum<?>) each).name() + '"')
                    .collect(Collectors.joining(" | "));
        }
        if (type.isSealed()) {
            return Stream.of(type.getPermittedSubclasses()).map(this::typeOf).collect(Collectors.joining(" | "));
        }
        Stream<String> kind = Stream.of(type.getInterfaces())
                .filter(Class::isSealed)
                .limit(1)
                .map(_ -> "kind: \"" + type.getSimpleName() + '"');
        return Stream.concat(
                        kind,
                        Stream.of(type.getRecordComponents())
                                .map(part -> part.getName() + ": " + typeOf(part.getGenericType())))
                .collect(Collectors.joining("; ", "{ ", " }"));
    }
}
