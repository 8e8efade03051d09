package cqm;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    /** Each sees only those before it. */
    private static final List<String> LAYERS = List.of(
            "text",
            "syntax",
            "finding",
            "settings",
            "parse",
            "embedded",
            "format",
            "schema",
            "print",
            "semantics",
            "model",
            "diff",
            "workspace",
            "scope",
            "rules",
            "analysis",
            "ide",
            "diagram",
            "files",
            "pull",
            "lsp",
            "cli");

    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("/grammar/"))
            .importPackages("cqm");

    @Test
    void dataFlowsOneWay() {
        for (int i = 0; i < LAYERS.size() - 1; i++) {
            String[] above = LAYERS.subList(i + 1, LAYERS.size()).stream()
                    .map(layer -> "cqm." + layer + "..")
                    .toArray(String[]::new);
            noClasses()
                    .that()
                    .resideInAPackage("cqm." + LAYERS.get(i) + "..")
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(above)
                    .allowEmptyShould(true)
                    .check(CLASSES);
        }
    }

    @Test
    void everyPackageIsInALayerAndNullMarked() {
        assertThat(CLASSES.stream().map(JavaClass::getPackage).distinct()).allSatisfy(each -> {
            assertThat(each.getName().split("\\.")[1]).isIn(LAYERS);
            assertThat(each.isAnnotatedWith(NullMarked.class))
                    .as("%s is @NullMarked", each.getName())
                    .isTrue();
        });
    }

    @ParameterizedTest
    @CsvSource({
        "org.antlr.., cqm.parse",
        "cqm.grammar.., cqm.parse",
        "org.eclipse.lsp4j.., cqm.lsp..",
        "org.eclipse.elk.., cqm.diagram.render",
        "com.google.common.., cqm.diagram.render",
        "com.datastax.., cqm.pull",
        "picocli.., cqm.cli",
        "com.google.gson.., cqm.lsp.. cqm.cli cqm.files",
        "java.nio.file.., cqm.lsp.. cqm.cli cqm.files cqm.pull",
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
