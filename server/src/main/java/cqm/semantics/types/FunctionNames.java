package cqm.semantics.types;

import cqm.finding.CommonRule;
import cqm.finding.Edit;
import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.schema.Catalog;
import cqm.schema.Functions;
import cqm.schema.ObjectName;
import cqm.schema.Table;
import cqm.semantics.Unknowns;
import cqm.settings.Target;
import cqm.syntax.QualifiedName;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Looks up the functions that a statement calls. An unqualified name is in the keyspace of the statement's table. */
public final class FunctionNames {
    /** What other databases call them. */
    private static final Map<String, String> HABITS = Map.of(
            "getdate",
            "currentTimestamp",
            "sysdate",
            "currentTimestamp",
            "curdate",
            "currentDate",
            "newid",
            "uuid",
            "gen_random_uuid",
            "uuid",
            "uuid_generate_v4",
            "uuid",
            "timeuuid",
            "now",
            "cardinality",
            "collection_count");

    private final Catalog catalog;
    private final String keyspace;

    public FunctionNames(Catalog catalog, @Nullable Table table) {
        this.catalog = catalog;
        this.keyspace = table == null || table.name().keyspace().isEmpty()
                ? catalog.keyspace()
                : table.name().keyspace();
    }

    String keyspace() {
        return keyspace;
    }

    @Nullable
    Functions declared(QualifiedName written) {
        return catalog.find(Functions.class, ObjectName.of(written, keyspace));
    }

    /** Null if the target has the function. */
    public @Nullable Finding check(QualifiedName written, Target target) {
        NativeFunction builtIn = NativeFunctions.named(written);
        boolean older = target == Target.CASSANDRA_3_11 || target == Target.CASSANDRA_4_1;
        Finding finding = null;
        if (builtIn == null) {
            // Other vendors have functions of their own.
            finding = older || target == Target.CASSANDRA_5_0 ? unknown(written) : null;
        } else if (builtIn.place() == NativeFunction.Place.REMOVED && target == Target.CASSANDRA_5_0) {
            finding = renamed(written, "was removed in Cassandra 5.0", builtIn.description());
        } else if (older && builtIn.since().compareTo(target) < 0) {
            finding = absent(
                    written,
                    "is not in " + target.title() + ": " + builtIn.since().title() + " has it");
        } else if (older && !written.name().value().equals(builtIn.oldName())) {
            finding = renamed(written, "is spelled without underscores in " + target.title(), builtIn.oldName());
        }
        return finding == null || declared(written) != null ? null : finding;
    }

    Finding unknown(QualifiedName written) {
        if (written.keyspace() != null || written.name().isTemplated()) {
            return Unknowns.object(
                    CommonRule.UNKNOWN_FUNCTION, "Function", Functions.class, written, catalog, List.of());
        }
        Finding finding = absent(written, "does not exist");
        String habit = HABITS.get(written.name().value());
        if (habit != null) {
            return finding.suggesting(written.span(), habit);
        }
        List<String> known = new ArrayList<>();
        catalog.all(Functions.class).stream()
                .filter(each -> each.name().mayBeIn(keyspace))
                .forEach(each -> known.add(each.name().name()));
        NativeFunctions.all().forEach(each -> Collections.addAll(known, each.name(), each.oldName()));
        return finding.suggesting(written.name(), known);
    }

    private static Finding renamed(QualifiedName written, String why, String replacement) {
        return absent(written, why)
                .withHelp("Use `" + replacement + "`.")
                .withFix(Fix.safe(
                        "Change to " + replacement, Edit.of(written.name().span(), replacement)));
    }

    private static Finding absent(QualifiedName written, String why) {
        return CommonRule.UNKNOWN_FUNCTION.error(
                written.span(), "Function `" + written.name().written() + "` " + why + ".");
    }
}
