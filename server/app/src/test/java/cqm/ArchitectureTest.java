package cqm;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests that the packages have the layers that docs/architecture.md describes, and no cycles. */
class ArchitectureTest {
    private static final int MOST_FILES_IN_A_FOLDER = 22;

    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("/cqm/grammar/") && !location.contains("-tests.jar"))
            .importPackages("cqm");

    /** The packages in the first column of the code map, in its order. */
    private static List<String> layers() throws IOException {
        String page = Files.readString(Path.of("../docs/architecture.md"));
        return page.substring(page.indexOf("## Code map"), page.indexOf("## Where to add"))
                .lines()
                .filter(line -> line.startsWith("| `"))
                .flatMap(line ->
                        Pattern.compile("\\w+").matcher(line.split("\\|")[1]).results())
                .map(name -> name.group())
                .toList();
    }

    private static List<Path> sources() throws IOException {
        List<Path> sources = new ArrayList<>();
        for (String module : List.of("core", "ide", "diagram", "runtime", "app", "../verification")) {
            try (Stream<Path> files = Files.walk(Path.of(module, "src"))) {
                files.filter(file -> file.toString().endsWith(".java") && !file.endsWith("package-info.java"))
                        .forEach(sources::add);
            }
        }
        return sources;
    }

    @Test
    void eachLayerSeesOnlyThoseBeforeIt() throws IOException {
        List<String> layers =
                layers().stream().map(layer -> "cqm." + layer + "..").toList();
        for (int i = 0; i < layers.size() - 1; i++) {
            noClasses()
                    .that()
                    .resideInAPackage(layers.get(i))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(layers.subList(i + 1, layers.size()).toArray(String[]::new))
                    .allowEmptyShould(true)
                    .check(CLASSES);
        }
    }

    @Test
    void noPackagesAreInACycle() {
        slices().matching("cqm.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void everyPackageIsOnTheMapAndNullMarked() throws IOException {
        List<String> layers = layers();
        assertThat(CLASSES.stream().map(JavaClass::getPackage).distinct()).allSatisfy(each -> {
            assertThat(each.getName().split("\\.")[1]).isIn(layers);
            assertThat(each.isAnnotatedWith(NullMarked.class))
                    .as("%s is @NullMarked", each.getName())
                    .isTrue();
        });
    }

    @Test
    void noFolderIsAHeapAndNoTwoFilesShareAName() throws IOException {
        assertThat(sources().stream().collect(Collectors.groupingBy(Path::getParent, Collectors.counting())))
                .allSatisfy((folder, files) ->
                        assertThat(files).as("Files in %s", folder).isLessThanOrEqualTo(MOST_FILES_IN_A_FOLDER));
        assertThat(sources().stream().map(Path::getFileName)).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource({
        "org.antlr.., cqm.parse..",
        "cqm.grammar.., cqm.parse..",
        "org.eclipse.lsp4j.., cqm.lsp..",
        "org.eclipse.elk.., cqm.diagram.render..",
        "com.google.common.., cqm.diagram.render..",
        "com.datastax.., cqm.runtime..",
        "picocli.., cqm.cli..",
        "com.google.gson.., cqm.lsp.. cqm.cli.. cqm.files",
        "java.nio.file.., cqm.lsp.. cqm.cli.. cqm.files cqm.project.. cqm.api cqm.runtime..",
    })
    void librariesStayAtTheEdge(String library, String users) {
        noClasses()
                .that()
                .resideOutsideOfPackages(users.split(" "))
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(CLASSES);
    }
}
