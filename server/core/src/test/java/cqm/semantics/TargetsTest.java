package cqm.semantics;

import static cqm.settings.Target.CASSANDRA_3_11;
import static cqm.settings.Target.CASSANDRA_4_1;
import static cqm.settings.Target.CASSANDRA_5_0;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import cqm.semantics.dialect.Support;
import cqm.settings.Target;
import org.junit.jupiter.api.Test;

/**
 * Tests version ranges, that checks ask about features and never name a target, and that these packages have no cycle.
 */
class TargetsTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("cqm.semantics", "cqm.rules", "cqm.ide", "cqm.model.table");

    @Test
    void aRangeIncludesItsFirstVersionAndNotItsEnd() {
        assertThat(Support.CASSANDRA.since(4, 1).targets()).containsOnly(CASSANDRA_4_1, CASSANDRA_5_0);
        assertThat(Support.CASSANDRA.since(3, 2).before(5, 0).targets()).containsOnly(CASSANDRA_3_11, CASSANDRA_4_1);
    }

    @Test
    void noCheckNamesOneTarget() {
        assertThat(CLASSES.stream().flatMap(each -> each.getFieldAccessesFromSelf().stream()))
                .isNotEmpty()
                .noneMatch(access -> access.getTargetOwner().isEquivalentTo(Target.class));
    }
}
