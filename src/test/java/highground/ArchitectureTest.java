package highground;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaConstructorCall;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import highground.combat.Encounter;
import highground.combat.figure.Figure;
import highground.combat.game.Ruleset;
import highground.geometry.Cell;
import highground.seats.EncounterEditor;
import highground.table.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class ArchitectureTest {
    /** Each may use only those before it. */
    private static final List<String> LAYERS = List.of(
            "lists",
            "geometry",
            "board",
            "movement",
            "sight",
            "dice",
            "forms",
            "combat",
            "rules",
            "tactics",
            "pictures",
            "view",
            "paint",
            "table",
            "seats",
            "campaign",
            "storage",
            "print",
            "importers",
            "scenario",
            "session",
            "web",
            "ui.touch",
            "ui.map",
            "ui.tv",
            "ui.tablet",
            "cli",
            "app");

    private static final String[] MODEL = packages(
            "lists",
            "geometry",
            "board",
            "movement",
            "sight",
            "dice",
            "forms",
            "combat",
            "rules",
            "tactics",
            "view",
            "table",
            "seats",
            "campaign");

    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .importUrl(Cell.class.getProtectionDomain().getCodeSource().getLocation());

    private static String[] packages(String... names) {
        return Stream.of(names).map(name -> "highground." + name + "..").toArray(String[]::new);
    }

    @Test
    void everyClassBelongsToALayer() {
        classes()
                .should()
                .resideInAnyPackage(packages(LAYERS.toArray(String[]::new)))
                .check(PRODUCT);
    }

    @TestFactory
    Stream<DynamicTest> aPackageUsesOnlyThoseAboveIt() {
        return IntStream.range(0, LAYERS.size() - 1)
                .mapToObj(layer -> DynamicTest.dynamicTest(
                        LAYERS.get(layer),
                        () -> noClasses()
                                .that()
                                .resideInAnyPackage(packages(
                                        LAYERS.subList(layer, layer + 1).toArray(String[]::new)))
                                .should()
                                .dependOnClassesThat()
                                .resideInAnyPackage(packages(
                                        LAYERS.subList(layer + 1, LAYERS.size()).toArray(String[]::new)))
                                .allowEmptyShould(true)
                                .check(PRODUCT)));
    }

    @Test
    void javaFxIsOnlyInTheScreensAndTheApp() {
        noClasses()
                .that()
                .resideOutsideOfPackages(packages("ui", "app"))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx..", "org.controlsfx..", "org.kordamp.ikonli.javafx..")
                .check(PRODUCT);
    }

    @Test
    void gsonIsOnlyWhereFilesAndJsonLinesAre() {
        noClasses()
                .that()
                .resideOutsideOfPackages(packages("storage", "importers", "scenario", "web", "cli"))
                .should()
                .dependOnClassesThat()
                .resideInAPackage("com.google.gson..")
                .check(PRODUCT);
    }

    @Test
    void theMapAndTheTvSeeOnlyViews() {
        noClasses()
                .that()
                .resideInAnyPackage(packages("ui.map", "ui.tv"))
                .should()
                .dependOnClassesThat(resideInAPackage("highground..")
                        .and(resideOutsideOfPackages(packages(
                                "ui.touch",
                                "ui.map",
                                "ui.tv",
                                "view",
                                "paint",
                                "pictures",
                                "board",
                                "geometry",
                                "lists"))))
                .check(PRODUCT);
    }

    /** They draw a seat's views and send it intents. The forms that prepare an encounter are not among them. */
    @Test
    void thePanelsOfPlayNeverTouchTheGame() {
        noClasses()
                .that()
                .resideInAnyPackage(packages(
                        "ui.tablet.card",
                        "ui.tablet.dock",
                        "ui.tablet.figure",
                        "ui.tablet.log",
                        "ui.tablet.play",
                        "ui.tablet.strip",
                        "ui.tablet.tools",
                        "ui.tablet.tv"))
                .or()
                .haveNameMatching(
                        ".*\\.screen\\.(PlayScreen|MapFrame|TopBar|Drawer|Overlays|FirstTips|ViewSwitch)(\\$.*)?")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(packages("combat", "rules", "table"))
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(EncounterEditor.class)
                .check(PRODUCT);
    }

    @Test
    void theServerNeverTouchesTheGame() {
        noClasses()
                .that()
                .resideInAnyPackage(packages("web"))
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Encounter.class, Ruleset.class, Table.class, Figure.class)
                .check(PRODUCT);
    }

    @Test
    void everyCommandOfAScreenPassesThePermissions() {
        noClasses()
                .that()
                .resideInAnyPackage(packages("ui", "web", "session", "app"))
                .should()
                .callMethodWhere(DescribedPredicate.describe(
                        "it changes the table",
                        (JavaMethodCall call) -> call.getTargetOwner().isEquivalentTo(Table.class)
                                && List.of("send", "undo", "redo").contains(call.getName())))
                .check(PRODUCT);
    }

    @Test
    void onlyTheAppKnowsWhichGamesThereAre() {
        for (String game : List.of("rules.cinematic", "rules.countdown", "rules.open", "rules.fifth")) {
            noClasses()
                    .that()
                    .resideOutsideOfPackages(packages(game, "app"))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(game))
                    .check(PRODUCT);
        }
    }

    /** Bytecode rules cannot see a comparison with a game's id. */
    @Test
    void sharedCodeNeverSpellsAGamesId() throws IOException {
        Path root = Path.of("src/main/java/highground");
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                if (!file.startsWith(root.resolve("rules")) && !file.startsWith(root.resolve("app"))) {
                    String source = Files.readString(file).toLowerCase(Locale.ROOT);
                    assertFalse(source.contains("\"cinematic\"") || source.contains("\"countdown\""), file.toString());
                }
            }
        }
    }

    @Test
    void theModelHasNoClock() {
        noClasses()
                .that()
                .resideInAnyPackage(MODEL)
                .should()
                .accessTargetWhere(DescribedPredicate.describe(
                        "it tells the time",
                        (JavaAccess<?> access) ->
                                List.of("currentTimeMillis", "nanoTime", "now").contains(access.getName())
                                        && access.getTargetOwner().getName().startsWith("java.")))
                .orShould()
                .dependOnClassesThat()
                .haveNameMatching("java\\.time\\.(Clock|InstantSource)|java\\.util\\.(Date|Calendar|Timer)")
                .check(PRODUCT);
    }

    @Test
    void theModelHasNoUnseededRandomness() {
        noClasses()
                .that()
                .resideInAnyPackage(MODEL)
                .should()
                .callConstructorWhere(DescribedPredicate.describe(
                        "it takes no seed",
                        (JavaConstructorCall call) -> call.getTargetOwner()
                                        .getName()
                                        .endsWith("Random")
                                && call.getTarget().getRawParameterTypes().isEmpty()))
                .orShould()
                .callMethodWhere(
                        DescribedPredicate.describe(
                                "it draws from a hidden source",
                                (JavaMethodCall call) -> call.getTarget()
                                        .getFullName()
                                        .matches(
                                                "java\\..*(Math\\.random\\(|UUID\\.randomUUID|Collections\\.shuffle\\(java.util.List\\)|RandomGenerator\\.(of|getDefault)).*")))
                .orShould()
                .dependOnClassesThat()
                .haveNameMatching(".*\\.(ThreadLocalRandom|SecureRandom)")
                .check(PRODUCT);
    }

    @Test
    void theModelHasNoMutableStaticField() {
        fields().that()
                .areStatic()
                .and()
                .areDeclaredInClassesThat()
                .resideInAnyPackage(MODEL)
                .should()
                .beFinal()
                .andShould()
                .notHaveRawType(
                        DescribedPredicate.describe(
                                "a type made to be changed",
                                type -> type.getName()
                                        .matches(
                                                "java\\.util\\.(concurrent\\..*|.*Hash(Map|Set)|Array(List|Deque)|BitSet|.*Random)|java\\.lang\\.ThreadLocal")))
                .check(PRODUCT);
    }

    @Test
    void nothingIsCalledUtilHelperOrManager() {
        noClasses().should().haveNameMatching("(?i).*(util|helper|manager).*").check(PRODUCT);
    }
}
