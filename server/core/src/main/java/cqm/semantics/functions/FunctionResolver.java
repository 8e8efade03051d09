package cqm.semantics.functions;

import cqm.finding.CommonRuleId;
import cqm.finding.Finding;
import cqm.finding.Fix;
import cqm.finding.SegmentEdit;
import cqm.schema.Catalog;
import cqm.schema.ObjectName;
import cqm.schema.Table;
import cqm.schema.UserFunctions;
import cqm.semantics.dialect.DialectRuleId;
import cqm.semantics.dialect.Support;
import cqm.semantics.errors.UnknownNames;
import cqm.settings.Target;
import cqm.syntax.names.Identifiers;
import cqm.syntax.names.QualifiedName;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Looks up the functions that a statement calls. An unqualified name is in the keyspace of the statement's table. */
public final class FunctionResolver {
    /** Maps function names from other databases to the matching CQL function. */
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

    public FunctionResolver(Catalog catalog, @Nullable Table table) {
        this.catalog = catalog;
        this.keyspace = table == null || table.name().keyspace().isEmpty()
                ? catalog.keyspace()
                : table.name().keyspace();
    }

    public String keyspace() {
        return keyspace;
    }

    public @Nullable UserFunctions declared(QualifiedName written) {
        ObjectName name = ObjectName.of(written, keyspace);
        return name.keyspace().equals("system") ? null : catalog.find(UserFunctions.class, name);
    }

    public static boolean isBuiltIn(QualifiedName written, Target target) {
        NativeFunction builtIn = NativeFunctions.named(written);
        return builtIn != null && builtIn.support(written.name().value()).includes(target);
    }

    /** Returns the finding for an unknown or unsupported function, or null if the function exists or may exist. */
    public @Nullable Finding check(QualifiedName written, Target target) {
        NativeFunction builtIn = NativeFunctions.named(written);
        // Other vendors have functions of their own.
        boolean mayExist = builtIn == null ? !Support.CASSANDRA.includes(target) : isBuiltIn(written, target);
        if (mayExist || declared(written) != null) {
            return null;
        }
        if (builtIn == null) {
            return unknown(written);
        }
        if (builtIn.place() != NativeFunction.Place.REMOVED) {
            Finding lacking = builtIn.support(written.name().value())
                    .lacking(DialectRuleId.UNSUPPORTED_BY_TARGET, written.span(), "this function", target);
            return builtIn.support(builtIn.oldName()).includes(target)
                    ? lacking.suggesting(written.name().span(), Identifiers.quote(builtIn.oldName()))
                    : lacking;
        }
        String successor = builtIn.description();
        return absent(written, "was removed in Cassandra 5.0")
                .withHelp("Use `" + successor + "`.")
                .withFix(Fix.safe(
                        "Change to " + successor, SegmentEdit.of(written.name().span(), successor)));
    }

    public Finding unknown(QualifiedName written) {
        if (written.keyspace() != null || written.name().isTemplated()) {
            return UnknownNames.object(
                    CommonRuleId.UNKNOWN_FUNCTION, "Function", UserFunctions.class, written, catalog, List.of());
        }
        Finding finding = absent(written, "does not exist");
        String habit = HABITS.get(written.name().value());
        if (habit != null) {
            return finding.suggesting(written.span(), habit);
        }
        List<String> known = new ArrayList<>();
        catalog.all(UserFunctions.class).stream()
                .filter(each -> each.name().mayBeIn(keyspace))
                .forEach(each -> known.add(each.name().name()));
        NativeFunctions.all().forEach(each -> Collections.addAll(known, each.name(), each.oldName()));
        return finding.suggesting(written.name(), known);
    }

    private static Finding absent(QualifiedName written, String why) {
        return CommonRuleId.UNKNOWN_FUNCTION.error(
                written.span(), "Function `" + written.name().written() + "` " + why + ".");
    }
}
